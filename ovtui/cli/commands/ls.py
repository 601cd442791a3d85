import click

from ovtui.cli.call import Call, question


@question("ls", ["csv"])
@click.argument("uri", required=False)
@click.option("-r", "--recursive", is_flag=True, help="List everything below, too.")
@click.option("-a", "--all", "hidden", is_flag=True, help="List the server's dot files, too.")
def command(call: Call, uri: str | None, recursive: bool, hidden: bool) -> None:
    """List a directory.

    \b
    Example: ovtui ls -r viking://user/mira/memories
    """
    from ovtui.questions.listing import list_files
    from ovtui.render.memories import listing_lines

    top = call.resolve(uri) if uri and uri != "viking://" else None
    listing = list_files(call.world, call.scope, top, recursive, hidden)
    call.answer(listing, lambda: listing_lines(listing), lambda: listing)
