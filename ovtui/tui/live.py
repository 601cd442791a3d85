"""Keeps the explorer's world in step with the workspace."""

from __future__ import annotations

import asyncio
import time
from contextlib import suppress
from threading import Event as Flag
from threading import Thread
from typing import TYPE_CHECKING

from ovtui.formats import uris
from ovtui.questions.watch.feed import Feed, last_said
from ovtui.recent import Recent
from ovtui.render.lines import Destination, Span
from ovtui.selection import Selection
from ovtui.tui.actions import action
from ovtui.tui.widgets.views import LinesView

if TYPE_CHECKING:
    from textual.timer import Timer

    from ovtui.catalog.world import World
    from ovtui.questions.watch.events import Event
    from ovtui.questions.watch.following import Following, Update
    from ovtui.tui.app import Explorer

_HEAD_START_SECONDS = 0.4  # for the first pane. Nothing is lost meanwhile
_PATIENCE_SECONDS = 1.0  # for the answers that are on their way, which a newer world would discard
_MARK_SECONDS = 20
_MOST_NOTIFIED = 3
_STATUS: dict[str, Span] = {
    "loading": ("○ loading", "info"),
    "live": ("● live", "ok"),
    "sweeping": ("◐ live, sweeping slowly", "warning"),
    "stale": ("▲ stale", "warning"),
}


class Live:
    """Follow the workspace as it changes."""

    group = "watch"

    def __init__(self, explorer: Explorer) -> None:
        self._explorer = explorer
        self.feed = Feed()
        self._since = time.time()
        self._following: Following | None = None
        self._stopped = Flag()
        self._state = "loading"
        self._is_paused = self._is_following = self._is_waiting = False
        self._latest: World | None = None
        self._shown_at = 0.0
        self._marks: Recent[Selection, float] = Recent(20_000)
        self._unmarking: Timer | None = None

    @property
    def is_watching(self) -> bool:
        return self._following is not None

    def start(self, world: World) -> None:
        """Called once, with the first world."""
        from ovtui.questions.watch.following import Following

        if world.source.folder:
            self._following = following = Following(world, self._since)
            self._explorer.set_world(following.world)  # the same, but it reads no half-written file
            Thread(target=self._relay, args=(following, asyncio.get_running_loop()), daemon=True).start()

    def stop(self) -> None:
        """Called when the explorer closes."""
        self._stopped.set()
        if self._following:
            self._following.stop()

    def status(self) -> Span:
        if not self._following:
            return "not watching", "muted"
        if self._is_paused:
            waiting = self.feed.waiting
            return "‖ paused" + (f", {waiting:,} new" if waiting else ""), "warning"
        return ("● live, following", "ok") if self._is_following and self._state == "live" else _STATUS[self._state]

    def is_changed(self, selection: Selection | None) -> bool:
        return selection is not None and time.monotonic() < (self._marks.get(selection) or 0)

    @action("p", "pause")
    def pause(self) -> None:
        """Hold the screen still, or catch up with what happened meanwhile."""
        if self._is_possible():
            self._is_paused = not self._is_paused
            self._show()

    @action("f", "follow")
    def follow(self) -> None:
        """Follow the active session to each new message, or stop following."""
        from ovtui.questions.watch.sessions import spoken_in_last

        explorer = self._explorer
        if not self._is_possible():
            return
        self._is_following = not (self._is_following and explorer.pane.group == "sessions")
        if self._is_following:
            active = last_said(explorer.scope, self.feed.events) or spoken_in_last(explorer.present, explorer.scope)
            explorer.go(Destination("sessions", active))
        explorer.show_status()

    def _is_possible(self) -> bool:
        if not self._following:
            self._explorer.tell("This source does not change: only a workspace directory is watched.")
        return self.is_watching

    def _relay(self, following: Following, ui: asyncio.AbstractEventLoop) -> None:
        if self._stopped.wait(_HEAD_START_SECONDS):
            return
        with suppress(RuntimeError):  # the app has closed
            try:
                for update in following.updates():
                    ui.call_soon_threadsafe(self._explorer.call_next, self._receive, update)
            except Exception as error:
                following.stop()
                ui.call_soon_threadsafe(self._explorer.call_next, self._fail, error)

    def _fail(self, error: Exception) -> None:
        self._state = "stale"
        self._explorer.faults.append(error)
        self._explorer.tell(f"ovtui has a fault and stopped watching: {type(error).__name__}: {error}", is_error=True)
        self._explorer.show_status()

    def _receive(self, update: Update) -> None:
        from ovtui.render.events import headline

        explorer = self._explorer
        self._state, self._latest = update.state, update.world
        self.feed.receive(update.events)
        grave = [
            event for event in update.events if event.is_failure or event.kind in ("watch_stale", "watch_sweeping")
        ]
        for event in [event for event in grave if explorer.scope.covers(event.account, event.user)][:_MOST_NOTIFIED]:
            explorer.tell(headline(event)[:300], is_error=event.is_failure)
        if not self._is_waiting:
            self._show()

    def _show(self) -> None:
        explorer, self._is_waiting = self._explorer, False
        if self._is_paused or self._latest is None:
            explorer.show_status()
        elif explorer.jobs.is_busy() and time.monotonic() - self._shown_at < _PATIENCE_SECONDS:
            self._is_waiting = True
            explorer.set_timer(0.02, self._show)
        else:
            world, self._latest, events = self._latest, None, self.feed.catch_up()
            self._mark(events)
            if world is not explorer.present:
                self._shown_at, superseded = time.monotonic(), explorer.present
                explorer.set_world(world)
                superseded.memos.clear()  # some refer back to their world, which would then await a full collection
            elif explorer.pane.group == "live" and explorer.pane.is_mounted:
                explorer.pane.reload()
            explorer.show_status()
            self._keep_up(events)

    def _keep_up(self, events: tuple[Event, ...]) -> None:
        explorer = self._explorer
        if self._is_following and explorer.pane.group == "sessions" and (said := last_said(explorer.scope, events)):
            explorer.pane.open(said, None)

    def _mark(self, events: tuple[Event, ...]) -> None:
        """What changed, and the directories above it, which may be folded."""
        until, marked = time.monotonic() + _MARK_SECONDS, set()
        for event in events:
            if (selection := event.selection) and event.subject != "index":
                while selection.uri != uris.ROOT and selection not in marked:
                    marked.add(selection)
                    self._marks.put(selection, until)
                    above = selection.uri if selection.message_id else uris.parent(selection.uri)
                    selection = Selection(selection.account, above)
        if marked:
            if self._unmarking:
                self._unmarking.stop()
            self._unmarking = self._explorer.set_timer(_MARK_SECONDS + 0.1, self._repaint)

    def _repaint(self) -> None:
        for view in self._explorer.screen_stack[0].query(LinesView):
            view.repaint()
