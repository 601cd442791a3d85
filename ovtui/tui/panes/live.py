from collections.abc import Sequence
from typing import Any

import pyarrow as pa
from textual.app import ComposeResult

from ovtui.catalog.world import World
from ovtui.questions.watch.events import Event, Wanted
from ovtui.render.events import event_lines, event_title, events_table, feed_lines, kind_lines
from ovtui.render.lines import Line
from ovtui.render.words import command_line, count
from ovtui.selection import Selection
from ovtui.tui.actions import action
from ovtui.tui.pane import Pane
from ovtui.tui.widgets.dialogs import Picker
from ovtui.tui.widgets.views import DocumentView, ListView


class LivePane(Pane):
    """What is happening now? Messages, commits, memory changes, recalls, the index and snapshots, as they happen.

    With the cursor on the last event, it moves on to each new one. A memory's change shows its commit once that
    commit's diff is written. u narrows the feed to one owner, p pauses and f follows the active session.
    """

    group = "live"

    DEFAULT_CSS = "LivePane #feed { height: 3fr; } LivePane #event { height: 2fr; }"

    def __init__(self) -> None:
        super().__init__()
        self._list = ListView("Events", on_move=self._preview, id="feed")
        self._document = DocumentView(id="event")
        self._events: Sequence[Event] = ()
        self._previewed: Event | None = None
        self._kind: str | None = None

    def compose(self) -> ComposeResult:
        yield from (self._list, self._document)

    @property
    def selection(self) -> Selection | None:
        return self._list.current.selection if self._list.current else None

    @property
    def view(self) -> str | None:
        """The kind or subject that the feed is narrowed to."""
        return self._kind

    @property
    def hinted_groups(self) -> tuple[str, ...]:
        return (self.group, "watch") if self.explorer.live.is_watching else ()

    def open(self, selection: Selection | None, view: Any) -> None:
        self._kind = view or self._kind
        self.reload()

    def reload(self) -> None:
        wanted = Wanted(self.scope, frozenset([self._kind] if self._kind else []))
        events = self.explorer.live.feed.events
        self.ask(lambda world: list(filter(wanted.covers, events)), self._show, self._list)

    def step_out(self) -> bool:
        is_narrowed = self._kind is not None
        if is_narrowed:
            self._narrow(None)
        return is_narrowed

    def command(self) -> str:
        return command_line("watch", kind=self._kind)

    def table(self, world: World) -> pa.Table:
        return events_table(self._events)

    @action("v", "filter")
    def kind(self) -> None:
        """Show only one kind of event."""
        self.explorer.push_screen(Picker("Which events", kind_lines(), lambda chosen: self._narrow(chosen.item)))

    def _narrow(self, kind: str | None) -> None:
        self._kind = kind
        self.reload()

    def _show(self, events: Sequence[Event]) -> None:
        live, is_at_end = self.explorer.live, self._list.index >= len(self._events) - 1
        self._events = events
        title = count(len(events), "event") + (f" · {self._kind.replace('_', ' ')} only" if self._kind else "")
        title += f" · {live.feed.forgotten:,} older ones dropped" if live.feed.forgotten else ""
        if not live.is_watching:
            empty = "This source does not change. Open a workspace directory to see its agent learn."
        else:
            empty = "No such event yet. esc shows every kind." if self._kind else "Setting up the watch…"
        self._list.show(feed_lines(events), title, keep=True, empty=empty)
        if is_at_end:
            self._list.last()
        if not events:
            self._previewed = None
            self._document.clear("The details of the selected event appear here.", "Details")

    def _preview(self, current: Line) -> None:
        event = self._events[self._list.index]
        if event != self._previewed:
            is_amended, self._previewed = self._previewed is not None and self._previewed.id == event.id, event

            def show(lines: Sequence[Line]) -> None:
                self._document.show(lines, event_title(event), keep=is_amended)
                if not is_amended:
                    self._document.first()

            self.ask(lambda world: event_lines(event), show, self._document)


PANE = LivePane
