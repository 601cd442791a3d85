"""The lines around the panes: the header, the tabs and the footer."""

from collections.abc import Sequence
from pathlib import Path

from rich.cells import cell_len
from textual import events

from ovtui.render.lines import Line, Span, line, text
from ovtui.scope import Scope
from ovtui.tui.actions import Action
from ovtui.tui.panes import TABS, UNDER_TABS
from ovtui.tui.widgets.bar import Bar


def header_line(label: str, scope: Scope, lens: str | None, status: Sequence[Span], width: int) -> Line:
    right = text(*status)
    owner = text(("  " + (str(scope) or "everyone"), "user"), (f"  ◆ {lens}" if lens else "", "warning"))
    home, room = str(Path.home()), width - right.cell_len - owner.cell_len - 9
    label = "~" + label.removeprefix(home) if label.startswith(f"{home}/") else label
    label = label if cell_len(label) <= room else "…" + label[len(label) - max(0, room - 1) :]
    return line(("ovtui", "heading"), (f"  {label}", "muted"), owner, right=right)


def footer_line(actions: Sequence[Action], width: int) -> Line:
    """As many hints as fit, in order. The last one is always shown."""
    *hints, last = (text((a.shown_keys[0], "key"), (f" {a.label}", "muted")) for a in actions if a.label and a.keys)
    shown = text()
    for hint in hints:
        if shown.cell_len + hint.cell_len + last.cell_len + 2 <= width:
            shown.append_text(hint).append("  ")
    shown.rstrip()
    return line(shown, right=last)


class Tabs(Bar):
    DEFAULT_CSS = "Tabs { padding: 0; }"

    _ends: Sequence[int] = ()

    def mark(self, pane: str) -> None:
        self.show(lambda width: [self._line(UNDER_TABS.get(pane, pane), width)])

    def _line(self, current: str, width: int) -> Line:
        gap = " " if width >= 100 else ""
        shown, ends = text(), []
        for number, (name, title) in enumerate(TABS.items(), start=1):
            if name == current:
                shown.append(f" {number}{gap}{title} " if gap else f"{number}{title}", "tab")
            else:
                shown.append_text(text(gap, (f"{number}{gap}", "key"), (title + gap, "muted")))
            ends.append(shown.append("" if gap else " ").cell_len)
        shown.rstrip_end(width)
        self._ends = ends
        return line(shown)

    def on_click(self, event: events.Click) -> None:
        for name, end in zip(TABS, self._ends):
            if event.x < end:
                return self.explorer.switch_to(name)
        return None
