"""The text boxes."""

from collections.abc import Callable

from textual.widgets import Input, TextArea


class Field(Input):
    """While it has the focus, printable keys type into it. Escape gives the focus back to the pane."""

    DEFAULT_CSS = "Field, Field:focus { height: 1; border: none; padding: 0 1; background: $surface; }"

    def __init__(
        self,
        placeholder: str,
        *,
        on_change: Callable[[str], object] | None = None,
        on_submit: Callable[[str], object] | None = None,
        id: str | None = None,
    ) -> None:
        super().__init__(placeholder=placeholder, id=id)
        self.cursor_blink = False  # blinking would wake an idle explorer twice a second
        self.is_submitting = False  # enter is on its way here, through several of Textual's messages
        self._changed, self._submitted = on_change, on_submit

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if self._changed:
            self._changed(event.value)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.is_submitting = False
        if self._submitted:
            self._submitted(event.value)


class Editor(TextArea):
    """A text box of several lines, framed like a view."""

    DEFAULT_CSS = """
    Editor {
        background: $background; border: round $frame; border-title-color: $foreground;
        &:focus { border: round $accent; border-title-color: $accent; border-title-style: bold; }
    }
    """

    def __init__(self, title: str, placeholder: str) -> None:
        super().__init__(placeholder=placeholder, soft_wrap=True)
        self.border_title, self.cursor_blink = title, False
