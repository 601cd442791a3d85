"""Loading a source into a `World`."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

from ovtui.catalog.cache import Cache
from ovtui.catalog.loader import Prepared, prepare_shards
from ovtui.catalog.sweep import SHARDS, sweep
from ovtui.children import Child
from ovtui.sources.source import Source

if TYPE_CHECKING:
    from ovtui.catalog.world import World

_MOST_LOADERS = 4


class Loading:
    """A load under way. Loader processes start at once, so they work while the caller imports and paints."""

    def __init__(self, source: Source, loaders: int | None = None) -> None:
        self.source = source
        self._cache = Cache.of(source.cache_key, source.workspace)
        if loaders is None:
            loaders = min(os.cpu_count() or 1, _MOST_LOADERS) if source.folder else 0
        self._shares = [SHARDS[first::loaders] for first in range(loaders)]
        self._children = [Child("ovtui.catalog.loader", (source, self._cache, share)) for share in self._shares]

    def world(self, on_progress: Callable[[float], None] = lambda done: None) -> World:
        """Wait for the load to end."""
        from ovtui.catalog.index import Index
        from ovtui.catalog.segment import Segment
        from ovtui.catalog.shard import PartOfShard, Shard, build_shard
        from ovtui.catalog.snapshot_cache import head_fingerprints
        from ovtui.catalog.world import World

        index = Index(self.source, self._cache)
        shards: dict[int, Shard] = {}
        fingerprints = {index.fingerprint, *head_fingerprints(self.source.snapshots)}
        for prepared in self._prepared():
            fingerprints.add(prepared.fingerprint)
            if data := prepared.data or self._cache.open(prepared.name):
                shards[prepared.shard] = (
                    Segment(data) if prepared.only is None else PartOfShard(Segment(data), prepared.only)
                )
            else:  # another ovtui saw newer files, and deleted the segment
                folders = sweep(self.source, {prepared.shard}).get(prepared.shard, {})
                shards[prepared.shard] = build_shard(self.source, folders)
            on_progress(len(shards) / len(SHARDS))
        self._cache.keep_only(fingerprints)
        return World(self.source, dict(sorted(shards.items())), index)

    def cancel(self) -> None:
        for child in self._children:
            child.stop()

    def _prepared(self) -> Iterator[Prepared]:
        replies: SimpleQueue[Prepared | None] = SimpleQueue()
        for child in self._children:
            Thread(target=_relay, args=(child, replies), daemon=True).start()
        for _ in self._children:
            yield from iter(replies.get, None)
        # What no child finished is done here, where a failure can be seen.
        done = {shard for child, share in zip(self._children, self._shares) if child.succeeded() for shard in share}
        if rest := set(SHARDS) - done:
            yield from prepare_shards(self.source, self._cache, rest)


def _relay(child: Child, replies: SimpleQueue[Prepared | None]) -> None:
    try:
        for reply in child.replies():
            replies.put(Prepared(*reply))
    finally:
        replies.put(None)


def load(source: Source, loaders: int | None = None) -> World:
    return Loading(source, loaders).world()
