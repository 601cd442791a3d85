import click

from ovtui.cli.call import Call, question


@question("archive")
@click.argument("session")
@click.argument("number", type=click.IntRange(0))
def command(call: Call, session: str, number: int) -> None:
    """Print how one commit went: its stages, error, retention, task, queue entry and overview.

    \b
    Example: ovtui archive tidewatch-kickoff 2
    """
    from ovtui.questions.archive import commit
    from ovtui.render.sessions.archive import commit_lines

    found = commit(call.world, call.resolve_session(session), number)
    call.answer(found, lambda: commit_lines(found))
