"""The three things that open over a pane: a choice, a question and a text to read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar, cast

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen

from ovtui.render.lines import Line
from ovtui.render.safety import one_line
from ovtui.tui.widgets.field import Field
from ovtui.tui.widgets.views import DocumentView, LinesView, ListView

if TYPE_CHECKING:
    from ovtui.tui.app import Explorer


class Dialog(ModalScreen[None]):
    DEFAULT_CSS = """
    Dialog { align: center top; background: $background 60%; }
    Dialog > Vertical {
        width: 100; max-width: 96%; height: 80%; margin-top: 2; background: $background;
        border: round $accent; border-title-style: bold;
    }
    Dialog LinesView, Dialog LinesView:focus { border: none; }
    Prompt > Vertical { height: 3; }
    """

    view: LinesView | None = None
    hints: ClassVar[tuple[tuple[str, str], ...]]

    def __init__(self, title: str) -> None:
        super().__init__()
        self.box = Vertical()
        self.box.border_title = Content(one_line(title))
        self.box.border_subtitle = "esc closes"

    @property
    def explorer(self) -> Explorer:
        return cast("Explorer", self.app)

    def on_screen_resume(self) -> None:
        self.explorer.show_keys()

    def on_unmount(self) -> None:
        self.explorer.show_keys()


class Picker(Dialog):
    """Choose a line. `options` is a list to filter, or gives the lines for what has been typed, off the UI thread."""

    hints = ("enter", "choose"), ("↑ ↓", "move"), ("esc", "close")

    def __init__(
        self, title: str, options: Sequence[Line] | Callable[[str], Sequence[Line]], chosen: Callable[[Line], object]
    ) -> None:
        super().__init__(title)
        self._options, self._chosen = options, chosen
        self._list = self.view = ListView(on_enter=self._choose)
        self._is_submitted = False

    def compose(self) -> ComposeResult:
        with self.box:
            yield Field("Type to narrow", on_change=self._narrow, on_submit=self._submit)
            yield self._list

    def on_mount(self) -> None:
        self._narrow("")

    def _narrow(self, typed: str) -> None:
        self.explorer.work(self, lambda: [self._matching(typed)], self._show)

    def _matching(self, typed: str) -> Sequence[Line]:
        if callable(self._options):
            return self._options(typed)
        words = typed.lower().split()
        return [line for line in self._options if all(word in line.text.plain.lower() for word in words)]

    def _show(self, lines: Sequence[Line]) -> None:
        if self.is_current:
            self._list.show(lines, empty="Nothing matches. Try fewer letters.")
            if self._is_submitted:
                self._is_submitted = False
                self._list.enter()

    def _submit(self, typed: str) -> None:
        self._is_submitted = self.explorer.jobs.is_busy(self)  # the typing is ahead of the list
        if self._is_submitted:
            self._narrow(typed)
        else:
            self._list.enter()

    def _choose(self, line: Line) -> None:
        self.dismiss()
        self._chosen(line)


class Prompt(Dialog):
    hints = ("enter", "accept"), ("ctrl+u", "clear"), ("esc", "close")

    def __init__(self, title: str, answered: Callable[[str], object], value: str = "", hint: str = "") -> None:
        super().__init__(title)
        self._answered = answered
        self._field = Field(hint, on_submit=self._submit)
        self._value = value

    def compose(self) -> ComposeResult:
        with self.box:
            yield self._field

    def on_mount(self) -> None:
        self._field.value = self._value
        self._field.select_all()

    def _submit(self, value: str) -> None:
        self.dismiss()
        self._answered(value)


class Reader(Dialog):
    hints = ("↑ ↓", "move"), ("pgup pgdn", "page"), ("esc", "close")

    def __init__(self, title: str, lines: Sequence[Line]) -> None:
        super().__init__(title)
        self._lines = lines
        self._document = self.view = DocumentView(on_enter=self._follow)

    def compose(self) -> ComposeResult:
        with self.box:
            yield self._document

    def on_mount(self) -> None:
        self._document.show(self._lines)

    def _follow(self, line: Line) -> None:
        self.dismiss()
        if line.target:
            self.explorer.follow(line.target)
