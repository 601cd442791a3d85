"""What the git snapshots hold of memories and of memory diffs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache, cached_property
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from ovtui.catalog.shard import Shard, build_shard
from ovtui.catalog.snapshot_cache import SnapshotCache
from ovtui.catalog.world import World, remembered
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import locate
from ovtui.formats.memory import read_memory
from ovtui.formats.records import Archive
from ovtui.formats.values import decode_text, dump_json
from ovtui.rules.history.model import DAWN, Trace
from ovtui.sources.git import Commit, Repository, repositories_in
from ovtui.sources.tree import Entry

A = TypeVar("A")
B = TypeVar("B")

Key = tuple[str, str]  # an account and a URI
Version = tuple[Commit, str | None]  # a commit that changed a file, and the file's id in it

DIFF = "memory_diff.json"


class _Contents(Struct, frozen=True):
    """A log as the cache holds it. A commit is named by its position."""

    commits: list[Commit]
    memories: dict[str, list[tuple[int, str | None]]]
    diffs: dict[str, list[tuple[int, str | None]]]
    damage: list[str]


@dataclass(frozen=True)
class Log:
    """One account's snapshots, oldest first, and the versions in them of each memory and each diff, by path."""

    repository: Repository
    commits: list[Commit] = field(default_factory=list)
    memories: dict[str, list[Version]] = field(default_factory=dict)
    diffs: dict[str, list[Version]] = field(default_factory=dict)
    damage: list[str] = field(default_factory=list)  # to commits and trees
    cache: SnapshotCache | None = None

    @cached_property
    def all_damage(self) -> list[str]:
        """With that to the files that history reads, which takes reading them all."""
        return self.cache.kept("snapshot-damage", list[str], self._damage) if self.cache else self._damage()

    def _damage(self) -> list[str]:
        found = list(self.damage)
        for path, versions in (self.memories | self.diffs).items():
            for commit, blob in (version for version in versions if version[1]):
                try:
                    self.repository.read(path, blob or "")
                except Unreadable as error:
                    found.append(f"snapshot {commit.id[:7]}: {error}")
        return found


_latest: dict[tuple[Path, str], Log] = {}  # by folder and account: a refresh seldom brings a new snapshot


@remembered
def logs(world: World) -> dict[str, Log]:
    if (folder := world.source.snapshots) is None:
        return {}
    found = {}
    for repository in repositories_in(folder):
        if world.source.scope.covers(account := repository.account):
            if known := _latest.get((folder, account)):
                log = _caught_up(repository, known)
            else:
                log = _through_cache(repository, SnapshotCache(world.index.cache, folder, repository))
            found[account] = _latest[folder, account] = log
    return found


def _through_cache(repository: Repository, cache: SnapshotCache) -> Log:
    def read() -> _Contents:
        log = _caught_up(repository, None)
        numbers = {commit.id: number for number, commit in enumerate(log.commits)}
        memories, diffs = (
            _with_commits(files, lambda commit: numbers[commit.id]) for files in (log.memories, log.diffs)
        )
        return _Contents(log.commits, memories, diffs, log.damage)

    kept = cache.kept("snapshots", _Contents, read)
    memories, diffs = (_with_commits(files, kept.commits.__getitem__) for files in (kept.memories, kept.diffs))
    return Log(repository, kept.commits, memories, diffs, kept.damage, cache)


def _with_commits(
    files: dict[str, list[tuple[A, str | None]]], convert: Callable[[A], B]
) -> dict[str, list[tuple[B, str | None]]]:
    return {path: [(convert(commit), blob) for commit, blob in versions] for path, versions in files.items()}


def _caught_up(repository: Repository, known: Log | None) -> Log:
    """Only the commits that are newer than a known log are read."""
    last = known.commits[-1] if known and known.commits and not known.damage else None
    log, new = Log(repository), list[Commit]()
    try:
        for commit in repository.commits():
            if known and commit == last:
                if not new:
                    return known
                log = Log(repository, list(known.commits), dict(known.memories), dict(known.diffs))
                break
            new.append(commit)
    except Unreadable as error:
        log.damage.append(str(error))
    _extend(log, new[::-1])
    return log


