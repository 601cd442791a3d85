"""What does the vector index hold, and does it agree with the files?"""

from __future__ import annotations

from datetime import datetime

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog import index_past
from ovtui.catalog.columns import to_rows
from ovtui.catalog.keys import tally
from ovtui.catalog.sql import query
from ovtui.catalog.where import Under, where
from ovtui.catalog.world import World, remembered, remembered_briefly
from ovtui.errors import CannotAnswer
from ovtui.formats import uris
from ovtui.formats.index_rows import Collection
from ovtui.formats.markdown_links import strip_links
from ovtui.formats.records import Directory, File, IndexRecord, Label, Memory, MemoryChange, Summary
from ovtui.questions.selection import resolve
from ovtui.scope import Scope
from ovtui.selection import Selection


class Listing(Struct, frozen=True):
    """`records` are rows of the `index_entries` view, and `states` counts them."""

    path: str
    collection: Collection
    damage: str | None
    states: dict[str, int]
    records: pa.Table


class Entry(Struct, frozen=True):
    """One row of the listing in full. `text` is what the record should hold, where the file says."""

    account: str
    uri: str
    state: str
    record: IndexRecord | None
    text: str | None
    changes: list[RecentChange]


class Differing(Struct, frozen=True):
    """A snapshot holds labels only, so a removed record has a URI just while the store remembers its deletion."""

    difference: str
    label: Label
    account: str | None
    uri: str | None
    level: int | None


class Snapshot(Struct, frozen=True):
    """The counts cover every account. `differing` leaves out the records of other owners than those asked about."""

    path: str
    time: datetime | None
    size: int
    records: int | None
    counts: dict[str, int]
    differing: list[Differing]
    error: str | None


class RecentChange(Struct, frozen=True):
    """`kind` is added, updated or deleted. A change `is_waiting` until a snapshot includes it."""

    time: datetime | None
    kind: str
    account: str
    uri: str
    level: int
    before: str | None
    after: str | None
    is_waiting: bool


@remembered_briefly
def listing(world: World, scope: Scope, under: Selection | None = None) -> Listing:
    """An index has no past, so it is always set beside the present's files."""
    world = world.present or world
    source, facts = world.index.source, world.index.facts
    if source is None:
        raise CannotAnswer("This source has no vector index")
    if facts.collection is None:
        raise CannotAnswer(f"The index at {source.path} cannot be read: {facts.error}")
    records = where(
        _all_entries(world), scope, **({"account": under.account, "uri": Under(under.uri)} if under else {})
    )
    return Listing(source.path, facts.collection, facts.error, tally(records["state"]), records)


def resolve_indexed(world: World, scope: Scope, typed: str) -> Selection:
    """As `resolve`, but a record whose file has gone counts too."""
    records = (File, Directory), (IndexRecord,), (MemoryChange,)
    columns = ["account", "user", "uri"]
    tables = [pa.concat_tables(world.table(record.table).select(columns) for record in group) for group in records]
    return resolve(world, scope, typed, lambda: tables)


def position_of(records: pa.Table, selection: Selection) -> int | None:
    """The row of a URI in a listing, or else the first below it."""
    own = pc.equal(records["account"], selection.account)
    masks = pc.equal(records["uri"], selection.uri), pc.starts_with(records["uri"], uris.join(selection.uri, ""))
    positions = (pc.index(pc.and_(own, mask), True).as_py() for mask in masks)
    return next((position for position in positions if position >= 0), None)


def entry(world: World, records: pa.Table, position: int) -> Entry:
    world = world.present or world
    account, uri, level, state = (records[name][position].as_py() for name in ("account", "uri", "level", "state"))
    memory = world.row(Memory, account=account, uri=uri)
    summary = world.row(Summary, account=account, directory_uri=uri, level=0) if level == 0 else None
    text = strip_links(memory.body) if memory else summary.body if summary else None
    changes = [change for change in recent_changes(world, Scope(account)) if change.uri == uri]
    own = [change for change in changes if level in (None, change.level)]
    return Entry(account, uri, state, world.row(IndexRecord, account=account, uri=uri, level=level), text, own)


@remembered
def snapshots(world: World, scope: Scope) -> list[Snapshot]:
    """Newest first."""
    return [
        Snapshot(
            found.path,
            found.time,
            found.size,
            found.records,
            {difference: len(labels) for difference, labels in found.differences.items()},
            _differing(world, scope, found),
            found.error,
        )
        for found in reversed(index_past.comparisons(world))
    ]


@remembered
def recent_changes(world: World, scope: Scope, under: Selection | None = None) -> list[RecentChange]:
    """Newest first, and never known to be complete."""
    found = []
    for change in index_past.changes(world):
        before, after = change.before, change.after
        if not (record := after or before) or not scope.covers(record.account, record.user):
            continue
        if under is None or (record.account == under.account and uris.is_under(record.uri, under.uri)):
            kind = "deleted" if after is None else "added" if before is None else "updated"
            old, new = (side.abstract if side else None for side in (before, after))
            place = record.account, record.uri, record.level
            found.append(RecentChange(change.time, kind, *place, old, new, change.is_waiting))
    return found


@remembered
def _all_entries(world: World) -> pa.Table:
    return query(world, "index_listing")


def _differing(world: World, scope: Scope, comparison: index_past.Comparison) -> list[Differing]:
    labels = [label for group in comparison.differences.values() for label in group]
    known = {record.label: record for record in to_rows(IndexRecord, where(world.index.records, label=labels))}
    if comparison.differences.get("removed"):
        known = {change.label: change.before for change in index_past.changes(world) if change.before} | known
    rows = []
    for difference, group in comparison.differences.items():
        for label in group:
            if (record := known.get(label)) is None:
                rows.append(Differing(difference, label, None, None, None))
            elif all(owner.covers(record.account, record.user) for owner in (scope, world.source.scope)):
                rows.append(Differing(difference, label, record.account, record.uri, record.level))
    return sorted(rows, key=lambda row: (row.difference, row.uri is None, row.uri or ""))
