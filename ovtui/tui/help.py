"""Help and the palette, from the actions that are declared."""

import inspect
from collections.abc import Sequence

from ovtui.render.lines import BLANK, Line, heading, line, muted
from ovtui.tui.actions import Action

_GROUPS = {
    "ask": "Ask about the selection",
    "view": "In a list or a text",
    "take": "Take it with you",
    "watch": "Watching",
    "app": "Everywhere",
}
_BASICS = "Enter goes deeper and escape comes back. Tab moves to the next box. The footer has the keys at hand."


def group_title(action: Action) -> str:
    return _GROUPS.get(action.group, "In this pane")


def help_lines(about: str, actions: Sequence[Action]) -> list[Line]:
    lines = [line(" ".join(paragraph.split())) for paragraph in inspect.cleandoc(about).split("\n\n")]
    lines.append(muted(_BASICS))
    for title in dict.fromkeys(map(group_title, actions)):
        lines += [BLANK, heading(title)]
        for action in actions:
            if group_title(action) == title and action.keys:
                lines.append(line(action.help, gutter=(f"{' '.join(action.shown_keys):<17} ", "key")))
    return lines


def palette_lines(actions: Sequence[Action]) -> list[Line]:
    return [line(action.help, right=(" ".join(action.shown_keys[:1]), "key"), item=action.id) for action in actions]
