from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Literal

import click

from ovtui.catalog.loading import load
from ovtui.cli.call import Call, question
from ovtui.errors import CannotAnswer
from ovtui.formats import uris
from ovtui.scope import Scope
from ovtui.sources.opening import open_source

if TYPE_CHECKING:
    import pyarrow as pa

    from ovtui.questions.comparing import Difference
    from ovtui.render.lines import Line


@question("diff", ["csv"])
@click.argument("uri", required=False)
@click.argument("first", metavar="[FROM", required=False)
@click.argument("second", metavar="[TO]]", required=False)
@click.option("--with", "other", metavar="URI", help="Compare with another memory.")
@click.option("--since", metavar="TIME", help="Every memory that differs from then, under URI if there is one.")
@click.option("--until", metavar="TIME", help="With --since: the later time. Default: now.")
@click.option("--against", metavar="SOURCE", help="Every memory that differs from an earlier copy, such as a backup.")
@click.option("--index", is_flag=True, help="With --against: only the index records that differ.")
@click.option("-y", "--side-by-side", "layout", flag_value="side", help="Show the two texts beside each other.")
@click.option("--removed", "layout", flag_value="removed", help="Show only the lines that were lost.")
@click.option("--stat", "layout", flag_value="stat", help="Show one line for each memory.")
@click.option("-U", "--context", type=click.IntRange(0), default=3, help="Unchanged lines around each change.")
def command(
    call: Call,
    uri: str | None,
    first: str | None,
    second: str | None,
    other: str | None,
    since: str | None,
    until: str | None,
    against: str | None,
    index: bool,
    layout: Literal["side", "removed", "stat"] | None,
    context: int,
) -> None:
    """Compare two revisions of a memory, two memories, two times or two sources.

    FROM and TO are revision numbers, as log lists them, or times. With neither, it is the last change. A time is
    2026-11-02, '2026-11-02 09:30', 3d, yesterday or a snapshot's id, in local time.

    \b
    Example: ovtui diff mira/editor.md 1 3
    Example: ovtui diff --since 2026-11-01 --removed --as default/mira
    """
    from ovtui.questions.comparing import diff_memories, diff_revisions, diff_times
    from ovtui.questions.past import moment_of
    from ovtui.render.comparing import differences_lines, differences_summary

    _check_form(first, other, since, until, against, index)
    world, shown = call.world, None if layout == "stat" else layout or "unified"
    selection = call.resolve(uri) if uri is not None and uri != uris.ROOT else None
    scope = Scope(selection.account, call.scope.user, call.scope.peer) if selection else call.scope
    top = selection.uri if selection else uris.ROOT
    if against is not None:
        return _against(call, against, scope, top, index, lambda found: differences_lines(found, shown, context))
    if since is not None:
        end = None if until is None else moment_of(world, until)
        found = diff_times(world, scope, top, moment_of(world, since), end)
        call.note(differences_summary(found))
    elif selection is None:
        raise CannotAnswer("Name a memory, or give --since TIME or --against SOURCE")
    elif other is not None:
        found = [diff_memories(world, selection, call.resolve(other))]
    else:
        found = [diff_revisions(world, selection, first, second)]
    return call.answer(found, lambda: differences_lines(found, shown, context), lambda: _table(found))


def _against(
    call: Call, name: str, scope: Scope, top: str, index: bool, lines: Callable[[list[Difference]], Iterable[Line]]
) -> None:
    from ovtui.questions.comparing_sources import copies, diff_indexes, diff_sources
    from ovtui.render.comparing import differences_summary, index_difference_lines
    from ovtui.render.lines import BLANK

    earlier = load(open_source(name, None, call.key_file))
    for note in earlier.source.notes:
        call.note(f"{name}: {note}")
    both = copies(earlier, call.world, scope, top)
    if not index:
        found = diff_sources(*both)
        call.note(differences_summary(found))
        call.answer(
            found, lambda: [*lines(found), BLANK, *index_difference_lines(diff_indexes(*both))], lambda: _table(found)
        )
    elif (records := diff_indexes(*both)) is not None:
        call.answer(records, lambda: index_difference_lines(records), lambda: _table(records, "level", "change"))
    else:
        raise CannotAnswer("Index records cannot be compared: one of the sources has none")


def _table(rows: Iterable[object], *more: str) -> pa.Table:
    from ovtui.cli.tabulating import table_of

    return table_of(rows, "account", "uri", *more, "before", "after")


def _check_form(
    first: str | None, other: str | None, since: str | None, until: str | None, against: str | None, index: bool
) -> None:
    forms = {"FROM": first, "--with": other, "--since": since, "--against": against}
    if len(given := [name for name, value in forms.items() if value is not None]) > 1:
        raise CannotAnswer(f"{given[0]} and {given[1]} cannot be used together")
    if until is not None and since is None:
        raise CannotAnswer("--until needs --since")
    if index and against is None:
        raise CannotAnswer("--index needs --against")
