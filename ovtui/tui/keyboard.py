"""Which action a key runs, and when."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING

from textual import events

from ovtui.tui.actions import Bound, Keymap, key_name
from ovtui.tui.widgets.dialogs import Dialog
from ovtui.tui.widgets.field import Field
from ovtui.tui.widgets.views import LinesView

if TYPE_CHECKING:
    from ovtui.tui.app import Explorer

_MOVES_WHILE_TYPING = ("up", "down", "pageup", "pagedown")
_CHORDS_WHILE_TYPING = ("escape", "ctrl+c", "ctrl+q", "ctrl+p", "ctrl+g", "ctrl+r", "ctrl+j", "ctrl+enter")
_NEVER_HELD = ("ctrl+c", "ctrl+q")
_PATIENCE_SECONDS = 2.0


class Keyboard:
    """Keys typed ahead wait for the screen that they were meant for, so `/magit⏎b` works at any speed."""

    def __init__(
        self,
        explorer: Explorer,
        keymap: Keymap,
        shared: Sequence[object],
        pass_on: Callable[[events.Key], Awaitable[None]],
    ) -> None:
        self._explorer = explorer
        self._keymap = keymap
        self._shared = shared
        self._pass_on = pass_on
        self._held: deque[events.Key] = deque()
        self._last_key = ""
        self._last_time = 0.0

    @property
    def is_holding(self) -> bool:
        return bool(self._held)

    def bound(self) -> list[Bound]:
        """The actions at hand."""
        explorer = self._explorer
        view = [explorer.focused_view] if explorer.focused_view else []
        if isinstance(explorer.screen, Dialog):
            return self._keymap.bind(view)
        if not explorer.is_open:
            return [found for found in self._keymap.bind(self._shared) if found.action.id == "app.quit"]
        return self._keymap.bind([explorer.pane, *view, *self._shared])

    async def receive(self, event: events.Key) -> None:
        if event.key in _NEVER_HELD or not self._explorer.is_open:
            self._run(key_name(event))
            return
        self._held.append(event)
        if len(self._held) == 1:
            await self._release()

    async def _release(self) -> None:
        """One key, so that the app can act on it before the next."""
        key = key_name(self._held[0])
        if self._must_wait(key):
            self._explorer.set_timer(0.005, self._release)
            return
        event = self._held.popleft()
        self._last_key, self._last_time = key, time.monotonic()
        self._explorer.clear_notifications()  # they cover part of what the key is about
        if self._explorer.focused is None and not isinstance(self._explorer.screen, Dialog):
            self._explorer.pane.focus_main()  # what had the focus has been hidden
        if not self._run(key):
            if isinstance(field := self._explorer.focused, Field) and key == "enter":
                field.is_submitting = True
            await self._pass_on(event)
        self._explorer.show_keys()
        if self._held:
            self._explorer.call_later(self._release)

    def _must_wait(self, key: str) -> bool:
        explorer, now = self._explorer, time.monotonic()
        if now > self._last_time + _PATIENCE_SECONDS:
            return False
        if isinstance(explorer.focused, Field) and explorer.focused.is_submitting:
            return True
        if isinstance(explorer.screen, Dialog) and explorer.focused is None:
            return True
        is_prompt = key in (self._last_key, "escape") or self._is_typing  # a held key must not pile up
        return not is_prompt and explorer.jobs.is_unanswered(explorer.focused_view)

    @property
    def _is_typing(self) -> bool:
        return self._explorer.focused is not None and not isinstance(self._explorer.focused, LinesView)

    def _run(self, key: str) -> bool:
        screen, is_typing = self._explorer.screen, self._is_typing
        if isinstance(screen, Dialog) and (key in ("escape", "ctrl+c") or (key in ("q", "?") and not is_typing)):
            screen.dismiss()
            return True
        if is_typing and not _passes_a_text_box(key, isinstance(self._explorer.focused, Field)):
            return False
        for bound in self.bound():
            if key in bound.action.keys:
                bound.run()
                return True
        return False


def _passes_a_text_box(key: str, is_one_line: bool) -> bool:
    is_function_key = key[:1] == "f" and key[1:].isdigit()
    return is_function_key or key in _CHORDS_WHILE_TYPING or (is_one_line and key in _MOVES_WHILE_TYPING)
