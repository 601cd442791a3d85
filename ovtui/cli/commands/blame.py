import click

from ovtui.cli.call import Call, question


@question("blame", ["csv"])
@click.argument("uri")
@click.option("--revision", type=int, metavar="N", help="Blame an earlier revision, numbered as `log` lists them.")
@click.option("--message", metavar="ID", help="With a session: only the lines that came from this message.")
def command(call: Call, uri: str, revision: int | None, message: str | None) -> None:
    """Name the revision, the archive and the message behind each line of a memory.

    Given a session or an archive, list the lines of memory that came from it.

    \b
    Example: ovtui blame mira/editor.md
    """
    from ovtui.questions.blame import blame, contribution
    from ovtui.render.blame import blame_table, contribution_lines, printed_lines
    from ovtui.selection import Selection

    selection = call.resolve(uri)
    if not selection.is_conversation:
        if message:
            raise click.UsageError("--message goes with a session, not with a memory")
        blamed = blame(call.world, selection, revision)
        call.answer(blamed, lambda: printed_lines(blamed), lambda: blame_table(blamed.account, blamed.lines))
        return
    if revision is not None:
        raise click.UsageError("--revision goes with a memory, not with a session or an archive")
    if message:
        selection = Selection(selection.account, selection.place.root_uri, message)
    found = contribution(call.world, selection)
    call.answer(found, lambda: contribution_lines(found), lambda: blame_table(found.account, found.lines))
