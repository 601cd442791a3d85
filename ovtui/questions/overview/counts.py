"""How much there is of everything, from what was said to what can be recalled."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.keys import is_first, key_of, tally
from ovtui.catalog.where import where
from ovtui.catalog.world import World, remembered
from ovtui.formats.records import Archive, File, IndexRecord, Memory, MemoryChange, Record, Session
from ovtui.questions.overview.figures import Figure, literal, rows_sql
from ovtui.scope import Scope

_ARCHIVE_COLUMNS = "uri, state, committed_at, message_count, changes, error, account"
_MEMORY_COLUMNS = "uri, memory_type, body, account"
_EPOCH = datetime.fromtimestamp(0, UTC)
_MICROSECONDS_AN_HOUR = 3600 * 10**6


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
    sessions = narrow(world, scope, Session, "uri", "last_message_at", "llm_tokens", "embedding_tokens")
    archives = narrow(world, scope, Archive, "uri", "state", "committed_at", "failed_at", "last_message_at")
    return Counts(
        funnel=_funnel(world, scope, sessions, archives),
        activity=_activity(world, scope, archives),
        last_message=_latest(sessions, "last_message_at") or _latest(archives, "last_message_at"),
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
    """`None` where no index can be read. An index has no past, so this is always of the present."""
    world = world.present or world
    if world.index.facts.collection is None:
        return None
    memories = narrow(world, scope, Memory, "uri")
    indexed = _number_among(key_of(memories), key_of(world.table(IndexRecord.table)))
    having, lacking = (
        rows_sql(scope, _MEMORY_COLUMNS, f"memories {join} JOIN index_records USING (account, uri)")
        for join in ("SEMI", "ANTI")
    )
    lost = _unless_none(Figure("with no record", memories.num_rows - indexed, lacking))
    return Stage("indexed", indexed, having, memories.num_rows, lost)


@remembered
def writes(world: World, scope: Scope) -> pa.Table:
    """The rows of the `memory_writes` view: one for each memory whose text a commit changed."""
    changes = world.table(MemoryChange.table)
    before, after = changes["before"], changes["after"]
    is_edit = pc.and_(pc.not_equal(before, ""), pc.fill_null(pc.not_equal(before, after), True))
    is_real = pc.or_kleene(pc.not_equal(changes["operation"], "update"), is_edit)
    real = where(changes.select(["account", "user", "archive_uri", "uri", "extracted_at"]).filter(is_real), scope)
    return real.filter(is_first(key_of(real, ("account", "archive_uri", "uri"))))


def narrow(world: World, scope: Scope, record: type[Record], *columns: str) -> pa.Table:
    """Some columns of the rows in scope. To pick the rows first would copy every text."""
    return where(world.table(record.table).select(["account", "user", *columns]), scope)


def _funnel(world: World, scope: Scope, sessions: pa.Table, archives: pa.Table) -> list[Stage]:
    states = Counter(tally(archives["state"]))
    commits, completed = archives.num_rows - states["reset"], states["completed"]
    changers = key_of(writes(world, scope), ("account", "archive_uri"))
    changed = _number_among(key_of(where(archives, state="completed")), changers)

    def those(*conditions: str) -> str:
        return rows_sql(scope, _ARCHIVE_COLUMNS, "commits", *conditions, order="committed_at DESC")

    columns = "uri, last_message_at, total_messages, live_messages, account"
    every_session = rows_sql(scope, columns, "sessions", order="last_message_at DESC")
    unfinished = _unless_none(
        Figure("failed", states["failed"], those("state = 'failed'")),
        Figure("with no end marker", states["pending"], those("state = 'pending'")),
    )
    idle = Figure("logged no change", completed - changed, those("state = 'completed'", "changes = 0"))
    return [
        Stage("sessions", sessions.num_rows, every_session),
        Stage("archives", commits, those()),
        Stage("completed", completed, those("state = 'completed'"), commits, unfinished),
        Stage("changed a memory", changed, those("state = 'completed'", "changes > 0"), completed, _unless_none(idle)),
        Stage("memories", narrow(world, scope, Memory).num_rows, rows_sql(scope, _MEMORY_COLUMNS, "memories")),
    ]


def _activity(world: World, scope: Scope, archives: pa.Table) -> list[Series]:
    commits = where(archives, state=("completed", "failed", "pending"))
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
    # Whole numbers, as Arrow is slow to make datetimes and to round them.
    hours = tally(pc.divide(times.drop_null().cast(pa.int64()), _MICROSECONDS_AN_HOUR))
    return Series(name, len(times), sql, [(_EPOCH + timedelta(hours=hour), hours[hour]) for hour in sorted(hours)])


def _latest(table: pa.Table, column: str) -> Moment | None:
    time = pc.max(table[column])
    if not time.is_valid:
        return None
    latest = table.filter(pc.equal(table[column], time))
    return Moment(time.as_py(), *min(zip(latest["account"].to_pylist(), latest["uri"].to_pylist())))


def _memory_types(world: World, scope: Scope) -> list[Figure]:
    return _largest_first(
        Figure(name, number, rows_sql(scope, _MEMORY_COLUMNS, "memories", f"memory_type = {literal(name)}"))
        for name, number in tally(narrow(world, scope, Memory, "memory_type")["memory_type"]).items()
    )


def _disk(world: World, scope: Scope) -> list[Figure]:
    files = narrow(world, scope, File, "kind", "size")
    kinds, every_size = pc.dictionary_encode(files["kind"].combine_chunks()), files["size"].combine_chunks()
    sizes = {
        kind: pc.sum(every_size.filter(pc.equal(kinds.indices, pa.scalar(number, kinds.indices.type)))).as_py()
        for number, kind in enumerate(kinds.dictionary.to_pylist())
    }
    return _largest_first(
        Figure(kind, size, rows_sql(scope, "uri, size, account", "files", f"kind = {literal(kind)}", order="size DESC"))
        for kind, size in sizes.items()
    )


def _tokens(sessions: pa.Table, scope: Scope, name: str, column: str) -> Figure:
    sql = rows_sql(scope, f"uri, {column}, total_messages, account", "sessions", order=f"{column} DESC")
    return Figure(name, pc.sum(sessions[column]).as_py() or 0, sql)


def _number_among(keys: pa.ChunkedArray, others: pa.ChunkedArray) -> int:
    return pc.sum(pc.is_in(keys, value_set=others)).as_py() or 0


def _largest_first(figures: Iterable[Figure]) -> list[Figure]:
    return sorted(figures, key=lambda figure: (-figure.value, figure.name))


def _unless_none(*figures: Figure) -> tuple[Figure, ...]:
    return tuple(figure for figure in figures if figure.value)
