"""Keeping a world in step with its workspace."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from queue import Empty, SimpleQueue
from threading import Event as Flag
from threading import Lock, Thread
from typing import Literal

from ovtui.catalog.refresh import Delta
from ovtui.catalog.steady import SETTLE_SECONDS, SteadyTree
from ovtui.catalog.world import World
from ovtui.children import Child
from ovtui.errors import CannotAnswer
from ovtui.formats import uris
from ovtui.formats.records import Directory
from ovtui.questions.watch.events import Event, Kind
from ovtui.questions.watch.indexing import Indexed, Indexing
from ovtui.questions.watch.narrator import Narrator
from ovtui.questions.watch.stores import Snapshots
from ovtui.sources.survey import Hints

State = Literal["loading", "live", "sweeping", "stale"]

WATCHER = "ovtui.sources.watcher"

_RETRY_SECONDS = 1.0
_STATE_KINDS: dict[State, Kind] = {"live": "watch_live", "sweeping": "watch_sweeping", "stale": "watch_stale"}


@dataclass(frozen=True)
class Update:
    """`world` is the same object as in the last update unless something in it changed."""

    world: World
    events: list[Event]
    state: State


@dataclass(frozen=True)
class _Lost:
    """The watcher ended unasked. Another is on its way."""


class Following:
    """Follows a world that was loaded no earlier than `since`, in seconds of the epoch.

    Making one costs nothing. `updates` does the work, on the thread that calls it and on two of its own.
    """

    def __init__(self, world: World, since: float) -> None:
        source = world.source
        if source.folder is None:
            raise CannotAnswer(f"{source.label} does not change: only a workspace directory can be watched")
        self._root, self._since = source.folder, since
        self._watched = replace(source, index=None)
        self._tree = SteadyTree(source.tree, source.file_of)
        self.world = replace(world, source=replace(source, tree=self._tree))
        self._news: SimpleQueue[Hints | Indexed | _Lost | Exception | None] = SimpleQueue()
        self._stopped = Flag()
        self._indexing = Indexing(self._root, self._news.put)
        self._child: Child | None = None
        self._child_lock = Lock()
        self._narrator = Narrator()
        self._touched: dict[str, set[str] | None] = {}
        self._settling: dict[tuple[str, str], float] = {}  # each file, and when to take it as it is
        self._hints: Hints | None = None
        self._state: tuple[State, str | None] = "loading", None

    def updates(self) -> Iterator[Update]:
        """Until `stop`. The first event is `ready`, and whatever is written after it is sure to be told."""
        Thread(target=self._listen, daemon=True).start()
        self._snapshots = Snapshots(self.world.source)
        self._indexing.start(self.world)
        while True:
            old = self.world
            events: list[Event] = []
            for news in self._wait():
                if news is None:
                    return
                events += self._receive(news)
            if self._state[0] in ("live", "sweeping"):
                events += self._refresh()
            if events or self.world is not old:
                yield Update(self.world, events, self._state[0])

    def stop(self) -> None:
        """From any thread."""
        self._stopped.set()
        self._indexing.stop()
        self._news.put(None)
        with self._child_lock:
            if self._child:
                self._child.stop()

    def _wait(self) -> Iterator[Hints | Indexed | _Lost | Exception | None]:
        """Whatever has come, waiting for the first no longer than until something is due."""
        delays = [self._narrator.memories.patience, _RETRY_SECONDS if self._touched else None]
        delays += [min(self._settling.values()) - time.monotonic()] if self._settling else []
        soonest = min((max(0.02, delay) for delay in delays if delay is not None), default=None)
        with suppress(Empty):
            yield self._news.get(timeout=None if self._state[0] == "stale" else soonest)
        while not self._news.empty():
            yield self._news.get()

    def _receive(self, news: Hints | Indexed | _Lost | Exception) -> Iterator[Event]:
        match news:
            case Exception():
                raise news
            case _Lost():
                yield from self._enter("stale", "the watcher stopped, and is being started again")
            case Indexed(source, index, events):
                self.world = replace(self.world, source=source, index=index, now=datetime.now(UTC))
                yield from events
            case Hints(is_there=False):
                yield from self._enter("stale", "the workspace has gone; this is how it was last seen")
            case Hints():
                yield from self._take_hints(news)

    def _take_hints(self, hints: Hints) -> Iterator[Event]:
        for folder, names in hints.touched.items():
            self._touch(folder, names)
        if hints.folders is not None:
            loaded = self.world.table(Directory.table)["path"].to_pylist()
            for folder in set(loaded).symmetric_difference(hints.folders):
                self._touch(folder, None)
        yield from self._enter("sweeping" if hints.sweeping else "live", hints.sweeping)
        last, self._hints = self._hints, hints
        if last is None or hints.stores[0] != last.stores[0]:
            self._indexing.look()
        if (last is None or hints.stores[1] != last.stores[1]) and (taken := self._snapshots.taken()):
            self.world = replace(self.world, now=datetime.now(UTC))  # which forgets what it read of the snapshots
            yield from taken

    def _touch(self, folder: str, names: set[str] | None) -> None:
        known = self._touched.setdefault(folder, set())
        if names is None:
            self._touched[folder] = None
        elif known is not None:
            known.update(names)

    def _enter(self, state: State, reason: str | None) -> Iterator[Event]:
        last, self._state = self._state, (state, reason)
        if last[0] == "loading":
            yield Event(kind="ready", uri=uris.ROOT, detail=self.world.source.label)
        if last != self._state and (last[0], state) != ("loading", "live"):
            yield Event(kind=_STATE_KINDS[state], uri=uris.ROOT, detail=reason)

    def _refresh(self) -> list[Event]:
        now, old, delta = time.monotonic(), self.world, Delta()
        for folder, name in [file for file, due in self._settling.items() if due <= now]:
            del self._settling[folder, name]
            self._touch(folder, {name})
        if self._touched:
            world, delta = old.refreshed(self._touched, self._tree.is_settling)
            if not self._root.is_dir():
                return []  # not every file was deleted: the workspace went, and may come back
            self._touched, self.world = {}, world
            self._settling.update(dict.fromkeys(delta.settling, time.monotonic() + SETTLE_SECONDS))
        events = list(self._narrator.events(old, delta))
        if self.world is not old or events:
            self.world = replace(self.world, witnessed=self._narrator.memories.witnessed)
        return events

    def _listen(self) -> None:
        since = self._since
        while True:
            with self._child_lock:
                if self._stopped.is_set():
                    return
                child = self._child = Child(WATCHER, (self._watched, int((since - SETTLE_SECONDS) * 1e9)))
            for hints in child.replies():
                self._news.put(hints)
            child.succeeded()
            self._news.put(_Lost())
            self._stopped.wait(_RETRY_SECONDS)
