from collections.abc import Hashable
from typing import Any

import pyarrow as pa
from textual.app import ComposeResult

from ovtui.catalog.columns import to_table
from ovtui.catalog.world import World
from ovtui.questions.blame import memories_near
from ovtui.questions.lineage import DEPTH, Lineage, has_lineage, lineage
from ovtui.render.blame import memory_choices
from ovtui.render.lineage import legend, lineage_lines
from ovtui.render.lines import Destination, Lazy, Line
from ovtui.render.words import command_line, count, short
from ovtui.rules.lineage.model import Edge
from ovtui.selection import Selection
from ovtui.tui.actions import action
from ovtui.tui.pane import Pane
from ovtui.tui.widgets.bar import Bar
from ovtui.tui.widgets.preview import Preview
from ovtui.tui.widgets.views import ListView

_WIDTH = 40  # nodes followed at each step


class LineagePane(Pane):
    """Where did this come from, and what came of it? Sources stand above the ● and products below it.

    Enter puts a node at the centre, and on the centre opens it. The line that leads to a node is thick where a stored
    id says so, thin where the server's own rule was applied again, and dotted where it is a guess.
    """

    group = "lineage"

    DEFAULT_CSS = "LineagePane Preview { height: 35%; }"

    def __init__(self) -> None:
        super().__init__()
        self._chain = ListView("Lineage", on_move=self._preview, on_enter=self._enter)
        self._text = Preview("Text")
        self._legend = Bar()
        self._selected: Selection | None = None
        self._found: Lineage | None = None
        self._depth = DEPTH
        self._toggled: frozenset[Hashable] = frozenset()

    def compose(self) -> ComposeResult:
        yield from (self._chain, self._legend, self._text)

    @property
    def selection(self) -> Selection | None:
        return self._selected

    @property
    def view(self) -> tuple[frozenset[Hashable], int]:
        """The folds, and the cursor."""
        return self._toggled, self._chain.index

    def open(self, selection: Selection | None, view: Any) -> None:
        self._selected = selection
        self._toggled, cursor = view or (frozenset(), None)
        if not self.explorer.is_refreshing:
            self._text.read(None)
        if selection and has_lineage(selection):
            self._legend.show([legend()])
            self._draw(selection, cursor)
        else:
            self._legend.show([])
            scope = self.scope
            self.ask(lambda w: memories_near(w, scope, selection), lambda m: self._offer(m, cursor), self._chain)

    def enter_label(self, current: Line) -> str:
        if not self._chain.has_focus:
            return super().enter_label(current)
        return "trace" if current.target else "open" if self._is_centre(current) else "unfold" if current.item else ""

    def command(self) -> str | None:
        if not (self._found and (selected := self._selected)):
            return None
        depth = None if self._depth == DEPTH else self._depth
        return command_line("lineage", selected.uri, as_=selected.account, message=selected.message_id, depth=depth)

    def table(self, world: World) -> pa.Table | None:
        return to_table(Edge, self._found.edges) if self._found else None

    @action("space", "fold", lambda self: self._found)
    def fold(self) -> None:
        """Close or open a branch, or show the rest of a wide fan."""
        if self._found and self._selected and (current := self._chain.current) and current.item:
            self._toggled ^= {current.item}
            self._draw(self._selected, keep=True)

    @action("-", "depth", lambda self: self._found)
    def shallower(self) -> None:
        """Follow the chain one step less far."""
        self._set_depth(self._depth - 1)

    @action("+ =", "depth", lambda self: self._found)
    def deeper(self) -> None:
        """Follow the chain one step further."""
        self._set_depth(self._depth + 1)

    def _set_depth(self, depth: int) -> None:
        if self._found and self._selected and depth > 0:
            self._depth = depth
            self._draw(self._selected, keep=True)

    def _draw(self, selection: Selection, cursor: int | None = None, *, keep: bool = False) -> None:
        depth, toggled = self._depth, self._toggled

        def question(world: World) -> tuple[Lineage, Lazy, int]:
            found = lineage(world, selection, depth, _WIDTH)
            return found, *lineage_lines(found, toggled)

        def show(answer: tuple[Lineage, Lazy, int]) -> None:
            self._found, lines, centre = answer
            name = f"a message in {short(selection.uri)}" if selection.message_id else short(selection.uri)
            title = f"{name} · {count(len(self._found.edges), 'edge')} · depth {depth}"
            self._chain.show(lines, title, cursor=None if keep else centre if cursor is None else cursor, keep=keep)

        self.ask(question, show, self._chain)

    def _offer(self, memories: pa.Table, cursor: int | None) -> None:
        self._found = None
        title, empty = f"Choose a memory to trace · {memories.num_rows:,}", "There are no memories yet. 1 shows why."
        self._chain.show(memory_choices(memories, self.group), title, cursor=cursor, empty=empty)

    def _is_centre(self, shown: Line) -> bool:
        return self._found is not None and shown.item == (self._found.uri,)

    def _preview(self, current: Line) -> None:
        self._text.read(self._selected if self._is_centre(current) else current.selection)

    def _enter(self, chosen: Line) -> None:
        if isinstance(chosen.target, Selection):
            self.explorer.go(Destination(self.group, chosen.target))
        elif chosen.target:
            self.explorer.follow(chosen.target)
        elif self._selected and self._is_centre(chosen):
            self.explorer.follow(self._selected)
        else:
            self.fold()


PANE = LineagePane
