"""What a check is, and reading one from an SQL file. The file's header is a stored format: users write it too."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Timer
from typing import Literal

import pyarrow as pa
from msgspec import Struct

from ovtui.catalog.library import SavedQuery, read_query
from ovtui.catalog.sql import UserQuery
from ovtui.catalog.world import World
from ovtui.errors import CannotAnswer
from ovtui.formats import uris
from ovtui.scope import Scope

Severity = Literal["error", "warning", "info"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "info")

_ENTRY = re.compile(r"(severity|area|means|fix):(.*)", re.IGNORECASE)
_USERS_AREA = "custom"
_PATIENCE_SECONDS = 60


class Check(Struct, frozen=True):
    """`find` gives a row for each finding: `uri` and `message`, and perhaps `account`, `user`, `cause` and `time`.

    It may ignore the scope, which is applied to its rows afterwards.
    """

    name: str
    title: str
    severity: Severity
    area: str
    means: str
    fix: str
    find: Callable[[World, Scope], pa.Table]
    sql: str | None = None


def sql_check(query: SavedQuery) -> Check:
    """The first comment line is the title. `key: text` entries follow, and run on to the next or to a blank line."""
    title, *lines = query.comment.partition("\n\n")[0].split("\n")
    entries: dict[str, str] = {}
    key = "means"
    for line in lines:
        if entry := _ENTRY.fullmatch(line):
            key, line = entry[1].lower(), entry[2]
        entries[key] = f"{entries.get(key, '')} {line.strip()}".strip()
    severity = entries.get("severity", "").lower()
    if not title or _ENTRY.fullmatch(title):
        raise CannotAnswer("its first line must be a title, as a comment: -- What is wrong")
    if severity not in SEVERITIES:
        raise CannotAnswer("its opening comment needs a line `-- severity: error`, or `warning` or `info`")
    area, means, fix = entries.get("area") or _USERS_AREA, entries.get("means", ""), entries.get("fix", "")
    return Check(query.name, title, severity, area, means, fix, partial(_run, query.sql), query.sql)


def users_check(path: Path) -> Check:
    """A file that is not a check gives one that fails when it is run, and says why."""
    try:
        return sql_check(read_query(path))
    except OSError as error:
        cause = error.strerror or "it cannot be read"
    except UnicodeDecodeError:
        cause = "it is not UTF-8 text"
    except CannotAnswer as error:
        cause = str(error)
    return Check(path.stem, path.stem, "warning", _USERS_AREA, "", "", partial(_refuse, f"{path}: {cause}"))


def _run(sql: str, world: World, scope: Scope) -> pa.Table:
    query = UserQuery(world, sql, now=world.now, extent=list(world.source.extent or [uris.ROOT]))
    timer = Timer(_PATIENCE_SECONDS, query.cancel)
    timer.daemon = True
    timer.start()
    try:
        return query.run()
    except CannotAnswer:
        if timer.finished.is_set():
            raise CannotAnswer(f"it was stopped after {_PATIENCE_SECONDS} seconds") from None
        raise
    finally:
        timer.cancel()


def _refuse(cause: str, world: World, scope: Scope) -> pa.Table:
    raise CannotAnswer(cause)
