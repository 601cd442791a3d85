"""The `World`: everything known about a source at one moment."""

from __future__ import annotations

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import wraps
from threading import Lock
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog import derived
from ovtui.catalog.columns import schema_of, to_rows, to_table
from ovtui.catalog.index import Index
from ovtui.catalog.refresh import Delta, Touched, reread
from ovtui.catalog.shard import FOLDER, Shard
from ovtui.catalog.where import Under, where
from ovtui.errors import Unreadable
from ovtui.formats.layout import DEFAULT_ACCOUNT, paths_of
from ovtui.formats.records import FILE_RECORDS, Directory, IndexRecord, Label, Problem, Record, Witnessed
from ovtui.formats.values import decode_text
from ovtui.scope import Scope
from ovtui.sources.source import Source
from ovtui.sources.tree import steps_up

P = ParamSpec("P")
R = TypeVar("R", bound=Record)
T = TypeVar("T")

STORED: dict[str, type[Record]] = {record.table: record for record in FILE_RECORDS} | {IndexRecord.table: IndexRecord}


class _Memo:
    """The latest results of one function. Two threads that want the same one work it out once."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._lock = Lock()
        self._slots: OrderedDict[Hashable, tuple[Lock, list[Any]]] = OrderedDict()

    def get(self, key: Hashable, compute: Callable[[], T]) -> T:
        with self._lock:
            lock, result = self._slots.setdefault(key, (Lock(), []))
            self._slots.move_to_end(key)
            if len(self._slots) > self._size:
                self._slots.popitem(last=False)
        with lock:
            if not result:
                result.append(compute())
            return cast(T, result[0])


def remembered(function: Callable[Concatenate[World, P], T], most: int = 48) -> Callable[Concatenate[World, P], T]:
    """Keep a function's latest results for as long as their world lives. Its other arguments must be hashable."""

    @wraps(function)
    def remembering(world: World, /, *args: P.args, **kwargs: P.kwargs) -> T:
        memo = world.memos.get(function) or world.memos.setdefault(function, _Memo(most))
        return memo.get((args, tuple(kwargs.items())), lambda: function(world, *args, **kwargs))

    return remembering


def remembered_briefly(function: Callable[Concatenate[World, P], T]) -> Callable[Concatenate[World, P], T]:
    """The same for results that may be as large as a table."""
    return remembered(function, most=2)


