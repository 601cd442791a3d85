"""Each action is declared once, on its method. Keys, footer, palette, help and the key reference come from there."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from textual import events

F = TypeVar("F", bound=Callable[..., Any])

_SHOWN_KEYS = {"escape": "esc", "left": "←", "right": "→", "up": "↑", "down": "↓", "pageup": "pgup", "pagedown": "pgdn"}


@dataclass(frozen=True)
class Action:
    """`label` is its word in the footer; one without a label is left out of it."""

    id: str
    keys: tuple[str, ...]
    help: str
    label: str = ""

    @property
    def shown_keys(self) -> list[str]:
        return [_SHOWN_KEYS.get(key, key) for key in self.keys]


@dataclass(frozen=True)
class Bound:
    action: Action
    run: Callable[[], object]


def action(keys: str, label: str = "") -> Callable[[F], F]:
    """Declare a method that takes no arguments. `keys` are separated by spaces, and its docstring is its help."""

    def declare(method: F) -> F:
        method.__dict__["declared"] = Action(
            method.__name__, tuple(keys.split()), (method.__doc__ or "").rstrip("."), label
        )
        return method

    return declare


def actions_of(owner: type) -> tuple[Action, ...]:
    """In the order of declaration. An id is the class's `group` and the method's name."""
    declared = {}
    for cls in reversed([cls for cls in owner.__mro__ if hasattr(cls, "group")]):
        for name, member in vars(cls).items():
            if isinstance(found := getattr(member, "__dict__", {}).get("declared"), Action):
                declared[name] = replace(found, id=f"{cls.group}.{name}")
    return tuple(declared.values())


class Keymap:
    def __init__(self, remapped: Mapping[str, tuple[str, ...]]) -> None:
        self._remapped = remapped

    def bind(self, owners: Iterable[object]) -> list[Bound]:
        """The owners' actions. A key belongs to whoever the user gave it to, else to the first owner that wants it."""
        found = [(action, owner) for owner in owners for action in actions_of(type(owner))]
        taken = {key for action, _ in found for key in self._remapped.get(action.id, ())}
        bound = []
        for action, owner in found:
            keys = self._remapped.get(action.id, tuple(key for key in action.keys if key not in taken))
            taken.update(keys)
            bound.append(Bound(replace(action, keys=keys), getattr(owner, action.id.partition(".")[2])))
        return bound


def key_name(event: events.Key) -> str:
    """A printable key is its character, so that `?` and `G` are written as they are typed."""
    return event.character if event.is_printable and event.character and event.key != "space" else event.key
