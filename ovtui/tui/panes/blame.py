from collections.abc import Iterator
from typing import Any

import pyarrow as pa
from textual.app import ComposeResult

from ovtui.catalog.world import World
from ovtui.questions.blame import Blame, Contribution, blame, contribution, line_for, memories_near
from ovtui.render.blame import (
    blame_lines,
    blame_table,
    blame_title,
    contribution_lines,
    contribution_title,
    memory_choices,
    message_of,
    source_lines,
)
from ovtui.render.lines import Line
from ovtui.render.words import command_line
from ovtui.rules.blame.attribution import BlamedLine
from ovtui.selection import Selection
from ovtui.tui.actions import action
from ovtui.tui.pane import Pane
from ovtui.tui.widgets.views import DocumentView

_MOST_MEMORIES = (15, 40)  # that are searched for the lines of a session, at first and in the end
_ROOM_FOR_DATES = 110


class BlamePane(Pane):
    """Why does it believe this? Each line of a memory, with the revision and the archive that wrote it and the
    messages that most likely said it. Enter jumps to the message in its transcript.

    A message is "derived" where an event names or quotes it, and "inferred" where only its words point to it.
    ▲ marks a line that only the assistant said, and ? one that no message resembles.

    On a message, an archive or a session, it shows the lines of memory that came from there.
    """

    group = "blame"

    DEFAULT_CSS = "BlamePane #sources { height: 40%; max-height: 16; }"

    def __init__(self) -> None:
        super().__init__()
        self._lines = DocumentView("Blame", on_move=self._explain, on_enter=self._enter)
        self._sources = DocumentView("Source", id="sources")
        self._selected: Selection | None = None
        self._revision: int | None = None
        self._answer: Blame | Contribution | None = None

    def compose(self) -> ComposeResult:
        yield from (self._lines, self._sources)

    @property
    def selection(self) -> Selection | None:
        return self._selected

    @property
    def view(self) -> tuple[int | None, int]:
        """The revision, unless it is the last, and the number of the line under the cursor."""
        return self._revision, self._lines.index + 1

    def open(self, selection: Selection | None, view: Any) -> None:
        self._revision, number = view or (None, None)
        if selection != self._selected:
            self._answer = None
            self._sources.say("The message behind the selected line appears here.", "Source")
        self._selected, cursor = selection, None if number is None else number - 1
        revision, scope = self._revision, self.scope
        self._sources.display = selection is not None and (selection.kind == "memory" or selection.is_conversation)
        if selection and selection.kind == "memory":
            self.ask(lambda world: blame(world, selection, revision), lambda b: self._show(b, cursor), self._lines)
        elif selection and selection.is_conversation:
            self.ask_in_steps(
                lambda world: _contributions(world, selection),
                lambda found: self._show_contribution(found, cursor),
                self._lines,
            )
        else:
            self.ask(lambda w: memories_near(w, scope, selection), lambda m: self._offer(m, cursor), self._lines)

    def command(self) -> str | None:
        if not (self._answer and (selected := self._selected)):
            return None
        options = {"revision": self._revision, "message": selected.message_id}
        return command_line("blame", selected.uri, as_=selected.account, **options)

    def table(self, world: World) -> pa.Table | None:
        return blame_table(self._answer.account, self._answer.lines) if self._answer else None

    def enter_label(self, current: Line) -> str:
        if not self._lines.has_focus:
            return super().enter_label(current)
        if isinstance(self._answer, Blame) and (blamed := self._blamed):
            return "message" if blamed.messages else "commit" if blamed.archives else "history"
        return "blame" if current.target else ""

    def on_resize(self) -> None:
        if isinstance(self._answer, Blame):
            self._lines.show(blame_lines(self._answer.lines, is_narrow=self._is_narrow), keep=True)

    @action("[", "revision", lambda self: self._has_revisions)
    def older(self) -> None:
        """Blame the revision before this one."""
        if isinstance(self._answer, Blame):
            self._go_to_revision(self._answer, (self._revision or self._answer.latest) - 1)

    @action("]", "revision", lambda self: self._has_revisions)
    def newer(self) -> None:
        """Blame the revision after this one."""
        if isinstance(self._answer, Blame):
            self._go_to_revision(self._answer, (self._revision or self._answer.latest) + 1)

    @action("{")
    def before_line(self) -> None:
        """Blame the memory as it was just before this line was written."""
        if isinstance(self._answer, Blame) and (blamed := self._blamed):
            self._go_to_revision(self._answer, blamed.revision - 1)

    @action("}")
    def latest(self) -> None:
        """Blame the last revision."""
        if isinstance(self._answer, Blame):
            self._go_to_revision(self._answer, self._answer.latest)

    @property
    def _has_revisions(self) -> bool:
        return isinstance(self._answer, Blame) and self._answer.latest > 1

    @property
    def _is_narrow(self) -> bool:
        return self.app.size.width < _ROOM_FOR_DATES

    @property
    def _blamed(self) -> BlamedLine | None:
        current = self._lines.current
        if current and isinstance(self._answer, Blame):
            return self._answer.lines[self._lines.index]
        return current.item if current and isinstance(current.item, BlamedLine) else None

    def _go_to_revision(self, shown: Blame, number: int) -> None:
        if 1 <= number <= shown.latest:
            self.open(self._selected, (None if number == shown.latest else number, self._lines.index + 1))
        else:
            self.explorer.tell(f"There is no {'earlier' if number < 1 else 'later'} revision")

    def _show(self, answer: Blame, cursor: int | None) -> None:
        if cursor is None:
            cursor = line_for(answer.lines, self.explorer.phrase_for(Selection(answer.account, answer.uri)))
        self._sources.say("There is no line to trace.", "Source")
        self._revision = None if answer.revision == answer.latest else answer.revision
        self._answer, lines = answer, blame_lines(answer.lines, is_narrow=self._is_narrow)
        self._lines.show(lines, blame_title(answer), cursor=cursor, empty="This revision has no text. [ goes back.")

    def _show_contribution(self, found: Contribution, cursor: int | None) -> None:
        is_more = isinstance(self._answer, Contribution)
        self._answer = found
        self._sources.say("There is no line to trace.", "Source")
        first = 1 if found.lines else 2 if found.lost else 0  # below the headings
        if cursor is None and not is_more:
            cursor = first
        self._lines.show(contribution_lines(found), contribution_title(found), cursor=cursor, keep=is_more)

    def _offer(self, memories: pa.Table, cursor: int | None) -> None:
        title, empty = f"Choose a memory to blame · {memories.num_rows:,}", "There are no memories yet. 1 shows why."
        self._lines.show(memory_choices(memories, self.group), title, cursor=cursor, empty=empty)

    def _explain(self, _: Line) -> None:
        if self._answer and (blamed := self._blamed):
            self._sources.show(source_lines(self._answer.account, blamed), f"Source of line {blamed.number}")
        else:
            self._sources.say("Enter blames the memory under the cursor.", "Source")

    def _enter(self, chosen: Line) -> None:
        if not (isinstance(self._answer, Blame) and (blamed := self._blamed)):
            self.explorer.follow_line(chosen)
        elif blamed.messages:
            self.explorer.follow(message_of(self._answer.account, blamed.messages[0]))
        elif blamed.archives:
            self.explorer.follow(Selection(self._answer.account, blamed.archives[0]))
        else:
            self.explorer.switch_to("history")


def _contributions(world: World, selection: Selection) -> Iterator[Contribution]:
    for most in _MOST_MEMORIES:
        yield (found := contribution(world, selection, most))
        if found.examined == len(found.memories):
            return


PANE = BlamePane
