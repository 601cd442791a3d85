from dataclasses import replace

from ovtui.formats import uris
from ovtui.questions.listing import TreeView
from ovtui.scope import Scope
from ovtui.tui.actions import action
from ovtui.tui.panes.memories_screen import MemoriesScreen


class MemoriesPane(MemoriesScreen):
    """What does the agent know? Memories, resources and skills by owner, each beside its record in the index.

    Search looks for a phrase in memories, messages and summaries, then in resources and stored tool output.
    Stepping through time changes the memories in every pane; sessions, resources and the index stay as they are now.
    """

    group = "memories"

    @action("space")
    def fold(self) -> None:
        """Open or close the directory."""
        if (row := self._row) and row.files is not None:
            self._fold(row)

    @action("right")
    def unfold(self) -> None:
        """Open the directory, or move to the file's text."""
        if (row := self._row) and row.files is not None:
            self._list.down() if row.is_open else self.fold()
        else:
            self.screen.set_focus(self._document)

    @action("left")
    def fold_or_leave(self) -> None:
        """Close the directory, or move to the one above."""
        row = self._row
        if not self._list.has_focus:
            self.screen.set_focus(self._list)
        elif row and row.is_open:
            self.fold()
        elif row:
            self._list.move_to(max((i for i in range(self._list.index) if self._rows[i].depth < row.depth), default=0))

    @action("R", "raw", lambda self: self._document.has_focus)
    def raw(self) -> None:
        """Show the file as it is stored, or rendered again."""
        self._is_raw = not self._is_raw
        self._show_selected()

    @action(".")
    def everything(self) -> None:
        """Show every file, the server's own too, or only memories, resources and skills."""
        self._tree = TreeView(everything=not self._tree.everything)
        self.explorer.go(
            replace(self.explorer.here, selection=self._selected if self._tree.everything else None, view=None)
        )

    @action("[", "earlier, later", lambda self: self._traveller.moment)
    def earlier(self) -> None:
        """Show the memories as they were before the last change."""
        self._traveller.step(-1, self.scope, uris.ROOT)

    @action("]", "earlier, later", lambda self: self._traveller.moment)
    def later(self) -> None:
        """Show them after the next change."""
        self._traveller.step(1, self.scope, uris.ROOT)

    @action("{")
    def earlier_here(self) -> None:
        """Go back to before the last change of this memory or directory."""
        self._step_here(-1)

    @action("}")
    def later_here(self) -> None:
        """Go on to its next change."""
        self._step_here(1)

    @action("@", "as of", lambda self: self.view is None)
    def at_time(self) -> None:
        """Show the memories as they were at a time that you type."""
        self._traveller.ask_when()

    def _step_here(self, direction: int) -> None:
        selected = self._followed = self._followed or self._selected
        scope, top = (Scope(selected.account), selected.uri) if selected else (self.scope, uris.ROOT)
        self._traveller.step(direction, scope, top)


PANE = MemoriesPane
