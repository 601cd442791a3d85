import click

from ovtui.cli.call import Call, question


@question("overview")
@click.option("--quick", is_flag=True, help="Run only the checks that can find an error.")
def command(call: Call, quick: bool) -> None:
    """Say whether memory is working: counts, activity, the worst findings and what governs extraction.

    \b
    Example: ovtui overview --as default/mira
    """
    from shutil import get_terminal_size

    from msgspec.structs import asdict

    from ovtui.questions.doctor.findings import examine
    from ovtui.questions.doctor.roster import chosen_checks
    from ovtui.questions.overview.summary import overview
    from ovtui.render.overview import overview_lines

    found = overview(call.world, call.scope)
    report = examine(call.world, call.scope, chosen_checks(["error", "extraction_silent"] if quick else []))
    causes = [
        {
            "check": group.check.name,
            "severity": group.check.severity,
            "cause": group.cause,
            "count": len(group.findings),
        }
        for group in report.groups
    ]
    call.answer(
        {"account": call.scope.account, **asdict(found), "findings": causes},
        lambda: overview_lines(found, report, min(80, get_terminal_size().columns)),
    )