def _extend(log: Log, commits: list[Commit]) -> None:
    """Only what a commit changed was certainly on disk then: it may have been limited to some paths."""
    tree = log.commits[-1].tree if log.commits else None
    area_of = cache(lambda folder: locate(f"{log.repository.account}/{folder}").area)

    def enters(folder: str) -> bool:
        return area_of(folder) in ("memories", "sessions", "other") and folder != "system"

    for commit in commits:
        log.commits.append(commit)
        try:
            changes = list(log.repository.changes(tree, commit.tree, enters))
        except Unreadable as error:
            log.damage.append(f"snapshot {commit.id[:7]}: {error}")
            continue
        tree = commit.tree
        for path, blob in changes:
            folder, _, name = path.rpartition("/")
            is_memory = area_of(folder) == "memories" and name.endswith(".md") and not name.startswith(".")
            if is_memory or (name == DIFF and area_of(folder) == "sessions"):
                versions = log.memories if is_memory else log.diffs
                versions[path] = [*versions.get(path, ()), (commit, blob)]


@remembered
def snapshot_memories(world: World) -> frozenset[Key]:
    return frozenset(
        (account, uris.ROOT + path)
        for account, log in logs(world).items()
        for path in log.memories
        if not world.source.scope.user or world.source.covers(f"{account}/{path}")
    )


def sightings(world: World, account: str, uri: str) -> Iterator[Trace]:
    """A memory as each snapshot that changed it holds it. What cannot be read is passed over."""
    if (account, uri) not in snapshot_memories(world):
        return
    log, path = logs(world)[account], uri.removeprefix(uris.ROOT)
    for commit, blob in log.memories[path]:
        try:
            memory = read_memory(decode_text(log.repository.read(path, blob))) if blob else None
        except Unreadable:
            continue
        body, fields = (memory.body, dump_json(memory.fields)) if memory else (None, None)
        yield Trace("sighting", "snapshot", commit.time, body, source=commit.id, fields=fields)


@remembered
def lost_diffs(world: World) -> list[Shard]:
    """The diffs that only snapshots still hold, as their session was deleted or they were overwritten."""
    found = []
    for account, log in logs(world).items():
        folders = [uris.parent(uris.ROOT + path) for path in log.diffs]
        kept = world.select(Archive, account=account, uri=folders, has_diff=True)
        committed = dict(zip(kept["uri"].to_pylist(), kept["committed_at"].to_pylist()))
        for folder, (path, versions) in zip(folders, log.diffs.items()):
            for commit, blob in versions:
                is_lost = folder not in committed or (committed[folder] or DAWN) > end_of(commit)
                if blob and is_lost and world.source.covers(f"{account}/{path}"):
                    found.append(_scanned(world, log.repository, path, blob))
    return found


def _scanned(world: World, repository: Repository, path: str, blob: str) -> Shard:
    try:
        data = repository.read(path, blob)
    except Unreadable:
        return {}
    path = f"{repository.account}/{path}"
    source, folder = world.source.edited({path: data}), path.rpartition("/")[0]
    listing = source.list(folder)
    return build_shard(source, {folder: replace(listing, files=[Entry(DIFF, len(data))])}) if listing else {}


def end_of(commit: Commit) -> datetime:
    """Git keeps whole seconds."""
    return commit.time + timedelta(microseconds=999_999)


def find_snapshot(world: World, prefix: str) -> tuple[Log, Commit] | None:
    found = [(log, commit) for log in logs(world).values() for commit in log.commits if commit.id.startswith(prefix)]
    if found[1:]:
        raise CannotAnswer(f"{len(found)} snapshots have an id that starts with {prefix}. Type more of it")
    return found[0] if found else None


def snapshot_by(world: World, account: str, moment: datetime) -> Commit | None:
    """The last one that was taken by then."""
    log = logs(world).get(account)
    return next((commit for commit in reversed(log.commits) if commit.time <= moment), None) if log else None


def read_in(world: World, account: str, snapshot: str, uri: str) -> bytes | None:
    """A whole file as a snapshot holds it. May raise `Unreadable`."""
    repository, path = logs(world)[account].repository, uri.removeprefix(uris.ROOT)
    blob = repository.find(repository.commit(snapshot).tree, path)
    return repository.read(path, blob) if blob and world.source.covers(f"{account}/{path}") else None
