from __future__ import annotations

from typing import TYPE_CHECKING

import click

from ovtui.cli.call import Call, question

if TYPE_CHECKING:
    from ovtui.selection import Selection


@question("index", ["csv"])
@click.argument("uri", required=False)
@click.option("--snapshots", is_flag=True, help="Each snapshot, and the records that differ between it and the store.")
@click.option("--changes", is_flag=True, help="The recent changes that the store still holds. They are incomplete.")
def command(call: Call, uri: str | None, snapshots: bool, changes: bool) -> None:
    """List the vector index's records beside their files, all of them or those at and below a URI.

    \b
    Example: ovtui index mira/editor.md
    """
    from ovtui.questions.index import resolve_indexed

    if snapshots and (changes or uri):
        raise click.UsageError("--snapshots covers the whole index: give it no URI and no --changes")
    under = resolve_indexed(call.world, call.scope, uri) if uri is not None else None
    if snapshots:
        _snapshots(call)
    elif changes:
        _changes(call, under)
    else:
        _records(call, under)


def _records(call: Call, under: Selection | None) -> None:
    from ovtui.questions.index import entry, listing
    from ovtui.render.index import collection_lines, entry_lines, record_lines
    from ovtui.render.lines import BLANK, chain

    found = listing(call.world, call.scope, under)
    is_one = under and found.records.num_rows == 1
    lines = entry_lines(entry(call.world, found.records, 0)) if is_one else record_lines(found.records, full_uris=True)
    call.answer(found, lambda: chain(collection_lines(found), [BLANK], lines), lambda: found.records)


def _snapshots(call: Call) -> None:
    from ovtui.questions.index import snapshots
    from ovtui.render.index import NO_SNAPSHOT, snapshot_line, snapshot_lines
    from ovtui.render.lines import chain

    found = snapshots(call.world, call.scope)
    if not found:
        call.note(NO_SNAPSHOT)
    sections = (chain([snapshot_line(snapshot)], snapshot_lines(snapshot, full_uris=True)) for snapshot in found)
    call.answer({"snapshots": found}, lambda: chain(*sections), lambda: call.world.table("index_snapshots"))


def _changes(call: Call, under: Selection | None) -> None:
    from ovtui.catalog.columns import to_table
    from ovtui.questions.index import RecentChange, recent_changes
    from ovtui.render.index import INCOMPLETE, change_lines

    found = recent_changes(call.world, call.scope, under)
    call.note(INCOMPLETE)
    call.answer(
        {"changes": found, "is_complete": False},
        lambda: change_lines(found, full_uris=True),
        lambda: to_table(RecentChange, found),
    )
