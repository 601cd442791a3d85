"""A shard: the tables that some folders yield. It holds only facts from its own files."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from hashlib import blake2b

import pyarrow as pa

from ovtui.catalog.columns import to_table
from ovtui.catalog.scan import scan_folder
from ovtui.formats.records import Record
from ovtui.sources.source import Source
from ovtui.sources.tree import Listing

Shard = Mapping[str, pa.Table]

FOLDER = "_folder"  # a hidden last column: which folder a row came from


class PartOfShard(Shard):
    """The rows of some of a shard's folders, picked when a table is first wanted."""

    def __init__(self, whole: Shard, folders: Collection[str]) -> None:
        self._whole = whole
        self._folders = folders
        self._tables: dict[str, pa.Table] = {}

    def __getitem__(self, name: str) -> pa.Table:
        if name not in self._tables:
            table = self._whole[name]
            wanted = is_from(table, self._folders)
            self._tables[name] = table.filter(wanted) if any(chunk.false_count for chunk in wanted.chunks) else table
        return self._tables[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._whole)

    def __len__(self) -> int:
        return len(self._whole)


def is_from(table: pa.Table, folders: Collection[str]) -> pa.ChunkedArray:
    import pyarrow.compute as pc  # slow to import, and loaders never pick rows

    return pc.is_in(table[FOLDER], value_set=pa.array(map(folder_id, folders), pa.uint64()))


def build_shard(source: Source, folders: Mapping[str, Listing]) -> Shard:
    rows: dict[type[Record], list[Record]] = defaultdict(list)
    origins: dict[type[Record], list[int]] = defaultdict(list)
    for path, listing in folders.items():
        scan_folder(source, path, listing, lambda record: rows[type(record)].append(record))
        origin = [folder_id(path)]
        for kind, found in rows.items():
            origins[kind] += origin * (len(found) - len(origins[kind]))
    return {
        kind.table: to_table(kind, found).append_column(FOLDER, pa.array(origins[kind], pa.uint64()))
        for kind, found in rows.items()
    }


def folder_id(path: str) -> int:
    return int.from_bytes(blake2b(path.encode(), digest_size=8).digest(), "little")
