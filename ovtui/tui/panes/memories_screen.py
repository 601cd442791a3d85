"""The Memories pane's layout, and how it shows the tree or a search. `memories.py` has its keys."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import pyarrow as pa
from textual.app import ComposeResult
from textual.containers import Container, Vertical

from ovtui.catalog.columns import to_table
from ovtui.catalog.world import World
from ovtui.questions.deleted import DELETED, deleted_rows, is_deleted
from ovtui.questions.listing import TreeRow, TreeView, list_files, revealing, tree
from ovtui.questions.reading import indexing
from ovtui.questions.search import Found, Hit, search, search_files
from ovtui.render.lines import Destination, Lazy, Line, line
from ovtui.render.memories import (
    found_notes,
    found_summary,
    hit_line,
    indexing_lines,
    tree_lines,
)
from ovtui.render.words import command_line
from ovtui.selection import Selection
from ovtui.tui.pane import Pane
from ovtui.tui.travel import Traveller
from ovtui.tui.widgets.bar import Bar
from ovtui.tui.widgets.field import Field
from ovtui.tui.widgets.preview import Preview
from ovtui.tui.widgets.views import DocumentView, ListView

_MOST_HITS = 300


class MemoriesScreen(Pane):
    DEFAULT_CSS = """
    MemoriesScreen #sides { layout: horizontal; height: 1fr; }
    MemoriesScreen #list { width: 36%; max-width: 56; }
    MemoriesScreen #record { height: 4; }
    MemoriesScreen #record.-tall { height: 30%; }
    MemoriesScreen #search { display: none; height: auto; }
    MemoriesScreen.-searching #search { display: block; }
    MemoriesScreen.-searching #sides { layout: vertical; }
    MemoriesScreen.-searching #list { width: 1fr; max-width: 100%; }
    MemoriesScreen.-searching #record { display: none; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._field = Field("Type a phrase to search for", on_change=self._search, on_submit=self._submit)
        self._notes = Bar()
        self._list = ListView(on_move=self._preview, on_enter=self._enter, id="list")
        self._document = Preview()
        self._record = DocumentView("Index record", id="record")
        self._tree = TreeView()
        self._rows: list[TreeRow] = []
        self._found: Found | None = None
        self._selected: Selection | None = None
        self._followed: Selection | None = None  # what is stepped through, even at times when it does not exist
        self._is_raw = False

    @cached_property
    def _traveller(self) -> Traveller:
        return Traveller(self.explorer)

    def compose(self) -> ComposeResult:
        with Vertical(id="search"):
            yield from (self._field, self._notes)
        with Container(id="sides"):
            yield self._list
            with Vertical():
                yield from (self._document, self._record)

    @property
    def selection(self) -> Selection | None:
        return self._selected

    @property
    def view(self) -> str | None:
        """The phrase, while searching."""
        return self._field.value if self.has_class("-searching") else None

    @property
    def top(self) -> Destination | None:
        return None if self.view is None else Destination(self.group, self._selected)

    def enter_label(self, current: Line) -> str:
        if self._list.has_focus and (row := self._row):
            return "read" if row.files is None else "fold" if row.is_open else "unfold"
        return super().enter_label(current)

    def open(self, selection: Selection | None, view: Any) -> None:
        self.set_class(view is not None, "-searching")
        if view is None:
            self._show_tree(None if selection is None or selection.is_conversation else selection)
            return
        with self._field.prevent(Field.Changed):
            self._field.value = view
        self._search(view, selection)
        if not view:
            self.screen.set_focus(self._field)

    def reload(self) -> None:
        self._show_tree() if self.view is None else self._search(self.view)

    def step_out(self) -> bool:
        if self.screen.focused is self._field and not self._field.value:
            self.focus_main()
            self.explorer.step_back()
            return True
        return False

    def command(self) -> str | None:
        if self.view and self.view.strip():
            return command_line("search", self.view)
        if self._selected is None:
            return command_line("ls")
        is_directory = bool(self._rows) and self._rows[self._list.index].files is not None
        moment = self._traveller.moment if is_directory or self._selected.place.area == "memories" else None
        options = {"raw": self._is_raw and not is_directory, "at": moment and moment.isoformat()}
        return command_line("ls" if is_directory else "show", self._selected.uri, as_=self._selected.account, **options)

    def table(self, world: World) -> pa.Table:
        if self.view and self._found:
            return to_table(Hit, self._found.hits)
        top = self._selected if self._row and self._row.files is not None else None
        return list_files(world, self.scope, top, recursive=True, hidden=self._tree.everything)

    @property
    def _row(self) -> TreeRow | None:
        return self._rows[self._list.index] if self._rows and self.view is None else None

    def _fold(self, row: TreeRow) -> None:
        self._tree = self._tree.toggled(row)
        self._show_tree()

    def _show_tree(self, wanted: Selection | None = None) -> None:
        scope, view, is_first = self.scope, self._tree, not self._rows

        def question(world: World) -> Iterator[tuple[TreeView, list[TreeRow], Selection | None]]:
            revealed = view
            if wanted and is_deleted(world, wanted):
                revealed = TreeView(view.opened | {DELETED}, view.closed, view.everything)
            elif wanted:
                revealed = revealing(world, view, wanted)
            rows, goal = tree(world, scope, revealed), wanted
            if is_first and DELETED not in revealed.opened:  # finding what was deleted takes reading the snapshots
                yield revealed, rows, goal
                goal = None
            yield revealed, rows + deleted_rows(world, scope, revealed), goal

        def show(answer: tuple[TreeView, list[TreeRow], Selection | None]) -> None:
            self._tree, self._rows, wanted = answer
            cursor = next((i for i, row in enumerate(self._rows) if row.is_for(wanted)), None) if wanted else None
            files = sum(row.files or 0 for row in self._rows if row.depth == 0 and row.branch != DELETED)
            empty = "No memories, resources or skills yet. 1 shows why; . shows every file."
            self._list.show(tree_lines(self._rows), f"Files · {files:,}", cursor=cursor, keep=True, empty=empty)
            if followed := self._followed:
                self._list.move_to(next((i for i, r in enumerate(self._rows) if r.is_for(followed)), self._list.index))
            if not self._rows or (wanted and cursor is None):
                self._selected = wanted
                self._show_selected()

        self._selected = wanted or self._selected
        self.ask_in_steps(question, show, self._list)

    def _search(self, phrase: str, wanted: Selection | None = None) -> None:
        scope = self.scope
        if not phrase.strip():
            self._found = self._selected = None
            self._notes.show([])
            self._list.clear("Type a phrase that was said or remembered. Case does not matter.", "Search")
            self._show_selected()
            return

        def question(world: World) -> Iterator[tuple[Found, bool]]:
            found = shown = search(world, scope, phrase, _MOST_HITS)
            yield found, True
            for found in search_files(world, scope, shown, _MOST_HITS):
                yield found, False

        self.ask_in_steps(question, lambda answer: self._show_hits(*answer, wanted), self._list)

    def _show_hits(self, found: Found, is_first: bool, wanted: Selection | None) -> None:
        if not is_first and found == self._found:
            return
        self._found, hits = found, [*found.formerly, *found.hits]
        notes = " ".join(found_notes(found))
        self._notes.show([line((f"▲ {notes}", "warning"))] if notes else [])
        cursor = next((i for i, hit in enumerate(hits) if hit.selection == wanted), None) if is_first else None
        lines = Lazy(len(hits), lambda index: hit_line(hits[index], found.pattern, width=self.app.size.width - 4))
        empty = "Nothing holds this phrase. Try fewer words" + (", or another owner: u." if self.scope.account else ".")
        self._list.show(lines, f"Found {found_summary(found)}", cursor=cursor, keep=not is_first, empty=empty)
        if not hits:
            self._selected = None
            self._show_selected()

    def _submit(self, phrase: str) -> None:
        """A phrase that has found nothing stays there to be changed."""
        if self._list.lines or self.explorer.jobs.is_busy(self._list):
            self.screen.set_focus(self._list)

    def _enter(self, chosen: Line) -> None:
        if self.view is not None:
            self.explorer.follow_line(chosen)
        elif self._row and self._row.files is not None:
            self._fold(self._row)
        else:
            self.screen.set_focus(self._document)

    def _preview(self, current: Line) -> None:
        if not self.explorer.is_refreshing:
            self._followed = None
        self._selected = None if current.item == DELETED else current.selection
        self._show_selected()

    def _show_selected(self) -> None:
        selected = self._selected
        self._document.read(selected, self._found.pattern if self._found and self.view else None, is_raw=self._is_raw)
        if selected is None:
            self._record.clear("Whether recall can find it appears here.")
        elif self.view is None:
            self.ask(lambda world: indexing_lines(indexing(world, selected)), self._show_record, self._record)

    def _show_record(self, lines: Sequence[Line]) -> None:
        self._record.set_class(len(lines) > 1, "-tall")
        self._record.show(lines)
