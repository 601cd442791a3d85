"""Where was this said, and is it remembered?"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.where import Matching, mask_of, where
from ovtui.catalog.world import World, remembered
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats.markdown_links import strip_links
from ovtui.formats.records import File, Memory, MemoryChange, Message, Part, Record, Summary
from ovtui.formats.values import decode_text
from ovtui.rules.phrases import pattern_of, snippet
from ovtui.scope import Scope
from ovtui.selection import Selection

LONGEST_PHRASE = 1000

_AROUND = 2000  # characters either side of a hit, of a text that may have millions


class Hit(Struct, frozen=True):
    """`kind` is memory, message, summary, tool, resource, skill or tool_output. A message's `uri` is its session."""

    account: str
    uri: str
    kind: str
    snippet: str
    message_id: str | None = None
    role: str | None = None
    time: datetime | None = None

    @property
    def selection(self) -> Selection:
        return Selection(self.account, self.uri, self.message_id)


class Found(Struct, frozen=True):
    """`totals` counts the hits of each kind, shown or not. `formerly` are memories that once held the phrase."""

    pattern: str
    hits: list[Hit]
    totals: dict[str, int]
    formerly: list[Hit]

    @property
    def is_forgotten(self) -> bool:
        """Said, but in no memory."""
        return bool(self.totals.get("message")) and not self.totals.get("memory")


class _Shelf(Struct, frozen=True):
    """Somewhere to look: a column of a table, and the order of its hits."""

    kind: str
    record: type[Record]
    column: str
    order: tuple[str, str]
    narrow: Callable[[pa.Table], pa.Table] | None = None


def _without_boilerplate(summaries: pa.Table) -> pa.Table:
    is_session_root = pc.match_substring_regex(summaries["directory_uri"], "^viking://user/[^/]+/sessions/[^/]+$")
    return summaries.filter(pc.invert(is_session_root))


_BY_URI = "uri", "ascending"
_SHELVES = (
    _Shelf("memory", Memory, "body", _BY_URI),
    _Shelf("message", Message, "text", ("created_at", "descending")),
    _Shelf("summary", Summary, "body", _BY_URI, _without_boilerplate),
    _Shelf("tool", Part, "text", ("session_uri", "ascending"), lambda parts: where(parts, type="tool")),
)
_PAST = (_Shelf("formerly", MemoryChange, "before", _BY_URI), _Shelf("formerly", MemoryChange, "after", _BY_URI))


def search(world: World, scope: Scope, phrase: str, limit: int) -> Found:
    """The phrase, in any case, in memories, messages, summaries and tool calls."""
    pattern, totals = _pattern(phrase), {}
    hits: list[Hit] = []
    for shelf in _SHELVES:
        totals[shelf.kind], found = _look(world, scope, shelf, pattern, limit - len(hits))
        hits += found
    past = () if totals["memory"] else _PAST
    formerly = {hit.selection: hit for shelf in past for hit in _look(world, scope, shelf, pattern, 20)[1]}
    return Found(pattern, hits, totals, list(formerly.values()))


def search_files(world: World, scope: Scope, found: Found, limit: int) -> Iterator[Found]:
    """The second pass, through the files that are not in tables. Yields after each batch, so it can be dropped."""
    files = world.select(File, scope, kind=("resource", "skill", "tool_output"))
    for batch in files.sort_by([("kind", "ascending"), _BY_URI]).to_batches(256):
        if len(found.hits) >= limit:
            return
        texts = [_text(world, *file) for file in zip(batch["account"].to_pylist(), batch["uri"].to_pylist())]
        table = pa.Table.from_batches([batch]).append_column("body", pa.array(texts, pa.large_string()))
        hits = [
            _hit(row["kind"], row, "body", found.pattern)
            for row in where(table, body=Matching(found.pattern)).to_pylist()
        ]
        totals = Counter(found.totals) + Counter(hit.kind for hit in hits)
        found = Found(found.pattern, (found.hits + hits)[:limit], dict(totals), found.formerly)
        yield found


def search_everything(world: World, scope: Scope, phrase: str, limit: int) -> Found:
    found = search(world, scope, phrase, limit)
    return [found, *search_files(world, scope, found, limit)][-1]


def surroundings(world: World, message: Selection) -> list[Message]:
    """A message between its neighbours."""
    said = world.rows(Message, account=message.account, session_uri=message.uri, id=message.message_id)
    if not said:
        raise CannotAnswer("This message is no longer in its session")
    lines = list(range(said[0].line - 1, said[0].line + 3))
    near = world.rows(
        Message, account=message.account, session_uri=message.uri, archive_uri=said[0].archive_uri, line=lines
    )
    return sorted(near, key=lambda neighbour: neighbour.line)


def _pattern(phrase: str) -> str:
    if not phrase.strip():
        raise CannotAnswer("There is nothing to search for")
    if len(phrase) > LONGEST_PHRASE:
        raise CannotAnswer(f"A phrase can have at most {LONGEST_PHRASE:,} characters")
    return pattern_of(phrase)


def _look(world: World, scope: Scope, shelf: _Shelf, pattern: str, limit: int) -> tuple[int, list[Hit]]:
    """How many rows match, and the first few. One letter matches most of a workspace, so the rest are not copied."""
    table = _rows_of(world, shelf)
    mask = mask_of(table, scope, **{shelf.column: Matching(pattern)})
    positions = pc.indices_nonzero(pc.fill_null(mask, False).combine_chunks())
    if not limit or not len(positions):
        return len(positions), []
    keys = pa.table({shelf.order[0]: table[shelf.order[0]].filter(mask).combine_chunks()})
    first = positions.take(pc.sort_indices(keys, [shelf.order])[:limit]).to_pylist()
    rows = pa.concat_tables(table.slice(position, 1) for position in first).combine_chunks().to_pylist()
    # A message can be both archived and live.
    hits = {hit.selection: hit for hit in (_hit(shelf.kind, row, shelf.column, pattern) for row in rows)}
    return len(positions), list(hits.values())


@remembered
def _rows_of(world: World, shelf: _Shelf) -> pa.Table:
    table = world.table(shelf.record.table)
    return shelf.narrow(table) if shelf.narrow else table


def _hit(kind: str, row: dict[str, Any], column: str, pattern: str) -> Hit:
    is_said = kind in ("message", "tool")
    uri, message_id = row["session_uri" if is_said else "uri"], row.get("message_id") or row.get("id")
    return Hit(
        row["account"], uri, kind, _snippet(row[column], pattern), message_id, row.get("role"), row.get("created_at")
    )


def _snippet(text: str, pattern: str) -> str:
    """Without link markup, unless that is where the phrase is."""
    if not (match := re.search(pattern, text, re.IGNORECASE)):
        return snippet(text, 0, 0)
    around = strip_links(text[max(0, match.start() - _AROUND) : match.end() + _AROUND])
    plain = re.search(pattern, around, re.IGNORECASE)
    return snippet(around, *plain.span()) if plain else snippet(text, *match.span())


def _text(world: World, account: str, uri: str) -> str | None:
    try:
        return next(map(decode_text, world.read_listed(account, uri)), None)
    except Unreadable:
        return None  # resources may be images
