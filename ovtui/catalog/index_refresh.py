"""Bringing the index up to date. Reading a large one takes seconds, so only what was written since is read."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc
from msgspec.structs import replace

from ovtui.catalog.columns import to_table
from ovtui.catalog.index import Index, Known
from ovtui.errors import Unreadable
from ovtui.formats.records import IndexRecord, Label
from ovtui.sources.index import LocalIndex
from ovtui.sources.index_changes import ChangeReader, Changes, is_same_run
from ovtui.sources.source import Source
from ovtui.sources.store import Bookmark, bookmark_of, comes_and_goes
from ovtui.sources.tree import Entry


@dataclass(frozen=True)
class Bookmarked:
    """An index that has been read, and if possible where to read on."""

    index: Index
    bookmark: Bookmark | None = None
    reader: ChangeReader | None = None


@dataclass(frozen=True)
class Reindexed:
    """The records outside `before` and `after` did not change."""

    latest: Bookmarked
    before: pa.Table
    after: pa.Table


def bookmarked(index: Index) -> Bookmarked:
    """Reads it, if nobody has yet."""
    store = index.source if isinstance(index.source, LocalIndex) else None
    bookmark = bookmark_of(store.store) if store else None
    # The records may be as old as their stamp, so the manifest that gave the bookmark must be no newer.
    is_current = store is not None and _lasting(store.stamp()) == _lasting(index.stamp)
    is_sound = not index.facts.error
    return Bookmarked(index, bookmark, ChangeReader(store)) if store and is_current and is_sound else Bookmarked(index)


def reindexed(source: Source, last: Bookmarked) -> Reindexed | None:
    """Equal to a fresh read. `None` if the store has not changed."""
    old, stamp = last.index, source.index.stamp() if source.index else []
    if stamp == old.stamp:
        return None
    if last.reader and last.bookmark and is_same_run(old.stamp, stamp):
        with suppress(Unreadable):
            changes = last.reader.since(last.bookmark, with_survivors=bool(old.facts.unreadable_rows))
            known, before, after = _patched(old, changes, stamp)
            return Reindexed(Bookmarked(Index(source, old.cache, known), changes.bookmark, last.reader), before, after)
    latest = bookmarked(Index(source, old.cache))
    return Reindexed(latest, old.records, latest.index.records)


def _patched(old: Index, changes: Changes, stamp: list[Entry]) -> tuple[Known, pa.Table, pa.Table]:
    """With the records that were taken out, and those that were put in."""
    is_stale = _is_among(old.records, changes.records)
    if changes.survivors is not None:
        is_stale = pc.or_(is_stale, pc.invert(_is_among(old.records, changes.survivors)))
    written = to_table(IndexRecord, list(filter(None, changes.records.values())))
    records = pa.concat_tables([old.records.filter(pc.invert(is_stale)), written]).combine_chunks()
    facts = replace(old.facts, has_new_rows=old.facts.has_new_rows or changes.has_new_rows)
    if at_most := facts.unreadable_rows + changes.unreadable_rows:  # one may have been written anew, or deleted
        unread = set(changes.survivors or ()).difference(records["label"].to_pylist())
        facts = replace(facts, unreadable_rows=min(at_most, len(unread)))
    return Known(stamp, records, facts), old.records.filter(is_stale), written


def _lasting(stamp: list[Entry]) -> list[Entry]:
    return [entry for entry in stamp if not comes_and_goes(entry.name)]


def _is_among(records: pa.Table, labels: Iterable[Label]) -> pa.ChunkedArray:
    return pc.is_in(records["label"], pa.array(list(labels), pa.uint64()))
