"""The events so far, as the Live pane lists them."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ovtui.questions.watch.events import Event
from ovtui.recent import Recent
from ovtui.scope import Scope
from ovtui.selection import Selection

MOST_EVENTS = 20_000
_MOST_TEXT = 32 * 2**20


class Feed:
    """Keeps the newest. Where a stream can only add a correction, this corrects the earlier event itself."""

    def __init__(self) -> None:
        self._shown, self._waiting = _bounded(), _bounded()
        self._never_shown = 0

    @property
    def events(self) -> tuple[Event, ...]:
        """Oldest first."""
        return self._shown.values()

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def forgotten(self) -> int:
        return self._shown.forgotten + self._never_shown

    def receive(self, events: Iterable[Event]) -> None:
        """They wait until `catch_up`, so that the feed can be paused."""
        for event in events:
            self._waiting.put(event.id, event)

    def catch_up(self) -> tuple[Event, ...]:
        """Returns the events that were waiting."""
        events = self._waiting.values()
        self._never_shown += self._waiting.forgotten
        self._waiting = _bounded()
        for event in events:
            if event.kind == "memory_attributed":
                for earlier in filter(None, map(self._shown.get, event.amends)):
                    self._shown.amend(earlier.id, replace(earlier, archive_uri=event.archive_uri))
            else:
                for number in event.amends:
                    self._shown.pop(number)
                self._shown.put(event.id, event)
        return events


def _bounded() -> Recent[int, Event]:
    return Recent(MOST_EVENTS, _MOST_TEXT, lambda event: event.weight)


def last_said(scope: Scope, events: Sequence[Event]) -> Selection | None:
    said = (event for event in reversed(events) if event.kind == "message_added")
    return next((event.selection for event in said if scope.covers(event.account, event.user)), None)
