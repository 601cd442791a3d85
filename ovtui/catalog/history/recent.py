"""Which memories can have changed lately. Arrow picks them, so that only their timelines have to be made."""

from collections.abc import Iterator
from datetime import datetime

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog.history.snapshots import Key, logs, snapshot_memories
from ovtui.catalog.history.timelines import SEEDED, kept_timelines, renames
from ovtui.catalog.history.traces import (
    all_changes,
    keys_of,
    known_memories,
    memory_rows,
    of_keys,
    task_traces,
    vanished_memories,
)
from ovtui.catalog.keys import key_of, positions
from ovtui.catalog.where import Under, where
from ovtui.catalog.world import World, remembered
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.records import File, Memory
from ovtui.rules.history.model import DAWN, ONE_COMMIT, Timeline
from ovtui.scope import Scope

_NAMES = ["account", "uri", "user"]
_SCHEMA = pa.schema([*((name, pa.string()) for name in _NAMES), ("time", pa.timestamp("us", "UTC"))])


def changed_since(world: World, scope: Scope, moment: datetime, top: str = uris.ROOT) -> list[Timeline]:
    """The timeline of every memory that has a revision after the moment, and perhaps of a few more."""
    marks = marks_under(world, scope, top)
    earliest = max(moment, DAWN + ONE_COMMIT) - ONE_COMMIT
    is_recent = pc.fill_null(pc.greater(marks["time"], pa.scalar(earliest, marks["time"].type)), True)
    return kept_timelines(world, set(keys_of(marks.filter(is_recent))))


@remembered
def marks_under(world: World, scope: Scope, top: str) -> pa.Table:
    """The `account`, `uri` and `time` of each sign that a memory changed. One with no time may be of any time."""
    marks = where(_marks(world), scope, **({} if top == uris.ROOT else {"uri": Under(top)}))
    return marks.filter(pc.match_substring(marks["uri"], f"/peers/{scope.peer}/")) if scope.peer else marks


@remembered
def _marks(world: World) -> pa.Table:
    changes = all_changes(world)
    entries = changes.select([*_NAMES, "extracted_at"]).rename_columns(_SCHEMA.names)
    others = [
        {"account": account, "uri": uri, "user": place_of(account, uri).user, "time": time}
        for (account, uri), time in _other_marks(world)
    ]
    return pa.concat_tables([entries, *_unexplained(world, changes), pa.Table.from_pylist(others, _SCHEMA)])


def _unexplained(world: World, changes: pa.Table) -> Iterator[pa.Table]:
    """The files that are not as their newest diff entry left them."""
    newest_first = pc.sort_indices(pc.fill_null(changes["extracted_at"], DAWN))[::-1]
    memories, rows = world.table(Memory.table), memory_rows(world).take(newest_first)
    newest = newest_first.take(pc.index_in(pa.arange(0, memories.num_rows).cast(rows.type), value_set=rows))
    differs = pc.fill_null(pc.not_equal(memories["body"], changes["after"].take(newest)), True)
    changed, files = memories.select(_NAMES).filter(differs), world.table(File.table)
    yield changed.append_column("time", files["modified_at"].take(positions(key_of(changed), key_of(files))))
    vanished = vanished_memories(world).select(_NAMES)
    yield vanished.append_column("time", pa.nulls(vanished.num_rows, _SCHEMA.field("time").type))


def _other_marks(world: World) -> Iterator[tuple[Key, datetime | None]]:
    for account, uri in snapshot_memories(world):
        versions = logs(world)[account].memories[uri.removeprefix(uris.ROOT)]
        yield from (((account, uri), commit.time) for commit, _ in versions)
    yield from (((seen.account, seen.uri), seen.time) for seen in world.witnessed)
    known, tasks = known_memories(world), task_traces(world)
    for key in tasks.keys() & set(keys_of(of_keys(known, tasks))):
        yield from ((key, trace.time) for trace in tasks[key])
    # What follows takes its time from other memories' traces.
    yield from (((move.account, move.new), None) for move in renames(world))
    is_seeded = pc.or_(*(pc.ends_with(known["uri"], name) for name in SEEDED))
    yield from ((key, None) for key in keys_of(known.filter(is_seeded)))
