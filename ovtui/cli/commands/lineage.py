import click

from ovtui.cli.call import Call, question


@question("lineage", ["mermaid", "csv"])
@click.argument("uri")
@click.option("--message", metavar="ID", help="With a session: start from this message.")
@click.option("--depth", type=click.IntRange(1, 50), default=3, show_default=True, help="How many steps to follow.")
@click.option("--unfold", is_flag=True, help="Draw wide fans in full. Other formats always have every edge.")
def command(call: Call, uri: str, message: str | None, depth: int, unfold: bool) -> None:
    """Draw where a memory, session, archive, resource or skill came from, and what came of it.

    \b
    Example: ovtui lineage timezone_bug_triage.md
    """
    from ovtui.catalog.columns import to_table
    from ovtui.questions.lineage import lineage, resolve_node
    from ovtui.render.lineage import legend, lineage_lines
    from ovtui.render.lines import BLANK
    from ovtui.render.mermaid import mermaid
    from ovtui.rules.lineage.model import Edge

    found = lineage(call.world, resolve_node(call.world, call.scope, uri, message), depth)
    if call.format == "mermaid":
        click.echo("\n".join(mermaid(found)))
        return
    call.answer(
        found,
        lambda: [*lineage_lines(found, None if unfold else frozenset())[0], BLANK, legend()],
        lambda: to_table(Edge, found.edges),
    )
