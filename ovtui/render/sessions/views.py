"""The views of one moment of a session, of which the explorer shows one beside the transcript."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.formats.opencode import HostSession
from ovtui.questions.archive import commit
from ovtui.questions.context import DEFAULT_BUDGET, Context, ContextRequest, context
from ovtui.questions.conversation import session_of
from ovtui.render.lines import BLANK, Line, chain, muted
from ovtui.render.sessions.algorithm import FIT, STAGES, stage_lines
from ovtui.render.sessions.archive import commit_lines
from ovtui.render.sessions.context import context_command, marks_of, model_lines, rules_line, warning_lines
from ovtui.render.sessions.listing import host_lines
from ovtui.render.sessions.messages import Showing, ToolCall
from ovtui.render.sessions.previews import plan_lines, planner_lines, retention_words
from ovtui.render.sessions.transcript import Script
from ovtui.render.words import command_line
from ovtui.rules.context.retention import Retention
from ovtui.rules.release import Release
from ovtui.selection import Selection

Side = Literal["model", "algorithm", "archive", "commit", "planner"]
SIDES: tuple[Side, ...] = ("model", "algorithm", "archive", "commit", "planner")


class Look(Struct, frozen=True):
    """How a session is being looked at. With no `archive`, the archive view shows the latest at that step."""

    session: Selection
    step: int | None = None
    budget: int = DEFAULT_BUDGET
    server: Release | None = None
    side: Side = "model"
    stage: int = 0
    archive: int | None = None
    retention: Retention = Retention()
    opened: frozenset[ToolCall] = frozenset()

    @property
    def request(self) -> ContextRequest:
        return ContextRequest(self.session, self.budget, self.step, self.server)

    def turned_to(self, selection: Selection) -> "Look":
        """The present of another session, message or archive, under the same settings."""
        number = selection.place.archive_number
        side: Side = "model" if number is None else "archive"
        session = session_of(selection) or selection
        return Look(session, None, self.budget, self.server, side, 0, number, self.retention)


@dataclass(frozen=True)
class Scene:
    """All that the explorer shows of one moment."""

    look: Look
    context: Context
    script: Script
    said: Sequence[Line]
    title: str
    side: Sequence[Line]

    def lines_of(self, wanted: Selection | int) -> range:
        """Where a step, a message or an archive is in the transcript. Anything else is at this moment."""
        step = wanted if isinstance(wanted, int) else self.script.step_of(wanted)
        return self.script.lines_of(self.context.step if step is None else step)


def scene(world: World, look: Look, hosts: Sequence[HostSession], before: Scene | None) -> Scene:
    """The transcript of the scene `before` is used again if it is the same one."""
    found = context(world, look.request)
    showing = Showing(look.session, found.conversation.stored_outputs, look.opened)
    is_same = before and (before.script.conversation, before.script.showing) == (found.conversation, showing)
    script = before.script if before and is_same else Script(found.conversation, showing)
    marks = marks_of(found, before_fit=look.side == "algorithm" and look.stage < FIT)
    title, side = _side(world, look, found, showing)
    behind = [host_lines(host) for host in hosts if host.session_id == uris.name(look.session.uri)]
    if look.side == "model":
        side = chain(*behind, side, [BLANK, rules_line(found)])
    return Scene(look, found, script, script.lines(marks), title, side)


def _side(world: World, look: Look, found: Context, showing: Showing) -> tuple[str, Sequence[Line]]:
    """Its title and its lines."""
    match look.side:
        case "model":
            return "What the model gets", model_lines(found, showing)
        case "algorithm":
            lines = chain(warning_lines(found), stage_lines(found, showing, look.stage))
            return f"Algorithm, stage {look.stage + 1} of {len(STAGES)}", lines
        case "commit":
            return "If committed here", plan_lines(found.commit(look.retention), look.retention, showing)
        case "planner":
            return "What the planner sees", planner_lines(found.planner)
    if (number := _archive_number(look, found)) is None:
        return "Archive", [muted("Nothing had been committed by this step.")]
    return "Archive, as it is now", commit_lines(commit(world, look.session, number))


def side_command(look: Look, found: Context) -> str:
    if look.side == "archive" and (number := _archive_number(look, found)) is not None:
        return command_line("archive", look.session.uri, number, as_=look.session.account)
    settings = retention_words(look.retention) if look.side == "commit" else None
    return context_command(
        look.request, explain=look.side == "algorithm", planner=look.side == "planner", commit=settings
    )


def _archive_number(look: Look, found: Context) -> int | None:
    archives = found.gathered.session.archives
    return archives[-1].number if look.archive is None and archives else look.archive
