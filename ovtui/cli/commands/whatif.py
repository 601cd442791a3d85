import sys
from typing import Any

import click

from ovtui.cli.call import Call, question
from ovtui.cli.release import server_option
from ovtui.errors import CannotAnswer


@question("whatif", ["markdown", "csv"], whole_account=True)
@click.argument("uris", metavar="[URI]...", nargs=-1)
@click.option("-r", "--recursive", is_flag=True, help="Delete directories with all that they hold.")
@click.option("--session", "sessions", metavar="ID", multiple=True, help="Delete this session. May be repeated.")
@click.option("--text", help="Look for this text in the whole account. - reads it from stdin, and masks it.")
@click.option(
    "--route",
    type=click.Choice(["rm", "forget", "low-level", "session", "updater"]),
    default="rm",
    show_default=True,
    help="How the URIs are deleted. rm and MCP's forget do the same; low-level skips their clean-up.",
)
@click.option("--replacement", metavar="URI", help="The memory to which the updater moves the deleted one's links.")
@click.option("--role", type=click.Choice(["user", "admin", "root"]), help="The role of whoever deletes.")
@click.option("--recall", metavar="QUERY", help="Run this recall before and after, and show the difference.")
@click.option("--context", metavar="SESSION", help="Build this session's context before and after, likewise.")
@click.option("--script", is_flag=True, help="Print ov commands that remove what can be removed, commented out.")
@server_option
def command(
    call: Call,
    uris: tuple[str, ...],
    sessions: tuple[str, ...],
    text: str | None,
    route: Any,
    replacement: str | None,
    context: str | None,
    script: bool,
    **options: Any,
) -> None:
    """Tell what a deletion would remove and rewrite, and what would remain. Nothing is deleted.

    \b
    Example: ovtui whatif mira/editor.md
    """
    from msgspec.structs import replace

    from ovtui.questions.whatif.answer import plan_for, whatif
    from ovtui.questions.whatif.request import Request
    from ovtui.questions.whatif.targets import find_target
    from ovtui.render.whatif.markdown import markdown_report
    from ovtui.render.whatif.report import report_lines
    from ovtui.render.whatif.script import script_lines
    from ovtui.render.whatif.wording import as_data, as_table

    if script and call.format != "text":
        raise click.UsageError("--script has only a text form")
    request = Request(route="rm" if route == "forget" else route, actor=call.scope, **options)
    request = replace(
        request,
        targets=tuple(find_target(call.world, request, uri) for uri in uris),
        sessions=tuple(map(call.resolve_session, sessions)),
        replacement=call.resolve(replacement).uri if replacement else None,
        context=call.resolve_session(context) if context else None,
        text=_secret() if text == "-" else text,
        is_masked=text == "-",
    )
    if script:
        call.answer(None, lambda: script_lines(plan_for(call.world, request)))
        return
    answer = whatif(call.world, request)
    if call.format == "markdown":
        sys.stdout.write(markdown_report(answer, plan_for(call.world, request)))
    else:
        call.answer(as_data(answer), lambda: report_lines(answer, full_uris=True), lambda: as_table(answer))


def _secret() -> str:
    try:
        return sys.stdin.read().strip().encode().decode()  # some locales let bad bytes through as surrogates
    except UnicodeError:
        raise CannotAnswer("The text on stdin is not UTF-8") from None
