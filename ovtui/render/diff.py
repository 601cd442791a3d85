"""The difference between two texts as lines: unified, side by side, or only what was removed."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import Literal

from rich.text import Text

from ovtui.formats.values import Json
from ovtui.render.data import as_json
from ovtui.render.lines import Destination, Lazy, Line, Span, line, text
from ovtui.render.words import count
from ovtui.rules.differences import Row, changed_words, compare, loses_words, tally
from ovtui.selection import Selection

Layout = Literal["unified", "side", "removed"]
Target = Selection | Destination | None

_NOTHING = Row(None, None)
_Shown = tuple[Row, Row] | int  # the rows whose old and new line are shown, or how many rows are left out


def diff_lines(
    before: str | None, after: str | None, layout: Layout = "unified", context: int | None = 3, target: Target = None
) -> Sequence[Line]:
    """A text is `None` where there is no file. `context` counts the unchanged lines around a change, or is all."""
    shown = list(_arranged(compare(before, after), layout, context))

    def make(index: int) -> Line:
        item = shown[index]
        if isinstance(item, int):
            return line((f"{count(item, 'unchanged line')}", "muted"), gutter=("⋯ ", "muted"), target=target)
        (old_sign, old), (new_sign, new) = _half(item[0], 0), _half(item[1], 1)
        if layout == "side":
            return Line(text(old_sign, old), target, beside=text(new_sign, new))
        sign, shown_text = (new_sign, new) if item[0] is _NOTHING else (old_sign, old)
        return Line(shown_text, target, gutter=text(sign))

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
        yield from ((row, _NOTHING) for row in rows if loses_words(row))
        return
    runs = [list(run) for _, run in groupby(rows, lambda row: row.is_same)]
    for position, run in enumerate(runs):
        if not run[0].is_same:
            yield from _beside(run) if layout == "side" else _below(run)
            continue
        head, tail = (len(run), 0) if context is None else (context * (position > 0), context * (run is not runs[-1]))
        same: list[_Shown] = [(row, row) for row in run]
        hidden = len(run) - head - tail
        yield from [*same[:head], hidden, *same[head + hidden :]] if hidden > 1 else same


def _below(run: list[Row]) -> Iterator[tuple[Row, Row]]:
    yield from ((row, _NOTHING) for row in run if row.old is not None)
    yield from ((_NOTHING, row) for row in run if row.new is not None)


def _beside(run: list[Row]) -> Iterator[tuple[Row, Row]]:
    """An edited line stands beside what it became, and the others fill the rows between."""
    for _, group in groupby(run, lambda row: row.old is None or row.new is None):
        rows = list(group)
        left, right = [row for row in rows if row.old is not None], [row for row in rows if row.new is not None]
        yield from zip_longest(left, right, fillvalue=_NOTHING)


def _half(row: Row, side: int) -> tuple[Span, Text]:
    """The sign and the text of a row's old line (0) or new line (1)."""
    content = Text((row.old, row.new)[side] or "")
    if row.is_same:
        return "  ", content
    sign, role = (("- ", "removed"), ("+ ", "added"))[side]
    content.stylize(role)
    for start, end in changed_words(row.old, row.new)[side] if row.old and row.new else ():
        content.stylize(f"{role}_word", start, end)
    return (sign, role), content
