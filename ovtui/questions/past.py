"""What did it know then? Time travel covers memories: nothing else keeps a past, except in snapshots."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.history.chronicle import chronicles
from ovtui.catalog.history.recent import changed_since
from ovtui.catalog.history.snapshots import end_of, find_snapshot, read_in, snapshot_by
from ovtui.catalog.history.traces import table_of
from ovtui.catalog.keys import key_of, tally_by
from ovtui.catalog.where import Under, where
from ovtui.catalog.world import World, remembered
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats import uris
from ovtui.formats.records import Directory, Memory
from ovtui.formats.values import decode_text
from ovtui.questions.history import timeline
from ovtui.questions.reading import Reading
from ovtui.questions.selection import resolve
from ovtui.rules.history.model import DAWN, Revision, Timeline
from ovtui.rules.times import parse_time
from ovtui.scope import Scope
from ovtui.selection import Selection

INSTANT = timedelta(microseconds=1)

_MANY_EDITS = 500


class PastReading(Struct, frozen=True):
    """A file at a past time, with fields only where a snapshot kept them. `next` is the revision that followed.
    `stored` is the whole file, if that survives."""

    reading: Reading
    revision: Revision | None
    next: Revision | None
    snapshot: str | None
    stored: str | None


class Stop(Struct, frozen=True, gc=False):
    """A moment to look at: one that was typed, or just before or after a revision."""

    time: datetime
    revision: Revision | None = None
    is_before: bool = False


def moment_of(world: World, typed: str) -> datetime:
    def snapshot_time(prefix: str) -> datetime | None:
        found = find_snapshot(world, prefix)
        return end_of(found[1]) if found else None

    return parse_time(typed, (world.present or world).now, snapshot_time)


def held_at(world: World, timeline: Timeline, moment: datetime | None) -> Revision | None:
    """The revision that stood at a moment, or stands now. `None` where there was no such file."""
    if moment is not None and moment < world.now:
        return timeline.at(moment)
    return timeline.revisions[-1] if timeline.exists else None


def read_at(world: World, selection: Selection, moment: datetime) -> PastReading:
    account, uri, found = selection.account, selection.uri, timeline(world, selection)
    if not found.revisions:
        commit = snapshot_by(world, account, moment)
        if commit is None or (data := read_in(world, account, commit.id, uri)) is None:
            raise CannotAnswer(f"{uri} is not a memory, and no snapshot had it by then")
        return PastReading(
            Reading(account, uri, selection.kind, decode_text(data)), None, None, commit.id, decode_text(data)
        )
    revision = held_at(world, found, moment)
    if revision is None or revision.body is None:
        raise CannotAnswer(f"{uri} did not exist then, as far as its traces show. See ovtui log {uris.name(uri)}")
    following = next(iter(found.revisions[revision.number :]), None)
    snapshot, data = _stored(world, revision, moment)
    reading = Reading(account, uri, "memory", revision.body, revision.fields_at(moment) or {})
    return PastReading(reading, revision, following, snapshot, None if data is None else decode_text(data))


def _stored(world: World, revision: Revision, moment: datetime) -> tuple[str | None, bytes | None]:
    """The whole file of a revision, from a snapshot if it is no longer on disk."""
    with suppress(Unreadable):
        if (seen := revision.sighting_at(moment)) and seen.snapshot:
            return seen.snapshot, read_in(world, revision.account, seen.snapshot, seen.uri)
        if seen:
            return None, world.read(revision.account, seen.uri)
    return None, None


def listing_at(world: World, scope: Scope, moment: datetime) -> pa.Table:
    """The `account`, `user`, `uri` and `kind` of the memories that there were, and of the directories above them."""
    present = where(world.table(Memory.table).select(["account", "user", "uri"]), scope)
    changed = changed_since(world, Scope(scope.account, scope.user), moment)
    is_changed = pc.is_in(key_of(present), key_of(table_of((found.account, found.uri) for found in changed)))
    held = table_of((found.account, found.uri) for found in changed if held_at(world, found, moment))
    memories = pa.concat_tables([present.filter(pc.invert(is_changed)), held])
    parents = pc.list_element(pc.split_pattern(memories["uri"], "/", max_splits=1, reverse=True), 0)
    folders = set()
    for account, uri in tally_by(memories.append_column("parent", parents), "account", "parent"):
        while len(uri) > len(uris.ROOT):
            folders.add((account, uri))
            uri = uris.parent(uri)
    both = ((memories, "memory"), (table_of(folders), "directory"))
    listing = pa.concat_tables(table.append_column("kind", pa.repeat(kind, table.num_rows)) for table, kind in both)
    return listing.sort_by([("account", "ascending"), ("uri", "ascending")])


def list_at(world: World, scope: Scope, typed: str | None, moment: datetime, recursive: bool) -> pa.Table:
    """As `ls` would have listed memories then. The directory is named here, as it may no longer exist."""
    listing, top = listing_at(world, scope, moment), uris.ROOT
    if typed and typed != uris.ROOT:
        found = resolve(world, scope, typed, lambda: [listing, world.table(Directory.table)])
        listing, top = where(listing, account=found.account, uri=Under(found.uri)), found.uri
    below = pc.utf8_slice_codeunits(listing["uri"], len(uris.join(top, "")))
    is_top = pc.and_(pc.equal(listing["uri"], top), pc.equal(listing["kind"], "directory"))
    listing = listing.filter(pc.invert(is_top if recursive else pc.or_(is_top, pc.match_substring(below, "/"))))
    return listing.drop_columns("user").append_column("size", pa.nulls(listing.num_rows, pa.int64()))


def world_at(present: World, moment: datetime) -> World:
    """The world with its memories as they were. A memory that no snapshot kept is its text alone."""
    bases = _bases(present)
    start = min(list(bases), key=lambda time: abs(time - moment))
    early, late = sorted((start, min(moment, present.now)))
    events = next(chronicles(present, Scope(), uris.ROOT, early)).between(early, late)
    changed = {(found.account, found.uri): found for _, found, _ in events}
    edits = {key: _file_at(present, found, moment) for key, found in changed.items()}
    world = replace(bases[start].edited(edits), now=moment, present=present)
    if len(edits) > _MANY_EDITS:
        bases[moment] = world
    return world


def _file_at(world: World, found: Timeline, moment: datetime) -> bytes | None:
    revision = held_at(world, found, moment)
    return (_stored(world, revision, moment)[1] or (revision.body or "").encode()) if revision else None


@remembered
def _bases(present: World) -> dict[datetime, World]:
    """Worlds that took long to derive, so that the next step from one is short."""
    return {present.now: present}


def walk(world: World, scope: Scope, top: str, start: datetime | None, steps: int) -> Stop | None:
    """Where some changes back (negative) or forward lead from a moment. `None` is the present, at both ends."""
    stop = None if start is None else Stop(start)
    for taken in range(-steps):
        if earlier := _step_back(world, scope, top, stop.time if stop else world.now):
            stop = earlier
        elif not taken:
            raise CannotAnswer("There is no trace of an earlier change")
    for _ in range(steps):
        stop = stop and _step_forward(world, scope, top, stop.time)
    return stop


def _step_back(world: World, scope: Scope, top: str, moment: datetime) -> Stop | None:
    """Just before the latest change at or under a URI that had been made by a moment."""
    for chronicle in chronicles(world, scope, top, moment):
        if made := chronicle.count_by(moment):
            time, _, revision = chronicle.events[made - 1]
            return Stop(max(time, DAWN + INSTANT) - INSTANT, revision, is_before=True)
    return None


def _step_forward(world: World, scope: Scope, top: str, moment: datetime) -> Stop | None:
    """Just after the next change, unless that is the last of all."""
    later = next(chronicles(world, scope, top, moment)).between(moment, world.now)
    if not later or later[0][0] == later[-1][0]:
        return None
    return Stop(later[0][0], later[0][2])
