"""How much there is of everything, from what was said to what can be recalled."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.world import World, remembered
from ovtui.formats.records import Archive, File, IndexRecord, Memory, MemoryChange, Session
from ovtui.questions.overview.figures import Figure, literal, rows_sql
from ovtui.scope import Scope

_ARCHIVE_COLUMNS = "uri, state, committed_at, message_count, changes, error, account"
_MEMORY_COLUMNS = "uri, memory_type, body, account"
_FILE_KEY = ["account", "uri"]


class Stage(Figure, frozen=True):
    """A step of the funnel. It is a share `of` the step before, if that counts the same thing; `lost` is the rest."""

    of: int | None = None
    lost: tuple[Figure, ...] = ()


class Series(Figure, frozen=True):
    """`hours` counts those whose time is known, by the hour."""

    hours: list[tuple[datetime, int]]


class Moment(Struct, frozen=True):
    """When something last happened, and in which session or memory."""

    time: datetime
    account: str
    uri: str


class Counts(Struct, frozen=True):
    funnel: list[Stage]
    activity: list[Series]
    last_message: Moment | None
    last_write: Moment | None
    memory_types: list[Figure]
    disk: list[Figure]
    tokens: list[Figure]


@remembered
def counts(world: World, scope: Scope) -> Counts:
    """All but the funnel's last stage, which must wait for the index."""
    sessions = world.select(Session, scope)
    return Counts(
        funnel=_funnel(world, scope),
        activity=_activity(world, scope),
        last_message=_latest(sessions, "last_message_at") or _latest(world.select(Archive, scope), "last_message_at"),
        last_write=_latest(writes(world, scope), "extracted_at"),
        memory_types=_memory_types(world, scope),
        disk=_disk(world, scope),
        tokens=[
            _tokens(sessions, scope, "model", "llm_tokens"),
            _tokens(sessions, scope, "embedding", "embedding_tokens"),
        ],
    )


@remembered
def indexed_stage(world: World, scope: Scope) -> Stage | None:
    """`None` where no index can be read."""
    if world.index.facts.collection is None:
        return None
    memories = world.select(Memory, scope).select(_FILE_KEY)
    indexed = memories.join(world.table(IndexRecord.table).select(_FILE_KEY), _FILE_KEY, join_type="left semi").num_rows
    having, lacking = (
        rows_sql(scope, _MEMORY_COLUMNS, f"memories {join} JOIN index_records USING (account, uri)")
        for join in ("SEMI", "ANTI")
    )
    lost = _unless_none(Figure("with no record", memories.num_rows - indexed, lacking))
    return Stage("indexed", indexed, having, memories.num_rows, lost)


@remembered
def writes(world: World, scope: Scope) -> pa.Table:
    """The rows of the `memory_writes` view: one for each memory whose text a commit changed."""
    changes = world.select(MemoryChange, scope)
    before, after = pc.fill_null(changes["before"], ""), pc.fill_null(changes["after"], "")
    is_edit = pc.and_(pc.not_equal(before, ""), pc.not_equal(before, after))
    key = ["account", "user", "archive_uri", "uri", "extracted_at"]
    real = changes.select(key).filter(pc.or_(pc.not_equal(changes["operation"], "update"), is_edit))
    return real.group_by(key).aggregate([])


