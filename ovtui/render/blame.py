"""A memory's lines beside their sources."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import pyarrow as pa
from rich.cells import cell_len, set_cell_size
from rich.text import Text

from ovtui.formats.markdown_links import strip_links
from ovtui.questions.blame import Blame, Contribution
from ovtui.render.lines import BLANK, Destination, Lazy, Line, Span, heading, line, muted, text
from ovtui.render.words import count, short, when
from ovtui.rules.blame.attribution import BlamedLine, Source
from ovtui.rules.blame.keywords import extents_of
from ovtui.selection import Selection

_AUTHORS = {"seed": "the server", "compile": "memory compile", "api": "the API"}
_MARKS = {
    "assistant_only": ("▲ assistant", "warning"),
    "no_source": ("? no source", "warning"),
    "no_messages": ("? gone", "muted"),
}
_EXPLANATIONS = {
    "assistant_only": "▲ Only the assistant said this, though the user may have agreed.",
    "no_source": "No source found: no message of its archive clearly resembles this line.",
    "no_messages": "No source found: the messages of its archive are gone.",
    "not_extracted": "No message: no surviving commit wrote this line.",
    "structure": "A heading, a blank or a template's own text. It has no message.",
}


def blame_title(blame: Blame) -> str:
    state = f"r{blame.revision} of {blame.latest}" if blame.revision != blame.latest else f"r{blame.revision}"
    fate = "" if blame.exists else " · since renamed" if blame.renamed else " · since deleted"
    return f"{short(blame.uri)} · blame · {state}{fate}"


def blame_lines(lines: Sequence[BlamedLine], *, is_narrow: bool = False) -> Lazy:
    """One to a line, so that a position names both."""
    origins = [_elided(_origin(blamed), 20 if is_narrow else 32) for blamed in lines]
    widths = (
        max((len(str(blamed.revision)) for blamed in lines), default=0),
        max(map(cell_len, origins), default=0),
        max((cell_len(_mark(blamed)[0]) for blamed in lines), default=0),
    )

    def make(index: int) -> Line:
        blamed, (mark, role) = lines[index], _mark(lines[index])
        day = "" if is_narrow else f"{when(blamed.time)[:10] if blamed.time else '':<11}"
        gutter = text(
            (f"r{blamed.revision:<{widths[0]}} {day}", "time"),
            (set_cell_size(origins[index], widths[1] + 1), "uri" if blamed.verdict != "structure" else "muted"),
            (set_cell_size(mark, widths[2]), role),
            (" │ ", "muted"),
        )
        return Line(_stated(blamed), gutter=gutter, item=(blamed.text, blamed.revision))

    return Lazy(len(lines), make)


def printed_lines(blame: Blame) -> Iterator[Line]:
    """Each line, and under it the message that most likely said it."""
    yield heading(blame_title(blame))
    for blamed, shown in zip(blame.lines, blame_lines(blame.lines)):
        yield shown
        if blamed.messages and blamed.verdict != "quoted" and shown.gutter:
            best, margin = blamed.messages[0], " " * (shown.gutter.cell_len - 2) + "│   ↳ "
            moved = f", for {short(blamed.moved_from)}" if blamed.moved_from else ""
            yield line(_quote(best), (f" ({best.evidence}{moved})", best.evidence), gutter=(margin, "muted"))


def source_lines(account: str, blamed: BlamedLine) -> list[Line]:
    """All that is known of one line."""
    lines: list[Line] = []
    if blamed.verdict in _EXPLANATIONS:
        lines.append(line((_EXPLANATIONS[blamed.verdict], "warning" if blamed.verdict in _MARKS else "muted")))
    for rank, source in enumerate(blamed.messages):
        target = message_of(account, source)
        note = " · quoted word for word" if blamed.verdict == "quoted" else " · less likely" if rank else ""
        facts = f"  {when(source.time)} · {short(source.archive or source.session)} · "
        lines.append(line(_speaker(source), (facts, "time"), (source.evidence,) * 2, (note, "muted"), target=target))
        lines.append(line(_quote(source), gutter="  ", target=target))
    lines += [BLANK, *_written(account, blamed)]
    if blamed.moved_from:
        target = Selection(account, blamed.moved_from)
        lines.append(line("Merged in from ", (short(target.uri), "uri"), (" inferred", "inferred"), target=target))
    if blamed.formerly:
        lines.append(line((blamed.formerly, "removed"), gutter=("It replaced: ", "muted")))
    return lines


def message_of(account: str, source: Source) -> Selection:
    return Selection(account, source.session, source.id)


def contribution_title(found: Contribution) -> str:
    name = f"a message in {short(found.uri)}" if found.message_id else short(found.uri)
    return f"{count(len(found.lines), 'line')} from {name}" + (f", {len(found.lost):,} lost" if found.lost else "")


def contribution_lines(found: Contribution) -> list[Line]:
    """By memory. A line's `item` is its `BlamedLine`."""
    lines = [*_by_memory(found.account, found.lines, is_lost=False)]
    if found.lost:
        lines += [heading("No longer there"), *_by_memory(found.account, found.lost, is_lost=True)]
    shown = {blamed.uri for blamed in (*found.lines, *found.lost)}
    if others := [uri for uri in found.memories if uri not in shown]:
        unread = len(found.memories) - found.examined
        title = "Changed by the same commit" if found.message_id else "Also changed"
        lines.append(heading(title, f"{unread:,} not searched for lines" if unread else ""))
        lines += [
            line((short(uri), "uri"), target=Destination("blame", Selection(found.account, uri))) for uri in others
        ]
    return lines or [muted("No memory came from this: it has not been committed, or its commit changed nothing.")]


