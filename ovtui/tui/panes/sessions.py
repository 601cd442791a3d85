from collections.abc import Callable, Sequence

from ovtui.questions.context import next_budget, parse_budget, parse_retention
from ovtui.questions.conversation import conversation, full_output
from ovtui.render.lines import Destination, Line
from ovtui.render.sessions.algorithm import STAGES
from ovtui.render.sessions.messages import ToolCall, stored_output_lines
from ovtui.render.sessions.previews import retention_words
from ovtui.render.sessions.views import SIDES
from ovtui.rules.release import RELEASES
from ovtui.tui.actions import action
from ovtui.tui.panes.sessions_screen import LIST, SessionsScreen
from ovtui.tui.widgets.dialogs import Prompt, Reader


def _is_inside(pane: "SessionsPane") -> bool:
    return pane.view != LIST


class SessionsPane(SessionsScreen):
    """What will the model see, and what did it forget? Everything said, beside the context that the server would give.

    Enter on a message goes back to that moment, and on a commit opens its archive. Past steps are derived from
    today's files. In the margin, ● is kept, ◐ shortened, ≈ summarised, ○ left out and ✗ lost to a failed commit.
    """

    group = "sessions"

    @action("[", "step", _is_inside)
    def earlier(self) -> None:
        """Go back by one message or commit."""
        self._step(-1)

    @action("]", "step", _is_inside)
    def later(self) -> None:
        """Go forward by one message or commit."""
        self._step(1)

    @action("{")
    def previous_commit(self) -> None:
        """Go back to the previous commit."""
        self._step(-1, to_commit=True)

    @action("}")
    def next_commit(self) -> None:
        """Go forward to the next commit."""
        self._step(1, to_commit=True)

    @action("N", "now", lambda self: self._look.step is not None)
    def now(self) -> None:
        """Come back to the present."""
        if self._scene:
            self._go_to(self._scene.context.last_step)

    @action("-", "budget", _is_inside)
    def less(self) -> None:
        """Lower the budget."""
        if self._scene:
            self._change(budget=next_budget(self._scene.context, self._look.budget, -1))

    @action("+ =", "budget", _is_inside)
    def more(self) -> None:
        """Raise the budget."""
        if self._scene:
            self._change(budget=next_budget(self._scene.context, self._look.budget, 1))

    @action("a", "fit the overview", lambda self: self._overview_returns_at)
    def admit(self) -> None:
        """Raise the budget to where the overview returns."""
        if budget := self._overview_returns_at:
            self._change(budget=budget)
        else:
            self.explorer.tell("No overview is crowded out here")

    @action("v", "view", _is_inside)
    def next_view(self) -> None:
        """Change the view: what the model gets, the algorithm, the archive, a commit's preview, the planner's view."""
        self._change(side=SIDES[(SIDES.index(self._look.side) + 1) % len(SIDES)])

    @action("e", "retention", lambda self: self._look.side == "commit")
    def edit(self) -> None:
        """Type a budget or, in a commit's preview, its retention settings."""
        if self._look.side == "commit":
            title = "Retention: keep=N, reset, or turns=N tokens=N tail=N"
            self._prompt(title, retention_words(self._look.retention), parse_retention, "retention")
        else:
            self._prompt("Token budget", str(self._look.budget), parse_budget, "budget")

    @action("<", "stage", lambda self: self._look.side == "algorithm")
    def previous_stage(self) -> None:
        """Show the previous stage of the algorithm."""
        self._stage(-1)

    @action(">", "stage", lambda self: self._look.side == "algorithm")
    def next_stage(self) -> None:
        """Show the next stage of the algorithm."""
        self._stage(1)

    @action("space")
    def fold(self) -> None:
        """Open or close the tool call, or the empty sessions."""
        if self._list.has_focus:
            self._list.fold()
        elif call := self._tool_call():
            self._change(opened=self._look.opened ^ {call})

    @action("O", "output", lambda self: self._call_at_cursor)
    def stored_output(self) -> None:
        """Read the whole stored output behind a tool call's stub, and check its hash."""
        if call := self._tool_call():
            world, session = self.explorer.world, self._look.session

            def read() -> list[Sequence[Line]]:
                part = conversation(world, session).part(call.message_id, call.position)
                return [stored_output_lines(part, full_output(world, session, part))]

            self.explorer.work(self, read, lambda lines: self.explorer.push_screen(Reader("Stored output", lines)))

    @action("L", "list", _is_inside)
    def session_list(self) -> None:
        """List the sessions."""
        if self._is_listing:
            self._list.load()
        else:
            self.explorer.go(Destination(self.group, self._look.session, LIST))

    @action("s", "sort", lambda self: self._is_listing)
    def sort(self) -> None:
        """Sort the sessions by activity, size, trouble or name."""
        self._list.next_order()
        self.session_list()

    @action("S")
    def server(self) -> None:
        """Follow the rules of the other server release."""
        if self._scene:
            self._change(server=next(one for one in RELEASES if one != self._scene.context.rules.release))

    @action("H")
    def host(self) -> None:
        """Read the OpenCode plugin's state file, to see what it has not uploaded."""
        self._list.ask_for_host(self.session_list)

    def _step(self, direction: int, *, to_commit: bool = False) -> None:
        if self._scene:
            timeline, last = self._scene.context.conversation.timeline, self._scene.context.last_step
            step = last if self._look.step is None else self._look.step
            self._go_to(timeline.next_commit(step, direction) if to_commit else max(0, min(step + direction, last)))

    def _stage(self, direction: int) -> None:
        stage = self._look.stage + direction if self._look.side == "algorithm" else 0
        self._change(side="algorithm", stage=max(0, min(stage, len(STAGES) - 1)))

    @property
    def _overview_returns_at(self) -> int | None:
        return self._scene.context.reconstruction.overview_returns_at if self._scene else None

    @property
    def _call_at_cursor(self) -> ToolCall | None:
        current = view.current if (view := self.explorer.focused_view) else None
        return current.item if current and isinstance(current.item, ToolCall) else None

    def _tool_call(self) -> ToolCall | None:
        if not (call := self._call_at_cursor):
            self.explorer.tell("Move to a tool call first")
        return call

    def _prompt(self, title: str, value: str, parse: Callable[[str], object], name: str) -> None:
        def answered(typed: str) -> None:
            self.explorer.work(self, lambda: [parse(typed)], lambda parsed: self._change(**{name: parsed}))

        self.explorer.push_screen(Prompt(title, answered, value))


PANE = SessionsPane
