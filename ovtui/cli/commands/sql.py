import sys

import click

from ovtui.cli.call import Call, question


@question("sql", ["csv"])
@click.argument("query")
def command(call: Call, query: str) -> None:
    """Run one read-only DuckDB query, or a ready-made question by its name. QUERY - reads standard input.

    \b
    Example: ovtui sql "SELECT memory_type, count(*) FROM memories GROUP BY ALL ORDER BY ALL"
    """
    from ovtui.questions.sql import prepare
    from ovtui.render.grid import Grid
    from ovtui.render.lines import chain

    sql = sys.stdin.buffer.read().decode("utf-8-sig", "replace") if query == "-" else query
    table = prepare(call.world, sql).run()
    call.answer(table, lambda: chain([(grid := Grid(table)).header], grid.lines), lambda: table)


command.context_settings["ignore_unknown_options"] = True  # a query may open with a -- comment