def _funnel(world: World, scope: Scope) -> list[Stage]:
    archives = world.select(Archive, scope)
    states = Counter(archives["state"].to_pylist())
    commits, completed = archives.num_rows - states["reset"], states["completed"]
    changers = writes(world, scope).select(["account", "archive_uri"]).rename_columns(_FILE_KEY)
    done = archives.select(_FILE_KEY).filter(pc.equal(archives["state"], "completed"))
    changed = done.join(changers, _FILE_KEY, join_type="left semi").num_rows

    def those(*conditions: str) -> str:
        return rows_sql(scope, _ARCHIVE_COLUMNS, "commits", *conditions, order="committed_at DESC")

    columns = "uri, last_message_at, total_messages, live_messages, account"
    sessions = rows_sql(scope, columns, "sessions", order="last_message_at DESC")
    unfinished = _unless_none(
        Figure("failed", states["failed"], those("state = 'failed'")),
        Figure("with no end marker", states["pending"], those("state = 'pending'")),
    )
    idle = Figure("logged no change", completed - changed, those("state = 'completed'", "changes = 0"))
    return [
        Stage("sessions", world.select(Session, scope).num_rows, sessions),
        Stage("archives", commits, those()),
        Stage("completed", completed, those("state = 'completed'"), commits, unfinished),
        Stage("changed a memory", changed, those("state = 'completed'", "changes > 0"), completed, _unless_none(idle)),
        Stage("memories", world.select(Memory, scope).num_rows, rows_sql(scope, _MEMORY_COLUMNS, "memories")),
    ]


def _activity(world: World, scope: Scope) -> list[Series]:
    commits = world.select(Archive, scope, state=("completed", "failed", "pending"))
    times = pc.coalesce(commits["committed_at"], commits["failed_at"], commits["last_message_at"])
    every, failed = (
        rows_sql(scope, _ARCHIVE_COLUMNS, "commits", *conditions, order="committed_at DESC")
        for conditions in ([], ["state = 'failed'"])
    )
    written = rows_sql(scope, "uri, extracted_at, archive_uri, account", "memory_writes", order="extracted_at DESC")
    return [
        _series("commits", times, every),
        _series("failures", times.filter(pc.equal(commits["state"], "failed")), failed),
        _series("writes", writes(world, scope)["extracted_at"], written),
    ]


def _series(name: str, times: pa.ChunkedArray, sql: str) -> Series:
    # Rounding in a named time zone would need the system's time zone database.
    hours = pc.floor_temporal(times.drop_null().cast(pa.timestamp("us")), unit="hour").cast(times.type)
    return Series(name, len(times), sql, sorted(_tally(hours).items()))


def _latest(table: pa.Table, column: str) -> Moment | None:
    time = pc.max(table[column])
    if not time.is_valid:
        return None
    latest = table.filter(pc.equal(table[column], time))
    return Moment(time.as_py(), *min(zip(latest["account"].to_pylist(), latest["uri"].to_pylist())))


def _memory_types(world: World, scope: Scope) -> list[Figure]:
    return _largest_first(
        Figure(name, number, rows_sql(scope, _MEMORY_COLUMNS, "memories", f"memory_type = {literal(name)}"))
        for name, number in _tally(world.select(Memory, scope)["memory_type"]).items()
    )


def _disk(world: World, scope: Scope) -> list[Figure]:
    sizes = world.select(File, scope).group_by("kind").aggregate([("size", "sum")]).to_pydict()
    return _largest_first(
        Figure(kind, size, rows_sql(scope, "uri, size, account", "files", f"kind = {literal(kind)}", order="size DESC"))
        for kind, size in zip(sizes["kind"], sizes["size_sum"])
    )


def _tokens(sessions: pa.Table, scope: Scope, name: str, column: str) -> Figure:
    sql = rows_sql(scope, f"uri, {column}, total_messages, account", "sessions", order=f"{column} DESC")
    return Figure(name, pc.sum(sessions[column]).as_py() or 0, sql)


def _tally(column: pa.ChunkedArray) -> dict[Any, int]:
    counted = pc.value_counts(column)
    return dict(zip(counted.field("values").to_pylist(), counted.field("counts").to_pylist()))


def _largest_first(figures: Iterable[Figure]) -> list[Figure]:
    return sorted(figures, key=lambda figure: (-figure.value, figure.name))


def _unless_none(*figures: Figure) -> tuple[Figure, ...]:
    return tuple(figure for figure in figures if figure.value)
