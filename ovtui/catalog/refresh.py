"""Reading again only what changed, and saying which rows that replaced."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import structs

from ovtui.catalog.columns import to_rows
from ovtui.catalog.shard import Shard, build_shard, is_from
from ovtui.catalog.sweep import own_files, shard_of
from ovtui.formats import uris
from ovtui.formats.layout import locate
from ovtui.formats.records import Link, Record, ResourceRef
from ovtui.sources.source import Source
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
    settling: list[tuple[str, str]] = field(default_factory=list)  # each file that kept its old rows, with its folder

    def before(self, record: type[R]) -> list[R]:
        return _rows(record, self.taken.values())

    def after(self, record: type[R]) -> list[R]:
        return _rows(record, self.given.values())


def reread(
    source: Source, shards: Mapping[int, Shard], touched: Touched, is_settling: Callable[[str], bool]
) -> tuple[dict[int, Shard], Delta]:
    """The shards with some folders read again. A folder that has gone loses its rows; none is descended into."""
    listings: dict[int, dict[str, Listing]] = defaultdict(dict)
    unread: dict[int, dict[str, set[str]]] = defaultdict(dict)
    patched, delta = dict(shards), Delta()
    for folder, names in sorted(touched.items()):
        listing = source.list(folder) if source.covers(folder) and source.holds(folder) else None
        listed = {entry.name for entry in listing.files} if listing else set()
        is_file_by_file = locate(folder).area in _FILE_BY_FILE
        wanted = listed.intersection(names) if is_file_by_file and names is not None else listed
        waiting = {name for name in wanted if is_settling(child(folder, name))}
        delta.settling += [(folder, name) for name in waiting]
        if is_file_by_file or not waiting:
            number = shard_of(folder)
            unread[number][folder] = left_out = listed - (wanted - waiting)
            if listing:
                listings[number][folder] = _without(listing, left_out)

    for number, folders in unread.items():
        given = build_shard(source, listings[number])
        taken, kept = _split(shards.get(number, {}), folders)
        if taken != given:
            delta.taken[number], delta.given[number] = taken, given
            patched[number] = _joined(kept, given)
    return patched, delta


def _without(listing: Listing, names: set[str]) -> Listing:
    return own_files(structs.replace(listing, files=[entry for entry in listing.files if entry.name not in names]))


def _split(shard: Shard, unread: Mapping[str, set[str]]) -> tuple[Shard, Shard]:
    """The rows of some folders, less those of their unread files; and the rest. Untouched tables are not copied."""
    by_account: dict[str, list[str]] = defaultdict(list)
    for folder, names in unread.items():
        place = locate(folder)
        by_account[place.account] += [uris.join(place.uri, name) for name in names]
    files = {account: pa.array(found) for account, found in by_account.items() if found}
    taken, kept = {}, dict(shard)
    for name, table in shard.items():
        is_stale, column = is_from(table, unread), _FILE_COLUMNS.get(name, "uri")
        if column in table.column_names and pc.any(is_stale).as_py():
            for account, found in files.items():
                is_unread = pc.and_(pc.equal(table["account"], account), pc.is_in(table[column], found))
                is_stale = pc.and_not(is_stale, is_unread)
        if pc.any(is_stale).as_py():
            taken[name], kept[name] = table.filter(is_stale), table.filter(pc.invert(is_stale))
    return taken, kept


def _joined(first: Shard, second: Shard) -> Shard:
    both = {name: pa.concat_tables([first[name], second[name]]).combine_chunks() for name in second if name in first}
    return {**first, **second, **both}


def _rows(record: type[R], shards: Iterable[Shard]) -> list[R]:
    return [row for shard in shards if record.table in shard for row in to_rows(record, shard[record.table])]
