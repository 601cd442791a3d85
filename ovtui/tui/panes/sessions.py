from collections.abc import Callable, Sequence
from typing import Any

import pyarrow as pa
from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Container

from ovtui.catalog.columns import to_table
from ovtui.catalog.world import World
from ovtui.questions.context import StepRow, next_budget, parse_budget, parse_retention, step_rows
from ovtui.questions.conversation import conversation, full_output, session_of
from ovtui.render.lines import Destination, Line
from ovtui.render.sessions.algorithm import STAGES
from ovtui.render.sessions.context import summary_lines
from ovtui.render.sessions.listing import EMPTY_ONES, host_lines
from ovtui.render.sessions.messages import ToolCall, stored_output_lines
from ovtui.render.sessions.previews import retention_words
from ovtui.render.sessions.views import SIDES, Look, Scene, scene, side_command
from ovtui.rules.release import RELEASES
from ovtui.selection import Selection
from ovtui.tui.actions import action
from ovtui.tui.pane import Pane
from ovtui.tui.widgets.bar import Bar
from ovtui.tui.widgets.dialogs import Prompt, Reader
from ovtui.tui.widgets.session_list import SessionList
from ovtui.tui.widgets.views import DocumentView

_LIST = "list"
_NO_SESSION = Selection("", "")


