from typing import Any

import pyarrow as pa
from msgspec import Struct
from msgspec.structs import replace
from textual.app import ComposeResult

from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.questions.comparing import Difference, diff_memories, differences_table
from ovtui.questions.history import History, Step, history, steps_in, steps_table, timeline
from ovtui.questions.past import Stop
from ovtui.questions.since import changes_since
from ovtui.render.comparing import difference_detail_lines, differences_list, differences_summary
from ovtui.render.diff import Layout
from ovtui.render.history import history_lines, history_title, last_text_lines, source_of, step_detail_lines
from ovtui.render.lines import Destination, Lazy, Line
from ovtui.render.words import command_line, short
from ovtui.rules.history.model import Timeline
from ovtui.selection import Selection
from ovtui.tui.actions import action
from ovtui.tui.pane import Pane
from ovtui.tui.travel import TIME_HINT, Traveller
from ovtui.tui.widgets.dialogs import Prompt
from ovtui.tui.widgets.names import name_picker
from ovtui.tui.widgets.views import DocumentView, ListView

_LAYOUTS: dict[Layout | None, str] = {
    "unified": "unified",
    "side": "side by side",
    "removed": "what was lost",
    None: "whole text",
}
_NO_CHANGE = "What the selected revision changed appears here."
_NO_REVISIONS = "No memory has changed here, as far as any diff or snapshot shows."


class Where(Struct, frozen=True):
    """The cursor's revision and the marked one; or else a memory to compare with, or a time to compare since."""

    cursor: tuple[Selection, int] | None = None
    marked: int | None = None
    other: Selection | None = None
    since: str | None = None


