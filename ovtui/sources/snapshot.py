"""A git snapshot as the whole workspace: `WORKSPACE@SNAPSHOT`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

from ovtui.errors import CannotAnswer, Unreadable
from ovtui.scope import Scope
from ovtui.sources.git import Commit, Repository, repositories_in
from ovtui.sources.source import Source
from ovtui.sources.tree import Entry, Listing, child

_BY_AGE = re.compile(r"(?:main|head|latest)(?:~([0-9]{1,9}))?")
_BY_ID = re.compile(r"[0-9a-f]{4,40}")
_DEEPEST = 64
_MOST_ENTRIES = 5_000_000


class SnapshotTree:
    """One commit for each account."""

    def __init__(self, commits: Mapping[Repository, Commit]) -> None:
        self._accounts = {repository.account: (repository, commit.tree) for repository, commit in commits.items()}

    def list(self, folder: str, *, with_files: bool = True) -> Listing | None:
        if not folder:
            return Listing([], sorted(self._accounts), [])
        account, _, path = folder.partition("/")
        if account not in self._accounts:
            return None
        repository, tree = self._accounts[account]
        try:
            if path.count("/") > _DEEPEST:
                raise Unreadable(f"nested more than {_DEEPEST} folders deep")
            found = repository.folder_at(tree, path)
        except Unreadable as error:
            return Listing([], [], [("", str(error))])
        if found is None:
            return None
        listing = Listing([], sorted(found.folders), [])
        for name, blob in found.files.items() if with_files else ():
            try:
                listing.files.append(Entry(name, len(repository.read(child(path, name), blob))))
            except Unreadable as error:
                listing.refused.append((name, str(error)))
        return listing

    def read(self, path: str) -> bytes:
        account, _, inside = path.partition("/")
        if account in self._accounts:
            repository, tree = self._accounts[account]
            if blob := repository.find(tree, inside):
                return repository.read(inside, blob)
        raise FileNotFoundError(path)

    def encloses(self, path: str) -> bool:
        return True


def open_snapshot(workspace: Path, snapshots: Path, name: str, scope: Scope) -> Source:
    """`name` is the start of a commit id, or `main` for each account's newest, or `main~2` for two before that."""
    known = [repository for repository in repositories_in(snapshots) if scope.covers(repository.account)]
    if not known:
        raise CannotAnswer(f"{workspace} has no git snapshots{f' of {scope.account}' if scope.account else ''}")
    found = [(repository, commit) for repository in known for commit in _named(repository, name.lower())]
    if not found:
        raise CannotAnswer(f"There is no snapshot '{name}': give main, or an id from `ovtui sql 'FROM git_snapshots'`")
    if len(found) > 1 and _BY_ID.fullmatch(name.lower()):
        raise CannotAnswer(f"'{name}' could be {' or '.join(commit.id[:12] for _, commit in found[:3])}")
    if any(_entries(repository, commit.tree, {}) > _MOST_ENTRIES for repository, commit in found):
        raise CannotAnswer(f"The snapshot '{name}' holds more than the limit of {_MOST_ENTRIES:,} files and folders")
    taken = ", ".join(f"{c.id[:7]} of {repository.account} ({c.time:%Y-%m-%d %H:%M} UTC)" for repository, c in found)
    note = f"This is snapshot {taken}: only what was committed, with no index, tasks or file times."
    return Source(f"{workspace}@{name}", SnapshotTree(dict(found)), scope=scope, notes=(note,))


def _named(repository: Repository, name: str) -> list[Commit]:
    found: list[Commit] = []
    with suppress(Unreadable):  # the commits newer than a damaged one can still be opened
        if by_age := _BY_AGE.fullmatch(name):
            steps = int(by_age[1] or 0)
            found += islice(repository.commits(), steps, steps + 1)
        elif _BY_ID.fullmatch(name):
            found += (commit for commit in repository.commits() if commit.id.startswith(name))
    return found


def _entries(repository: Repository, tree: str, known: dict[str, int], depth: int = 0) -> int:
    """Trees are shared, so a handful of objects can stand for billions of files."""
    if tree not in known and depth <= _DEEPEST + 1:
        with suppress(Unreadable):
            folder = repository.folder(tree)
            below = sum(1 + _entries(repository, each, known, depth + 1) for each in folder.folders.values())
            known[tree] = len(folder.files) + below
    return known.get(tree, 0)
