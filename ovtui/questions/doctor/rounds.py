"""Keeping findings fresh while a workspace changes, without spending the machine on it."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from weakref import ref

from ovtui.catalog.world import World
from ovtui.questions.doctor.checks import Check
from ovtui.questions.doctor.findings import Group, Report, report_of, run_check
from ovtui.scope import Scope

_REST = 50  # a check rests this many times as long as it ran


@dataclass(frozen=True)
class _Outcome:
    groups: list[Group]
    world: ref[World]
    due: float


class Rounds:
    """Quick checks follow every change and slow ones catch up later. Findings stand until their check runs again."""

    def __init__(self, scope: Scope, checks: Sequence[Check], clock: Callable[[], float] = time.monotonic) -> None:
        self._scope = scope
        self._checks = checks
        self._clock = clock
        self._outcomes: dict[str, _Outcome] = {}

    def due(self, world: World) -> list[Check]:
        """The checks that have not seen this world, and have rested."""
        world = world.present or world
        return [
            check
            for check in self._checks
            if not (last := self._outcomes.get(check.name)) or (last.world() is not world and last.due <= self._clock())
        ]

    def run(self, world: World) -> Iterator[Report]:
        """The report so far, after each check that is due."""
        world = world.present or world
        for check in self.due(world):
            start = self._clock()
            groups = run_check(world, self._scope, check)
            end = self._clock()
            self._outcomes[check.name] = _Outcome(groups, ref(world), end + _REST * (end - start))
            found = (group for outcome in self._outcomes.values() for group in outcome.groups)
            yield report_of(found, len(self._checks), len(self._checks) - len(self._outcomes))
