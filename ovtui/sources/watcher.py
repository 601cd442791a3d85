"""The watcher process. Setting up watches holds the GIL for seconds, which would freeze a screen in the same one.

File events are only hints of where to look. A slow sweep runs behind them, and stands in where there are none.
"""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from watchfiles import Change, watch

from ovtui.children import reply, serve_parent
from ovtui.errors import Unreadable
from ovtui.recent import Recent
from ovtui.sources.git import repositories_in
from ovtui.sources.index import LocalIndex
from ovtui.sources.source import Source, is_bookkeeping
from ovtui.sources.survey import Hints, Survey

Events = set[tuple[Change, str]]

_TICK_SECONDS = 0.5
_SECOND_LOOKS = (0.25, 1.0)  # a new folder has no watch at first, and what happens in it meanwhile is never told
_OVERFLOW = 1_000  # the kernel silently drops events that are not read in time, so a sweep follows this many
_EVENT_IS_DUE_SECONDS = 1.5
_DISTRUST_SECONDS = 60
_SLICE_SECONDS = 0.01
_SHARE_BEHIND_EVENTS, _SHARE_ALONE = 0.002, 0.006  # of one core
_ATTEMPTS = 3
_AT_THE_LIMIT = ("watch limit reached", "Too many open files")  # the errors carry no number
_MISSED = "file events do not arrive"


def file_events(root: Path) -> Iterator[Events]:
    """The watches are in place by the first batch. An empty one comes whenever nothing happens."""
    batches = partial(
        watch,
        root,
        watch_filter=None,
        debounce=50,
        step=40,  # milliseconds between looks for events, which is most of what idling costs
        rust_timeout=200,
        yield_on_timeout=True,
        force_polling=False,
        debug=False,
    )
    # Told to ignore a denied permission, watchfiles ignores every error in setting up, the system's limit included.
    try:
        yield from batches(ignore_permission_denied=False)
    except PermissionError:
        yield from batches(ignore_permission_denied=True)