def memory_choices(memories: pa.Table, pane: str) -> Lazy:
    def make(index: int) -> Line:
        account, user, uri = (memories[name][index].as_py() for name in ("account", "user", "uri"))
        owner = "/".join(filter(None, (account, user)))
        return line(short(uri), right=(owner, "muted"), target=Destination(pane, Selection(account, uri)))

    return Lazy(memories.num_rows, make)


def blame_table(account: str, lines: Sequence[BlamedLine]) -> pa.Table:
    """A row for each line, with its best message."""
    best = [blamed.messages[0] if blamed.messages else None for blamed in lines]
    own = {name: [getattr(b, name) for b in lines] for name in ("uri", "number", "text", "revision", "time", "verdict")}
    said = {
        f"message_{name}": [getattr(s, name, None) for s in best] for name in ("id", "speaker", "evidence", "excerpt")
    }
    return pa.table({"account": [account] * len(lines), **own, "archives": [list(b.archives) for b in lines], **said})


def _by_memory(account: str, lines: list[BlamedLine], *, is_lost: bool) -> Iterator[Line]:
    for uri, group in groupby(lines, key=lambda blamed: blamed.uri):
        memory = Selection(account, uri)
        yield line((short(uri), "uri"), target=Destination("blame", memory))
        for blamed in group:
            target = Destination("blame", memory, (blamed.revision if is_lost else None, blamed.number))
            yield line(
                _stated(blamed),
                gutter=(f"  r{blamed.revision} ", "time"),
                right=_mark(blamed),
                target=target,
                item=blamed,
            )
        yield BLANK


def _written(account: str, blamed: BlamedLine) -> Iterator[Line]:
    revision, time = f"Written in r{blamed.revision}", (f"  {when(blamed.time)}", "time")
    if not blamed.archives:
        author = f" by {_AUTHORS[blamed.author]}" if blamed.author in _AUTHORS else ", outside extraction"
        yield line(revision, author, time, target=Destination("history", Selection(account, blamed.uri)))
    for position, uri in enumerate(blamed.archives):
        name, target = (short(uri), "uri"), Selection(account, uri)
        yield line("and by ", name, target=target) if position else line(revision, " by ", name, time, target=target)


def _origin(blamed: BlamedLine) -> str:
    if not blamed.archives:
        return _AUTHORS.get(blamed.author, "outside extraction")
    return short(blamed.archives[0]) + (f" +{len(blamed.archives) - 1}" if blamed.archives[1:] else "")


def _elided(name: str, width: int) -> str:
    """The end is kept: it has the archive's number."""
    return name if cell_len(name) <= width else set_cell_size(name[:-5], width - 6).rstrip() + "…" + name[-5:]


def _mark(blamed: BlamedLine) -> tuple[str, str]:
    if blamed.verdict in _MARKS or not blamed.messages:
        return _MARKS.get(blamed.verdict, ("", ""))
    name, role = _speaker(blamed.messages[0])
    return _elided(name, 12), role


def _speaker(source: Source) -> tuple[str, str]:
    return source.speaker, "assistant" if source.role == "assistant" else "user"


def _stated(blamed: BlamedLine) -> Text:
    stated = strip_links(blamed.text)
    if blamed.verdict == "structure":
        return Text(stated, "heading" if stated.startswith("#") else "muted")
    shared = blamed.messages[0].terms if blamed.verdict in ("said", "assistant_only") else ()
    return _highlighted(stated, shared, "strong")


def _quote(source: Source) -> Span:
    return _highlighted(" ".join(source.excerpt.split()) or "(no text)", source.terms, "match")


def _highlighted(words: str, wanted: Sequence[str], role: str) -> Text:
    shown = Text(words)
    for start, end in extents_of(words, wanted):
        shown.stylize(role, start, end)
    return shown