class SessionsPane(Pane):
    """What will the model see, and what did it forget? Everything said, beside the context that the server would give.

    Enter on a message goes back to that moment, and on a commit opens its archive. Past steps are derived from
    today's files. In the margin, ● is kept, ◐ shortened, ≈ summarised, ○ left out and ✗ lost to a failed commit.
    """

    group = "sessions"

    DEFAULT_CSS = """
    SessionsPane #sides { layout: horizontal; height: 1fr; }
    SessionsPane SessionList { display: none; height: 42%; }
    SessionsPane.-listing SessionList { display: block; }
    SessionsPane.-listing #said { display: none; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._list = SessionList(self._preview, self._choose)
        self._summary = Bar()
        self._said = DocumentView("Everything said", on_enter=self._enter, id="said")
        self._side = DocumentView(on_enter=self._enter)
        self._look = Look(_NO_SESSION)
        self._scene: Scene | None = None
        self._wanted: Selection | int | None = None  # where the transcript's cursor is to go

    def compose(self) -> ComposeResult:
        yield from (self._list, self._summary)
        with Container(id="sides"):
            yield from (self._said, self._side)

    @property
    def selection(self) -> Selection | None:
        if self._scene and self._scene.look.session == self._look.session and not self._is_listing:
            return self._scene.script.selection_at(self._said.index)
        return self._look.session if self._look.session.uri else None

    @property
    def view(self) -> Look | str:
        return _LIST if self._is_listing else self._look

    def open(self, selection: Selection | None, view: Any) -> None:
        session = session_of(selection) if selection else None
        self.set_class(session is None or view == _LIST, "-listing")
        self.focus_main()
        if selection is None or session is None or view == _LIST:
            self._look = self._look.turned_to(_NO_SESSION)
            self._list.load(selection)
        else:
            self._look = view if isinstance(view, Look) else self._look.turned_to(selection)
            self._wanted = selection
            self._show()

    def reload(self) -> None:
        self._list.load() if self._is_listing else self._show()

    def command(self) -> str | None:
        if self._is_listing or not self._scene:
            return self._list.command()
        return side_command(self._scene.look, self._scene.context)

    def table(self, world: World) -> pa.Table:
        if self._is_listing:
            return self._list.table(world)
        return to_table(StepRow, step_rows(conversation(world, self._look.session)))

    @action("[", "earlier")
    def earlier(self) -> None:
        """Go back by one message or commit."""
        self._step(-1)

    @action("]", "later")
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

    @action("N")
    def now(self) -> None:
        """Come back to the present."""
        if self._scene:
            self._go_to(self._scene.context.last_step)

    @action("-", "budget")
    def less(self) -> None:
        """Lower the budget."""
        if self._scene:
            self._change(budget=next_budget(self._scene.context, self._look.budget, -1))

    @action("+ =")
    def more(self) -> None:
        """Raise the budget."""
        if self._scene:
            self._change(budget=next_budget(self._scene.context, self._look.budget, 1))

    @action("a")
    def admit(self) -> None:
        """Raise the budget to where the overview returns."""
        if budget := self._scene and self._scene.context.reconstruction.overview_returns_at:
            self._change(budget=budget)
        else:
            self.explorer.tell("No overview is crowded out here")

    @action("v", "view")
    def next_view(self) -> None:
        """Change the view: what the model gets, the algorithm, the archive, a commit's preview, the planner's view."""
        self._change(side=SIDES[(SIDES.index(self._look.side) + 1) % len(SIDES)])

    @action("e", "edit")
    def edit(self) -> None:
        """Type a budget or, in a commit's preview, its retention settings."""
        if self._look.side == "commit":
            title = "Retention: keep=N, reset, or turns=N tokens=N tail=N"
            self._prompt(title, retention_words(self._look.retention), parse_retention, "retention")
        else:
            self._prompt("Token budget", str(self._look.budget), parse_budget, "budget")

    @action(">", "stage")
    def next_stage(self) -> None:
        """Show the next stage of the algorithm."""
        self._stage(1)

    @action("<")
    def previous_stage(self) -> None:
        """Show the previous stage of the algorithm."""
        self._stage(-1)

    @action("space", "fold")
    def fold(self) -> None:
        """Open or close the tool call, or the empty sessions."""
        if self._list.has_focus:
            self._list.fold()
        elif call := self._tool_call():
            self._change(opened=self._look.opened ^ {call})

    @action("O", "output")
    def stored_output(self) -> None:
        """Read the whole stored output behind a tool call's stub, and check its hash."""
        if call := self._tool_call():
            world, session = self.explorer.world, self._look.session

            def read() -> list[Sequence[Line]]:
                part = conversation(world, session).part(call.message_id, call.position)
                return [stored_output_lines(part, full_output(world, session, part))]

            self.explorer.work(self, read, lambda lines: self.explorer.push_screen(Reader("Stored output", lines)))

    @action("L", "list")
    def session_list(self) -> None:
        """List the sessions."""
        if self._is_listing:
            self._list.load()
        else:
            self.explorer.go(Destination(self.group, self._look.session, _LIST))

    @action("s")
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

    # The list

    @property
    def _is_listing(self) -> bool:
        return self.has_class("-listing")

    def _preview(self, current: Line | None) -> None:
        if not self._is_listing:
            return
        if session := current and current.selection:
            self._look = self._look if session == self._look.session else self._look.turned_to(session)
            self._show()
            return
        self.explorer.jobs.drop(self._side)
        self._look, self._scene = self._look.turned_to(_NO_SESSION), None
        self._summary.show([])
        host = next((host for host in self._list.hosts if current and host.id == current.item), None)
        self._side.show(host_lines(host) if host else [], "", empty="")

    def _choose(self, chosen: Line) -> None:
        if chosen.item == EMPTY_ONES:
            self.fold()
        elif chosen.selection:
            self.explorer.go(Destination(self.group, chosen.selection, self._look))

    # One session

    def _change(self, **changes: Any) -> None:
        if self._look.session.uri:
            self._look = replace(self._look, **changes)
            self._show()

    def _show(self) -> None:
        look, hosts, before = self._look, self._list.hosts, self._scene
        self.ask(lambda world: scene(world, look, hosts, before), self._show_scene, self._side)

    def _show_scene(self, shown: Scene) -> None:
        before, self._scene = self._scene, shown
        is_same = before is not None and before.look.session == shown.look.session
        self._summary.show(lambda width: summary_lines(shown.context, width))
        stays = before is not None and before.title == shown.title and self._side.has_focus
        self._side.show(shown.side, shown.title, keep=is_same and stays)
        if not self._is_listing:
            wanted = None if self._wanted is None else shown.lines_of(self._wanted)
            cursor = wanted.start if wanted and not is_same else None
            self._said.show(shown.said, cursor=cursor, keep=is_same, empty="Nothing has been said in this session.")
            if wanted is not None:
                self._reveal(wanted)
        self._wanted = None

    def _reveal(self, lines: range) -> None:
        """By way of the last line, so that the screen shows as much of the step as it can."""
        self._said.move_to(lines.stop - 1)
        self._said.move_to(lines.start)

    def _step(self, direction: int, *, to_commit: bool = False) -> None:
        if self._scene:
            timeline, last = self._scene.context.conversation.timeline, self._scene.context.last_step
            step = last if self._look.step is None else self._look.step
            self._go_to(timeline.next_commit(step, direction) if to_commit else max(0, min(step + direction, last)))

    def _go_to(self, step: int) -> None:
        self._wanted = step
        self._change(step=None if self._scene and step == self._scene.context.last_step else step, archive=None)

    def _stage(self, direction: int) -> None:
        stage = self._look.stage + direction if self._look.side == "algorithm" else 0
        self._change(side="algorithm", stage=max(0, min(stage, len(STAGES) - 1)))

    def _enter(self, chosen: Line) -> None:
        target = chosen.selection
        if isinstance(chosen.item, ToolCall):
            self.fold()
        elif self._is_listing or not (self._scene and target and session_of(target) == self._look.session):
            self.explorer.follow_line(chosen)
        elif target.kind == "archive":
            self._wanted = target
            self._change(side="archive", archive=target.place.archive_number)
        elif (step := self._scene.script.step_of(target)) is None:
            self.explorer.follow_line(chosen)
        elif self._said.has_focus:
            self._go_to(step)
        else:
            self._reveal(self._scene.lines_of(step))
            self.screen.set_focus(self._said)

    def _tool_call(self) -> ToolCall | None:
        current = view.current if (view := self.explorer.focused_view) else None
        if current and isinstance(current.item, ToolCall):
            return current.item
        self.explorer.tell("Move the cursor to a tool call first")
        return None

    def _prompt(self, title: str, value: str, parse: Callable[[str], object], name: str) -> None:
        def answered(typed: str) -> None:
            self.explorer.work(self, lambda: [parse(typed)], lambda parsed: self._change(**{name: parsed}))

        self.explorer.push_screen(Prompt(title, answered, value))


PANE = SessionsPane
