"""Walking a source, and which shard each folder belongs to."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from operator import attrgetter
from zlib import crc32

from ovtui.sources.source import Source
from ovtui.sources.tree import Listing, child

_PER_KIND = 32
SHARDS = range(2 * _PER_KIND)

_SESSION = re.compile(r"[^/]+/user/[^/]+/sessions/[^/]+")
_by_name = attrgetter("name")


def shard_of(folder: str) -> int:
    """A session stays together, and apart from other files, so that most shards hold few kinds of record."""
    session = _SESSION.match(folder)
    return crc32((session[0] if session else folder).encode()) % _PER_KIND + (_PER_KIND if session else 0)


def walk(source: Source, top: str = "", shards: Container[int] = SHARDS) -> Iterator[tuple[int, str, Listing]]:
    """The shard, path and listing of each folder from `top` down that is in one of the shards."""
    pending = [top]
    while pending:
        folder = pending.pop()
        shard = shard_of(folder)
        is_wanted = shard in shards
        if not is_wanted and shard >= _PER_KIND:
            continue  # someone else's session
        if listing := source.list(folder, with_files=is_wanted):
            pending.extend(child(folder, name) for name in listing.folders)
            if is_wanted:
                yield shard, folder, listing


def sweep(source: Source, shards: Container[int] = SHARDS) -> dict[int, dict[str, Listing]]:
    """The folders of each shard, in an order that depends on their names alone."""
    found: dict[int, dict[str, Listing]] = defaultdict(dict)
    for shard, folder, listing in walk(source, shards=shards):
        found[shard][folder] = own_files(listing)
    return {shard: dict(sorted(folders.items())) for shard, folders in found.items()}


def own_files(listing: Listing) -> Listing:
    return Listing(sorted(listing.files, key=_by_name), [], sorted(listing.refused), listing.old_session)
