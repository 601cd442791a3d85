"""The places behind and ahead."""

from collections import deque

from ovtui.render.lines import Destination
from ovtui.selection import Selection


class Trail:
    def __init__(self) -> None:
        self._behind: deque[Destination] = deque(maxlen=200)
        self._ahead: list[Destination] = []

    @property
    def has_way_back(self) -> bool:
        return bool(self._behind)

    def leave(self, here: Destination) -> None:
        self._behind.append(here)
        self._ahead.clear()

    def back(self, here: Destination) -> Destination | None:
        if not self._behind:
            return None
        self._ahead.append(here)
        return self._behind.pop()

    def forward(self, here: Destination) -> Destination | None:
        if not self._ahead:
            return None
        self._behind.append(here)
        return self._ahead.pop()

    def phrase_for(self, selection: Selection) -> str | None:
        """The phrase whose search has just led to this selection."""
        searches = (
            place for place in [*self._behind][-2:] if place.pane == "memories" and place.selection == selection
        )
        return next((place.view for place in searches if place.view), None)


def home_of(selection: Selection) -> Destination:
    return Destination("sessions" if selection.is_conversation else "memories", selection)


def first_place(named: Selection | None) -> Destination:
    """An account or a user opens on its overview, and anything inside them on itself."""
    return home_of(named) if named and named.place.area != "other" else Destination("overview")
