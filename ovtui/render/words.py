"""Numbers, times, names and command lines, as they are shown everywhere."""

import re
import shlex
from datetime import datetime

from rich.cells import cell_len

from ovtui.formats import uris
from ovtui.formats.layout import place_of


def count(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def size(number: float) -> str:
    for unit in ("B", "kB", "MB"):
        if number < 1000:
            return f"{number:.{0 if unit == 'B' or number >= 10 else 1}f} {unit}"
        number /= 1000
    return f"{number:.1f} GB"


def when(moment: datetime | None, *, seconds: bool = False) -> str:
    """In local time."""
    if moment is None:
        return "time unknown"
    local = moment.astimezone() if 1970 < moment.year < 3000 else moment  # the limits of some systems' time zones
    return local.strftime("%Y-%m-%d %H:%M:%S" if seconds else "%Y-%m-%d %H:%M")


def short(uri: str) -> str:
    """A URI without the part that everything around it shares: `preferences/mira/editor.md`, `kickoff#2`."""
    place = place_of("", uri)
    if place.area == "sessions":
        inside = re.sub(r"^/history/archive_0*(?=\d)", "#", f"/{place.inside}")
        return uris.name(place.root_uri) + inside.rstrip("/")
    if place.area == "memories" and place.inside:
        return f"{place.peer}: {place.inside}" if place.peer else place.inside
    return uri.removeprefix(f"{uris.ROOT}user/{place.user}/").removeprefix(uris.ROOT) or uri


def tail(name: str, cells: int) -> str:
    """The end of a name that is wider than that, after an ellipsis."""
    if cell_len(name) <= cells:
        return name
    return "…" + next(
        (name[start:] for start in range(max(0, len(name) - cells), len(name)) if cell_len(name[start:]) < cells), ""
    )


def command_line(command: str, *arguments: object, **options: object) -> str:
    """Quoted for a POSIX shell. `max_tokens=5` is `--max-tokens 5`; True is a flag; a list repeats its option."""
    words = ["ovtui", command]
    for name, given in options.items():
        flag = "--" + name.strip("_").replace("_", "-")
        for value in given if isinstance(given, list | tuple) else [given]:
            words += [] if value is None or value is False else [flag] if value is True else [flag, str(value)]
    values = [str(argument) for argument in arguments]
    if any(value.startswith("-") for value in values):
        return shlex.join([*words, "--", *values])
    return shlex.join([*words[:2], *values, *words[2:]])
