"""Where was this said, and is it remembered?"""

import re
from collections.abc import Iterator
from datetime import datetime
from itertools import islice

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.where import where
from ovtui.catalog.world import World
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats.markdown_links import strip_links
from ovtui.formats.records import File, Memory, MemoryChange, Message, Part, Summary
from ovtui.rules.phrases import pattern_of, snippet
from ovtui.scope import Scope
from ovtui.selection import Selection

LONGEST_PHRASE = 1000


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


def search(world: World, scope: Scope, phrase: str, limit: int) -> Found:
    """The phrase, in any case, in memories, messages, summaries and tool calls."""
    pattern = _pattern(phrase)
    tables = {
        "memory": _matching(world.table(Memory.table), "body", pattern, scope).sort_by("uri"),
        "message": _newest_first(_matching(world.table(Message.table), "text", pattern, scope)),
        "summary": _without_boilerplate(_matching(world.table(Summary.table), "body", pattern, scope)).sort_by("uri"),
        "tool": _matching(world.select(Part, type="tool"), "text", pattern, scope).sort_by("session_uri"),
    }
    hits = (hit for kind, table in tables.items() for hit in _hits(kind, table, pattern, limit))
    formerly = [] if tables["memory"].num_rows else _formerly(world, scope, pattern)
    return Found(pattern, list(islice(hits, limit)), {kind: len(table) for kind, table in tables.items()}, formerly)


def search_files(world: World, scope: Scope, found: Found, limit: int) -> Iterator[Found]:
    """The second pass, through the files that are not in tables. Yields after each batch, so it can be dropped."""
    files = world.select(File, scope, kind=("resource", "skill", "tool_output")).sort_by(
        [("kind", "ascending"), ("uri", "ascending")]
    )
    for batch in files.to_batches(128):
        if len(found.hits) >= limit:
            return
        texts = [_text(world, *file) for file in zip(batch["account"].to_pylist(), batch["uri"].to_pylist())]
        table = pa.Table.from_batches([batch]).append_column("body", pa.array(texts, pa.large_string()))
        rows = _matching(table, "body", found.pattern, scope).to_pylist()
        hits = [Hit(row["account"], row["uri"], row["kind"], _snippet(row["body"], found.pattern)) for row in rows]
        totals = found.totals | {
            h.kind: found.totals.get(h.kind, 0) + sum(x.kind == h.kind for x in hits) for h in hits
        }
        found = Found(found.pattern, (found.hits + hits)[:limit], totals, found.formerly)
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


def _matching(table: pa.Table, column: str, pattern: str, scope: Scope) -> pa.Table:
    return where(table.filter(pc.match_substring_regex(table[column], pattern, ignore_case=True)), scope)


def _newest_first(messages: pa.Table) -> pa.Table:
    return messages.sort_by([("created_at", "descending"), ("id", "ascending")])


def _without_boilerplate(summaries: pa.Table) -> pa.Table:
    is_session_root = pc.match_substring_regex(summaries["directory_uri"], "^viking://user/[^/]+/sessions/[^/]+$")
    return summaries.filter(pc.invert(is_session_root))


def _hits(kind: str, table: pa.Table, pattern: str, limit: int) -> Iterator[Hit]:
    seen = set()  # a message can be both archived and live
    for row in table.slice(0, limit).to_pylist():
        uri, message_id = row.get("session_uri") or row["uri"], row.get("message_id") or row.get("id")
        if (row["account"], uri, message_id) not in seen:
            seen.add((row["account"], uri, message_id))
            shown = _snippet(row.get("body") or row["text"], pattern)
            yield Hit(row["account"], uri, kind, shown, message_id, row.get("role"), row.get("created_at"))


def _formerly(world: World, scope: Scope, pattern: str) -> list[Hit]:
    hits = {}
    for side in ("before", "after"):
        changes = _matching(world.table(MemoryChange.table), side, pattern, scope).sort_by("uri")
        for row in changes.slice(0, 20).to_pylist():
            hits[row["account"], row["uri"]] = Hit(row["account"], row["uri"], "formerly", _snippet(row[side], pattern))
    return list(hits.values())


def _snippet(text: str, pattern: str) -> str:
    """Without link markup, unless that is where the phrase is."""
    for shown in (strip_links(text), text):
        if match := re.search(pattern, shown, re.IGNORECASE):
            return snippet(shown, *match.span())
    return snippet(text, 0, 0)


def _text(world: World, account: str, uri: str) -> str | None:
    try:
        return world.text(account, uri)
    except Unreadable:
        return None  # resources may be images
