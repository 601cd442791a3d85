import click

from ovtui.assets import asset
from ovtui.cli.call import scope_option
from ovtui.cli.launch import launch


@click.command("demo")
@click.option("--path", is_flag=True, help="Only print where the sample is, to pass to -w.")
@scope_option
def command(path: bool, owner: str | None) -> int:
    """Open the explorer on a sample workspace that a real server wrote.

    \b
    Example: ovtui demo
    """
    if path:
        click.echo(asset("sample_data"))
        return 0
    return launch(str(asset("sample_data")), owner, None)
