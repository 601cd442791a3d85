"""A mapping that forgets, for whatever would otherwise grow for as long as ovtui runs."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Recent(Generic[K, V]):
    """Keeps the newest entries: at most `most` of them, weighing at most `heaviest` together. Not for two threads."""

    def __init__(self, most: int, heaviest: int = 0, weigh: Callable[[V], int] = lambda value: 0) -> None:
        self._entries: OrderedDict[K, V] = OrderedDict()
        self._most, self._heaviest, self._weigh = most, heaviest, weigh
        self._weight = 0
        self.forgotten = 0

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, key: K) -> bool:
        return key in self._entries

    def get(self, key: K) -> V | None:
        return self._entries.get(key)

    def values(self) -> tuple[V, ...]:
        """Oldest first."""
        return tuple(self._entries.values())

    def put(self, key: K, value: V) -> None:
        """As the newest entry."""
        self.pop(key)
        self._entries[key] = value
        self._weight += self._weigh(value)
        while len(self._entries) > self._most or (self._weight > self._heaviest and len(self._entries) > 1):
            self.pop(next(iter(self._entries)))
            self.forgotten += 1

    def amend(self, key: K, value: V) -> None:
        """Change an entry where it stands, if it has not been forgotten."""
        if key in self._entries:
            self._weight += self._weigh(value) - self._weigh(self._entries[key])
            self._entries[key] = value

    def pop(self, key: K) -> V | None:
        if key not in self._entries:
            return None
        self._weight -= self._weigh(self._entries[key])
        return self._entries.pop(key)
