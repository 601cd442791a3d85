import click

from ovtui.cli.call import Call, question


@question("search", ["csv"])
@click.argument("text", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(min=1), default=100, show_default=True, help="The most hits to print.")
def command(call: Call, text: tuple[str, ...], limit: int) -> None:
    """Find a phrase in memories, messages, summaries, resources and tool output.

    \b
    Example: ovtui search "unified diffs"
    """
    from ovtui.catalog.columns import to_table
    from ovtui.questions.search import Hit, search_everything
    from ovtui.render.memories import found_notes, found_summary, hit_line

    found = search_everything(call.world, call.scope, " ".join(text), limit)
    call.answer(
        found.hits,
        lambda: (hit_line(hit, found.pattern, full_uri=True) for hit in found.hits),
        lambda: to_table(Hit, found.hits),
    )
    cut = [f"Only the first {limit:,} are shown."] if len(found.hits) == limit else []
    call.note(" ".join([f"Found {found_summary(found)}.", *cut, *found_notes(found)]))
