"""The lines above the panes: the header and the tabs."""

from collections.abc import Sequence
from pathlib import Path

from textual import events

from ovtui.render.lines import Line, Span, line, text
from ovtui.render.words import tail
from ovtui.scope import Scope
from ovtui.tui.panes import TABS, UNDER_TABS
from ovtui.tui.widgets.bar import Bar

_ROOM_FOR_TITLES = 76


def header_line(label: str, scope: Scope, lens: str | None, status: Sequence[Span], width: int) -> Line:
    right = text(*status)
    owner = text(("  " + (str(scope) or "everyone"), "user"), (f"  ◆ {lens}" if lens else "", "warning"))
    home, room = str(Path.home()), width - right.cell_len - owner.cell_len - 9
    label = "~" + label.removeprefix(home) if label.startswith(f"{home}/") else label
    return line(("ovtui", "heading"), (f"  {tail(label, room)}", "muted"), owner, right=right)


class Tabs(Bar):
    DEFAULT_CSS = "Tabs { padding: 0; }"

    _ends: Sequence[int] = ()

    def mark(self, pane: str) -> None:
        self.show(lambda width: [self._line(pane, width)])

    def _line(self, pane: str, width: int) -> Line:
        gap = " " if width >= 100 else ""
        shown, ends = text("" if gap else " "), []
        for number, (name, title) in enumerate(TABS.items(), start=1):
            if name == UNDER_TABS.get(pane, pane):
                if name != pane:
                    title = f"{title} / {pane.title()}" if gap else pane.title()
                shown.append(f" {number}{gap}{title} " if gap else f"{number}{title}", "tab")
            else:
                shown.append_text(
                    text(gap, (f"{number}{gap}", "key"), (title + gap if width >= _ROOM_FOR_TITLES else "", "muted"))
                )
            ends.append(shown.append("" if gap else " ").cell_len)
        shown.rstrip_end(width)
        self._ends = ends
        return line(shown)

    def on_click(self, event: events.Click) -> None:
        for name, end in zip(TABS, self._ends):
            if event.x < end:
                return self.explorer.switch_to(name)
        return None
