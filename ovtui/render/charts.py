"""Counts over time, as columns of block characters."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_NOTHING = "·"


def binned(points: Sequence[tuple[datetime, int]], start: datetime, end: datetime, width: int) -> list[int]:
    """The counts summed into `width` equal spans of time. What happened at `end` is in the last."""
    bins = [0] * width
    for time, number in points:
        bins[min(width - 1, int((time - start) / (end - start) * width)) if end > start else -1] += number
    return bins


def columns(bins: Sequence[int], height: int, peak: int) -> list[str]:
    """Rows from the top down. A count that is not zero always shows, however small beside the `peak`."""
    eighths = [ceil(number * height * 8 / max(1, peak)) for number in bins]
    rows = ["".join(_EIGHTHS[max(0, min(8, level - 8 * row))] for level in eighths) for row in range(height)]
    return [*reversed(rows[1:]), rows[0].replace(" ", _NOTHING)]
