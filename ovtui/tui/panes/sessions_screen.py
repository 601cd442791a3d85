"""The Sessions pane's layout, and how it shows a moment. `sessions.py` has the keys that change one."""

from typing import Any

import pyarrow as pa
from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Container

from ovtui.catalog.columns import to_table
from ovtui.catalog.world import World
from ovtui.questions.context import StepRow, step_rows
from ovtui.questions.conversation import conversation, session_of
from ovtui.render.lines import Destination, Line
from ovtui.render.sessions.context import summary_lines
from ovtui.render.sessions.listing import EMPTY_ONES, host_lines
from ovtui.render.sessions.messages import ToolCall
from ovtui.render.sessions.views import Look, Scene, scene, side_command
from ovtui.selection import Selection
from ovtui.tui.pane import Pane
from ovtui.tui.widgets.bar import Bar
from ovtui.tui.widgets.session_list import SessionList
from ovtui.tui.widgets.views import DocumentView

LIST = "list"
_NO_CONTEXT = "The context of the selected session appears here."
_NO_SESSION = Selection("", "")


class SessionsScreen(Pane):
    DEFAULT_CSS = """
    SessionsScreen #sides { layout: horizontal; height: 1fr; }
    SessionsScreen SessionList { display: none; height: 42%; min-height: 5; }
    SessionsScreen.-listing SessionList { display: block; }
    SessionsScreen.-listing #said { display: none; }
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
        return LIST if self._is_listing else self._look

    @property
    def top(self) -> Destination | None:
        is_inside = not self._is_listing and session_of(self.explorer.selection or _NO_SESSION) == self._look.session
        return Destination(self.group, self._look.session, LIST) if is_inside else None

    def enter_label(self, current: Line) -> str:
        if isinstance(current.item, ToolCall) or current.item == EMPTY_ONES:
            return "fold"
        is_message = self._said.has_focus and current.selection and current.selection.message_id
        return "rewind" if is_message else super().enter_label(current)

    def open(self, selection: Selection | None, view: Any) -> None:
        session = session_of(selection) if selection else None
        self.set_class(session is None or view == LIST, "-listing")
        self.focus_main()
        if selection is None or session is None or view == LIST:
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
        self._side.show(host_lines(host) if host else [], "What the model gets", empty=_NO_CONTEXT)

    def _choose(self, chosen: Line) -> None:
        if chosen.item == EMPTY_ONES:
            self._list.fold()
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

    def _go_to(self, step: int) -> None:
        self._wanted = step
        self._change(step=None if self._scene and step == self._scene.context.last_step else step, archive=None)

    def _enter(self, chosen: Line) -> None:
        target = chosen.selection
        if isinstance(chosen.item, ToolCall):
            self._change(opened=self._look.opened ^ {chosen.item})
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