@dataclass(frozen=True, eq=False)
class World:
    """Never changes. A refresh or a what-if makes a new one that shares whatever is the same."""

    source: Source
    shards: Mapping[int, Shard]
    index: Index
    now: datetime = field(default_factory=lambda: datetime.now(UTC))
    unindexed: frozenset[Label] = frozenset()  # index records that a what-if took away
    reindexed: Mapping[Label, str] = field(default_factory=dict)  # and the abstracts that it changed
    # Memory changes seen while watching, oldest first: they are on no disk.
    witnessed: tuple[Witnessed, ...] = ()
    present: World | None = None  # in a world that shows a past time, the one that it was derived from
    memos: dict[object, _Memo] = field(default_factory=dict, init=False, repr=False)

    @remembered
    def table(self, name: str) -> pa.Table:
        """A whole table. Rows come in no particular order."""
        if name == IndexRecord.table:
            return self._index_records()
        if name not in STORED:
            built = derived.module(name).build(self)
            return built if isinstance(built, pa.Table) else to_table(derived.module(name).RECORD, built)
        pieces = [shard[name] for shard in self.shards.values() if name in shard]
        table = pa.concat_tables(pieces).drop_columns(FOLDER) if pieces else schema_of(STORED[name]).empty_table()
        return pa.concat_tables([table, to_table(Problem, self._store_problems())]) if name == Problem.table else table

    def select(self, record: type[Record], scope: Scope | None = None, **conditions: Any) -> pa.Table:
        """The rows that meet some conditions, as `where` takes them."""
        return where(self.table(record.table), scope, **conditions)

    def rows(self, record: type[R], scope: Scope | None = None, **conditions: Any) -> list[R]:
        return to_rows(record, self.select(record, scope, **conditions))

    def row(self, record: type[R], **conditions: Any) -> R | None:
        return next(iter(to_rows(record, self.select(record, **conditions).slice(0, 1))), None)

    def read(self, account: str, uri: str) -> bytes | None:
        """A file's content, straight from the source; `None` if there is no such file. May raise `Unreadable`."""
        found = (self.source.fetch(path) for path in paths_of(account, uri))
        return next((data for data in found if data is not None), None)

    def text(self, account: str, uri: str) -> str | None:
        data = self.read(account, uri)
        return None if data is None else decode_text(data)

    def read_listed(self, account: str, uri: str) -> Iterator[bytes]:
        """Each readable copy of a file in the `files` table, whose path the load has checked. An upgraded workspace
        can hold one in each layout."""
        for path in paths_of(account, uri):
            if path.rpartition("/")[0] in self._folders():
                with suppress(FileNotFoundError, Unreadable):
                    yield self.source.read(path)

    def refreshed(
        self, touched: Touched, is_settling: Callable[[str], bool] = lambda path: False
    ) -> tuple[World, Delta]:
        """The world with some folders read again, which is this very one if nothing differs."""
        shards, delta = reread(self.source, self.shards, touched, is_settling)
        return replace(self, shards=shards, now=datetime.now(UTC)) if delta.given else self, delta

    def edited(
        self,
        edits: Mapping[tuple[str, str], bytes | None],
        unindexed: Iterable[Label] = (),
        reindexed: Mapping[Label, str] | None = None,
    ) -> World:
        """The world as it would be with some files written, some files or directories (`None`) removed, and some
        index records gone or given another abstract. Edits are keyed by account and URI."""
        by_path = {self._path_of(account, uri): data for (account, uri), data in edits.items()}
        touched: dict[str, set[str]] = defaultdict(set)
        known = self._folders()
        for path, data in by_path.items():
            for folder, name in steps_up(path):  # as far as the first that was there already
                touched[folder].add(name)
                if folder in known or data is None:
                    break
        removed = (path for path, data in by_path.items() if data is None and path in known)
        below = [folder for path in removed for folder in self.select(Directory, path=Under(path))["path"].to_pylist()]
        world, _ = replace(self, source=self.source.edited(by_path)).refreshed({**touched, **dict.fromkeys(below)})
        return replace(
            world,
            now=self.now,
            unindexed=self.unindexed.union(unindexed),
            reindexed={**self.reindexed, **(reindexed or {})},
        )

    def _path_of(self, account: str, uri: str) -> str:
        usual, *older = paths_of(account, uri)
        return next((path for path in older if path.partition("/")[0] in self._top_folders()), usual)

    @remembered
    def _folders(self) -> set[str]:
        return set(self.table(Directory.table)["path"].to_pylist())

    @remembered
    def _top_folders(self) -> list[str]:
        """Less the server's own, which every layout has."""
        listing = self.source.list("", with_files=False)
        return [name for name in listing.folders if name != "_system"] if listing else []

    def _index_records(self) -> pa.Table:
        records = where(self.index.records, self.source.scope)
        if self.reindexed:
            positions = pc.index_in(records["label"], pa.array(list(self.reindexed), pa.uint64()))
            abstracts = pc.coalesce(pa.array(list(self.reindexed.values())).take(positions), records["abstract"])
            records = records.set_column(records.schema.get_field_index("abstract"), "abstract", abstracts)
        if not self.unindexed:
            return records
        return records.filter(pc.invert(pc.is_in(records["label"], pa.array(self.unindexed, pa.uint64()))))

    def _store_problems(self) -> list[Problem]:
        problems = [p for name in derived.names() for p in getattr(derived.module(name), "problems", _none)(self)]
        facts = self.index.facts
        cause = facts.error or (facts.unreadable_rows and f"{facts.unreadable_rows:,} index rows cannot be read")
        if cause and self.index.source:
            account = self.source.scope.account or DEFAULT_ACCOUNT
            problems.append(Problem(account, None, None, self.index.source.path, None, cause))
        return problems


def _none(world: World) -> list[Problem]:
    return []
