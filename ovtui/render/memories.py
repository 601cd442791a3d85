"""Listings, files and search results."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import replace

import pyarrow as pa
from rich.cells import cell_len
from rich.text import Text

from ovtui.formats import uris
from ovtui.formats.records import Link, Message
from ovtui.questions.listing import TreeRow
from ovtui.questions.reading import Indexing, Reading
from ovtui.questions.search import Found, Hit
from ovtui.render.code import code_lines, text_lines
from ovtui.render.data import as_json
from ovtui.render.lines import BLANK, Destination, Lazy, Line, chain, field, heading, line, muted
from ovtui.render.markdown import markdown_lines
from ovtui.render.words import count, short, size, when
from ovtui.selection import Selection

_FLAWS = {
    "unclosed": "Its MEMORY_FIELDS comment is never closed, so the server reads it as part of the text.",
    "unparsable": "Its MEMORY_FIELDS comment is not valid JSON.",
    "closed_early": "A --> inside a field ends MEMORY_FIELDS early for the server, which reads the rest as text.",
    "several": "It has several MEMORY_FIELDS comments. The server takes its fields from the first.",
}
_HIT_GUTTER = 16  # cells for the kind, the gaps and the ellipses
_KINDS = {
    "memory": ("memory", "memories"),
    "message": ("message", "messages"),
    "summary": ("summary", "summaries"),
    "tool": ("tool call", "tool calls"),
    "resource": ("resource", "resources"),
    "skill": ("skill file", "skill files"),
    "tool_output": ("stored tool output", "stored tool outputs"),
}


def listing_lines(listing: pa.Table) -> Lazy:
    accounts, names, kinds, sizes = (listing[name].to_pylist() for name in ("account", "uri", "kind", "size"))
    widest = max(map(len, set(accounts)), default=0)

    def make(index: int) -> Line:
        shown_size = "" if sizes[index] is None else size(sizes[index])
        gutter = Text(f"{accounts[index]:<{widest}}  {kinds[index]:<11} {shown_size:>7}  ", "muted")
        return Line(Text(names[index], "uri" if sizes[index] is None else ""), gutter=gutter)

    return Lazy(len(names), make)


def tree_lines(rows: list[TreeRow]) -> Lazy:
    def make(index: int) -> Line:
        row = rows[index]
        target = Selection(row.branch.account, row.branch.uri)
        if row.files is None:
            label = row.label.removesuffix(".md") if row.branch.kind == "memory" else row.label
            return line(label, gutter="  " * row.depth + " ", target=target, item=row.branch)
        gutter = " " * 2 * row.depth + ("▾ " if row.is_open else "▸ ")
        name, files = (row.label, "strong" if row.depth else "heading"), (f"{row.files:,}", "muted")
        return line(name, gutter=(gutter, "muted"), right=files, target=target, item=row.branch)

    def find(identity: Hashable) -> int | None:
        return next((index for index, row in enumerate(rows) if row.branch == identity), None)

    return Lazy(len(rows), make, find)


def body_lines(reading: Reading) -> Sequence[Line]:
    if not reading.body:
        return [muted("This directory has no summary." if reading.kind == "directory" else "This file is empty.")]
    if reading.kind == "directory":
        return markdown_lines(reading.body, Selection(reading.account, uris.join(reading.uri, uris.OVERVIEW)))
    if reading.kind == "memory" or reading.uri.endswith(".md"):
        return markdown_lines(reading.body, Selection(reading.account, reading.uri))
    return raw_lines(reading.uri, reading.body)


def raw_lines(uri: str, content: str) -> Sequence[Line]:
    return code_lines(content, "json" if uri.endswith((".jsonl", "/.done")) else uris.name(uri))


def reading_lines(reading: Reading) -> Sequence[Line]:
    return chain(body_lines(reading), [BLANK, *detail_lines(reading)] if reading.kind == "memory" else [])


def detail_lines(reading: Reading) -> list[Line]:
    """A memory's fields and links."""
    lines = [line(("▲ " + _FLAWS[reading.flaw], "warning"))] if reading.flaw in _FLAWS else []
    fields = {name: value for name, value in reading.fields.items() if name not in ("links", "backlinks")}
    lines.append(heading("Fields", "" if fields else "none"))
    width = min(22, max(map(len, fields), default=0) + 2)
    for name, value in fields.items():
        shown = value if isinstance(value, str) else as_json(value, indent=0)
        named = uris.IN_TEXT.search(shown)
        lines.append(field(name, shown, width=width, target=Selection(reading.account, named[0]) if named else None))
    if reading.links:
        lines += [BLANK, heading("Links"), *map(_link_line, reading.links)]
    return lines


