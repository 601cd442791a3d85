"""Residue beside `viking/`, where the server never deletes: snapshots, other stores, the bot's files, our cache."""

import re
from collections.abc import Iterator
from contextlib import suppress

import pyarrow as pa

from ovtui.catalog.history.snapshots import Log, logs
from ovtui.catalog.superseded import superseded
from ovtui.catalog.where import where
from ovtui.catalog.world import World, remembered
from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import DEFAULT_ACCOUNT
from ovtui.formats.records import IndexRecord
from ovtui.formats.values import dump_json
from ovtui.questions.whatif.in_files import HIDDEN
from ovtui.questions.whatif.sifting import sift, sift_texts
from ovtui.questions.whatif.trail import Lead, Trail
from ovtui.rules.phrases import snippet
from ovtui.rules.withdrawal.clues import Sign
from ovtui.sources.guarded import snapshot_hides
from ovtui.sources.index import LocalIndex
from ovtui.sources.leftovers import bot_files
from ovtui.sources.queue import QUEUE, read_queue

_ACCOUNT = re.compile(r'"account_id":"([^"]+)"')  # each queue nests it differently


def in_snapshots(world: World, trail: Trail) -> Iterator[Lead]:
    for account, log in logs(world).items():
        if trail.scope.covers(account):
            for (path, blob), sign in _in_log(log, trail):
                stored = f"{log.repository.path}/objects/{blob[:2]}/{blob[2:]}"
                yield Lead(account, stored, "snapshot", sign, about=uris.ROOT + path)


def in_index_store(before: World, after: World, trail: Trail) -> Iterator[Lead]:
    """What the store holds already, and what this deletion would add to that."""
    index = before.index.source
    if not isinstance(index, LocalIndex):
        return
    replaced = before.select(IndexRecord, label=after.unindexed.union(after.reindexed))
    rows = pa.concat_tables([_superseded(before), replaced])
    found = sift(rows, ["abstract", "description", "uri"], trail)
    signs = [(row, sign) for row, sign in found if row["uri"] not in trail.gone]
    for row in where(rows, trail.scope, uri=trail.gone).to_pylist():
        opening = snippet(" ".join(row["abstract"][:400].split()), 0, 0)
        signs.append((row, Sign("derived", "keeps its record", opening, 300)))
    for row, sign in signs:
        yield Lead(row["account"], f"{index.path}/store", "index_store", sign, about=row["uri"])


def in_queue(world: World, trail: Trail) -> Iterator[Lead]:
    with suppress(Unreadable):  # then the queue is among the problems
        for entry in read_queue(world.source.workspace) if world.source.workspace else ():
            payload = dump_json(entry.payload)
            named = _ACCOUNT.search(payload)
            account = named[1] if named else DEFAULT_ACCOUNT
            if trail.scope.covers(account) and (sign := trail.clues.sign_in(payload)):
                yield Lead(account, QUEUE, "queue", sign)


def in_bot_files(world: World, trail: Trail) -> Iterator[Lead]:
    """They name no account."""
    files = bot_files(world.source.workspace) if world.source.workspace else ()
    for path, data in files:
        if sign := trail.clues.sign_in(data.decode(errors="replace"), is_near=True):
            yield Lead(trail.scope.account or DEFAULT_ACCOUNT, path, "bot", sign)


def in_cache(world: World, trail: Trail) -> Iterator[Lead]:
    if folder := world.index.cache.folder:
        sign = Sign("derived", "keeps what ovtui read, until it next opens this workspace", "")
        yield Lead(trail.scope.account or DEFAULT_ACCOUNT, str(folder), "cache", sign)


@remembered
def _superseded(world: World) -> pa.Table:
    return where(superseded(world.index), world.source.scope)


def _in_log(log: Log, trail: Trail) -> Iterator[tuple[tuple[str, str], Sign]]:
    versions = _versions(log)
    copies = {(path, blob) for path, blob in versions if uris.ROOT + path in trail.gone}
    yield from ((copy, Sign("recorded", "keeps a copy of it", "", 300)) for copy in versions if copy in copies)
    others = [version for version in versions if version not in copies]
    yield from sift_texts(((version, _text(log, *version)) for version in others), trail)
    for path, blob in others if trail.phrase else ():
        with suppress(Unreadable):
            if snapshot_hides(log.repository, path, blob, trail.phrase or ""):
                yield (path, blob), HIDDEN


def _versions(log: Log) -> list[tuple[str, str]]:
    """Each path with each id that it ever had, newest first."""
    versions: list[tuple[str, str]] = []
    tree = None
    for commit in log.commits:
        with suppress(Unreadable):  # then the snapshot is among the problems
            versions += [(path, blob) for path, blob in log.repository.changes(tree, commit.tree) if blob]
            tree = commit.tree
    return list(dict.fromkeys(reversed(versions)))


def _text(log: Log, path: str, blob: str) -> str:
    with suppress(Unreadable):
        return log.repository.read(path, blob).decode(errors="replace")
    return ""
