import click

from ovtui.cli.call import Call, question


@question("show")
@click.argument("uri")
@click.option("--raw", is_flag=True, help="The file as it is stored.")
def command(call: Call, uri: str, raw: bool) -> None:
    """Print a memory with its fields and links, or any other file.

    \b
    Example: ovtui show mira/editor.md
    """
    from ovtui.questions.reading import read, read_raw
    from ovtui.render.memories import raw_lines, reading_lines

    selection = call.resolve(uri)
    reading = read(call.world, selection)
    call.answer(
        reading, lambda: raw_lines(reading.uri, read_raw(call.world, selection)) if raw else reading_lines(reading)
    )
