"""Bringing shards up to date in the cache. Run as a module, this is a loader process."""

import gc
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from ovtui.catalog.cache import Cache, fingerprint, is_settled
from ovtui.catalog.sweep import sweep
from ovtui.children import reply, serve_parent
from ovtui.sources.source import Source
from ovtui.sources.tree import Listing


class Prepared(NamedTuple):
    """A shard's segment: in the cache, or here as `data` if it could not go there."""

    shard: int
    fingerprint: str
    data: bytes | None

    @property
    def name(self) -> str:
        return f"{self.shard}.{self.fingerprint}"


def prepare_shards(source: Source, cache: Cache, shards: Container[int]) -> Iterator[Prepared]:
    for shard, folders in sweep(source, shards).items():
        cached = Prepared(shard, fingerprint(folders), None)
        if cache.holds(cached.name):
            yield cached
            continue
        may_keep = is_settled(entry for listing in folders.values() for entry in listing.files)
        data = _build(source, folders)
        yield cached if may_keep and cache.store(cached.name, data) else cached._replace(data=data)


def _build(source: Source, folders: Mapping[str, Listing]) -> bytes:
    # A warm load ends sooner than Arrow would take to import.
    from ovtui.catalog.segment import pack
    from ovtui.catalog.shard import build_shard

    return pack(build_shard(source, folders))


if __name__ == "__main__":
    gc.disable()  # records form no cycles, and the process is short
    for prepared in prepare_shards(*serve_parent()):
        reply(tuple(prepared))
