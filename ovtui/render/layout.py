"""Fitting a `Line` to a width. Every line passes through here, so this is where it is made safe."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest

from rich.cells import cell_len, chop_cells
from rich.text import Text

from ovtui.render.lines import Line
from ovtui.render.safety import one_line, visible

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"\s*(?:[{_UNSPACED}][，。、；：！？）》”]*|[^\s{_UNSPACED}]+)\s*")
_LEAST_ROOM = 8
_DIVIDER = Text(" │ ", "muted")


def rows(line: Line, width: int) -> list[Text]:
    """The line wrapped, each row at most `width` cells wide."""
    gutter, right = _safe(line.gutter), _safe(line.right)
    if gutter.cell_len > width * 3 // 5:
        gutter.truncate(width * 3 // 5, overflow="ellipsis")
    if right.cell_len > (most := max(1, min(width // 2, width - gutter.cell_len - _LEAST_ROOM))):
        right.truncate(most, overflow="ellipsis")
    room = max(2, width - gutter.cell_len - (right.cell_len + 1 if right else 0))
    body = _wrapped(line.text, room) if line.beside is None else _side_by_side(line.text, line.beside, room)
    indent = _continued(gutter)
    result = [Text.assemble(indent if number else gutter, row) for number, row in enumerate(body)]
    if right:
        result[0] = _justified(result[0], right, width)
    return result


def row(line: Line, width: int, offset: int = 0) -> Text:
    """The line on one row, cut with an ellipsis, and scrolled `offset` characters to the left."""
    whole = Text.assemble(_safe(line.gutter), _safe(line.text[: offset + 4 * width]))[offset:]
    right = _safe(line.right)
    if right.cell_len > width * 2 // 3:
        right.truncate(width * 2 // 3, overflow="ellipsis")
    room = max(1, width - (right.cell_len + 1 if right else 0))
    if whole.cell_len > room:
        whole.truncate(room, overflow="ellipsis")
    return _justified(whole, right, width) if right else whole


def is_cut(line: Line, width: int, offset: int) -> bool:
    """Whether scrolling further would show more of its row."""
    return row(line, width, offset).plain.split() != row(line, width + 8, offset).plain.split()


def plain(lines: Iterable[Line], width: int = 160) -> Iterator[str]:
    """The lines without styles or wrapping, for a pipe, a pager or the clipboard."""
    for line in lines:
        if line.beside is not None:
            yield from (f"{found.plain.rstrip()}\n" for found in rows(line, width))
            continue
        gutter = line.gutter.plain if line.gutter else ""
        right = f"  {line.right.plain}" if line.right else ""
        yield visible(gutter + line.text.plain + right if line.source is None else line.source) + (
            "" if line.runs_on else "\n"
        )


def _safe(text: Text | None, make_safe: Callable[[str], str] = one_line) -> Text:
    if text is None:
        return Text()
    safe = Text.assemble(text)
    safe.plain = make_safe(safe.plain)
    safe.expand_tabs(4)
    return safe


def _continued(gutter: Text) -> Text:
    """What stands under a gutter: blanks, but for the lines that run on downward."""
    return Text.assemble(*(("│", "muted") if char in "│├┌" else " " * cell_len(char) for char in gutter.plain))


def _wrapped(text: Text, width: int) -> list[Text]:
    safe = _safe(text, visible)
    if safe.cell_len <= width and "\n" not in safe.plain:
        return [safe]
    wrapped = [row for part in safe.split("\n", allow_blank=True) for row in part.divide(_breaks(part.plain, width))]
    for row in wrapped:
        row.rstrip()
    return wrapped


def _breaks(text: str, width: int) -> Iterator[int]:
    """Where rows end. Rich breaks only at spaces, which leaves Chinese ragged."""
    used = 0
    for word in _WORD.finditer(text.rstrip()):
        start, core = word.start(), word[0].rstrip()
        for piece in chop_cells(core, width) if cell_len(core) > width else [core]:
            if used and used + cell_len(piece) > width:
                yield start
                used = 0
            start, used = start + len(piece), used + cell_len(piece)
        used += cell_len(word[0][len(core) :])


def _side_by_side(left: Text, right: Text, width: int) -> list[Text]:
    half = max(2, (width - _DIVIDER.cell_len) // 2)
    pairs = zip_longest(_wrapped(left, half), _wrapped(right, half), fillvalue=Text())
    return [Text.assemble(first, " " * (half - first.cell_len), _DIVIDER, second) for first, second in pairs]


def _justified(left: Text, right: Text, width: int) -> Text:
    return Text.assemble(left, " " * (width - left.cell_len - right.cell_len), right)
