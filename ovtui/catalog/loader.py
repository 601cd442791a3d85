"""Bringing shards up to date in the cache. Run as a module, this is a loader process."""

import gc
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

import msgspec

from ovtui.catalog.cache import Cache, fingerprint, is_settled
from ovtui.catalog.sweep import sweep
from ovtui.children import reply, serve_parent
from ovtui.sources.source import Source
from ovtui.sources.tree import Listing

_LISTINGS = ".listings"  # beside a segment: the files that it was made from


class Prepared(NamedTuple):
    """A shard's segment: in the cache, or here as `data` if it could not go there."""

    shard: int
    fingerprint: str
    data: bytes | None = None
    only: list[str] | None = None  # the folders that are wanted, where the segment holds other owners' too

    @property
    def name(self) -> str:
        return f"{self.shard}.{self.fingerprint}"


def prepare_shards(source: Source, cache: Cache, shards: Collection[int]) -> Iterator[Prepared]:
    swept = sweep(source, shards)
    for shard in shards:
        folders = swept.pop(shard, {})
        exact = Prepared(shard, fingerprint(folders))
        if folders and cache.holds(exact.name):
            yield exact
        elif source.scope.account and (wider := _wider_segment(source, cache, shard, folders)):
            yield wider
        elif folders:
            may_keep = is_settled(entry for listing in folders.values() for entry in listing.files)
            data = _build(source, folders)
            is_kept = may_keep and cache.store(exact.name, data)
            if is_kept:
                cache.store(exact.name + _LISTINGS, msgspec.msgpack.encode(folders))
            yield exact if is_kept else exact._replace(data=data)


def _wider_segment(source: Source, cache: Cache, shard: int, folders: dict[str, Listing]) -> Prepared | None:
    """One from a load of more owners, if it is current for these. Else each use of `--as` would empty the cache."""
    for name in cache.names(f"{shard}.*{_LISTINGS}"):
        encoded, found = cache.fetch(name), Prepared(shard, name.split(".")[1], only=list(folders))
        # The fingerprint also says whether this version of ovtui wrote it.
        if encoded and fingerprint(msgspec.Raw(encoded)) == found.fingerprint:
            theirs = msgspec.msgpack.decode(encoded, type=dict[str, Listing])
            if {path: at for path, at in theirs.items() if source.covers(path)} == folders and cache.holds(found.name):
                return found
    return None


def _build(source: Source, folders: Mapping[str, Listing]) -> bytes:
    # A warm load ends sooner than Arrow would take to import.
    from ovtui.catalog.segment import pack
    from ovtui.catalog.shard import build_shard

    return pack(build_shard(source, folders))


if __name__ == "__main__":
    gc.disable()  # records form no cycles, and the process is short
    for prepared in prepare_shards(*serve_parent()):
        reply(tuple(prepared))
