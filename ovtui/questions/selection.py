"""What a question is about, and finding it from what a user typed."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog.where import EndingWith, Matching, literal_pattern, where
from ovtui.catalog.world import World, remembered
from ovtui.errors import CannotAnswer
from ovtui.formats import uris
from ovtui.formats.layout import locate
from ovtui.formats.records import Directory, File, Memory, Session
from ovtui.scope import Scope
from ovtui.selection import Selection

# Tables with `account`, `user` and `uri`, in the order in which they are tried.
Candidates = Callable[[], Iterable[pa.Table]]


def resolve(world: World, scope: Scope, typed: str, candidates: Candidates | None = None) -> Selection:
    """The one thing that a URI, a file path or a unique ending names. Deleted memories count, after all else."""
    candidates = candidates or (lambda: _everything(world))
    typed = typed.strip()
    if not typed:
        raise CannotAnswer("The URI is empty")
    scope, name = _from_path(world, scope, typed)
    for table in candidates():
        if found := _matches(table, scope, name):
            return _only(found, typed)
    raise CannotAnswer(f"Nothing is called {typed}{_suggestion(candidates(), scope, name)}")


def resolve_session(world: World, scope: Scope, typed: str) -> Selection:
    return resolve(world, scope, typed, lambda: [world.table(Session.table)])


def is_gone(world: World, selection: Selection) -> bool:
    """Whether it has left traces, but no file."""
    return any(where(table, account=selection.account, uri=selection.uri).num_rows for table in _gone(world))


@remembered
def owners(world: World) -> list[Scope]:
    """Every account, user and peer, each before those inside it."""
    tops = world.select(Directory, is_root=True, area=("other", "memories", "resources")).to_pydict()
    found = set(zip(tops["account"], tops["user"], tops["peer"]))
    found |= {(account, None, None) for account, _, _ in found}
    return [Scope(*names) for names in sorted(found, key=lambda names: [name or "" for name in names])]


def check_scope(world: World, scope: Scope) -> None:
    known = owners(world)
    if scope.account and Scope(scope.account) not in known:
        raise CannotAnswer(f"There is no account '{scope.account}' here")
    if scope.user and Scope(scope.account, scope.user) not in known and not world.row(Session, user=scope.user):
        raise CannotAnswer(f"There is no user '{scope.user}' in the account '{scope.account}'")


def find_by_name(world: World, scope: Scope, typed: str, limit: int = 200) -> list[Selection]:
    """Sessions, memories, other files and directories whose URI holds the typed letters in order, best first."""
    words = typed.lower().split()
    scattered = ".*".join(map(literal_pattern, "".join(words)))
    found: dict[Selection, None] = {}
    for pattern in (".*".join(map(literal_pattern, words)), scattered):
        for table in _nameable(world):
            if len(found) >= limit:
                break
            table = where(table, scope, uri=Matching(pattern))
            shortest = pc.sort_indices(pc.binary_length(table["uri"]))[:limit]
            found.update(dict.fromkeys(_selections(table.take(shortest))))
    return list(found)[:limit]


def _nameable(world: World) -> Iterable[pa.Table]:
    columns = ["account", "user", "uri"]
    yield from (world.table(record.table).select(columns) for record in (Session, Memory))
    yield world.select(File, kind=("resource", "skill", "other")).select(columns)
    yield world.table(Directory.table).select(columns)
    yield from _gone(world)


def _everything(world: World) -> Iterable[pa.Table]:
    columns = ["account", "user", "uri"]
    yield pa.concat_tables(world.table(record.table).select(columns) for record in (File, Directory))
    yield from _gone(world)


def _gone(world: World) -> Iterable[pa.Table]:
    from ovtui.catalog.history.traces import gone_memories, lost_archives  # most look-ups end before this

    yield from (gone_memories(world), lost_archives(world))


def _from_path(world: World, scope: Scope, typed: str) -> tuple[Scope, str]:
    """A path into the workspace names its account, too."""
    if not typed.startswith(uris.ROOT) and (os.path.isabs(typed) or os.path.exists(typed)):
        with suppress(ValueError):  # a null byte
            if (path := world.source.path_of(Path(os.path.realpath(typed)))) is not None:
                place = locate(path)
                return Scope(place.account), place.uri
    return scope, typed


def _matches(table: pa.Table, scope: Scope, name: str) -> set[Selection]:
    if name.startswith(uris.ROOT):
        spellings = [uris.trimmed(name), uris.expand(uris.trimmed(name), scope.user)]
        return set(_selections(where(table, scope, uri=spellings)))
    ending = "/" + name.strip("/")
    exact = _selections(where(table, scope, uri=EndingWith(ending)))
    return set(exact or _selections(where(table, scope, uri=EndingWith(f"{ending}.md"))))


def _selections(table: pa.Table) -> list[Selection]:
    return list(map(Selection, table["account"].to_pylist(), table["uri"].to_pylist()))


def _only(found: set[Selection], typed: str) -> Selection:
    if len(found) == 1:
        return found.pop()
    names = sorted(f"{item.uri} in {item.account}" for item in found)
    more = f" and {len(names) - 3:,} more" if names[3:] else ""
    raise CannotAnswer(f"{typed} could be {', '.join(names[:3])}{more}. Type more of it, or use --as ACCOUNT/USER")


def _suggestion(tables: Iterable[pa.Table], scope: Scope, name: str) -> str:
    from rapidfuzz import fuzz, process

    known = [uri for table in tables for uri in where(table, scope)["uri"].to_pylist()]
    depth = name.strip("/").count("/") + 1
    endings = ["/".join(uri.removesuffix(".md").split("/")[-depth:]) for uri in known]
    best = process.extractOne(name.strip("/").removesuffix(".md"), endings, scorer=fuzz.ratio, score_cutoff=65)
    return f". Did you mean {known[best[2]]}?" if best else ""
