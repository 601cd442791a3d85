"""The keys that work in every pane."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ovtui.render.lines import Destination, line
from ovtui.render.theme import theme_files
from ovtui.tui.actions import action
from ovtui.tui.help import help_lines, palette_lines
from ovtui.tui.widgets.dialogs import Picker, Reader
from ovtui.tui.widgets.names import name_picker

if TYPE_CHECKING:
    from ovtui.tui.app import Explorer


def _has_selection(asking: Asking) -> bool:
    return asking.explorer.selection is not None


class Asking:
    """Ask another question about whatever is selected."""

    group = "ask"

    def __init__(self, explorer: Explorer) -> None:
        self._switch = explorer.switch_to
        self.explorer = explorer

    @action("/", "search")
    def search(self) -> None:
        """Search memories, messages, summaries, resources and tool output."""
        self.explorer.go(Destination("memories", view=""))

    @action("b", "blame", _has_selection)
    def blame(self) -> None:
        """Blame: which message is behind each line?"""
        self._switch("blame")

    @action("h 3", "history", _has_selection)
    def history(self) -> None:
        """History: what did this say before?"""
        self._switch("history")

    @action("r 6", "recall", _has_selection)
    def recall(self) -> None:
        """Recall: what would be recalled, and why not this?"""
        self._switch("recall")

    @action("w 7", "what if", _has_selection)
    def whatif(self) -> None:
        """What if: what remains if this is deleted?"""
        self._switch("whatif")

    @action("l 4", "lineage", _has_selection)
    def lineage(self) -> None:
        """Lineage: where did this come from, and what came of it?"""
        self._switch("lineage")

    @action("t 5", "session", _has_selection)
    def sessions(self) -> None:
        """Sessions: what was said, and what will the model see?"""
        self._switch("sessions")

    @action("m 2")
    def memories(self) -> None:
        """Memories: what does it know?"""
        self._switch("memories")

    @action("i")
    def index(self) -> None:
        """Index: what does the vector index hold of this?"""
        self._switch("index")

    @action("1")
    def overview(self) -> None:
        """Overview: is memory working at all?"""
        self._switch("overview")

    @action("8")
    def live(self) -> None:
        """Live: what is happening now?"""
        self._switch("live")

    @action("9")
    def sql(self) -> None:
        """SQL: ask anything else."""
        self._switch("sql")


class Moving:
    """Get around the explorer."""

    group = "app"

    def __init__(self, explorer: Explorer) -> None:
        self._explorer = explorer

    @action("escape alt+left", "back", lambda self: self._explorer.can_step_back)
    def back(self) -> None:
        """Go back."""
        self._explorer.step_back()

    @action("ctrl+f alt+right")
    def forward(self) -> None:
        """Go forward again."""
        self._explorer.step_forward()

    @action("o ctrl+g", "go to")
    def go_to(self) -> None:
        """Go to a memory, session or file by its name."""
        explorer = self._explorer
        explorer.push_screen(name_picker("Go to", explorer.world, explorer.scope, explorer.follow))

    @action("u")
    def switch_owner(self) -> None:
        """Switch account, user or peer."""
        from ovtui.questions.selection import owners
        from ovtui.scope import Scope

        scopes = [Scope(), *owners(self._explorer.world)]
        options = [line(str(scope) or "everyone", item=index) for index, scope in enumerate(scopes)]
        self._explorer.push_screen(Picker("Whose data", options, lambda c: self._explorer.set_scope(scopes[c.item])))

    @action("z")
    def zoom(self) -> None:
        """Let the focused list or text fill the screen, or put it back."""
        screen = self._explorer.screen
        if screen.maximized:
            screen.minimize()
        elif view := self._explorer.focused_view:
            screen.maximize(view, container=False)

    @action("X")
    def present(self) -> None:
        """Leave a past time or a what-if, and see the workspace as it is."""
        self._explorer.look_through(None)

    @action("T")
    def theme(self) -> None:
        """Choose a theme."""
        options = [line(name) for name in theme_files()]
        self._explorer.push_screen(Picker("Theme", options, lambda chosen: self._explorer.use_theme(chosen.text.plain)))

    @action(": ctrl+p", "actions")
    def palette(self) -> None:
        """Run any action by its name."""
        bound = [found for found in self._explorer.bound() if found.action.group != "view"]
        run = {found.action.id: found.run for found in bound}
        options = palette_lines([found.action for found in bound])
        self._explorer.push_screen(Picker("Actions", options, lambda c: self._explorer.call_later(run[c.item])))

    @action("q ctrl+c ctrl+q", "quit")
    def quit(self) -> None:
        """Quit."""
        self._explorer.exit()

    @action("? f1", "help")
    def help(self) -> None:
        """Explain this pane and list its keys."""
        explorer = self._explorer
        lines = help_lines(explorer.pane.__doc__ or "", [found.action for found in explorer.bound()])
        explorer.push_screen(Reader("Help", lines))
