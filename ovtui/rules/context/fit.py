"""Fitting messages to a budget. The last query and its answer come first, then ever older groups, whole."""

from bisect import bisect_right
from itertools import accumulate
from typing import Literal

from msgspec import Struct

from ovtui.rules.context.messages import total
from ovtui.rules.context.shrink import floor, shrunk
from ovtui.rules.context.turns import Group, Turn, turns_of

Claim = Literal["everything", "query", "answer", "checkpoint", "step", "turn"]


class Verdict(Struct, frozen=True):
    """What became of one group. `room` is what it was offered: `None` if the search had already stopped."""

    claim: Claim
    group: Group
    kept: Group
    room: int | None

    @property
    def is_shortened(self) -> bool:
        return bool(self.kept) and self.kept is not self.group


class _Queue:
    """Groups that are taken whole and in order, until one does not fit."""

    def __init__(self, claim: Claim, groups: list[Group]) -> None:
        self._claim, self._groups = claim, groups
        self._sums = [0, *accumulate(map(total, groups))]

    def spends(self, room: int) -> int:
        return self._sums[bisect_right(self._sums, room) - 1]

    def verdicts(self, room: int) -> list[Verdict]:
        return [
            Verdict(self._claim, group, group if after <= room else [], room - before if before <= room else None)
            for group, before, after in zip(self._groups, self._sums, self._sums[1:])
        ]


class Fitter:
    """One list of messages, ready to be fitted to any budget."""

    def __init__(self, messages: Group) -> None:
        self.messages = messages
        self.tokens = total(messages)
        *older, last = turns_of(messages) or [Turn([], [])]
        *earlier, self._answer = last.steps or [[]]
        self._query = last.anchor
        self._checkpoints = [step for step in earlier if _has_checkpoint(step)]
        self._queues = (
            _Queue("step", [step for step in reversed(earlier) if not _has_checkpoint(step)]),
            _Queue("turn", [turn.messages for turn in reversed(older)]),
        )
        self._floors = floor(self._query), floor(self._answer)

    def verdicts(self, budget: int) -> list[Verdict]:
        """In the order in which the server decides. Each message is in exactly one."""
        if budget == 0 or self.tokens <= budget:
            return [Verdict("everything", self.messages, self.messages if budget else [], budget)]
        verdicts = self._essentials(budget)
        room = budget - _spent(verdicts)
        for queue in self._queues:
            verdicts += queue.verdicts(room)
            room -= queue.spends(room)
        return verdicts

    def next_budget_sparing(self, spare: int, above: int) -> int:
        """The smallest budget over `above` at which the messages leave `spare` tokens unused."""
        budget = max(above + 1, spare)
        # More budget never buys less, so what falls short at one budget rules out all those up to the shortfall.
        while (shortfall := spare - self._unused(budget)) > 0:
            budget += shortfall
        return budget

    def _unused(self, budget: int) -> int:
        if self.tokens <= budget:
            return budget - self.tokens
        room = budget - _spent(self._essentials(budget))
        for queue in self._queues:
            room -= queue.spends(room)
        return room

    def _essentials(self, budget: int) -> list[Verdict]:
        """The groups that are shortened rather than dropped."""
        verdicts: list[Verdict] = []

        def offer(claim: Claim, group: Group, room: int | None) -> bool:
            kept = None if room is None else shrunk(group, room)
            verdicts.append(Verdict(claim, group, kept or [], room))
            return bool(kept)

        offer("query", self._query, budget - self._held_for_answer(budget))
        offer("answer", self._answer, budget - _spent(verdicts))
        is_open = True
        for step in self._checkpoints:
            is_open = offer("checkpoint", step, budget - _spent(verdicts) if is_open else None)
        return [verdict for verdict in verdicts if verdict.group]

    def _held_for_answer(self, budget: int) -> int:
        """Up to half the budget, so that a long query cannot push out its answer."""
        query_floor, answer_floor = self._floors
        if query_floor + answer_floor > budget:
            return 0
        return min(total(self._answer), max(answer_floor, budget // 2), budget - query_floor)


def _spent(verdicts: list[Verdict]) -> int:
    return sum(total(verdict.kept) for verdict in verdicts)


def _has_checkpoint(step: Group) -> bool:
    return any(message.said.message_kind == "checkpoint" for message in step)
