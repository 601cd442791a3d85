"""Choosing a memory, a session or a file by its name."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ovtui.render.lines import Line, line
from ovtui.render.words import short
from ovtui.scope import Scope
from ovtui.selection import Selection
from ovtui.tui.widgets.dialogs import Picker

if TYPE_CHECKING:
    from ovtui.catalog.world import World


def name_picker(
    title: str,
    world: World,
    scope: Scope,
    chosen: Callable[[Selection], object],
    only: Callable[[Selection], bool] | None = None,
) -> Picker:
    def options(typed: str) -> list[Line]:
        from ovtui.questions.selection import find_by_name

        return [_name_line(found) for found in filter(only, find_by_name(world, scope, typed))]

    return Picker(title, options, lambda picked: chosen(picked.item))


def _name_line(found: Selection) -> Line:
    return line(short(found.uri), right=(f"{found.kind} · {found.place.user or found.account}", "muted"), item=found)
