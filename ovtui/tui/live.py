"""Keeps the explorer's world in step with the workspace."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ovtui.render.lines import Span
from ovtui.selection import Selection

if TYPE_CHECKING:
    from ovtui.catalog.world import World
    from ovtui.tui.app import Explorer


class Live:
    group = "watch"

    def __init__(self, explorer: Explorer) -> None:
        self._explorer = explorer

    def start(self, world: World) -> None:
        """Called once, with the first world."""

    def stop(self) -> None:
        """Called when the explorer closes."""

    def status(self) -> Span:
        return "not watching", "muted"

    def is_changed(self, selection: Selection | None) -> bool:
        return False
