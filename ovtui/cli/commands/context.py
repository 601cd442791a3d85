from typing import Any

import click

from ovtui.cli.call import Call, question
from ovtui.cli.release import server_option


@question("context")
@click.argument("session")
@click.option("--budget", type=int, default=128_000, show_default=True, metavar="N", help="The token budget.")
@click.option("--step", type=int, metavar="K", help="As it was just after this step. 0 is before the first.")
@click.option("--steps", is_flag=True, help="List the steps: each is one message or one commit.")
@click.option("--explain", is_flag=True, help="Show each stage of the algorithm, with what it kept and dropped.")
@click.option("--planner", is_flag=True, help="Show what the query planner would see.")
@click.option("--commit", metavar="SETTINGS", help="Preview a commit: keep=N, reset, or 'turns=N tokens=N tail=N'.")
@click.option("--tools", is_flag=True, help="Unfold tool calls in the text format.")
@server_option
def command(call: Call, session: str, commit: str | None, tools: bool, **options: Any) -> None:
    """Print what the server would give a model of a session, and why the rest is left out.

    \b
    Example: ovtui context dst-forecast-bug --budget 300
    """
    from msgspec.structs import asdict

    from ovtui.questions.context import ContextRequest, context, parse_retention, step_rows
    from ovtui.render.lines import BLANK, chain
    from ovtui.render.sessions.algorithm import algorithm_lines
    from ovtui.render.sessions.context import model_lines, rules_line, summary_lines
    from ovtui.render.sessions.listing import step_lines
    from ovtui.render.sessions.messages import Showing
    from ovtui.render.sessions.previews import plan_lines, planner_lines

    steps, explain, planner = (options.pop(name) for name in ("steps", "explain", "planner"))
    if steps + explain + planner + (commit is not None) > 1:
        raise click.UsageError("Choose one of --steps, --explain, --planner and --commit")
    selection = call.resolve_session(session)
    found = context(call.world, ContextRequest(selection, **options))
    showing = Showing(selection, found.conversation.stored_outputs, is_open=tools)
    for warning in found.warnings:
        call.note(warning)
    if steps:
        call.answer(step_rows(found.conversation), lambda: step_lines(found.conversation))
    elif planner:
        call.answer({"account": selection.account, **asdict(found.planner)}, lambda: planner_lines(found.planner))
    elif commit is not None:
        retention = parse_retention(commit)
        call.answer(found.commit_data(retention), lambda: plan_lines(found.commit(retention), retention, showing))
    else:
        body = algorithm_lines if explain else model_lines
        call.answer(
            found.as_data(), lambda: chain(summary_lines(found), [rules_line(found), BLANK], body(found, showing))
        )
