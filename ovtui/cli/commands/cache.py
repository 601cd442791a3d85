import click

from ovtui.catalog.cache import cache_home, clear_cache
from ovtui.errors import CannotAnswer


@click.command("cache")
@click.argument("action", type=click.Choice(["path", "clear"]))
def command(action: str) -> None:
    """Print where the cache is, or empty it. It holds text from every source that was opened, unless encrypted.

    \b
    Example: ovtui cache path
    """
    if action == "path":
        click.echo(cache_home())
        return
    try:
        clear_cache()
    except OSError as error:
        raise CannotAnswer(f"{error.filename or cache_home()} cannot be removed: {error.strerror or error}") from None
    click.echo(f"Emptied {cache_home()}", err=True)
