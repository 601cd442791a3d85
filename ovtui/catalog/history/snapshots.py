"""What the git snapshots hold of memories and of memory diffs."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace

from ovtui.catalog.shard import Shard, build_shard
from ovtui.catalog.world import World, remembered
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import locate
from ovtui.formats.memory import read_memory
from ovtui.formats.records import Archive
from ovtui.formats.values import decode_text, dump_json
from ovtui.rules.history.model import DAWN, Trace
from ovtui.sources.git import Commit, Repository, repositories
from ovtui.sources.tree import Entry

Key = tuple[str, str]  # an account and a URI
Version = tuple[Commit, str | None]  # a commit that changed a file, and the file's id in it

DIFF = "memory_diff.json"


class Log(Struct, frozen=True):
    """One account's snapshots, oldest first, and the versions in them of each memory and each diff, by path."""

    repository: Repository
    commits: list[Commit]
    memories: dict[str, list[Version]]
    diffs: dict[str, list[Version]]
    damage: list[str]


_latest: dict[str, tuple[object, Log]] = {}  # by account: a refresh seldom brings a new snapshot


@remembered
def logs(world: World) -> dict[str, Log]:
    workspace, scope = world.source.workspace, world.source.scope
    found = repositories(workspace) if workspace else []
    return {one.account: _log(one, workspace) for one in found if scope.covers(one.account)}


def _log(repository: Repository, workspace: object) -> Log:
    log = Log(repository, [], defaultdict(list), defaultdict(list), [])
    try:
        state = workspace, repository.head()
        if (known := _latest.get(repository.account)) and known[0] == state and not known[1].damage:
            return known[1]
        for commit in repository.commits():
            log.commits.append(commit)
    except Unreadable as error:
        log.damage.append(str(error))
        state = workspace, None
    log.commits.reverse()
    _list_versions(log)
    _latest[repository.account] = state, log
    return log


def _list_versions(log: Log) -> None:
    """Only what a commit changed was certainly on disk then: it may have been limited to some paths."""
    account, tree = log.repository.account, None

    def enters(folder: str) -> bool:
        return locate(f"{account}/{folder}").area in ("memories", "sessions", "other") and folder != "system"

    for commit in log.commits:
        try:
            changes = list(log.repository.changes(tree, commit.tree, enters))
        except Unreadable as error:
            log.damage.append(f"snapshot {commit.id[:7]}: {error}")
            continue
        tree = commit.tree
        for path, blob in changes:
            name = uris.name(path)
            if name == DIFF:
                log.diffs[path].append((commit, blob))
            elif name.endswith(".md") and name[0] != "." and locate(f"{account}/{path}").area == "memories":
                log.memories[path].append((commit, blob))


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
    log, path = logs(world).get(account), uri.removeprefix(uris.ROOT)
    for commit, blob in log.memories.get(path, ()) if log and (account, uri) in snapshot_memories(world) else ():
        try:
            memory = read_memory(decode_text(log.repository.read(path, blob))) if log and blob else None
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
