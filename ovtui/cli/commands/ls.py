import click

from ovtui.cli.call import Call, question


@question("ls", ["csv"])
@click.argument("uri", required=False)
@click.option("-r", "--recursive", is_flag=True, help="List everything below, too.")
@click.option("-a", "--all", "hidden", is_flag=True, help="List the server's dot files, too.")
@click.option(
    "--at", metavar="TIME", help="The memories there were then: 2026-11-02, 3d, yesterday or a snapshot's id."
)
def command(call: Call, uri: str | None, recursive: bool, hidden: bool, at: str | None) -> None:
    """List a directory.

    \b
    Example: ovtui ls -r viking://user/mira/memories
    Example: ovtui ls -r preferences/mira --at 2026-11-01
    """
    from ovtui.questions.listing import list_files
    from ovtui.render.memories import listing_lines

    if at is None:
        top = call.resolve(uri) if uri and uri != "viking://" else None
        listing = list_files(call.world, call.scope, top, recursive, hidden)
    else:
        from ovtui.questions.past import list_at, moment_of

        listing = list_at(call.world, call.scope, uri, moment_of(call.world, at), recursive)
        call.note("Only memories are listed. For every file of a snapshot, open it with -w WORKSPACE@ID.")
    call.answer(listing, lambda: listing_lines(listing), lambda: listing)
