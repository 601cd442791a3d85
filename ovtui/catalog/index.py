"""The vector index as a table, read the first time that it is wanted."""

from __future__ import annotations

from threading import Lock

import msgspec
import pyarrow as pa
from msgspec import Struct

from ovtui.catalog.cache import Cache, fingerprint, is_settled
from ovtui.catalog.columns import to_table
from ovtui.catalog.segment import Segment, pack
from ovtui.errors import Unreadable
from ovtui.formats.index_rows import Collection
from ovtui.formats.records import IndexRecord
from ovtui.sources.source import Source
from ovtui.sources.tree import Entry, IndexContent


class IndexFacts(Struct, frozen=True):
    """`collection` is `None` where there is no readable index. `error` says why some or all of it is missing."""

    collection: Collection | None = None
    has_new_rows: bool = False
    unreadable_rows: int = 0
    error: str | None = None


class Known(Struct, frozen=True):
    """What an index held when it had this stamp."""

    stamp: list[Entry]
    records: pa.Table
    facts: IndexFacts


class Index:
    """The index at one moment. What else is made from it may be cached under its `fingerprint` if `is_settled`.

    Whoever has worked out what it holds passes that as `known`, and then it is not read.
    """

    def __init__(self, source: Source, cache: Cache, known: Known | None = None) -> None:
        self.source = source.index
        self.cache = cache
        self.stamp = known.stamp if known else source.index.stamp() if source.index else []
        self.fingerprint = fingerprint(self.stamp)
        self.is_settled = is_settled(self.stamp)
        self._lock = Lock()
        self._loaded = (known.records, known.facts) if known else None

    @property
    def records(self) -> pa.Table:
        """Of every account. A `World` narrows them to its scope."""
        return self._load()[0]

    @property
    def facts(self) -> IndexFacts:
        return self._load()[1]

    def _load(self) -> tuple[pa.Table, IndexFacts]:
        with self._lock:
            if self._loaded is None:
                self._loaded = self._read()
            return self._loaded

    def _read(self) -> tuple[pa.Table, IndexFacts]:
        if self.source is None:
            return to_table(IndexRecord, []), IndexFacts()
        name = f"index.{self.fingerprint}"
        if not (data := self.cache.fetch(name)):
            try:
                packed = _pack(self.source.content())
            except Unreadable as error:
                return to_table(IndexRecord, []), IndexFacts(error=str(error))
            if self.is_settled:
                self.cache.store(name, packed)
            data = memoryview(packed)
        segment = Segment(data)
        return segment["records"], msgspec.json.decode(segment["facts"]["json"][0].as_py(), type=IndexFacts)


def _pack(content: IndexContent) -> bytes:
    facts = msgspec.json.encode(
        IndexFacts(content.collection, content.has_new_rows, content.unreadable_rows, content.damage)
    )
    return pack({"records": to_table(IndexRecord, content.records), "facts": pa.table({"json": [facts]})})
