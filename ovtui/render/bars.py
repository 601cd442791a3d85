"""Bars. Each series has a glyph as well as a colour, so that a bar reads without colour."""

from collections.abc import Sequence
from itertools import cycle

from rich.text import Text

from ovtui.render.lines import Span, text

_SERIES = (("█", "series1"), ("▓", "series2"), ("▒", "series3"), ("▚", "series4"), ("░", "series5"))
_FREE = "·"
_EIGHTHS = " ▏▎▍▌▋▊▉"


def stacked_bar(amounts: Sequence[int], total: int, width: int) -> Text:
    """Amounts side by side, out of `total`. One that is not zero has at least a cell."""
    total = max(total, sum(amounts), 1)
    shares = [*amounts, total - sum(amounts)]
    cells = [max(1, round(share * width / total)) if share > 0 else 0 for share in shares]
    widest = cells.index(max(cells))
    cells[widest] += width - sum(cells)
    filled = [(glyph * length, role) for length, (glyph, role) in zip(cells[:-1], cycle(_SERIES))]
    return text(*filled, (_FREE * cells[-1], "muted"))


def legend(amounts: Sequence[tuple[str, int]]) -> Text:
    """The key to a stacked bar of the same amounts, in the same order. Spaces inside an entry do not break."""
    entries = [
        text((glyph, role), f" {name} {amount:,}".replace(" ", "\N{NO-BREAK SPACE}"))
        for (name, amount), (glyph, role) in zip(amounts, cycle(_SERIES))
    ]
    return text("  ").join(entries)


def score_bar(score: float, width: int = 10, role: str = "series1") -> Span:
    """A value from 0 to 1, to an eighth of a cell, padded to `width`."""
    whole, eighths = divmod(round(min(1.0, max(0.0, score)) * width * 8), 8)
    return ("█" * whole + _EIGHTHS[eighths].strip()).ljust(width), role
