"""The option that every simulation shares."""

import click

from ovtui.rules.release import RELEASES

server_option = click.option(
    "--server", type=click.Choice(RELEASES), help="Follow this OpenViking release. Default: told from the workspace."
)
