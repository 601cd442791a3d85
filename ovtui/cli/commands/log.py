import click

from ovtui.cli.call import Call, question

_COLUMNS = ("account", "uri", "number", "change", "time", "author", "evidence", "archives", "snapshots", "body")


@question("log", ["csv"])
@click.argument("uri", required=False)
@click.option("-p", "--patch", is_flag=True, help="Show what each revision changed.")
@click.option("--removed", is_flag=True, help="Show only the lines that each revision removed.")
@click.option("-n", "--limit", type=click.IntRange(1), default=200, help="The most revisions to list of a directory.")
def command(call: Call, uri: str | None, patch: bool, removed: bool, limit: int) -> None:
    """List a memory's revisions, with who made each. Deleted memories have them too.

    Of an archive: what its commit added, changed, deleted and skipped. Of a session, a directory or nothing: the
    latest revisions there. Text is newest first, and JSON and CSV oldest first.

    \b
    Example: ovtui log -p mira/editor.md
    """
    from ovtui.cli.tabulating import table_of
    from ovtui.questions.history import history
    from ovtui.render.history import history_data, history_lines, history_title
    from ovtui.render.lines import chain, heading

    found = history(call.world, call.scope, call.resolve(uri) if uri and uri != "viking://" else None, limit)
    data = history_data(found)
    call.answer(
        data,
        lambda: chain(
            [heading(history_title(found))],
            history_lines(found, "removed" if removed else "unified" if patch else None),
        ),
        lambda: table_of(data["revisions"], *_COLUMNS),
    )
