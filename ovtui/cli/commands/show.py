import click

from ovtui.cli.call import Call, question
from ovtui.errors import CannotAnswer


@question("show")
@click.argument("uri")
@click.option("--raw", is_flag=True, help="The file as it is stored.")
@click.option("--at", metavar="TIME", help="As it was then: 2026-11-02, 3d, yesterday or a snapshot's id.")
def command(call: Call, uri: str, raw: bool, at: str | None) -> None:
    """Print a memory with its fields and links, or any other file.

    \b
    Example: ovtui show mira/editor.md
    Example: ovtui show mira/editor.md --at 2026-11-01
    """
    if at is not None:
        return _show_past(call, uri, raw, at)

    from ovtui.questions.reading import read, read_raw
    from ovtui.render.memories import raw_lines, reading_lines

    selection = call.resolve(uri)
    reading = read(call.world, selection)
    return call.answer(
        reading, lambda: raw_lines(reading.uri, read_raw(call.world, selection)) if raw else reading_lines(reading)
    )


def _show_past(call: Call, uri: str, raw: bool, at: str) -> None:
    from ovtui.questions.past import moment_of, read_at
    from ovtui.render.history import past_note
    from ovtui.render.memories import raw_lines, reading_lines

    past = read_at(call.world, call.resolve(uri), moment_of(call.world, at))
    if raw and past.stored is None:
        raise CannotAnswer("Only its text survives from then, in a diff. Leave out --raw")
    call.note(past_note(past))
    call.answer(past.reading, lambda: raw_lines(uri, past.stored or "") if raw else reading_lines(past.reading))
