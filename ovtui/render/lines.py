"""The line of styled text that every answer is rendered into. Styles are roles, which a theme gives colours."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, overload

from rich.text import Text

from ovtui.selection import Selection

Span = str | tuple[str, str] | Text  # plain text, or text with a role


@dataclass(frozen=True)
class Destination:
    """A place in the explorer. What `view` means is up to the pane."""

    pane: str
    selection: Selection | None = None
    view: Any = None


@dataclass(frozen=True, slots=True)
class Line:
    """One line of an answer, which may take several rows of a screen."""

    text: Text
    target: Selection | Destination | None = None  # where enter leads
    gutter: Text | None = None  # stands before the first row, and indents the others
    right: Text | None = None  # stands at the end of the first row
    beside: Text | None = None  # fills the right half of the rows
    item: Any = None  # what the line stands for; the cursor stays on it through a refresh
    runs_on: bool = False  # the next line is the rest of this one
    source: str | None = None  # the stored text that it is a rendering of, which a pipe or the clipboard gets

    @property
    def identity(self) -> Hashable:
        return self.item if self.item is not None else self.target

    @property
    def selection(self) -> Selection | None:
        return self.target.selection if isinstance(self.target, Destination) else self.target


def text(*spans: Span) -> Text:
    """Never reads markup."""
    return Text.assemble(*spans)


def line(
    *spans: Span,
    target: Selection | Destination | None = None,
    gutter: Span | None = None,
    right: Span | None = None,
    item: Hashable = None,
) -> Line:
    return Line(text(*spans), target, text(gutter) if gutter else None, text(right) if right else None, item=item)


BLANK = line()


def heading(title: str, note: str = "") -> Line:
    return line((title, "heading"), (f"  {note}" if note else "", "muted"))


def muted(message: str) -> Line:
    return line((message, "muted"))


def field(name: str, *value: Span, width: int = 14, target: Selection | Destination | None = None) -> Line:
    return line(*value, gutter=(f"{name:<{width - 1}} ", "muted"), target=target)


class Lazy(Sequence[Line]):
    """Lines that are made when they are looked at. `find` gives the position of an identity."""

    def __init__(
        self, count: int, make: Callable[[int], Line], find: Callable[[Hashable], int | None] | None = None
    ) -> None:
        self._count = count
        self._make = make
        self.find = find

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Line]:
        return map(self._make, range(self._count))

    @overload
    def __getitem__(self, index: int) -> Line: ...
    @overload
    def __getitem__(self, index: slice) -> list[Line]: ...
    def __getitem__(self, index: int | slice) -> Line | list[Line]:
        positions = range(self._count)
        return list(map(self._make, positions[index])) if isinstance(index, slice) else self._make(positions[index])


def chain(*sections: Sequence[Line]) -> Lazy:
    """Sections one after another, without making their lines."""
    starts = [0, *accumulate(map(len, sections))]

    def make(index: int) -> Line:
        section = bisect_right(starts, index) - 1
        return sections[section][index - starts[section]]

    return Lazy(starts[-1], make)
