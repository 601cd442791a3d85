"""Taking something out of the explorer: the clipboard, the pager, a command line, a file."""

from __future__ import annotations

import shlex
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from ovtui.errors import CannotAnswer
from ovtui.render.layout import plain
from ovtui.render.safety import visible
from ovtui.render.words import count
from ovtui.tui.actions import action
from ovtui.tui.widgets.dialogs import Prompt

if TYPE_CHECKING:
    from ovtui.tui.app import Explorer


class Taking:
    group = "take"

    def __init__(self, explorer: Explorer) -> None:
        self._explorer = explorer

    @action("y", "copy", lambda self: self._explorer.selection)
    def copy_uri(self) -> None:
        """Copy the selection's URI."""
        if selection := self._explorer.selection:
            self._copy(selection.uri, f"Copied {selection.uri}")
        else:
            self._explorer.tell("Nothing with a URI is selected")

    @action("Y")
    def copy_text(self) -> None:
        """Copy all of the focused list or text."""
        self._with_text(lambda content: self._copy(content, f"Copied {count(len(content), 'character')}"))

    @action("c")
    def copy_command(self) -> None:
        """Show and copy the command line that gives the same answer."""
        explorer = self._explorer
        if not (command := explorer.pane.command()):
            explorer.tell("No command gives this view. Choose something in it first")
            return
        program, name, *rest = shlex.split(command)
        scope = explorer.pane.scope
        owner = ["--as", str(scope)] if scope.account and "--as" not in rest else []
        key = ["--key-file", str(explorer.key_file)] if explorer.key_file else []
        command = shlex.join([program, name, "-w", explorer.source.label, *owner, *key, *rest])
        is_otherwise = explorer.lens and "--at" not in rest and name != "whatif"
        self._copy(command, f"Copied: {command}" + " (it answers for the workspace as it is)" * bool(is_otherwise))

    @action("|")
    def page(self) -> None:
        """Send the focused list or text to $PAGER."""
        self._with_text(self._page)

    @action("E")
    def export(self) -> None:
        """Save the rows on show as CSV or JSON."""
        self._explorer.push_screen(Prompt("Save as (.csv or .json)", self._export, f"{self._explorer.pane.group}.csv"))

    def _with_text(self, use: Callable[[str], object]) -> None:
        if view := self._explorer.focused_view:
            lines = [[view.header] if view.header else [], view.lines]
            self._explorer.work(self, lambda: ["".join("".join(plain(part)) for part in lines)], use)

    def _copy(self, content: str, message: str) -> None:
        self._explorer.copy_to_clipboard(visible(content))  # by OSC 52, which also works over SSH
        self._explorer.tell(message)

    def _page(self, content: str) -> None:
        import click
        from textual.app import SuspendNotSupported

        try:
            with self._explorer.suspend():
                click.echo_via_pager(content)
        except SuspendNotSupported:
            self._explorer.tell("This terminal cannot run a pager")

    def _export(self, name: str) -> None:
        import pyarrow as pa

        from ovtui.questions.saving import save_new_file
        from ovtui.render.data import as_csv, as_json

        explorer = self._explorer
        pane, world, view, path = explorer.pane, explorer.world, explorer.focused_view, Path(name).expanduser()
        lines = view.lines if view else []

        def save() -> list[str]:
            if path.suffix.lower() not in (".csv", ".json"):
                raise CannotAnswer("The name must end in .csv or .json")
            table = pane.table(world)
            if table is None:
                table = pa.table({"line": [shown.rstrip("\n") for shown in plain(lines)]})
            save_new_file(world.source, path, as_csv(table) if path.suffix.lower() == ".csv" else as_json(table))
            return [f"Saved {count(table.num_rows, 'row')} to {path}"]

        explorer.work(self, save, explorer.tell)
