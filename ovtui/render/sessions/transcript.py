"""Everything that was said, with the commits between."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ovtui.formats.records import LedgerEntry
from ovtui.formats.values import Json, as_text
from ovtui.questions.conversation import Change, Conversation, Transcript
from ovtui.render.lines import Destination, Lazy, Line, Span, line, text
from ovtui.render.safety import visible
from ovtui.render.sessions.messages import (
    Row,
    Showing,
    part_rows,
    readable,
    readable_input,
    rows_as_lines,
    said_at,
    speaker,
)
from ovtui.render.words import count, short, when
from ovtui.rules.context.messages import Costed, Said
from ovtui.rules.context.stored import StoredArchive
from ovtui.rules.context.timeline import Step
from ovtui.selection import Selection

STATES: dict[str, Span] = {
    "completed": ("✓ completed", "ok"),
    "failed": ("✗ failed", "error"),
    "pending": ("… pending", "warning"),
    "reset": ("↺ reset", "info"),
}
_OPERATIONS = {"add": ("+ ", "added"), "update": ("~ ", "changed"), "delete": ("- ", "removed")}

# What stands before a step's first line and at its end, and whether the step is dimmed.
Marks = Callable[[Step], tuple[Span, Span | None, bool]]


class Script:
    """A session laid out once, so that moving through time changes only its marks."""

    def __init__(self, conversation: Conversation, showing: Showing) -> None:
        self.conversation, self.showing = conversation, showing
        self._steps = conversation.timeline.steps
        self._rows: list[Row] = self._recalls(0)
        self._starts: list[int] = []
        for step in self._steps:
            self._starts.append(len(self._rows))
            event = step.event
            self._rows += self._message(step, event.said) if isinstance(event, Costed) else self._commit(step, event)

    def lines(self, marks: Marks | None = None) -> Sequence[Line]:
        if marks is None:
            return rows_as_lines(self._rows)

        def make(index: int) -> Line:
            shown, number = self._rows[index](), self.step_at(index)
            if not number:
                return shown
            before, after, is_dimmed = marks(self._steps[number - 1])
            if is_dimmed:
                shown = replace(shown, text=text((shown.text.plain, "muted")))
            if index == self.lines_of(number).start:
                return replace(shown, gutter=text(before), right=text(after) if after else None)
            return shown

        return Lazy(len(self._rows), make)

    def step_at(self, index: int) -> int:
        return bisect_right(self._starts, index)

    def lines_of(self, step: int) -> range:
        start = self._starts[step - 1] if step else 0
        return range(start, self._starts[step] if step < len(self._starts) else len(self._rows))

    def selection_at(self, index: int) -> Selection:
        if not (number := self.step_at(index)):
            return self.conversation.session
        event = self._steps[number - 1].event
        account = self.conversation.session.account
        return self.showing.target(event.said) if isinstance(event, Costed) else Selection(account, event.uri)

    def step_of(self, selection: Selection) -> int | None:
        wanted = selection.message_id or selection.uri
        names = ((s.number, s.event.id if isinstance(s.event, Costed) else s.event.uri) for s in self._steps)
        return next((number for number, name in names if name == wanted), None)

    def _message(self, step: Step, said: Said) -> list[Row]:
        return [partial(self._header, step, said), *part_rows(said, self.showing), *self._recalls(step.messages)]

    def _header(self, step: Step, said: Said) -> Line:
        return line(
            (f"{step.number} ", "muted"),
            speaker(said),
            said_at(said),
            target=self.showing.target(said),
            item=step.number,
        )

    def _recalls(self, messages: int) -> list[Row]:
        return [partial(_recall_line, entry) for entry in self.conversation.recalls.get(messages, ())]

    def _commit(self, step: Step, archive: StoredArchive) -> list[Row]:
        account = self.conversation.session.account
        rows: list[Row] = [partial(_commit_line, account, step.number, archive)]
        error = as_text(archive.marker.get("error")) if archive.state == "failed" else None
        for trouble in filter(None, [error, archive.log.flaw and f"messages.jsonl, {archive.log.flaw}"]):
            rows.append(partial(line, (trouble[:300], "error"), gutter="  ", target=Selection(account, archive.uri)))
        return rows + [partial(change_line, account, one) for one in self.conversation.changes.get(archive.uri, ())]


def change_line(account: str, change: Change) -> Line:
    history = Destination("history", Selection(account, change.uri))
    return line((short(change.uri), "uri"), gutter=text("  ", _OPERATIONS[change.operation]), target=history)


def transcript_lines(messages: list[Said], showing: Showing) -> Sequence[Line]:
    """Messages alone, without the steps around them."""
    rows: list[Row] = []
    for said in messages:
        rows += [partial(line, speaker(said), said_at(said)), *part_rows(said, showing)]
    return rows_as_lines(rows)


def as_markdown(transcript: Transcript) -> Iterator[str]:
    yield visible(f"# {short(transcript.uri)}\n\n{transcript.uri}\n")
    for said in transcript.messages:
        yield visible(f"\n## {text(speaker(said), said_at(said)).plain}\n")
        yield from (visible(f"\n{_markdown_part(part)}\n".replace("\r\n", "\n")) for part in said.parts)


def _markdown_part(part: Json) -> str:
    if part["type"] == "context":
        return f"Context from {part['uri']}:\n\n{_fenced(readable(part))}"
    if part["type"] != "tool":
        return readable(part)
    blocks = [f"Tool call: {part['tool_name']} ({part['tool_status']})"]
    if part.get("tool_input"):
        blocks.append(_fenced(readable_input(part), "json"))
    return "\n\n".join([*blocks, _fenced(readable(part))] if part.get("tool_output") else blocks)


def _fenced(content: str, language: str = "") -> str:
    """With a longer fence than any inside."""
    fence = "`" * max([2, *map(len, re.findall("`+", content))]) + "`"
    return f"{fence}{language}\n{content}\n{fence}"


def _commit_line(account: str, number: int, archive: StoredArchive) -> Line:
    size = "" if archive.state == "reset" else f"  {count(len(archive.log.messages), 'message')}"
    time = f"  {when(archive.committed_at)}" if archive.committed_at else ""
    spans = (f"{number} ", "muted"), (archive.name, "heading"), " ", STATES[archive.state], (size + time, "time")
    return line(*spans, target=Selection(account, archive.uri), item=number)


def _recall_line(entry: LedgerEntry) -> Line:
    spans = ("recalled ", "muted"), (short(entry.uri), "uri"), (f" as {entry.detail}" if entry.detail else "", "muted")
    return line(*spans, gutter=("  ← ", "muted"), target=Selection(entry.account, entry.uri))
