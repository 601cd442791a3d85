"""The footer: the keys that are of use where the focus is, the most useful first."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from ovtui.render.lines import Line, line, text
from ovtui.tui.actions import Action
from ovtui.tui.widgets.dialogs import Dialog
from ovtui.tui.widgets.field import Editor, Field

if TYPE_CHECKING:
    from ovtui.tui.app import Explorer

Hint = tuple[str, str]  # keys, and what they do

_SHARED_GROUPS = ("ask", "app", "take")


def hints_for(explorer: Explorer) -> list[Hint]:
    focused = explorer.focused
    if isinstance(explorer.screen, Dialog):
        return list(explorer.screen.hints)
    if not explorer.is_open:
        return _joined([found.action for found in explorer.bound()])
    if isinstance(focused, Field):
        return [("enter", "done"), ("↑ ↓", "move"), ("ctrl+u", "clear"), ("f1", "help"), ("esc", "stop typing")]
    pane, bound = explorer.pane, explorer.bound()
    groups = (*pane.hinted_groups, *_SHARED_GROUPS)
    actions = [found.action for group in groups for found in bound if found.action.group == group and found.is_hinted]
    if isinstance(focused, Editor):
        chords = [one for one in actions if one.group == pane.group and one.keys[0].startswith("ctrl+")]
        return [*_joined(chords), ("f1", "help"), ("esc", "stop typing")]
    current = view.current if (view := explorer.focused_view) else None
    label = pane.enter_label(current) if current else ""
    enter = [(key, label) for b in bound if label and b.action.id == "view.enter" for key in b.action.shown_keys[:1]]
    last = [one for one in actions if one.id == "app.help"]
    others = [one for one in actions if one.id not in ("app.help", f"ask.{pane.group}")]
    return [*enter, *_joined([*others, *last])]


def footer_line(hints: Sequence[Hint], width: int) -> Line:
    """As many as fit, in order. The last one is always shown."""
    if not hints:
        return line()
    *others, last = (text((keys, "key"), (f" {label}", "muted")) for keys, label in hints)
    shown = text()
    for hint in others:
        if shown.cell_len + hint.cell_len + last.cell_len + 2 > width:
            break
        shown.append_text(hint).append("  ")
    shown.rstrip()
    return line(shown, right=last)


def _joined(actions: Sequence[Action]) -> list[Hint]:
    """Neighbours with one label are one hint: `[ ] step`."""
    runs = groupby((one for one in actions if one.keys), key=lambda one: one.label)
    return [(" ".join(one.shown_keys[0] for one in run), label) for label, run in runs]