def _link_line(link: Link) -> Line:
    arrow, other = ("→ ", link.to_uri) if link.side == "link" else ("← ", link.from_uri)
    note = f"  {link.link_type or 'link'}" + (f": {link.description}" if link.description else "")
    return line((short(other), "uri"), (note, "muted"), gutter=arrow, target=Selection(link.account, other))


def indexing_lines(indexing: Indexing) -> Sequence[Line]:
    if not indexing.records:
        return [muted(f"{indexing.absence or 'Not indexed'}, so recall cannot find this.")]
    sections: list[Sequence[Line]] = []
    for record in indexing.records:
        verdict = ("▲ differs from the file", "warning") if indexing.is_stale else ("✓ indexed", "ok")
        facts = [f"level {record.level}", record.context_type, when(record.updated_at), *record.search_tags]
        target = Destination("index", Selection(record.account, record.uri))
        sections.append([line(verdict, ("  " + " · ".join(facts), "muted"), target=target)])
        if indexing.is_stale or record.context_type != "memory":
            sections.append(text_lines(record.abstract, "quote"))
    return chain(*sections)


def found_summary(found: Found) -> str:
    return ", ".join(count(number, *_KINDS[kind]) for kind, number in found.totals.items() if number) or "nothing"


def found_notes(found: Found) -> list[str]:
    notes = ["Said, but in no memory."] if found.is_forgotten else []
    if found.formerly:
        notes.append(f"Once in {', '.join(short(hit.uri) for hit in found.formerly[:3])}, but no longer.")
    return notes


def hit_line(hit: Hit, pattern: str, *, full_uri: bool = False, width: int | None = None) -> Line:
    """In a `width`, the snippet starts late enough for its match to be seen."""
    snippet = _highlighted(Text(hit.snippet), pattern)
    name = (hit.uri if full_uri else short(hit.uri), "uri")
    if width and snippet.spans:
        match, room = snippet.spans[0], width - _HIT_GUTTER - cell_len(name[0])
        fitting = (n for n in range(match.start) if cell_len(hit.snippet[n : match.end]) < room)
        if start := next(fitting, match.start):
            snippet = Text.assemble("…", snippet[start:])
    target = Destination("history", hit.selection) if hit.kind == "formerly" else hit.selection
    return line(
        name, "  ", snippet, gutter=(f"{hit.role or hit.kind.replace('_output', ''):<9} ", "muted"), target=target
    )


def said_lines(messages: list[Message]) -> list[Line]:
    lines: list[Line] = []
    for message in messages:
        target = Selection(message.account, message.session_uri, message.id)
        speaker = (message.peer or message.role, "user" if message.role == "user" else "assistant")
        lines += [line(speaker, (f"  {when(message.created_at)}", "time"), target=target)]
        lines += [*(text_lines(message.text[:20_000]) if message.text else [muted("(tool calls only)")]), BLANK]
    return lines


def marked(lines: Sequence[Line], pattern: str | None, start: Selection | None = None) -> tuple[Sequence[Line], int]:
    """The lines with a search's matches highlighted, and the position of `start` or else of the first match."""
    wanted = (n for n, shown in enumerate(lines if start else ()) if shown.target == start)
    if pattern is None:
        return lines, next(wanted, 0)
    if not start:
        wanted = (n for n, shown in enumerate(lines) if re.search(pattern, shown.text.plain, re.IGNORECASE))
    return Lazy(len(lines), lambda n: replace(lines[n], text=_highlighted(lines[n].text, pattern))), next(wanted, 0)


def _highlighted(text: Text, pattern: str) -> Text:
    text = text.copy()
    text.highlight_regex(re.compile(pattern, re.IGNORECASE), "match")
    return text