class HistoryPane(Pane):
    """What did this say before, and who changed it? A memory's revisions, newest first, over what each changed.

    Of an archive it shows the commit, and of a session or a directory the latest revisions there. Enter leads from a
    revision to its commit, and from a commit to the memory. A time after ≤ is when an unlogged change was first seen.
    """

    group = "history"

    DEFAULT_CSS = "HistoryPane #list { height: 40%; }"

    def __init__(self) -> None:
        super().__init__()
        self._list = ListView("History", on_move=lambda _: self._show_detail(), on_enter=self._enter, id="list")
        self._detail = DocumentView()
        self._selected: Selection | None = None
        self._where = Where()
        self._history: History | None = None
        self._steps: dict[tuple[Selection, int], Step] = {}
        self._differences: list[Difference] = []
        self._arrangement: Layout | None = "unified"

    def compose(self) -> ComposeResult:
        yield from (self._list, self._detail)

    @property
    def selection(self) -> Selection | None:
        return self._selected

    @property
    def view(self) -> Where:
        return replace(self._where, cursor=self._step.key) if self._step else self._where

    def open(self, selection: Selection | None, view: Any) -> None:
        """A `view` that is a number is one of the selected memory's revisions."""
        has_history = selection and selection.place.area in ("memories", "sessions", "other")
        self._selected = selection = selection if has_history else None
        self._where = where = Where((selection, view)) if selection and isinstance(view, int) else view or Where()
        scope = self.scope

        def question(world: World) -> tuple[History, Lazy]:
            found = history(world, scope, selection)
            return found, history_lines(found)

        if selection and (other := where.other):
            self.ask(lambda world: [diff_memories(world, selection, other)], self._show_differences, self._list)
        elif since := where.since:
            self.ask(lambda world: changes_since(world, scope, selection, since), self._show_differences, self._list)
        else:
            self.ask(question, lambda answer: self._show_history(*answer), self._list)
        if not self.explorer.is_refreshing:
            self._history, self._steps, self._differences = None, {}, []
            self._detail.clear(_NO_CHANGE, "Change")

    def enter_label(self, current: Line) -> str:
        if self._list.has_focus and self._step and isinstance(self._history, Timeline):
            return "source" if source_of(self._step.revision) else "read"
        return super().enter_label(current)

    def step_out(self) -> bool:
        was_marked, self._where = self._where.marked is not None, replace(self._where, marked=None)
        if was_marked:
            self._show_detail()
        return was_marked

    def command(self) -> str:
        selected, where, step = self._selected, self._where, self._step
        names = [selected.uri] if selected else []
        owner = selected.account if selected else str(self.scope) or None
        flags = {"side_by_side": self._arrangement == "side", "removed": self._arrangement == "removed"}
        if where.since is not None or where.other:
            return command_line(
                "diff", *names, with_=where.other and where.other.uri, since=where.since, as_=owner, **flags
            )
        if step and (where.marked or self._detail.has_focus):
            ends = sorted((where.marked or step.revision.number - 1, step.revision.number))
            return command_line("diff", step.uri, *ends, as_=step.selection.account, **flags)
        return command_line("log", *names, as_=owner)

    def table(self, world: World) -> pa.Table:
        return steps_table(steps_in(self._history)) if self._history else differences_table(self._differences)

    @action("v", "view", lambda self: self._list.lines)
    def change_view(self) -> None:
        """Show changes unified, side by side or as the lost lines alone, or show the whole text."""
        layouts = list(_LAYOUTS)
        self._arrangement = layouts[(layouts.index(self._arrangement) + 1) % len(layouts)]
        self._show_detail()

    @action("space", "mark", lambda self: isinstance(self._history, Timeline))
    def mark(self) -> None:
        """Mark this revision, to compare it with any other of the memory; or clear the mark."""
        if not (self._step and isinstance(self._history, Timeline)):
            self.explorer.tell("Only one memory's revisions can be marked. Enter opens them")
            return
        number = self._step.revision.number
        self._where = replace(self._where, marked=None if number == self._where.marked else number)
        self._show_detail()

    @action("[")
    def older(self) -> None:
        """Go to the revision below, also from the text."""
        self._list.down()

    @action("]")
    def newer(self) -> None:
        """Go to the revision above, also from the text."""
        self._list.up()

    @action("e", "since")
    def since(self) -> None:
        """Compare every memory with what it was at some time."""
        directory = self._selected if self._selected and self._selected.kind == "other" else None

        def compare(typed: str) -> None:
            if typed.strip():
                self.explorer.go(Destination(self.group, directory, Where(since=typed)))

        self.explorer.push_screen(Prompt("What has changed since", compare, self._where.since or "", TIME_HINT))

    @action("=")
    def compare_with(self) -> None:
        """Compare this memory with another."""
        one, world, scope = self.explorer.selection, self.explorer.world, self.scope
        if one is None or one.kind != "memory":
            self.explorer.tell("Move to a memory first")
            return

        def compare(other: Selection) -> None:
            self.explorer.go(Destination(self.group, one, Where(other=other)))

        title = f"Compare {short(one.uri)} with"
        self.explorer.push_screen(name_picker(title, world, scope, compare, lambda found: found.kind == "memory"))

    @action("@", "as of then", lambda self: self._step)
    def travel(self) -> None:
        """Show all memories as they were just after this revision."""
        if self._step and (time := self._step.revision.held_from):
            Traveller(self.explorer).visit(Stop(time, self._step.revision))
            self.explorer.go(Destination("memories", Selection(self._step.revision.account, self._step.revision.uri)))
        else:
            self.explorer.tell("Move to a revision that has a time first")

    @action("a", "all", lambda self: self._selected)
    def everything(self) -> None:
        """List the latest revisions of all memories."""
        self.explorer.go(Destination(self.group))

    @property
    def _step(self) -> Step | None:
        return self._steps.get(self._list.current.item) if self._steps and self._list.current else None

    def _show_history(self, found: History, lines: Lazy) -> None:
        steps = steps_in(found)
        self._history, self._steps = found, {step.key: step for step in steps}
        wanted = self._where.cursor or (steps[-1].key if isinstance(found, Timeline) else None)
        cursor = lines.find(wanted) if wanted and lines.find else None
        empty = _NO_REVISIONS + (" a lists all revisions." if self._selected else " 1 shows why.")
        self._list.show(lines, history_title(found), cursor=cursor, empty=empty)
        self._fit()

    def _show_differences(self, found: list[Difference]) -> None:
        self._differences = found
        title = "Two memories" if self._where.other else f"Since {self._where.since} · {differences_summary(found)}"
        self._list.show(differences_list(found), title, empty="No memory differs from then. e tries another time.")
        self._fit()

    def _fit(self) -> None:
        """A short list leaves its room to the text."""
        self._list.styles.max_height = max(2, len(self._list.lines)) + 2

    def _enter(self, chosen: Line) -> None:
        step = self._step
        if not (step and isinstance(self._history, Timeline)):
            self.explorer.follow_line(chosen)
        elif source := source_of(step.revision):
            self.explorer.follow(source)
        else:
            self.screen.set_focus(self._detail)

    def _show_detail(self) -> None:
        layout, step, current = self._arrangement, self._step, self._list.current
        if step:
            marked = self._steps.get((step.selection, self._where.marked or 0))
            old = step.previous
            if marked and marked is not step:
                earlier, step = sorted((marked, step), key=lambda one: one.revision.number)
                old = earlier.revision
            span = f"r{old.number} → " if old and layout else ""
            mark = f" · r{marked.revision.number} is marked" if marked else ""
            name = "" if isinstance(self._history, Timeline) else f"{uris.name(step.uri)} · "
            self._detail.set_title(f"{name}{span}r{step.revision.number} · {_LAYOUTS[layout]}{mark}")
            self.ask(lambda _: step_detail_lines(step, old, layout), self._detail.show, self._detail)
        elif self._differences:
            difference = self._differences[self._list.index]
            self._detail.set_title(f"{short(difference.uri)} · {_LAYOUTS[layout]}")
            self.ask(lambda _: difference_detail_lines(difference, layout), self._detail.show, self._detail)
        elif (other := current.selection if current else None) and other.kind == "memory":
            self._detail.set_title(short(other.uri))
            self.ask(lambda world: last_text_lines(timeline(world, other)), self._detail.show, self._detail)
        else:
            self.explorer.jobs.drop(self._detail)
            self._detail.show([current] if current and current.text else [], "Change", empty=_NO_CHANGE)


PANE = HistoryPane
