from typing import TYPE_CHECKING

import click

from ovtui.cli.call import Call, question

if TYPE_CHECKING:
    from ovtui.questions.sessions import Order


@question("sessions", ["csv"])
@click.option(
    "--sort", type=click.Choice(["activity", "size", "trouble", "name"]), default="activity", help="The order."
)
@click.option("--all", "with_empty", is_flag=True, help="List empty sessions in the text format too.")
@click.option("--opencode", metavar="FILE", help="The OpenCode plugin's state file, to show what it has not uploaded.")
def command(call: Call, sort: "Order", with_empty: bool, opencode: str | None) -> None:
    """List sessions with their client, size, last activity and unfinished commits.

    \b
    Example: ovtui sessions --sort trouble
    """
    from ovtui.catalog.columns import to_table
    from ovtui.questions.sessions import SessionRow, list_sessions
    from ovtui.render.lines import BLANK, chain
    from ovtui.render.sessions.listing import SESSIONS_HEADER, host_lines, session_lines

    found = list_sessions(call.world, call.scope, sort, opencode)
    rows = found.rows + found.empty
    if not rows:
        call.note("There are no sessions.")
    unsent = [host_lines(host) for host in found.hosts if host.unsent]
    lines = chain([SESSIONS_HEADER], session_lines(found, with_empty=with_empty), [BLANK] if unsent else [], *unsent)
    call.answer(rows, lambda: lines, lambda: to_table(SessionRow, rows))
