import click

from ovtui.cli.call import Call, question

_SHOWN_OF_A_GROUP = 5


@question("doctor", ["csv"])
@click.option("--since", metavar="TIME", help="Leave out what happened before this: 3d, yesterday, 2026-11-02.")
@click.option("--check", "only", metavar="NAME", multiple=True, help="Run only this check, area or severity.")
@click.option("--skip", metavar="NAME", multiple=True, help="Do not run this check, area or severity.")
@click.option("--all", "is_whole", is_flag=True, help="Print every finding, not the first few of each cause.")
@click.option("--list", "is_list", is_flag=True, help="List the checks and run none.")
def command(
    call: Call, since: str | None, only: tuple[str, ...], skip: tuple[str, ...], is_whole: bool, is_list: bool
) -> int:
    """Look for lost commits, damaged memories and index drift. Exits with 1 if data was lost.

    Your own checks are SQL files in the folder `checks` beside ovtui's config file.

    \b
    Example: ovtui doctor --since 2026-11-28 --skip info
    """
    import pyarrow as pa

    from ovtui.questions.doctor.findings import examine
    from ovtui.questions.doctor.roster import chosen_checks
    from ovtui.render.doctor import report_lines, roster_lines
    from ovtui.rules.times import parse_time

    checks = chosen_checks(only, skip)
    if is_list:
        names = ("name", "severity", "area", "title", "means", "fix")
        roster = pa.table({name: [getattr(check, name) for check in checks] for name in names})
        call.answer(roster, lambda: roster_lines(checks), lambda: roster)
        return 0
    start = parse_time(since, call.world.now) if since is not None else None
    report = examine(call.world, call.scope, checks, start)
    call.answer(
        {"account": call.scope.account, "findings": report.findings, "checks": [check.name for check in checks]},
        lambda: report_lines(report, None if is_whole else _SHOWN_OF_A_GROUP),
        lambda: report.findings,
    )
    return 1 if report.count("error") else 0
