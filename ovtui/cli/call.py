"""What every command shares: its options, the load, and printing the answer."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ovtui.catalog.loading import Loading
from ovtui.render.safety import one_line
from ovtui.scope import Scope
from ovtui.sources.opening import open_source
from ovtui.sources.source import Source

if TYPE_CHECKING:
    import pyarrow as pa

    from ovtui.catalog.world import World
    from ovtui.render.lines import Line
    from ovtui.selection import Selection

Decorator = Callable[[Callable[..., Any]], Any]

scope_option = click.option(
    "--as", "owner", metavar="ACCOUNT/USER[/PEER]", help="Whose data to read. Needed where the answer is ambiguous."
)
key_option = click.option(
    "--key-file", type=click.Path(dir_okay=False, path_type=Path), help="The root key of an encrypted workspace."
)


class Call:
    """One run of a command. The load starts at once, so a command imports its question after this, in its body."""

    def __init__(self, loading: Loading, scope: Scope, format: str, key_file: Path | None) -> None:
        self.scope = scope
        self.format = format
        self.key_file = key_file
        self._loading = loading

    @cached_property
    def world(self) -> World:
        from ovtui.cli.printing import progress
        from ovtui.questions.selection import check_scope

        with progress("Reading the workspace") as report:
            world = self._loading.world(report)
        check_scope(world, self.scope)
        return world

    def resolve(self, typed: str) -> Selection:
        from ovtui.questions.selection import resolve

        return resolve(self.world, self.scope, typed)

    def resolve_session(self, typed: str) -> Selection:
        from ovtui.questions.selection import resolve_session

        return resolve_session(self.world, self.scope, typed)

    def answer(
        self, data: Any, lines: Callable[[], Iterable[Line]], table: Callable[[], pa.Table] | None = None
    ) -> None:
        """Print `data` as JSON, `lines()` as text, or `table()` as CSV."""
        from ovtui.cli.printing import print_lines
        from ovtui.render.data import as_csv, as_json

        if self.format == "json":
            sys.stdout.write(as_json(data) + "\n")
        elif self.format == "csv" and table:
            sys.stdout.write(as_csv(table()))
        elif self.format == "text":
            print_lines(lines())
        else:
            raise click.UsageError(f"This answer has no {self.format} form")

    def note(self, message: str) -> None:
        print(one_line(message), file=sys.stderr)


def open_as(name: str | None, owner: str | None, key_file: Path | None) -> tuple[Source, Scope]:
    """A source narrowed to the user whom `--as`, or else its path, names."""
    given = Scope() if owner is None else Scope.parse(owner)
    source = open_source(name, Scope(given.account), key_file)
    scope = source.implied_scope if owner is None else given
    return source.narrowed(Scope(scope.account, scope.user)), scope


def question(name: str, formats: Sequence[str] = (), *, whole_account: bool = False) -> Decorator:
    """Make a command of a function that takes a `Call` and its own options, and may return an exit code.

    `formats` are those beside text and JSON. With `whole_account`, `--as` narrows the load to an account only.
    """

    def decorate(function: Callable[..., int | None]) -> click.Command:
        @wraps(function)
        def start(workspace: str | None, owner: str | None, format: str, key_file: Path | None, **own: Any) -> Any:
            source, scope = open_as(workspace, owner, key_file)
            loading = Loading(source.narrowed(Scope(scope.account)) if whole_account else source)
            call = Call(loading, scope, format, key_file)
            try:
                code = function(call, **own)
            finally:
                loading.cancel()
            for note in source.notes:  # last, so that a refusal stays one line
                call.note(note)
            return code

        command = click.command(name)(start)
        choice = click.Choice(["text", "json", *formats], case_sensitive=False)
        click.option("-w", "--workspace", metavar="SOURCE", help="What to read. Default: as ov.conf says.")(command)
        scope_option(command)
        key_option(command)
        click.option("--format", type=choice, default="text", help="How to print the answer.")(command)
        return command

    return decorate
