import time
from typing import Any

import pyarrow as pa
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from ovtui.catalog.sql import UserQuery
from ovtui.catalog.world import World
from ovtui.questions.sql import prepare, sorted_by
from ovtui.render.grid import Grid
from ovtui.render.lines import Line, line
from ovtui.render.sql import library_lines, relation_lines
from ovtui.render.words import command_line, count
from ovtui.scope import Scope
from ovtui.selection import Selection
from ovtui.tui.actions import action
from ovtui.tui.pane import Pane
from ovtui.tui.widgets.dialogs import Picker, Reader
from ovtui.tui.widgets.field import Editor
from ovtui.tui.widgets.views import ListView

_MOST_ROWS = 1_000_000
_WIDEST_CELL = 64


class SqlPane(Pane):
    """Ask anything, in DuckDB's SQL. Enter on a ready-made question or a table runs it.

    Queries can only read, and reach no file and no network. They see every owner that was loaded.
    """

    group = "sql"

    DEFAULT_CSS = """
    SqlPane #library { width: 28%; max-width: 44; }
    SqlPane Editor { height: 30%; max-height: 12; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._library = ListView("Library", on_enter=self._choose, id="library")
        self._editor = Editor("Query", "SELECT … (e edits, ctrl+r runs)")
        self._result = ListView("Result", on_enter=self._show_row, on_header=self._sort_at)
        self._ran: str | None = None
        self._query: UserQuery | None = None
        self._grid: Grid | None = None
        self._order: tuple[int, bool] | None = None

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield self._library
            with Vertical():
                yield from (self._editor, self._result)

    def on_mount(self) -> None:
        self._library.show(library_lines(), cursor=1)
        self._result.say("Choose a question or a table on the left, or press e and write a query.")

    @property
    def view(self) -> str | None:
        """The query that was last run."""
        return self._ran

    @property
    def selection(self) -> Selection | None:
        return self._result.current.selection if self._result.current else None

    @property
    def scope(self) -> Scope:
        """Whatever was loaded, whoever is chosen since."""
        return self.explorer.source.scope

    def open(self, selection: Selection | None, view: Any) -> None:
        if view is not None and view != self._ran:
            self._editor.text = view
            self.run()
        else:
            self.reload()
        if view is not None:
            self.screen.set_focus(self._result)

    def reload(self) -> None:
        if self._ran is not None and self._query is None:
            self._run(self._ran, keep=True)

    def command(self) -> str | None:
        return command_line("sql", self._ran) if self._ran else None

    def table(self, world: World) -> pa.Table | None:
        return self._grid.table if self._grid else None

    def enter_label(self, current: Line) -> str:
        return "whole row" if self._result.has_focus else "run" if current.item else ""

    def step_out(self) -> bool:
        if self._query:
            self._query.cancel()
        return self._query is not None

    @action("ctrl+r f5 ctrl+j", "run", lambda self: self._editor.has_focus)
    def run(self) -> None:
        """Run the query. Escape cancels it."""
        self._order = None
        self._result.say("Running… Escape cancels.", "Result")
        self._run(self._editor.text, keep=False)

    @action("e", "edit")
    def edit(self) -> None:
        """Edit the query."""
        self.screen.set_focus(self._editor)

    @action("s", "sort", lambda self: self._grid)
    def sort(self) -> None:
        """Sort the result by a column; the same column again reverses it. A click on its name does the same."""
        if self._grid:
            columns = [line(name, item=index) for index, name in enumerate(self._grid.table.column_names)]
            self.app.push_screen(Picker("Sort by", columns, lambda chosen: self._sort_by(chosen.item)))

    @action("d", "tables")
    def describe(self) -> None:
        """Describe every table and its columns."""
        self.app.push_screen(Reader("Tables", relation_lines()))

    @action("left", "scroll", lambda self: self._grid)
    def pan_left(self) -> None:
        """Scroll the result to the left."""
        self._result.pan_left()

    @action("right", "scroll", lambda self: self._grid)
    def pan_right(self) -> None:
        """Scroll the result to the right."""
        self._result.pan_right()

    def _choose(self, chosen: Line) -> None:
        if chosen.item:
            self._editor.text = chosen.item
            self.run()

    def _sort_at(self, cell: int) -> None:
        if self._grid:
            self._sort_by(self._grid.column_at(cell))

    def _sort_by(self, column: int) -> None:
        self._order = column, self._order == (column, False)
        self._run(self._ran or "", keep=True)
        self._result.first()

    def _run(self, sql: str, keep: bool) -> None:
        if self._query:
            self._query.cancel()
        self._ran, order = sql, self._order
        query = self._query = prepare(self.explorer.world, sql)

        def question(world: World) -> tuple[Grid, float]:
            start = time.perf_counter()
            try:
                table = query.run(_MOST_ROWS)
            finally:
                if self._query is query:
                    self._query = None
            return Grid(sorted_by(table, *order) if order else table, _WIDEST_CELL), time.perf_counter() - start

        self._grid = self._grid if keep else None
        self.ask(question, lambda answer: self._show(*answer, keep), self._result)

    def _show(self, grid: Grid, seconds: float, keep: bool) -> None:
        self._grid, rows = grid, grid.table.num_rows
        title = f"{'The first ' if rows == _MOST_ROWS else ''}{count(rows, 'row')} in {seconds * 1000:,.0f} ms"
        if self._order:
            title += f" · by {grid.table.column_names[self._order[0]]} {'↓' if self._order[1] else '↑'}"
        self._result.show(grid.lines, title, header=grid.header, keep=keep, empty="The query gave no rows.")

    def _show_row(self, chosen: Line) -> None:
        if self._grid:
            self.app.push_screen(Reader("Row (enter follows a URI)", self._grid.details(self._result.index)))


PANE = SqlPane
