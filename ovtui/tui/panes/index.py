from collections.abc import Sequence
from typing import Any, Literal

import pyarrow as pa
from textual.app import ComposeResult
from textual.containers import Container

from ovtui.catalog.columns import to_table
from ovtui.catalog.world import World
from ovtui.questions.index import (
    Differing,
    Listing,
    RecentChange,
    Snapshot,
    entry,
    listing,
    position_of,
    recent_changes,
    snapshots,
)
from ovtui.render import index as render
from ovtui.render.lines import Line, muted
from ovtui.render.words import command_line, short
from ovtui.selection import Selection
from ovtui.tui.actions import action
from ovtui.tui.pane import Pane
from ovtui.tui.widgets.bar import Bar
from ovtui.tui.widgets.views import DocumentView, ListView

View = Literal["records", "snapshots", "changes"]
_NEXT: dict[View, View] = {"records": "snapshots", "snapshots": "changes", "changes": "records"}


class IndexPane(Pane):
    """What does the vector index hold? Recall searches only this, and never looks at the files.

    Records are listed beside their files, those that need attention first. Snapshots are what the server restarts from.
    Recent changes are what the store has not yet compacted away, so they are incomplete.
    """

    group = "index"

    SCOPED_CSS = False
    DEFAULT_CSS = """
    IndexPane #sides { layout: horizontal; height: 1fr; }
    .-narrow IndexPane #sides, IndexPane.-snapshots #sides { layout: vertical; }
    IndexPane.-snapshots #list { height: 6; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._summary = Bar()
        self._list = ListView("Index", on_move=self._preview, on_enter=self._enter, id="list")
        self._detail = DocumentView("Details")
        self._view: View = "records"
        self._selected: Selection | None = None
        self._rows: pa.Table | list[Snapshot] | list[RecentChange] = []

    def compose(self) -> ComposeResult:
        yield self._summary
        with Container(id="sides"):
            yield from (self._list, self._detail)

    @property
    def selection(self) -> Selection | None:
        return self._selected

    @property
    def view(self) -> View:
        return self._view

    def open(self, selection: Selection | None, view: Any) -> None:
        scope = self.scope
        shown: View = view or "records"
        if shown != self._view:
            self._list.say("Reading the index…")
        self._view, self._selected = shown, selection
        self.set_class(shown == "snapshots", "-snapshots")

        def question(world: World) -> tuple[Listing, Any]:
            found = listing(world, scope)
            if shown == "records":
                return found, selection and position_of(found.records, selection)
            return found, snapshots(world, scope) if shown == "snapshots" else recent_changes(world, scope)

        self.ask(question, lambda answer: self._show(*answer, selection), self._list)

    def command(self) -> str | None:
        about = [self._selected] if self._selected and self._view == "records" else []
        owner = about[0].account if about else str(self.scope) or None
        flags = {self._view: self._view != "records"}
        return command_line("index", *(selection.uri for selection in about), as_=owner, **flags)

    def table(self, world: World) -> pa.Table:
        if self._view == "snapshots":
            return to_table(Differing, [row for found in snapshots(world, self.scope)[:1] for row in found.differing])
        if self._view == "changes":
            return to_table(RecentChange, recent_changes(world, self.scope))
        return listing(world, self.scope).records

    @action("v", "view")
    def next_view(self) -> None:
        """Show the records, the snapshots or the recent changes."""
        self.focus_main()
        self.open(self._selected, _NEXT[self._view])

    def _show(self, found: Listing, more: Any, wanted: Selection | None) -> None:
        notes: Sequence[Line] = []
        self._rows = found.records if self._view == "records" else more
        if self._view == "records":
            is_absent = wanted and more is None and not wanted.is_conversation
            notes = [muted(f"The index holds nothing of {short(wanted.uri)}.")] if wanted and is_absent else []
            title, empty = f"Records and files · {found.records.num_rows:,}", "Nothing is indexed yet. 1 shows why."
            self._list.show(render.record_lines(found.records), self.of_the_present(title), cursor=more, empty=empty)
        elif self._view == "snapshots":
            title = "Snapshots, and what the store has changed since"
            self._list.show(list(map(render.snapshot_line, more)), title, empty=render.NO_SNAPSHOT)
        else:
            title = f"Recent changes · {len(more):,} · incomplete"
            self._list.show(render.change_lines(more), title, empty=f"None. {render.INCOMPLETE}")
        self._summary.show([*render.collection_lines(found), *notes])
        if not self._list.lines:
            self._detail.clear("There is nothing to select. v shows another view of the index.")

    def _preview(self, current: Line) -> None:
        rows, position = self._rows, self._list.index
        self._selected = current.selection or self._selected

        def question(world: World) -> Sequence[Line]:
            if not isinstance(rows, list):
                return render.entry_lines(entry(world, rows, position))
            row = rows[position]
            return render.snapshot_lines(row) if isinstance(row, Snapshot) else render.change_detail_lines(row)

        self.ask(question, self._detail.show, self._detail)

    def _enter(self, chosen: Line) -> None:
        if chosen.target:
            self.explorer.follow(chosen.target)
        else:
            self.screen.set_focus(self._detail)


PANE = IndexPane
