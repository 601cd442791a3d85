from collections.abc import Callable, Iterator, Sequence
from typing import Any, get_args

import pyarrow as pa
from msgspec.structs import replace
from textual.app import ComposeResult

from ovtui.catalog.world import World
from ovtui.questions.whatif.answer import afterwards, plan_for, whatif, whatif_in_steps
from ovtui.questions.whatif.request import Request
from ovtui.questions.whatif.targets import Choices, request_about, suggestions
from ovtui.render.lines import Destination, Line
from ovtui.render.whatif.report import report_lines, target_lines
from ovtui.render.whatif.script import script_lines
from ovtui.render.whatif.wording import ROUTES, as_table, lens_label, request_line
from ovtui.rules.withdrawal.deletion import Route
from ovtui.selection import Selection
from ovtui.tui.actions import action
from ovtui.tui.app import Lens
from ovtui.tui.pane import Pane
from ovtui.tui.widgets.dialogs import Prompt
from ovtui.tui.widgets.names import name_picker
from ovtui.tui.widgets.views import DocumentView

_ROUTES: tuple[Route | None, ...] = (None, *get_args(Route))


class WhatIfPane(Pane):
    """What remains if this is deleted? What the agent could still recall, what changes, and what stays on disk.

    Nothing is ever deleted. What is marked stays a target while you choose others.
    """

    group = "whatif"

    SCOPED_CSS = False
    DEFAULT_CSS = """
    WhatIfPane { layout: horizontal; }
    WhatIfPane #beside { display: none; }
    .-narrow WhatIfPane { layout: vertical; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._main = DocumentView("What if")
        self._beside = DocumentView(id="beside")
        self._subject: Selection | None = None
        self._choices = Choices()
        self._request: Request | None = None

    def compose(self) -> ComposeResult:
        yield from (self._main, self._beside)

    @property
    def selection(self) -> Selection | None:
        return self._subject

    @property
    def view(self) -> Choices:
        return self._choices

    def open(self, selection: Selection | None, view: Any) -> None:
        self._subject = selection
        self._choices = view or Choices(marked=self._choices.marked)
        self._show()

    def enter_label(self, current: Line) -> str:
        return "preview" if current.target and not self._request else super().enter_label(current)

    def step_out(self) -> bool:
        if not self._choices.is_plan:
            return False
        self.plan()
        return True

    def command(self) -> str | None:
        return request_line(self._request, script=self._choices.is_plan) if self._request else None

    def table(self, world: World) -> pa.Table | None:
        return as_table(whatif(self.explorer.present, self._request)) if self._request else None

    @action("a", "explore after", lambda self: self._request)
    def after(self) -> None:
        """Let every pane see the world after this deletion, or after the whole plan if that is on show."""
        request, planned = self._request, self._choices.is_plan
        if request is None or not (request.targets or request.sessions or planned):
            self.explorer.tell("Nothing is deleted yet. Choose a target, or show the plan with v")
            return
        label = lens_label(request, planned=planned)
        self.explorer.look_through(Lens(label, lambda present: afterwards(present, request, planned=planned)))

    @action("v", "plan", lambda self: self._request)
    def plan(self) -> None:
        """Show the ov commands that would remove as much as can be removed, or the report again."""
        self._choose(is_plan=not self._choices.is_plan)

    @action("e", "find text")
    def text(self) -> None:
        """Look for a piece of text in the whole account, after deleting what is marked."""

        def look(typed: str) -> None:
            choices = Choices(marked=self._choices.marked, text=typed.strip() or None)
            self.explorer.go(Destination(self.group, None if choices.text else self._subject, choices))

        self.explorer.push_screen(Prompt("Text to look for", look, self._choices.text or "", "A key, a name, a fact"))

    @action("space", "mark", lambda self: self.explorer.selection)
    def mark(self) -> None:
        """Delete what is under the cursor too, or no longer."""
        if selection := self.explorer.selection:
            self._choose(choices=self._choices.toggled(selection), keep=True)

    @action("+")
    def add(self) -> None:
        """Mark another target by its name."""
        self._pick("Delete too", lambda chosen: self._choose(choices=self._choices.toggled(chosen)))

    @action("-")
    def unmark(self) -> None:
        """Unmark everything."""
        self._choose(marked=())

    @action("]", "route", lambda self: self._request)
    def next_route(self) -> None:
        """Delete by the next route."""
        self._choose(route=_stepped(self._choices.route, 1, self._usual))

    @action("[")
    def previous_route(self) -> None:
        """Delete by the previous route."""
        self._choose(route=_stepped(self._choices.route, -1, self._usual))

    @action("}", "compare", lambda self: self._request)
    def next_beside(self) -> None:
        """Set the next route beside this one. After the last comes none."""
        self._choose(beside=_stepped(self._choices.beside, 1, self._choices.route or self._usual))

    @action("{")
    def previous_beside(self) -> None:
        """Set the previous route beside this one."""
        self._choose(beside=_stepped(self._choices.beside, -1, self._choices.route or self._usual))

    @action("R")
    def replacement(self) -> None:
        """Let the updater replace it with another memory, which takes over its links."""
        route = self._choices.route if self._choices.beside == "updater" else "updater"
        self._pick("Replace it with", lambda chosen: self._choose(replacement=chosen.uri, route=route))

    @action("d", "recall diff", lambda self: self._request)
    def recall_difference(self) -> None:
        """Run one recall before and after, and show the difference."""
        prompt = Prompt(
            "Question to recall with",
            lambda typed: self._choose(recall=typed.strip() or None),
            self._choices.recall or "",
        )
        self.explorer.push_screen(prompt)

    @action("D")
    def context_difference(self) -> None:
        """Build the context of the session under the cursor before and after, and show the difference."""
        selection = self.explorer.selection
        if selection and selection.place.area == "sessions":
            self._choose(context=Selection(selection.account, selection.place.root_uri))
        else:
            self.explorer.tell("Move to something in a session first")

    @property
    def _usual(self) -> Route:
        return "session" if self._subject and self._subject.kind in ("session", "message") else "rm"

    def _choose(self, choices: Choices | None = None, *, keep: bool = False, **changes: Any) -> None:
        self._choices = replace(choices or self._choices, **changes)
        self._show(keep=keep)

    def _pick(self, title: str, chosen: Callable[[Selection], object]) -> None:
        self.explorer.push_screen(name_picker(title, self.explorer.present, self.scope, chosen))

    def _show(self, *, keep: bool = False) -> None:
        choices = self._choices
        self._request = None
        is_chosen = bool(self._subject or choices.text)
        self._beside.display = is_split = is_chosen and choices.beside is not None and not choices.is_plan
        if not is_chosen:
            self._offer_targets()
            return
        self._answer(self._main, choices, keep)
        if is_split:
            self._answer(self._beside, replace(choices, route=choices.beside), keep)

    def _offer_targets(self) -> None:
        world, scope, marked = self.explorer.present, self.scope, self._choices.marked
        title = "Choose what to delete · nothing is really deleted"
        empty = "There is nothing to delete here. e looks for a text, and u switches owner."
        self.explorer.work(
            self._main,
            lambda: [target_lines(suggestions(world, scope), marked, opens=self.group)],
            lambda lines: self._main.show(lines, title, keep=True, empty=empty),
            self._main.say,
        )

    def _answer(self, into: DocumentView, choices: Choices, keep: bool) -> None:
        # The present, whatever the lens: the world after has nothing left to delete.
        world, scope, subject = self.explorer.present, self.scope, self._subject
        into.set_title(
            "Plan" if choices.is_plan else "What if" + (f": {ROUTES[choices.route]}" if choices.route else "")
        )

        def steps() -> Iterator[tuple[Request, Sequence[Line], bool]]:
            request = request_about(world, scope, subject, choices)
            if choices.is_plan:
                yield request, script_lines(plan_for(world, request)), keep
                return
            for number, answer in enumerate(whatif_in_steps(world, request)):
                yield request, report_lines(answer, marked=choices.marked), keep or number > 0

        def show(step: tuple[Request, Sequence[Line], bool]) -> None:
            request, lines, keeps_cursor = step
            self._request = request if into is self._main else self._request
            into.show(lines, keep=keeps_cursor)

        if (choices.is_plan or choices.text) and not (keep or self.explorer.is_refreshing):
            into.say("Looking…")
        self.explorer.work(into, steps, show, into.say)


def _stepped(route: Route | None, step: int, skip: Route) -> Route | None:
    """`None` is each target's usual route, or no second route."""
    routes = [one for one in _ROUTES if one is None or one != skip or one == route]
    return routes[(routes.index(route) + step) % len(routes)]


PANE = WhatIfPane
