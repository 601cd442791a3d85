from pathlib import Path

import click

from ovtui.cli.call import key_option, scope_option
from ovtui.cli.launch import launch


@click.command("explore")
@click.argument("source", required=False)
@click.option("-w", "--workspace", metavar="SOURCE", help="The same as SOURCE.")
@scope_option
@key_option
def command(source: str | None, workspace: str | None, owner: str | None, key_file: Path | None) -> int:
    """Open the explorer. The word `explore` can be left out.

    \b
    Example: ovtui ~/.openviking/data
    """
    return launch(source or workspace, owner, key_file)
