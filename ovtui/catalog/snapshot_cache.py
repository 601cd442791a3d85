"""Keeping what was read from git snapshots, as a thousand of them take seconds to compare."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from ovtui.catalog.cache import Cache, fingerprint, is_settled
from ovtui.errors import Unreadable
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.git import Repository, repositories_in

T = TypeVar("T")


class SnapshotCache:
    """For one repository as it is now. An object never changes, but it can be damaged or lost, so each is statted."""

    def __init__(self, cache: Cache, folder: Path, repository: Repository) -> None:
        disk, objects = DirectoryTree(folder), f"{repository.account}/objects"
        top = disk.list(objects) if cache.folder and disk.encloses(objects) else None
        listings = [disk.list(f"{objects}/{name}") for name in sorted(top.folders)] if top else []
        entries = [entry for listing in listings if listing for entry in listing.files]
        self._repository, self._head = repository, _head_fingerprint(repository)
        self._cache = cache if is_settled(entries) else Cache()
        self._fingerprint = fingerprint(entries)

    def kept(self, slot: str, kind: type[T], compute: Callable[[], T]) -> T:
        name = f"{slot}.{self._head}.{self._fingerprint}"
        if data := self._cache.fetch(name):
            return msgspec.msgpack.decode(data, type=kind)
        value = compute()
        if _head_fingerprint(self._repository) == self._head:
            self._cache.store(name, msgspec.msgpack.encode(value))
        return value


def head_fingerprints(folder: Path | None) -> set[str]:
    """A load keeps the files that have one of these. The rest are of snapshots that have moved on or gone."""
    return set(map(_head_fingerprint, repositories_in(folder)))


def _head_fingerprint(repository: Repository) -> str:
    head = None
    with suppress(Unreadable):
        head = repository.head()
    return fingerprint((repository.account, head))
