from collections.abc import Iterator
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal

from ovtui.catalog.world import World
from ovtui.questions.overview.counts import Counts, Stage, counts, indexed_stage
from ovtui.questions.overview.owners import Owner, holdings
from ovtui.render.lines import BLANK, chain
from ovtui.render.overview import activity_lines, funnel_lines, holding_lines, owner_lines
from ovtui.selection import Selection
from ovtui.tui.pane import Pane
from ovtui.tui.widgets.views import ListView


class OverviewPane(Pane):
    """Is memory working at all? Enter on any number opens the rows that it counts."""

    group = "overview"

    DEFAULT_CSS = "OverviewPane #flow { height: 8; }"

    def __init__(self) -> None:
        super().__init__()
        self._funnel, self._activity = ListView("From talk to recall"), ListView("Over time")
        self._holdings = ListView("What is here")

    def compose(self) -> ComposeResult:
        with Horizontal(id="flow"):
            yield from (self._funnel, self._activity)
        yield self._holdings

    def open(self, selection: Selection | None, view: Any) -> None:
        scope = self.scope

        def question(world: World) -> Iterator[tuple[Counts, list[Owner], Stage | None]]:
            yield counts(world, scope), holdings(world, scope), None
            yield counts(world, scope), holdings(world, scope), indexed_stage(world, scope)

        self.ask_in_steps(question, lambda answer: self._show(*answer), self._funnel)

    def _show(self, found: Counts, owners: list[Owner], indexed: Stage | None) -> None:
        width = self.app.size.width // 2 - 4
        self._funnel.show(funnel_lines([*found.funnel, *filter(None, [indexed])], None, width, losses=False), keep=True)
        self._activity.show(activity_lines(found, width, 1), keep=True)
        self._holdings.show(chain(owner_lines(owners), [BLANK], holding_lines(found, width)), keep=True)


PANE = OverviewPane
