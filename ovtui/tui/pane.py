"""What every pane has in common. A pane only wires: it asks `questions`, and shows what `render` makes of that."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from ovtui.render.lines import Destination, Line
from ovtui.scope import Scope
from ovtui.selection import Selection
from ovtui.tui.widgets.painting import ExplorerWidget
from ovtui.tui.widgets.views import LinesView

if TYPE_CHECKING:
    import pyarrow as pa

    from ovtui.catalog.world import World

T = TypeVar("T")


class Pane(ExplorerWidget):
    """Its docstring is its help. Under 110 columns the screen has the CSS class `-narrow`."""

    group: ClassVar[str]  # its module's name, and the first half of its actions' ids

    DEFAULT_CSS = "Pane { layout: vertical; width: 1fr; height: 1fr; }"

    def open(self, selection: Selection | None, view: Any) -> None:
        """Show the selection, which may be of any kind. `view` is `None`, or what this pane's `view` once was, or
        what a `Destination` carries."""
        raise NotImplementedError

    def reload(self) -> None:
        """The world or the scope has changed: ask the same again. Views keep their cursors meanwhile."""
        self.open(self.selection, self.view)

    @property
    def selection(self) -> Selection | None:
        """What the other panes' keys ask about."""
        return None

    @property
    def view(self) -> Any:
        """Whatever `open` needs beside the selection to come back here."""
        return None

    @property
    def top(self) -> Destination | None:
        """Where this pane's own key or tab leads from inside it, such as from a session to the list."""
        return None

    @property
    def hinted_groups(self) -> tuple[str, ...]:
        """The groups of actions that come first in the footer."""
        return (self.group,)

    def enter_label(self, current: Line) -> str:
        """The footer's word for what enter does on this line of the focused view, if it does anything."""
        return "open" if current.target else ""

    def command(self) -> str | None:
        """The command line that gives the same answer, less `-w`."""
        return None

    def table(self, world: World) -> pa.Table | None:
        """The rows on show, for export. Called off the UI thread."""
        return None

    def step_out(self) -> bool:
        """Escape: close something inside the pane and return True, or return False to go back."""
        return False

    @property
    def scope(self) -> Scope:
        return self.explorer.scope

    @property
    def is_in_the_past(self) -> bool:
        return self.explorer.world.present is not None

    def of_the_present(self, title: str) -> str:
        """For what has no past to show, while the memories are seen as they were."""
        return title + " · of the present" * self.is_in_the_past

    def ask(self, question: Callable[[World], T], then: Callable[[T], object], into: LinesView) -> None:
        """Ask off the UI thread. A newer question for the same view replaces this one, and a failure shows there."""
        self.ask_in_steps(lambda world: [question(world)], then, into)

    def ask_in_steps(
        self, question: Callable[[World], Iterable[T]], then: Callable[[T], object], into: LinesView
    ) -> None:
        """The same for a question that yields better and better answers."""
        world = self.explorer.world
        self.explorer.work(into, lambda: question(world), then, partial(self._fail, into))

    def _fail(self, into: LinesView, cause: str) -> None:
        """The views that were waiting for this answer will not get one."""
        into.say(cause)
        for view in self.query(LinesView):
            if view.is_unused and not self.explorer.jobs.is_busy(view):
                view.say("There is nothing to show.")

    def focus_main(self) -> None:
        """Focus the first list or document that can be seen."""
        views = (view for view in self.query(LinesView) if all(node.display for node in view.ancestors_with_self))
        self.screen.set_focus(next(views, None))
