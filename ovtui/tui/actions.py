"""Each action is declared once, on its method. Keys, footer, palette, help and the key reference come from there."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeVar

from textual import events

F = TypeVar("F", bound=Callable[..., Any])

_SHOWN_KEYS = {"escape": "esc", "left": "←", "right": "→", "up": "↑", "down": "↓", "pageup": "pgup", "pagedown": "pgdn"}


@dataclass(frozen=True)
class Action:
    """`label` is its word in the footer, where it stands while `when` holds of its owner. Neighbours may share one."""

    id: str
    keys: tuple[str, ...]
    help: str
    label: str = ""
    when: Callable[[Any], object] | None = None

    @property
    def group(self) -> str:
        return self.id.partition(".")[0]

    @property
    def shown_keys(self) -> list[str]:
        return [_SHOWN_KEYS.get(key, key) for key in self.keys]


@dataclass(frozen=True)
class Bound:
    action: Action
    owner: object

    def run(self) -> None:
        getattr(self.owner, self.action.id.partition(".")[2])()

    @property
    def is_hinted(self) -> bool:
        action = self.action
        return bool(action.label and action.keys and (action.when is None or action.when(self.owner)))


def action(keys: str, label: str = "", when: Callable[[Any], object] | None = None) -> Callable[[F], F]:
    """Declare a method that takes no arguments. `keys` are separated by spaces, and its docstring is its help."""

    def declare(method: F) -> F:
        method.__dict__["declared"] = Action(
            method.__name__, tuple(keys.split()), (method.__doc__ or "").rstrip("."), label, when
        )
        return method

    return declare


@cache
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
        kinds: list[tuple[type, object]] = [(type(owner), owner) for owner in owners]
        found = [(action, owner) for kind, owner in kinds for action in actions_of(kind)]
        taken = {key for action, _ in found for key in self._remapped.get(action.id, ())}
        bound = []
        for action, owner in found:
            keys = self._remapped.get(action.id, tuple(key for key in action.keys if key not in taken))
            taken.update(keys)
            bound.append(Bound(replace(action, keys=keys), owner))
        return bound


def key_name(event: events.Key) -> str:
    """A printable key is its character, so that `?` and `G` are written as they are typed."""
    return event.character if event.is_printable and event.character and event.key != "space" else event.key
