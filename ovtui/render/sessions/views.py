"""The views of one moment of a session, of which the explorer shows one beside the transcript."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from ovtui.catalog.world import World
from ovtui.questions.archive import commit
from ovtui.questions.context import DEFAULT_BUDGET, Context, ContextRequest
from ovtui.render.lines import Line, chain, muted
from ovtui.render.sessions.algorithm import STAGES, stage_lines
from ovtui.render.sessions.archive import commit_lines
from ovtui.render.sessions.context import context_command, model_lines, warning_lines
from ovtui.render.sessions.messages import Showing
from ovtui.render.sessions.previews import plan_lines, planner_lines, retention_words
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

    @property
    def request(self) -> ContextRequest:
        return ContextRequest(self.session, self.budget, self.step, self.server)


def side_view(world: World, look: Look, context: Context, showing: Showing) -> tuple[str, Sequence[Line]]:
    """Its title and its lines."""
    match look.side:
        case "model":
            return "What the model gets", model_lines(context, showing)
        case "algorithm":
            lines = chain(warning_lines(context), stage_lines(context, showing, look.stage))
            return f"Algorithm, stage {look.stage + 1} of {len(STAGES)}", lines
        case "commit":
            return "If committed here", plan_lines(context.commit(look.retention), look.retention, showing)
        case "planner":
            return "What the planner sees", planner_lines(context.planner)
    if (number := _archive_number(look, context)) is None:
        return "Archive", [muted("Nothing had been committed by this step.")]
    return "Archive, as it is now", commit_lines(commit(world, look.session, number))


def side_command(look: Look, context: Context) -> str:
    if look.side == "archive" and (number := _archive_number(look, context)) is not None:
        return command_line("archive", look.session.uri, number, as_=look.session.account)
    settings = retention_words(look.retention) if look.side == "commit" else None
    return context_command(
        look.request, explain=look.side == "algorithm", planner=look.side == "planner", commit=settings
    )


def _archive_number(look: Look, context: Context) -> int | None:
    archives = context.gathered.session.archives
    return archives[-1].number if look.archive is None and archives else look.archive
