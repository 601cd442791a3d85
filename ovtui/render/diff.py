"""The difference between two texts as lines: unified, side by side, or only what was removed."""

from collections.abc import Iterator, Sequence
from typing import Literal

from rich.text import Text

from ovtui.formats.values import Json
from ovtui.render.data import as_json
from ovtui.render.lines import Destination, Lazy, Line, Span, line, text
from ovtui.render.words import count
from ovtui.rules.differences import Row, changed_words, compare, tally
from ovtui.selection import Selection

Layout = Literal["unified", "side", "removed"]
Target = Selection | Destination | None

_Shown = tuple[Row, Literal["both", "old", "new"]] | int  # a side of a row, or how many rows are left out


def diff_lines(
    before: str | None, after: str | None, layout: Layout = "unified", context: int | None = 3, target: Target = None
) -> Sequence[Line]:
    """A text is `None` where there is no file. `context` counts the unchanged lines around a change, or is all."""
    shown = list(_arranged(compare(before, after), layout, context))

    def make(index: int) -> Line:
        item = shown[index]
        if isinstance(item, int):
            return line((f"{count(item, 'unchanged line')}", "muted"), gutter=("⋯ ", "muted"), target=target)
        row, side = item
        old, new = _texts(row)
        if layout == "side":
            return Line(text(_sign(row, "old"), old), target, beside=text(_sign(row, "new"), new))
        return Line(new if side == "new" else old, target, gutter=text(_sign(row, side)))

    return Lazy(len(shown), make)


def fields_diff_lines(before: Json, after: Json, layout: Layout = "unified") -> Sequence[Line]:
    """The MEMORY_FIELDS that differ, with a line for each item of a list. None if they are the same."""
    names = [name for name in {**before, **after} if before.get(name) != after.get(name)]
    old, new = ("\n".join(_field_rows(fields, names)) for fields in (before, after))
    return diff_lines(old, new, layout, context=0) if old != new else []


def tally_text(before: str | None, after: str | None) -> Text:
    """`+2 -1`: the lines added and removed."""
    added, removed = tally(before, after)
    return text((f"+{added}", "added" if added else "muted"), " ", (f"-{removed}", "removed" if removed else "muted"))


def _field_rows(fields: Json, names: list[str]) -> Iterator[str]:
    for name in (name for name in names if name in fields):
        for value in fields[name] if isinstance(fields[name], list) else [fields[name]]:
            yield f"{name}: {value if isinstance(value, str) else as_json(value, indent=0)}"


def _arranged(rows: list[Row], layout: Layout, context: int | None) -> Iterator[_Shown]:
    if layout == "removed":
        yield from ((row, "old") for row in rows if row.old and not row.is_same)
        return
    start = 0
    while start < len(rows):
        is_same = rows[start].is_same
        end = next((n for n in range(start, len(rows)) if rows[n].is_same != is_same), len(rows))
        run = rows[start:end]
        if is_same:
            head, tail = (len(run), 0) if context is None else (context * (start > 0), context * (end < len(rows)))
            hidden = len(run) - head - tail
            yield from ((row, "both") for row in (run[:head] if hidden > 1 else run))
            yield from [hidden] if hidden > 1 else []
            yield from ((row, "both") for row in (run[head + hidden :] if hidden > 1 else []))
        elif layout == "side":
            yield from ((row, "both") for row in run)
        else:
            yield from ((row, "old") for row in run if row.old is not None)
            yield from ((row, "new") for row in run if row.new is not None)
        start = end


def _texts(row: Row) -> tuple[Text, Text]:
    old, new = Text(row.old or ""), Text(row.new or "")
    if row.is_same:
        return old, new
    old.stylize("removed")
    new.stylize("added")
    if row.old and row.new:
        for side, extents, role in zip((old, new), changed_words(row.old, row.new), ("removed_word", "added_word")):
            for start, end in extents:
                side.stylize(role, start, end)
    return old, new


def _sign(row: Row, side: str) -> Span:
    if row.is_same or (row.old if side == "old" else row.new) is None:
        return "  "
    return ("- ", "removed") if side == "old" else ("+ ", "added")
