"""The checks that SQL cannot say, because they read files, a rule or the state of a store."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import reduce

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.columns import to_table
from ovtui.catalog.keys import tally
from ovtui.catalog.where import where
from ovtui.catalog.world import World
from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import paths_of
from ovtui.formats.records import IndexRecord, Memory, Message, Part, ToolResult
from ovtui.questions.doctor.checks import Check, Severity
from ovtui.questions.overview.counts import narrow
from ovtui.rules.secret_shapes import ANY_SHAPE, SHAPES
from ovtui.scope import Scope
from ovtui.sources.secrets import is_guarded

CODED: list[Check] = []

_MOST_BLAMED = 200


class _Row(Struct, frozen=True):
    account: str
    uri: str
    message: str
    cause: str | None = None
    time: datetime | None = None


_Finder = Callable[[World, Scope], Iterable[_Row]]


def _check(title: str, severity: Severity, area: str, *, means: str, fix: str) -> Callable[[_Finder], _Finder]:
    def register(finder: _Finder) -> _Finder:
        def find(world: World, scope: Scope) -> pa.Table:
            return to_table(_Row, list(finder(world, scope)))

        CODED.append(Check(finder.__name__, title, severity, area, means, fix, find))
        return finder

    return register


@_check(
    "Stored tool output altered",
    "error",
    "commits",
    means="An `output.txt` no longer has the SHA-256 that the server recorded, so it is not what the tool said.",
    fix="Restore the session's `tool-results` folder from a snapshot or a backup.",
)
def tool_output_altered(world: World, scope: Scope) -> Iterator[_Row]:
    for result in world.rows(ToolResult, scope):
        output = _content(world, result.account, uris.join(result.uri, "output.txt")) if result.sha256 else None
        if output is not None and hashlib.sha256(output).hexdigest() != result.sha256:
            message = f"the output of {result.tool_name or 'a tool'} does not match its checksum"
            yield _Row(result.account, result.uri, message, time=result.created_at)


@_check(
    "Said only by the assistant",
    "info",
    "memories",
    means="No user's message resembles these lines, only the assistant's, so the agent may have stored its own guess. "
    f"This is inferred from words alone, in the {_MOST_BLAMED} memories that were extracted last.",
    fix="`ovtui blame` shows the message. Correct the agent if it is wrong.",
)
def assistant_only(world: World, scope: Scope) -> Iterator[_Row]:
    from ovtui.questions import blame

    for account, line in blame.assistant_only(world, scope, _MOST_BLAMED):
        yield _Row(account, line.uri, f"line {line.number}", time=line.time)


@_check(
    "Likely secret",
    "warning",
    "memories",
    means="Text in the shape of a credential is stored in the clear, and can be recalled or sent to a model.",
    fix="Revoke it first. `ovtui whatif --text` then finds every copy, in archives, diffs, the index and snapshots.",
)
def secret(world: World, scope: Scope) -> Iterator[_Row]:
    for shape, found in _with_secrets(world.table(Memory.table), scope, "body", "fields"):
        for memory in found.select(["account", "uri"]).to_pylist():
            yield _Row(memory["account"], memory["uri"], "in the memory", shape)
    for shape, found in _with_secrets(world.table(Part.table), scope, "text", "tool_input"):
        ids = found["message_id"].to_pylist()
        times = {(said.session_uri, said.id): said.created_at for said in world.rows(Message, id=ids)}
        for part in found.select(["account", "session_uri", "archive_uri", "message_id"]).to_pylist():
            uri, time = part["archive_uri"] or part["session_uri"], times.get((part["session_uri"], part["message_id"]))
            yield _Row(part["account"], uri, f"in {part['message_id']}", shape, time)


@_check(
    "Nothing is indexed",
    "warning",
    "index",
    means="The index has no record of this account, so recall finds nothing. An account with a remote vector backend "
    "of its own looks the same.",
    fix="Check the server's embedding model, then run `ov reindex`.",
)
def index_empty(world: World, scope: Scope) -> Iterator[_Row]:
    facts = world.index.facts
    if facts.collection and not facts.unreadable_rows:
        indexed = set(pc.unique(world.table(IndexRecord.table)["account"]).to_pylist())
        for account, memories in tally(narrow(world, scope, Memory)["account"]).items():
            if account not in indexed:
                yield _Row(account, uris.ROOT, f"memories without a record: {memories:,}")


@_check(
    "File changed since it was indexed",
    "warning",
    "index",
    means="A resource or skill file no longer has the MD5 in its index record, so recall ranks it by its old text.",
    fix="Run `ov reindex` on its directory.",
)
def index_file_changed(world: World, scope: Scope) -> Iterator[_Row]:
    records = world.select(IndexRecord, scope, level=2, context_type=("resource", "skill"))
    for account, uri, md5 in zip(*(records[name].to_pylist() for name in ("account", "uri", "md5"))):
        content = _content(world, account, uri) if md5 and not is_guarded(paths_of(account, uri)[0]) else None
        if content is not None and hashlib.md5(content, usedforsecurity=False).hexdigest() != md5:
            yield _Row(account, uri, "its checksum differs")


def _content(world: World, account: str, uri: str) -> bytes | None:
    """A file that is missing or cannot be read is the business of other checks."""
    try:
        return world.read(account, uri)
    except Unreadable:
        return None


def _with_secrets(table: pa.Table, scope: Scope, *columns: str) -> Iterator[tuple[str, pa.Table]]:
    """Each row that holds one, under the first shape that fits. One pass finds the few rows worth telling apart."""

    def matching(rows: pa.Table, pattern: str) -> pa.ChunkedArray:
        masks = (pc.fill_null(pc.match_substring_regex(rows[column], pattern), False) for column in columns)
        return reduce(pc.or_, masks)

    rest = where(table.filter(matching(table, ANY_SHAPE)), scope)
    for shape, pattern in SHAPES.items():
        if rest.num_rows and pc.any(fits := matching(rest, pattern)).as_py():
            yield shape, rest.filter(fits)
            rest = rest.filter(pc.invert(fits))
