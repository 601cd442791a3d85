"""The Recall pane's layout, and how it shows an ask. `recall.py` has the keys that change one."""

from typing import Any

import pyarrow as pa
from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.widgets import TextArea

from ovtui.catalog.world import World
from ovtui.formats.records import Message
from ovtui.questions.recall.answer import Recall, Verdict, candidate_table, candidates_with, recall, why
from ovtui.questions.recall.asking import ask_about, recent_prompts, reworded
from ovtui.render.lines import Destination, Line, line
from ovtui.render.recall import answer as render
from ovtui.render.recall.options import recall_command
from ovtui.render.recall.views import State, side_lines
from ovtui.rules.recall.asking import Ask
from ovtui.rules.recall.trial import Fate
from ovtui.scope import Scope
from ovtui.selection import Selection
from ovtui.tui.pane import Pane
from ovtui.tui.widgets.bar import Bar
from ovtui.tui.widgets.field import Editor, Field
from ovtui.tui.widgets.views import DocumentView, ListView

_TOP = Selection("", "")  # in no row, so the cursor goes to the first
_PLACEHOLDER = "Press e to type a question"
_TABLE_GUTTER = 51
_INVITATION = "Press e and type a question, or enter on something that was said. On a memory, r gives more like it."


class RecallScreen(Pane):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    RecallScreen #sides { layout: horizontal; height: 1fr; }
    RecallScreen #ranking { width: 56%; }
    RecallScreen #verdict { height: 9; }
    RecallScreen Editor { display: none; height: 35%; }
    RecallScreen.-digest Editor { display: block; }
    .-narrow RecallScreen #sides { layout: vertical; }
    .-narrow RecallScreen #ranking { width: 1fr; height: 1fr; }
    .-narrow RecallScreen #verdict { height: 7; }
    .-narrow RecallScreen #reading, .-narrow RecallScreen.-reading #verdict { display: none; }
    .-narrow RecallScreen.-reading #reading { display: block; height: 2fr; }
    .-narrow RecallScreen.-digest #ranking { display: none; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.field = Field(_PLACEHOLDER, on_change=self._retype, on_submit=lambda _: self.focus_main())
        self.reply = Editor("Reply", "Paste a rewrite model's reply (d edits, esc leaves)")
        self.candidates = ListView("Candidates", on_move=self._explain, on_enter=self._enter)
        self._controls = Bar()
        self._verdict = DocumentView("Why", id="verdict")
        self._document = DocumentView("What the model gets")
        self.state: State | None = None
        self.has_remedy = False  # for the file under the cursor
        self._scope = Scope()

    def compose(self) -> ComposeResult:
        yield from (self.field, self._controls)
        with Container(id="sides"):
            with Vertical(id="ranking"):
                yield from (self.candidates, self._verdict)
            with Vertical(id="reading"):
                yield from (self.reply, self._document)

    @property
    def selection(self) -> Selection | None:
        current = self.candidates.current
        return current.selection if current else self.state.subject if self.state else None

    @property
    def view(self) -> State | None:
        return self.state

    def open(self, selection: Selection | None, view: Any) -> None:
        """`view` may also be a question."""
        if isinstance(view, State):
            self.show(view, selection)
            return
        scope, old = self.scope, self.state
        if old and selection is None and view is None and scope == self._scope:
            self.show(old)
            return
        self._scope = scope
        subject = selection if selection and not selection.is_conversation else None

        def question(world: World) -> State:
            ask = ask_about(world, scope, selection, old.ask if old else None)
            return State(reworded(ask, view) if view else ask, subject, pinned=old.pinned if old else None)

        self.ask(question, lambda state: self.show(state, subject), self.candidates)

    def reload(self) -> None:
        if self.state and self.scope == self._scope:
            self.show(self.state)
        else:
            self.open(None, self.state and self.state.ask.request.query)

    def enter_label(self, current: Line) -> str:
        return "ask this" if current.selection and current.selection.message_id else super().enter_label(current)

    def command(self) -> str | None:
        if (state := self.state) is None:
            return None
        more: dict[str, object] = {"turns": len(state.turns) + 1} if state.turns else {}
        more |= (
            {state.view: True} if state.view in ("sweep", "ledger") else {"why": state.subject and state.subject.uri}
        )
        return recall_command(state.turns[0] if state.turns else state.ask, **more)

    def table(self, world: World) -> pa.Table | None:
        state = self.state
        return candidate_table(recall(world, state.ask)) if state and not state.ask.is_blank else None

    def change(self, **changes: Any) -> None:
        if self.state:
            self.show(replace(self.state, **changes))

    def show(self, state: State, wanted: Selection | None = None) -> None:
        """The cursor goes to `wanted`, or else stays on its row."""
        self.state, ask, self.has_remedy = state, state.ask, False
        self.field.placeholder = _PLACEHOLDER + (" that should recall the file marked ◆" if state.subject else "")
        self.set_class(state.view != "why", "-reading")
        self.set_class(state.view == "digest", "-digest")
        if self.field.value != ask.request.query and not self.field.has_focus:
            with self.field.prevent(Field.Changed):
                self.field.value = ask.request.query
        if self.reply.text != (ask.reply or "") and not self.reply.has_focus:
            with self.reply.prevent(TextArea.Changed):
                self.reply.text = ask.reply or ""
        self.ask(lambda world: side_lines(world, state), lambda read: self._document.show(*read), self._document)
        if ask.is_blank:
            self._controls.show([line(*render.asker_spans(ask))])
            self._verdict.clear(_INVITATION)
            self.ask(lambda world: recent_prompts(world, ask.caller), self._show_prompts, self.candidates)
            return

        world = self.explorer.world
        self.explorer.work(
            self.candidates,
            lambda: [(recall(world, ask), candidates_with(world, ask, state.subject))],
            lambda answer: self._show_candidates(state, *answer, wanted),
            lambda cause: self._show_refusal(ask, cause),
        )

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        event.stop()
        if self.state:
            self.change(ask=replace(self.state.ask, reply=self.reply.text or None))

    def _retype(self, query: str) -> None:
        if (state := self.state) and query != state.ask.request.query:
            self.show(replace(state, ask=reworded(state.ask, query)), state.subject or _TOP)

    def _show_prompts(self, prompts: list[Message]) -> None:
        self.candidates.show(render.prompt_lines(prompts), "Lately said", keep=True, empty="Nothing was said yet.")

    def _show_refusal(self, ask: Ask, cause: str) -> None:
        self._controls.show([line(*render.asker_spans(ask), " · ".join(["", *render.settings_of(ask)]))])
        self.candidates.say(cause, "No answer")
        self._verdict.clear("S changes a setting, and P puts them all back.")

    def _show_candidates(self, state: State, answer: Recall, fates: list[Fate], wanted: Selection | None) -> None:
        self._controls.show(lambda width: render.control_lines(state.ask, answer, width))
        room = max(16, (self.candidates.size.width or self.app.size.width - 2) - _TABLE_GUTTER)
        lines = render.candidate_lines(fates, answer, state.subject, room)
        served = sum(fate.fate == "served" for fate in fates)
        cursor = (lines.find and lines.find(wanted)) or 0 if wanted else None
        title, empty = f"{served:,} served of {len(fates):,}", render.nothing_found(answer)
        self.candidates.show(lines, title, cursor=cursor, keep=not wanted, header=render.TABLE_HEADER, empty=empty)
        if not fates:
            self._verdict.clear("With no candidates there is no verdict. W asks about any file by its name.")

    def _explain(self, current: Line) -> None:
        if self.state and not self.state.ask.is_blank and (subject := current.selection):
            ask = self.state.ask
            self.ask(lambda world: why(world, ask, subject), self._show_verdict, self._verdict)

    def _show_verdict(self, verdict: Verdict) -> None:
        self.has_remedy = bool(verdict.changes)
        self._verdict.show(render.verdict_lines(verdict))

    def _enter(self, chosen: Line) -> None:
        if chosen.selection and chosen.selection.message_id:
            self.explorer.go(Destination(self.group, chosen.selection))
        else:
            self.explorer.follow_line(chosen)
