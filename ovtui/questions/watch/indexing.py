"""Following the index on a thread of its own: the files must not wait for a large one to be read."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event as Flag
from threading import Thread

from ovtui.catalog.index import Index
from ovtui.catalog.index_refresh import bookmarked, reindexed
from ovtui.catalog.steady import SETTLE_SECONDS
from ovtui.catalog.world import World
from ovtui.questions.watch.events import Event
from ovtui.questions.watch.stores import index_events
from ovtui.sources.index import LocalIndex
from ovtui.sources.source import Source

_RETRY_SECONDS = 1.0


@dataclass(frozen=True)
class Indexed:
    source: Source  # which may have gained its index only now
    index: Index
    events: list[Event]


class Indexing:
    """Passes each new index to `tell`, or the fault that ends it."""

    def __init__(self, root: Path, tell: Callable[[Indexed | Exception], None]) -> None:
        self._root, self._tell = root, tell
        self._stopped, self._is_due = Flag(), Flag()
        self._failures = 0

    def start(self, world: World) -> None:
        """Reads the world's index first, or there would be nothing to compare the next one with."""
        self._source, self._last = world.source, bookmarked(world.index)
        Thread(target=self._run, daemon=True).start()

    def look(self) -> None:
        """The store may have changed."""
        self._is_due.set()

    def stop(self) -> None:
        self._stopped.set()
        self._is_due.set()

    def _run(self) -> None:
        try:
            while self._is_due.wait() and not self._stopped.is_set():
                self._is_due.clear()
                self._stopped.wait(self._catch_up())
        except Exception as error:
            self._tell(error)

    def _catch_up(self) -> float:
        """Returns how many seconds to rest: a busy index gets half of the time at most."""
        started = time.monotonic()
        if self._source.index is None and self._source.workspace:
            self._source = replace(self._source, index=LocalIndex.find(self._source.workspace))
        if (found := reindexed(self._source, self._last)) is None:
            return 0
        is_newly_damaged = found.latest.index.facts.error not in (None, self._last.index.facts.error)
        self._failures = self._failures + 1 if is_newly_damaged else 0
        if is_newly_damaged and (self._failures <= SETTLE_SECONDS / _RETRY_SECONDS or not self._root.is_dir()):
            self.look()  # it may be half written, so the last good one stands for now
            return _RETRY_SECONDS
        events = [] if is_newly_damaged else list(index_events(self._source, found.before, found.after))
        self._last = found.latest
        self._tell(Indexed(self._source, found.latest.index, events))
        return time.monotonic() - started
