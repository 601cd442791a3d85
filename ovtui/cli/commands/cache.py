import json

import click

from ovtui.catalog.cache import cache_home, clear_cache
from ovtui.errors import CannotAnswer


@click.command("cache")
@click.argument("action", type=click.Choice(["path", "clear"]))
@click.option("--format", type=click.Choice(["text", "json"]), default="text", help="How to print the answer.")
# Scripts pass these to every command, and there is one cache for all sources.
@click.option("-w", "--workspace", "--as", "--key-file", hidden=True, expose_value=False)
def command(action: str, format: str) -> None:
    """Print where the cache is, or empty it. It holds text from every source that was opened, unless encrypted.

    \b
    Example: ovtui cache path
    """
    if action == "clear":
        try:
            clear_cache()
        except OSError as error:
            raise CannotAnswer(f"{cache_home()} cannot be emptied: {error.strerror or error}") from None
        click.echo(f"Emptied {cache_home()}", err=True)
    if format == "json":
        click.echo(json.dumps({"path": str(cache_home())}))
    elif action == "path":
        click.echo(cache_home())
