"""A few fixed lines: a header, a row of controls, a budget bar."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from textual import events
from textual.strip import Strip

from ovtui.render.layout import row
from ovtui.render.lines import Line
from ovtui.tui.widgets.painting import ExplorerWidget

Lines = Sequence[Line] | Callable[[int], Sequence[Line]]


class Bar(ExplorerWidget):
    """As high as its lines. They may be given as a function of the width."""

    DEFAULT_CSS = "Bar { height: 1; padding: 0 1; }"

    _lines: Lines = ()

    def show(self, lines: Lines) -> None:
        self._lines = lines
        self.on_resize()
        self.refresh()

    @property
    def lines(self) -> Sequence[Line]:
        return self._lines(self.size.width or self.app.size.width - 2) if callable(self._lines) else self._lines

    def on_resize(self) -> None:
        self.styles.height = len(self.lines)

    def render_line(self, y: int) -> Strip:
        lines, width = self.lines, self.size.width
        if y >= len(lines):
            return Strip.blank(width, self.rich_style)
        return self.explorer.painter.strip(row(lines[y], width), width, self.rich_style)

    def on_click(self, event: events.Click) -> None:
        if event.y < len(lines := self.lines) and (target := lines[event.y].target):
            self.explorer.follow(target)
