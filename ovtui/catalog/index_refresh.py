"""Bringing the index up to date. Reading a large one takes seconds, and most changes only lengthen its log."""

from contextlib import suppress
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog.cache import fingerprint
from ovtui.catalog.columns import to_table
from ovtui.catalog.index import Index
from ovtui.errors import Unreadable
from ovtui.formats.records import IndexRecord
from ovtui.sources.index import LocalIndex
from ovtui.sources.index_log import logged, only_log_grew
from ovtui.sources.source import Source
from ovtui.sources.tree import Entry


@dataclass(frozen=True)
class Reindexed:
    """`stamp` is the store's as `index` shows it, if known. The records outside `before` and `after` did not change."""

    index: Index
    stamp: list[Entry] | None
    before: pa.Table
    after: pa.Table


class _Patched(Index):
    def __init__(self, source: Source, old: Index, records: pa.Table, stamp: list[Entry]) -> None:
        super().__init__(source, old.cache)
        self.fingerprint, self.is_settled = fingerprint(stamp), False
        self._loaded = records, old.facts


def as_read(index: Index) -> Reindexed:
    records = index.records
    stamp = index.source.stamp() if index.source else []
    return Reindexed(index, stamp if fingerprint(stamp) == index.fingerprint else None, records, records)


def reindexed(source: Source, last: Reindexed) -> Reindexed:
    """Equal to a fresh read. `last` itself if the store has not changed."""
    old, store = last.index, source.index
    stamp = store.stamp() if store else []
    if stamp == last.stamp:
        return last
    if isinstance(store, LocalIndex) and last.stamp and _is_sound(old) and only_log_grew(last.stamp, stamp):
        with suppress(Unreadable):
            changes = logged(store)
            if only_log_grew(stamp, store.stamp()):  # or the log may have become a table while it was read
                is_logged = pc.is_in(old.records["label"], pa.array(list(changes), pa.uint64()))
                after = to_table(IndexRecord, [record for record in changes.values() if record])
                records = pa.concat_tables([old.records.filter(pc.invert(is_logged)), after])
                return Reindexed(_Patched(source, old, records, stamp), stamp, old.records.filter(is_logged), after)
    new = Index(source, old.cache)
    # What was written during the read is in the log, and will be taken from there again.
    return Reindexed(new, stamp, old.records, new.records)


def _is_sound(index: Index) -> bool:
    return bool(index.records.num_rows) and not (index.facts.error or index.facts.unreadable_rows)
