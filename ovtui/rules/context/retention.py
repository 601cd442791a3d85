"""What a commit would archive, and what it would keep live."""

from typing import Literal

from msgspec import Struct

from ovtui.rules.context.messages import total
from ovtui.rules.context.turns import Group, Turn, joined, turns_of

_LARGEST_CHECKPOINT = 1024


class Retention(Struct, frozen=True):
    """A commit's settings. `keep` belongs to the mode `recent`, and the rest to `turn_budget`."""

    mode: Literal["recent", "turn_budget", "reset"] = "recent"
    keep: int = 0
    turns: int = 3
    tokens: int = 12_000
    tail: int = 1


class Plan(Struct, frozen=True):
    """Where a turn is split, its query is both archived and kept, and a checkpoint will summarise `sources`."""

    archived: Group
    retained: Group
    sources: Group = []
    is_over_budget: bool = False


def plan(live: Group, retention: Retention) -> Plan:
    if retention.mode != "turn_budget":
        split = max(0, len(live) - (retention.keep if retention.mode == "recent" else 0))
        return Plan(live[:split], live[split:])
    if not live or not retention.turns:
        return Plan(live, [])
    turns = turns_of(live)
    recent = [turn.messages for turn in turns[-retention.turns :]]
    if kept := _newest_within(recent, retention.tokens):
        return Plan(live[: len(live) - len(kept)], kept)
    return _split(live, turns[-1], retention) if turns[-1].anchor else Plan(live, [])


def _split(live: Group, turn: Turn, retention: Retention) -> Plan:
    tail = max(1, retention.tail)
    earlier, ending = turn.steps[:-tail], joined(turn.steps[-tail:])
    for_checkpoint = min(_LARGEST_CHECKPOINT, retention.tokens // 4)
    middle = _newest_within(earlier, retention.tokens - for_checkpoint - total(turn.anchor + ending))
    retained = turn.anchor + middle + ending
    start = len(live) - len(turn.messages)
    sources = live[start + 1 : len(live) - len(middle) - len(ending)]
    archived = live[:start] + (turn.anchor + sources if sources else [])
    return Plan(archived, retained, sources, total(retained) > retention.tokens)


def _newest_within(groups: list[Group], budget: int) -> Group:
    start = len(groups)
    while start and (budget := budget - total(groups[start - 1])) >= 0:
        start -= 1
    return joined(groups[start:])
