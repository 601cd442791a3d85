"""What the query planner is shown of a session when a search names it."""

from msgspec import Struct

from ovtui.rules.context.messages import Said, body_of
from ovtui.rules.context.turns import Group

_RECENT = 5
_LONGEST_OVERVIEW = 30_000
_CUT_MARK = "\n...(truncated)"


class Slot(Struct, frozen=True):
    """A recent message. One with no text uses its slot and shows nothing."""

    id: str
    role: str
    line: str | None


class PlannerView(Struct, frozen=True):
    """With no overview and no messages, the planner is not called."""

    overview: str
    slots: list[Slot]
    is_called: bool


def planner_view(overview: str, messages: Group) -> PlannerView:
    if len(overview) > _LONGEST_OVERVIEW:
        overview = overview[: _LONGEST_OVERVIEW - len(_CUT_MARK)] + _CUT_MARK
    return PlannerView(overview, [_slot(message.said) for message in messages[-_RECENT:]], bool(overview or messages))


def _slot(said: Said) -> Slot:
    first = next((body_of(part) for part in said.parts if part["type"] == "text"), "")
    return Slot(said.id, said.role, f"[{said.role}]: {first}" if first else None)
