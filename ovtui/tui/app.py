"""The app. It holds the world and the way back, routes keys, and connects the panes."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from textual import events
from textual.app import App, ComposeResult
from textual.containers import Container
from textual.timer import Timer

from ovtui.catalog.loading import Loading
from ovtui.config import Config
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import DEFAULT_ACCOUNT
from ovtui.formats.records import Problem
from ovtui.render.lines import Destination, Line, Span
from ovtui.render.safety import one_line
from ovtui.render.theme import Theme, load_theme
from ovtui.render.words import count
from ovtui.scope import Scope
from ovtui.selection import Selection
from ovtui.sources.source import Source
from ovtui.tui.actions import Bound, Keymap
from ovtui.tui.everywhere import Asking, Moving
from ovtui.tui.frame import Tabs, header_line
from ovtui.tui.hints import footer_line, hints_for
from ovtui.tui.jobs import Job, Jobs
from ovtui.tui.keyboard import Keyboard
from ovtui.tui.live import Live
from ovtui.tui.pane import Pane
from ovtui.tui.panes import pane_class
from ovtui.tui.settings import check_keys, configured_theme, textual_theme
from ovtui.tui.taking import Taking
from ovtui.tui.trail import Trail, first_place, home_of
from ovtui.tui.widgets.bar import Bar
from ovtui.tui.widgets.dialogs import Dialog
from ovtui.tui.widgets.painting import Painter
from ovtui.tui.widgets.views import DocumentView, LinesView

if TYPE_CHECKING:
    from ovtui.catalog.world import World

T = TypeVar("T")

_RELOAD_SECONDS = 0.02
_SLOW_SECONDS = 0.3  # from which a view says that its answer is on the way


@dataclass(frozen=True)
class Lens:
    """Another world to look through, such as a past time or the world after a deletion."""

    label: str
    derive: Callable[[World], World]


class Explorer(App[str], inherit_bindings=False):
    """Exits with a message if the source cannot be loaded."""

    TITLE = "ovtui"
    ENABLE_COMMAND_PALETTE = False
    ESCAPE_TO_MINIMIZE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    CSS = "#header, #footer { background: $surface; } #panes { height: 1fr; } Toast { max-width: 90%; padding: 0 1; }"

    world: World  # what the panes see
    present: World  # the workspace as it is, whatever the lens
    pane: Pane

    def __init__(
        self,
        source: Source,
        scope: Scope,
        config: Config,
        start: Destination | None = None,
        key_file: Path | None = None,
    ) -> None:
        check_keys(config)
        theme = configured_theme(config)
        super().__init__()
        self.source, self.scope, self.key_file = source, scope, key_file
        self.lens: Lens | None = None
        self.is_refreshing = False  # while true, views keep their cursors
        self.faults: list[Exception] = []
        self.jobs = Jobs(self._on_ui_thread)
        self.live = Live(self)
        self._start = start or first_place(source.start)
        shared = Asking(self), Taking(self), self.live, Moving(self)
        self.keyboard = Keyboard(self, Keymap(config.keys), shared, super().on_event)
        self._panes: dict[str, Pane] = {}
        self._trail = Trail()
        self._loaded: float | None = 0.0  # the fraction; `None` once it is all there
        self._problems = 0
        self._next_reload: Timer | None = None
        self._header, self._tabs, self._footer = Bar(id="header"), Tabs(), Bar(id="footer")
        self._body, self._splash = Container(id="panes"), DocumentView()
        self._apply(theme)

    def compose(self) -> ComposeResult:
        yield from (self._header, self._tabs)
        with self._body:
            yield self._splash
        yield self._footer

    def on_mount(self) -> None:
        self._loop_of_ui = asyncio.get_running_loop()
        self._tabs.mark(self._start.pane)
        self._footer.show(lambda width: [footer_line(hints_for(self), width)])
        self._splash.say("Reading the workspace…")
        self.show_status()
        self.call_after_refresh(self.work, "load", self._load, self._arrive, self.exit)  # paint first

    def on_unmount(self) -> None:
        self.live.stop()

    # The world

    def _load(self) -> Iterator[World]:
        loading = Loading(self.source)
        pane_class(self._start.pane)  # the slow imports, while the loaders work
        from ovtui.questions.selection import check_scope

        world = loading.world(lambda done: self._on_ui_thread(partial(self._show_progress, done)))
        check_scope(world, self.scope)
        yield world

    def _show_progress(self, done: float) -> None:
        self._loaded = done
        self.show_status()

    def _arrive(self, world: World) -> None:
        self._loaded, self._splash.display = None, False
        self.set_world(world)
        self._open(self._start)
        self.live.start(world)
        for note in self.source.notes:
            self.tell(note)

    def set_world(self, world: World) -> None:
        """The workspace has changed."""
        self.present = world
        self.look_through(self.lens, is_refresh=True)
        self.work("problems", lambda: [world.table(Problem.table).num_rows], self._show_problems)

    def look_through(self, lens: Lens | None, *, is_refresh: bool = False) -> None:
        def show(world: World) -> None:
            if self.lens and self.world is not self.present:
                self.world.memos.clear()  # some refer back to their world, which would then await a full collection
            self.world, self.lens = world, lens
            self._reload()

        if lens:
            self.work("lens", lambda: [lens.derive(self.present)], show)
        elif not (is_refresh and self.jobs.is_busy("lens")):
            self.jobs.drop("lens")
            show(self.present)

    def set_scope(self, scope: Scope) -> None:
        self.scope = scope
        self._reload()

    def _reload(self) -> None:
        """Hidden panes catch up when they are next opened."""
        self.show_status()
        if self._next_reload:
            self._next_reload.stop()
            self._next_reload = None
        views = self.pane.query(LinesView) if self.is_open and self.pane.is_mounted else None
        if views and any(map(self.jobs.is_unanswered, views)):  # asking again now would lose where the user was going
            self._next_reload = self.set_timer(_RELOAD_SECONDS, self._reload)
        elif views:
            self._refreshing(True, self.pane.reload)
            for view in views:
                view.repaint()

    @property
    def is_behind(self) -> bool:
        """Whether the pane has yet to be told of a new world or scope."""
        return self._next_reload is not None

    # Work

    def work(
        self,
        lane: Hashable,
        answers: Callable[[], Iterable[T]],
        then: Callable[[T], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Run off the UI thread, replacing what was asked in the same lane. A failure is told, unless `failed`."""

        def fail(error: Exception) -> None:
            if not isinstance(error, CannotAnswer | Unreadable):
                self.faults.append(error)
                error = CannotAnswer(f"ovtui has a fault here: {type(error).__name__}: {error}")
            (failed or partial(self.tell, is_error=True))(str(error))

        self.jobs.start(
            lane, Job(answers, partial(self._refreshing, self.is_refreshing, then), fail, not self.is_refreshing)
        )
        if isinstance(lane, LinesView) and not self.is_refreshing:
            self._loop_of_ui.call_later(_SLOW_SECONDS, lane.mark_if_waiting)

    def _refreshing(self, is_refreshing: bool, function: Callable[..., object], *arguments: Any) -> None:
        """Whatever a refresh asks for is part of that refresh, however many steps later it arrives."""
        self.is_refreshing = is_refreshing
        try:
            function(*arguments)
        finally:
            self.is_refreshing = False
            self.show_keys()

    def _on_ui_thread(self, function: Callable[[], None]) -> None:
        self._loop_of_ui.call_soon_threadsafe(self.call_next, function)

    # Places

    @property
    def is_open(self) -> bool:
        """False until the load has ended and there is a pane."""
        return bool(self._panes)

    @property
    def selection(self) -> Selection | None:
        """The focused line's target if it has one, else the pane's own."""
        line = view.current if (view := self.focused_view) and view.has_focus else None
        found = (line.selection if line else None) or self.pane.selection
        return self._with_account(found) if found else None

    @property
    def focused_view(self) -> LinesView | None:
        if isinstance(self.screen, Dialog):
            return self.screen.view
        if isinstance(self.focused, LinesView):
            return self.focused
        return next((view for view in self.pane.query(LinesView) if view.region), None) if self.is_open else None

    def go(self, destination: Destination) -> None:
        """Open a place, and remember the way back."""
        self._trail.leave(self.here)
        self._open(destination)

    def switch_to(self, pane: str) -> None:
        if not self.is_open:
            return
        if pane == self.pane.group and (top := self.pane.top):
            self.go(top)
        elif pane != self.pane.group or self.selection != self.pane.selection:
            self.go(Destination(pane, self.selection))

    def follow(self, target: Selection | Destination) -> None:
        """Go to a destination, or to the pane in which a selection is at home."""
        if isinstance(target, Selection):
            target = home_of(self._with_account(target))
        self.go(target)

    def follow_line(self, line: Line) -> None:
        if line.target:
            self.follow(line.target)
        elif named := uris.IN_TEXT.search(line.text.plain):
            self.follow(Selection("", uris.trimmed(named[0])))

    @property
    def can_step_back(self) -> bool:
        return self._trail.has_way_back or self.screen.maximized is not None

    def step_back(self) -> None:
        if self.screen.maximized:
            self.screen.minimize()
        elif self.pane.step_out():
            return
        elif not isinstance(self.focused, LinesView) and self.focused:
            self.pane.focus_main()
        elif place := self._trail.back(self.here):
            self._open(place)

    def step_forward(self) -> None:
        if place := self._trail.forward(self.here):
            self._open(place)

    @property
    def here(self) -> Destination:
        return Destination(self.pane.group, self.pane.selection, self.pane.view)

    def phrase_for(self, selection: Selection) -> str | None:
        return self._trail.phrase_for(selection)

    def _with_account(self, selection: Selection) -> Selection:
        """A bare URI is taken to be in the account at hand."""
        at_hand = self.pane.selection
        account = selection.account or (at_hand and at_hand.account) or self.scope.account or DEFAULT_ACCOUNT
        return Selection(account, selection.uri, selection.message_id)

    def _open(self, destination: Destination) -> None:
        self.screen_stack[0].minimize()
        name = destination.pane
        is_new = name not in self._panes
        self.pane = pane = self._panes[name] = pane_class(name)() if is_new else self._panes[name]
        for other in self._panes.values():
            other.display = other is pane
        self._tabs.mark(name)
        mounted = self._body.mount(pane) if is_new else None

        async def enter() -> None:
            if mounted:
                await mounted
            pane.focus_main()
            pane.open(destination.selection, destination.view)
            self.show_keys()

        self.call_next(enter)  # before the next key, which may already be waiting

    # Keys

    def bound(self) -> list[Bound]:
        return self.keyboard.bound()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            await self.keyboard.receive(event)
        else:
            await super().on_event(event)

    # The frame

    def tell(self, message: str, *, is_error: bool = False) -> None:
        self.notify(one_line(message), severity="error" if is_error else "information", markup=False)

    def show_status(self) -> None:
        status: list[Span] = [self.live.status() if self._loaded is None else (f"loading {self._loaded:.0%}", "info")]
        if self._problems:
            status.append((f"  ▲ {count(self._problems, 'problem')}", "warning"))
        lens = f"{self.lens.label} (X leaves)" if self.lens else None
        self._header.show(lambda width: [header_line(self.source.label, self.scope, lens, status, width)])

    def show_keys(self) -> None:
        self._footer.refresh()

    def on_descendant_focus(self) -> None:
        """The zoom goes with the focus, which would otherwise be out of sight."""
        if self.screen.maximized not in (None, focused := self.focused):
            self.screen.minimize()
            if isinstance(focused, LinesView):
                self.screen.maximize(focused, container=False)
        self.show_keys()

    def _show_problems(self, number: int) -> None:
        self._problems = number
        self.show_status()

    def use_theme(self, name: str) -> None:
        self.work("theme", lambda: [load_theme(name)], self._apply)

    def _apply(self, theme: Theme) -> None:
        self.painter = Painter(theme)
        self.register_theme(ours := textual_theme(theme))
        self.theme = ours.name

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return {"frame": "gray"}
