"""Looking at the memories as they were, through a lens that every pane sees."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING

from ovtui.catalog.world import World
from ovtui.questions.past import Stop, moment_of, walk, world_at
from ovtui.render.history import stop_label
from ovtui.scope import Scope
from ovtui.tui.app import Lens
from ovtui.tui.widgets.dialogs import Prompt

if TYPE_CHECKING:
    from ovtui.tui.app import Explorer

TIME_HINT = "2026-11-02, 3d, yesterday or a snapshot's id"


class Traveller:
    """Steps that are typed ahead of the screen add up."""

    def __init__(self, explorer: Explorer) -> None:
        self.explorer = explorer
        self._start: datetime | None = None
        self._steps = 0

    @property
    def moment(self) -> datetime | None:
        world = self.explorer.world
        return world.now if world.present else None

    def visit(self, stop: Stop | None) -> None:
        lens = Lens(stop_label(stop), lambda present: world_at(present, stop.time)) if stop else None
        self.explorer.look_through(lens)

    def ask_when(self) -> None:
        self.explorer.push_screen(Prompt("Show the memories as of", self._go_to, hint=TIME_HINT))

    def step(self, direction: int, scope: Scope, top: str) -> None:
        """One change back (-1) or forward (1), among those at or under a URI."""
        is_moving = self.explorer.jobs.is_busy(self) or self.explorer.jobs.is_busy("lens")
        if not is_moving:
            self._start, self._steps = self.moment, 0
        self._steps += direction
        start, steps = self._start, self._steps
        self._travel(lambda present: walk(present, scope, top, start, steps))

    def _go_to(self, typed: str) -> None:
        def stop(present: World) -> Stop | None:
            moment = moment_of(present, typed) if typed.strip() else present.now
            return Stop(moment) if moment < present.now else None

        self._travel(stop)

    def _travel(self, destination: Callable[[World], Stop | None]) -> None:
        present = self.explorer.present
        self.explorer.work(self, lambda: [destination(present)], self.visit)
