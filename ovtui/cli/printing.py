"""Writing to the terminal, or to a pipe."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ovtui.render.lines import Line

_QUIET_SECONDS = 0.7


def print_lines(lines: Iterable[Line]) -> None:
    """Styled and wrapped on a terminal; plain and whole in a pipe."""
    from ovtui.render.layout import plain, rows

    if not sys.stdout.isatty():
        sys.stdout.writelines(plain(lines))
        return

    from rich.console import Console
    from rich.theme import Theme

    from ovtui.render.theme import printing_roles

    console = Console(theme=Theme(printing_roles()), highlight=False, markup=False, emoji=False)
    for line in lines:
        for row in rows(line, console.width):
            console.print(row, soft_wrap=True)


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """A percentage on a terminal, once the work has taken long enough to need one."""
    start, is_shown = time.monotonic(), False

    def report(done: float) -> None:
        nonlocal is_shown
        if sys.stderr.isatty() and time.monotonic() - start > _QUIET_SECONDS:
            is_shown = True
            print(f"\r{label} {done:.0%}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if is_shown:
            print("\r" + " " * (len(label) + 5), end="\r", file=sys.stderr, flush=True)