class Watcher:
    def __init__(self, source: Source, root: Path, events: Callable[[Path], Iterable[Events]] = file_events) -> None:
        self._source, self._root, self._events = source, root, events
        self._survey = Survey(source)
        self._index: LocalIndex | None = None
        self._stores = 0, 0
        self._refusal: str | None = None  # why there are no watches
        self._second_looks: list[tuple[float, set[str]]] = []
        self._unswept: list[str] = []
        self._busy: Recent[str, str] = Recent(16)
        self._events_in_a_row = 0
        self._heard_at = self._next_sweep = self._next_tick = 0.0
        self._untold_at: float | None = None  # when a sweep found what no event has told yet
        self._missed_at: float | None = None

    def hints(self, since_ns: int) -> Iterator[Hints]:
        """For ever, and only what is news. The first tells what may have changed since a time."""
        told = None
        for hints in self._looks(since_ns):
            state = hints.sweeping, hints.is_there, hints.stores
            if hints.touched or hints.folders is not None or state != told:
                told = state
                yield hints

    def _looks(self, since_ns: int) -> Iterator[Hints]:
        has_begun = False
        while True:
            while (identity := self._identity()) is None:
                yield Hints({}, is_there=False, stores=self._stores)
                time.sleep(_TICK_SECONDS)
            for events, is_first in self._batches():
                if self._identity() != identity or (Change.deleted, str(self._root)) in events:
                    break  # the watches are on a directory that has gone
                if not has_begun:
                    has_begun, hints = True, self._survey.begin(since_ns)
                    yield replace(hints, sweeping=self._refusal, stores=self._stamp_stores())
                    continue
                if is_first:
                    self._survey.look("", deep=True)
                yield self._step(events)

    def _batches(self) -> Iterator[tuple[Events, bool]]:
        """Events, and whether any before them may have been lost."""
        failures = 0
        while self._refusal is None:
            try:
                for number, events in enumerate(self._events(self._root)):
                    failures = 0
                    yield events, number == 0
            except (OSError, RuntimeError) as error:
                failures += 1  # a folder that goes while the watches are set fails them all
                if any(words in str(error) for words in _AT_THE_LIMIT):
                    self._refusal = "the system's limit on file watches is reached"
                elif failures >= _ATTEMPTS and self._identity():
                    self._refusal = "the system refuses to watch these files"
                yield set(), True
        while True:
            time.sleep(_TICK_SECONDS)
            yield set(), False

    def _step(self, events: Events) -> Hints:
        now = time.monotonic()
        self._follow(events, now)
        touched = self._survey.take()
        if now >= self._next_tick:
            self._next_tick = now + _TICK_SECONDS
            self._stamp_stores()
            self._sweep(now)
            for folder, names in self._survey.take().items():
                touched.setdefault(folder, set()).update(names)
                if names and self._untold_at is None and now - self._heard_at > _EVENT_IS_DUE_SECONDS:
                    self._untold_at = now
        for folder in touched:
            for path in (folder.rpartition("/")[0], folder):
                self._busy.put(path, path)
        self._judge_events(now)
        return Hints(dict(touched), sweeping=self._sweeping, stores=self._stores)

    def _follow(self, events: Events, now: float) -> None:
        survey, folders, trees = self._survey, set(), set()
        for change, whole in events:
            if not is_bookkeeping(os.path.basename(whole)) and (path := self._source.path_of(Path(whole))):
                folder, _, name = path.rpartition("/")
                survey.suspect(folder, name)
                while folder and not survey.knows(folder):
                    folder = folder.rpartition("/")[0]
                folders.add(folder)
                if change != Change.modified:
                    trees.add(path)
        for folder in folders if survey.knows("") else [""]:  # the workspace may have been away for a moment
            survey.look(folder)
        if trees := set(filter(survey.knows, trees)):
            self._second_looks += [(now + delay, trees) for delay in (0, *_SECOND_LOOKS)]
        if events:
            self._heard_at, self._untold_at = now, None
        elif self._events_in_a_row >= _OVERFLOW:
            self._second_looks.append((now, {""}))
        self._events_in_a_row = self._events_in_a_row + len(events) if events else 0
        for tree in _topmost({tree for due, trees in self._second_looks if due <= now for tree in trees}):
            survey.look(tree, deep=True)
        self._second_looks = [look for look in self._second_looks if look[0] > now]

    def _sweep(self, now: float) -> None:
        """A slice of the tree, then a rest that keeps sweeping to its share of a core."""
        if now < self._next_sweep:
            return
        started = time.thread_time()
        for folder in self._busy.values() if self._sweeping else ():
            if self._survey.knows(folder):
                self._survey.look(folder)
        slice_started = time.thread_time()
        self._unswept = self._unswept or self._survey.folders()
        while self._unswept and time.thread_time() - slice_started < _SLICE_SECONDS:
            if self._survey.knows(folder := self._unswept.pop()):
                self._survey.look(folder)
        self._next_sweep = now + (time.thread_time() - started) / (
            _SHARE_ALONE if self._sweeping else _SHARE_BEHIND_EVENTS
        )

    def _judge_events(self, now: float) -> None:
        if self._untold_at is not None and now - self._untold_at > _EVENT_IS_DUE_SECONDS:
            if not self._sweeping:
                self._second_looks.append((now, {""}))  # who knows what else was missed
            self._missed_at, self._untold_at = now, None
        elif self._missed_at is not None and self._heard_at - self._missed_at > _DISTRUST_SECONDS:
            self._missed_at = None

    @property
    def _sweeping(self) -> str | None:
        return self._refusal or (None if self._missed_at is None else _MISSED)

    def _stamp_stores(self) -> tuple[int, int]:
        """These are asked and not watched: they change all the time, and their stamps are cheap."""
        if workspace := self._source.workspace:
            self._index = self._index or LocalIndex.find(workspace)
            heads = []
            for repository in repositories_in(self._source.snapshots):
                with suppress(Unreadable):
                    heads.append(repository.head())
            self._stores = hash(tuple(self._index.stamp() if self._index else ())), hash(tuple(heads))
        return self._stores

    def _identity(self) -> tuple[int, int] | None:
        try:
            status = self._root.stat()
        except OSError:
            return None
        return status.st_dev, status.st_ino


def _topmost(paths: set[str]) -> set[str]:
    return {""} if "" in paths else {path for path in paths if path.rpartition("/")[0] not in paths}


def serve(events: Callable[[Path], Iterable[Events]] = file_events) -> None:
    source, since_ns = serve_parent()
    for hints in Watcher(source, source.folder, events).hints(since_ns):
        reply(hints)


if __name__ == "__main__":
    serve()
