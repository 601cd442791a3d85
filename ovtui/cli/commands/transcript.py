import sys

import click

from ovtui.cli.call import Call, question


@question("transcript", ["markdown", "jsonl"])
@click.argument("session")
@click.option("--archive", type=click.IntRange(0), metavar="N", help="Only the messages of this archive.")
@click.option("--tools", is_flag=True, help="Unfold tool calls in the text format.")
@click.option("--full", is_flag=True, help="Put stored tool output in place of its stub.")
def command(call: Call, session: str, archive: int | None, tools: bool, full: bool) -> None:
    """Print everything said in a session, across its archives.

    JSONL is the server's own message format, so it can rescue what a failed commit stranded.

    \b
    Example: ovtui transcript tidewatch-kickoff
    """
    from ovtui.questions.conversation import conversation, transcript
    from ovtui.render.data import as_json
    from ovtui.render.sessions.messages import Showing
    from ovtui.render.sessions.transcript import Script, as_markdown, transcript_lines

    selection = call.resolve_session(session)
    found, said = conversation(call.world, selection), transcript(call.world, selection, archive, full=full)
    for problem in said.problems:
        call.note(problem)
    if not said.messages:
        call.note("There are no messages.")
    showing = Showing(selection, found.stored_outputs, is_open=tools or full)
    if call.format == "jsonl":
        sys.stdout.writelines(as_json(message, indent=0) + "\n" for message in said.messages)
    elif call.format == "markdown":
        sys.stdout.writelines(as_markdown(said))
    elif archive is None and not full:
        call.answer(said, lambda: Script(found, showing).lines())
    else:
        call.answer(said, lambda: transcript_lines(said.messages, showing))
