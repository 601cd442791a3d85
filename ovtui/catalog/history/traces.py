"""Each memory's traces: diff entries, snapshots, tasks, what was seen while watching, and the file itself."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog.columns import to_rows, values_of
from ovtui.catalog.history.snapshots import Key, lost_diffs, sightings, snapshot_memories
from ovtui.catalog.keys import FILE_KEY, key_of, latest, positions
from ovtui.catalog.where import where
from ovtui.catalog.world import World, remembered
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.long_names import LONGEST_NAME, stored_uri
from ovtui.formats.records import File, Memory, MemoryChange, Record, Task
from ovtui.formats.values import as_object, as_text, as_texts, load_json
from ovtui.rules.history.model import Author, Revision, Trace
from ovtui.rules.history.ordering import in_order
from ovtui.rules.history.replay import replay

_NAMES = ["account", "user", "uri"]
_WRITING_TASKS = ("compile", "content_write", "content_batch_write", "fs_rm")


def with_lost(world: World, record: type[Record]) -> pa.Table:
    """A table of what diffs hold, with the rows of the diffs that only snapshots still have."""
    table = world.table(record.table)
    lost = [shard[record.table].select(table.column_names) for shard in lost_diffs(world) if record.table in shard]
    return pa.concat_tables([table, *lost])


@remembered
def all_changes(world: World) -> pa.Table:
    """Every diff entry that survives, under the name that its file has on disk."""
    table = with_lost(world, MemoryChange)
    if (pc.max(pc.binary_length(table["uri"])).as_py() or 0) <= LONGEST_NAME:
        return table
    names = pa.array(map(stored_uri, table["uri"].to_pylist()), pa.string())
    return table.set_column(table.column_names.index("uri"), "uri", names)


@remembered
def known_memories(world: World) -> pa.Table:
    """The `account`, `user` and `uri` of every memory that there is a trace of, once each."""
    return pa.concat_tables([world.table(Memory.table).select(_NAMES), gone_memories(world)])


@remembered
def gone_memories(world: World) -> pa.Table:
    """The same of those that have no file now."""
    files = world.table(File.table).select(_NAMES)
    unread = all_changes(world).select(FILE_KEY).filter(pc.is_null(memory_rows(world)))
    unfiled = {*keys_of(unread), *snapshot_memories(world), *((seen.account, seen.uri) for seen in world.witnessed)}
    unfiled -= set(keys_of(of_keys(files, unfiled)))
    return table_of(sorted(unfiled))


@remembered
def vanished_memories(world: World) -> pa.Table:
    """Of those, the ones whose last diff entry, if they have any, is not a deletion."""
    changes = all_changes(world).select([*FILE_KEY, "operation", "extracted_at"])
    last = latest(changes.filter(pc.is_null(memory_rows(world)))[::-1], "extracted_at")  # of a tie, the one listed last
    gone = gone_memories(world)
    return gone.filter(pc.invert(pc.is_in(key_of(gone), key_of(where(last, operation="delete")))))


@remembered
def memory_rows(world: World) -> pa.ChunkedArray:
    """For each diff entry, its memory's row in `memories`, or null."""
    return positions(key_of(all_changes(world)), key_of(world.table(Memory.table)))


def lost_archives(world: World) -> pa.Table:
    """The same of the archives whose diff only a snapshot still has."""
    lost = with_lost(world, MemoryChange)[world.table(MemoryChange.table).num_rows :]
    return lost.select(["account", "user", "archive_uri"]).rename_columns(_NAMES)


def keys_of(table: pa.Table) -> Iterator[Key]:
    return zip(table["account"].to_pylist(), table["uri"].to_pylist())


def table_of(keys: Iterable[Key]) -> pa.Table:
    """With `account`, `user` and `uri`."""
    rows = [{"account": account, "user": place_of(account, uri).user, "uri": uri} for account, uri in keys]
    return pa.Table.from_pylist(rows, pa.schema([(name, pa.string()) for name in _NAMES]))


def of_keys(table: pa.Table, keys: Collection[Key]) -> pa.Table:
    """The rows of these URIs, and perhaps of the same URIs in other accounts."""
    wanted = {uri for _, uri in keys}
    return where(table, uri=wanted.pop() if len(wanted) == 1 else wanted)


def own_revisions(world: World, keys: Collection[Key]) -> dict[Key, list[Revision]]:
    """The revisions that each memory had under this name."""
    changes: dict[Key, list[MemoryChange]] = defaultdict(list)
    for change in to_rows(MemoryChange, of_keys(all_changes(world), keys)):
        changes[change.account, change.uri].append(change)
    files, tasks, seen = _files(world, keys), task_traces(world), _witnessed(world)
    found = {}
    for key in keys:
        file = files.get(key, Trace("sighting", "outside", None))
        others = [*sightings(world, *key), *_tasks_of(tasks, key), *seen.get(key, ())]
        found[key] = replay(*key, in_order(changes.get(key, ()), others, file.body if file else None), file)
    return found


def _files(world: World, keys: Collection[Key]) -> dict[Key, Trace | None]:
    """Each file as it is now, or `None` if it cannot be read."""
    listed = of_keys(world.table(File.table).select(["account", "uri", "modified_at"]), keys)
    modified = dict(zip(keys_of(listed), values_of(listed["modified_at"])))
    memories = of_keys(world.table(Memory.table).select(["account", "uri", "body", "fields"]), keys)
    files: dict[Key, Trace | None] = dict.fromkeys(modified)
    for key, body, fields in zip(keys_of(memories), memories["body"].to_pylist(), memories["fields"].to_pylist()):
        files[key] = Trace("sighting", "outside", modified.get(key), body, fields=fields)
    return files


@remembered
def _witnessed(world: World) -> dict[Key, list[Trace]]:
    traces: dict[Key, list[Trace]] = defaultdict(list)
    for seen in world.witnessed:
        traces[seen.account, seen.uri].append(Trace("witness", "outside", seen.time, seen.after, seen.before))
    return traces


@remembered
def task_traces(world: World) -> dict[Key, list[Trace]]:
    """What tasks say that they wrote or deleted. A deletion may be of a directory."""
    traces: dict[Key, list[Trace]] = defaultdict(list)
    for task in world.rows(Task, task_type=_WRITING_TASKS, status="completed"):
        result = as_object(load_json(task.result or "{}"))
        author: Author = "compile" if task.task_type == "compile" else "api"
        cleanup = as_object(result.get("memory_cleanup"))
        written = [uri for name in ("adds", "updates", "created", "updated") for uri in as_texts(result.get(name))]
        written += as_texts(cleanup.get("memory_uris"))
        deleted = as_texts(result.get("deletes")) + as_texts(cleanup.get("deleted_memory_uris"))
        if task.task_type == "content_write":
            written.append(as_text(result.get("uri")) or "")
        elif task.task_type == "fs_rm" and task.resource_id:
            deleted.append(uris.trimmed(task.resource_id))
        for uri in {*written, *deleted}:
            trace = Trace(
                "write" if uri in deleted else "claim",
                author,
                task.updated_at,
                source=task.uri,
                started=task.created_at,
            )
            traces[task.account, uri].append(trace)
    return dict(traces)


def _tasks_of(traces: dict[Key, list[Trace]], key: Key) -> Iterator[Trace]:
    account, uri = key
    while traces and len(uri) > len(uris.ROOT):
        yield from traces.get((account, uri), ())
        uri = uris.parent(uri)
