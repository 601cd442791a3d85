"""From styled text to the strips that Textual draws."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from rich.theme import Theme as RichTheme
from textual.strip import Strip
from textual.widget import Widget

from ovtui.render.theme import Theme

if TYPE_CHECKING:
    from ovtui.tui.app import Explorer


class Painter:
    def __init__(self, theme: Theme) -> None:
        self.roles = theme.roles
        self._console = Console(theme=RichTheme(theme.roles), color_system="truecolor")

    def strip(self, text: Text, width: int, base: Style) -> Strip:
        segments = Segment.apply_style(text.render(self._console), base)
        return Strip(segments).adjust_cell_length(width, base)


class ExplorerWidget(Widget):
    @property
    def explorer(self) -> Explorer:
        return cast("Explorer", self.app)
