"""The list of sessions, with its order, its fold and what the OpenCode plugin knows of them."""

from collections.abc import Callable

import pyarrow as pa

from ovtui.catalog.columns import to_table
from ovtui.catalog.world import World
from ovtui.formats.opencode import HostSession
from ovtui.questions.conversation import session_of
from ovtui.questions.sessions import ORDERS, Order, SessionRow, Sessions, last_to_change, list_sessions
from ovtui.render.lines import Line
from ovtui.render.sessions.listing import SESSIONS_HEADER, order_at, session_lines
from ovtui.render.words import command_line
from ovtui.selection import Selection
from ovtui.sources.opencode import USUAL_PATH, host_sessions
from ovtui.tui.widgets.dialogs import Prompt
from ovtui.tui.widgets.views import ListView


class SessionList(ListView):
    """`on_move` hears `None` when there is no line to be on."""

    def __init__(self, on_move: Callable[[Line | None], object], on_enter: Callable[[Line], object]) -> None:
        super().__init__("Sessions", on_move=on_move, on_enter=on_enter, on_header=self._sort_at)
        self.hosts: list[HostSession] = []
        self._on_move = on_move
        self._order: Order = "activity"
        self._with_empty = False
        self._opencode: str | None = None

    def load(self, about: Selection | None = None) -> None:
        """The cursor goes to the session that `about` is part of, or that last changed it."""
        world = self.explorer.world

        def question() -> list[tuple[Sessions, Selection | None]]:
            return [(self._sessions(world), about and (session_of(about) or last_to_change(world, about)))]

        self.explorer.work(self, question, lambda answer: self._show_sessions(*answer), self.say)

    def command(self) -> str:
        return command_line("sessions", sort=self._order, all=self._with_empty, opencode=self._opencode)

    def table(self, world: World) -> pa.Table:
        found = self._sessions(world)
        return to_table(SessionRow, found.rows + found.empty)

    def next_order(self) -> None:
        self._order = ORDERS[(ORDERS.index(self._order) + 1) % len(ORDERS)]

    def fold(self) -> None:
        self._with_empty = not self._with_empty
        self.load()

    def ask_for_host(self, then: Callable[[], object]) -> None:
        """A file that cannot be read is refused here, so that it never takes the list with it."""

        def use(typed: str) -> None:
            self._opencode = typed or None
            then()

        def check(typed: str) -> None:
            self.explorer.work("host", lambda: [host_sessions(typed) if typed else []], lambda _: use(typed))

        self.explorer.push_screen(Prompt("The OpenCode plugin's state file", check, self._opencode or USUAL_PATH))

    def _sort_at(self, cell: int) -> None:
        self._order = order_at(cell)
        self.load()

    def _sessions(self, world: World) -> Sessions:
        return list_sessions(world, self.explorer.scope, self._order, self._opencode)

    def _show_sessions(self, sessions: Sessions, wanted: Selection | None) -> None:
        self.hosts = sessions.hosts
        lines = session_lines(sessions, with_empty=self._with_empty)
        title = f"Sessions · {len(sessions.rows):,} · by {self._order}"
        empty = "No sessions here. A client makes one with its first message; u switches owner."
        cursor = lines.find(wanted) if wanted and lines.find else None
        self.show(lines, title, cursor=cursor, keep=True, header=SESSIONS_HEADER, empty=empty)
        if not lines:
            self._on_move(None)
