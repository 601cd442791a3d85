"""Reading again only what changed, and saying which rows that replaced."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import TypeVar

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import structs

from ovtui.catalog.columns import to_rows
from ovtui.catalog.shard import FOLDER, Shard, build_shard, folder_id, patch_shard
from ovtui.catalog.sweep import own_files, shard_of
from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.formats.layout import locate
from ovtui.formats.records import Link, Record, ResourceRef
from ovtui.sources.tree import Listing, child

R = TypeVar("R", bound=Record)

# Each folder that changed, with the names of the files in it that did; `None` where any may have.
Touched = Mapping[str, Collection[str] | None]

# Here each row comes from one file, and names it, so a file is read without its neighbours.
_FILE_BY_FILE = ("memories", "tasks")
_FILE_COLUMNS = {Link.table: "memory_uri", ResourceRef.table: "memory_uri"}


@dataclass
class Delta:
    """The rows that a refresh took out and those that it put in, by shard. Many are the same on both sides."""

    taken: dict[int, Shard] = field(default_factory=dict)
    given: dict[int, Shard] = field(default_factory=dict)

    def before(self, record: type[R]) -> list[R]:
        return _rows(record, self.taken.values())

    def after(self, record: type[R]) -> list[R]:
        return _rows(record, self.given.values())


@dataclass(frozen=True)
class Refresh:
    """`world` is the old one itself where nothing differed. The files in `settling` kept their old rows."""

    world: World
    delta: Delta
    settling: list[tuple[str, str]]


def refresh(world: World, touched: Touched, is_settling: Callable[[str], bool] = lambda path: False) -> Refresh:
    """The same as `World.refreshed` once every file has settled."""
    listings: dict[int, dict[str, Listing | None]] = defaultdict(dict)
    unread: dict[str, set[str]] = {}
    settling = []
    for folder, names in sorted(touched.items()):
        listing = world.source.list(folder) if world.source.covers(folder) and world.source.holds(folder) else None
        listed = {entry.name for entry in listing.files} if listing else set()
        is_file_by_file = locate(folder).area in _FILE_BY_FILE
        wanted = listed.intersection(names) if is_file_by_file and names is not None else listed
        waiting = {name for name in wanted if is_settling(child(folder, name))}
        settling += [(folder, name) for name in waiting]
        if is_file_by_file or not waiting:
            unread[folder] = listed - (wanted - waiting)
            listings[shard_of(folder)][folder] = listing and _without(listing, unread[folder])

    shards, delta = dict(world.shards), Delta()
    for number, folders in listings.items():
        old = shards.get(number, {})
        given = build_shard(world.source, {folder: listing for folder, listing in folders.items() if listing})
        taken, kept = _split(old, {folder: unread[folder] for folder in folders})
        if taken != given:
            delta.taken[number], delta.given[number] = taken, given
            shards[number] = patch_shard(old, folders, _joined(kept, given))
    return Refresh(replace(world, shards=shards, now=datetime.now(UTC)) if delta.given else world, delta, settling)


def _without(listing: Listing, names: set[str]) -> Listing:
    return own_files(structs.replace(listing, files=[entry for entry in listing.files if entry.name not in names]))


def _split(shard: Shard, unread: Mapping[str, set[str]]) -> tuple[Shard, Shard]:
    """Some folders' rows: those that are to be replaced, and those of the files that were not read."""
    by_account: dict[str, list[str]] = defaultdict(list)
    for folder, names in unread.items():
        place = locate(folder)
        by_account[place.account] += [uris.join(place.uri, name) for name in names]
    files = {account: pa.array(found) for account, found in by_account.items() if found}
    ids = pa.array(map(folder_id, unread), pa.uint64())
    taken, kept = {}, {}
    for name, table in shard.items():
        is_theirs = pc.is_in(table[FOLDER], value_set=ids)
        if not pc.any(is_theirs).as_py():
            continue
        rows, column = table.filter(is_theirs), _FILE_COLUMNS.get(name, "uri")
        if files and column in rows.column_names:
            stays = pa.repeat(False, rows.num_rows)
            for account, found in files.items():
                stays = pc.or_(stays, pc.and_(pc.equal(rows["account"], account), pc.is_in(rows[column], found)))
            kept[name], rows = rows.filter(stays), rows.filter(pc.invert(stays))
        if rows.num_rows:
            taken[name] = rows
    return taken, kept


def _joined(first: Shard, second: Shard) -> Shard:
    both = {name: pa.concat_tables([first[name], second[name]]) for name in first.keys() & second.keys()}
    return {**first, **second, **both}


def _rows(record: type[R], shards: Iterable[Shard]) -> list[R]:
    return [row for shard in shards if record.table in shard for row in to_rows(record, shard[record.table])]
