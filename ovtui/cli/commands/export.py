from pathlib import Path

import click

from ovtui.cli.call import Call, question


@question("export", ["csv"])
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--decrypted", is_flag=True, help="Allow an encrypted workspace's text to be written in the clear.")
def command(call: Call, folder: Path, decrypted: bool) -> None:
    """Write every table as Parquet, in DIR/TABLE/account=ACCOUNT/. Nothing is ever overwritten.

    \b
    Example: ovtui export tables
    """
    from ovtui.catalog.columns import to_table
    from ovtui.questions.exporting import Exported, export
    from ovtui.render.grid import Grid
    from ovtui.render.lines import chain

    written = export(call.world, call.scope, folder, may_decrypt=decrypted)
    table = to_table(Exported, written)
    grid = Grid(table.select(["table", "account", "rows"]))
    call.answer(written, lambda: chain([grid.header], grid.lines), lambda: table)
