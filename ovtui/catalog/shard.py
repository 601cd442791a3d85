"""A shard: the tables that some folders yield. It holds only facts from its own files."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from hashlib import blake2b

import pyarrow as pa

from ovtui.catalog.columns import to_table
from ovtui.catalog.scan import scan_folder
from ovtui.formats.records import Record
from ovtui.sources.source import Source
from ovtui.sources.tree import Listing

Shard = Mapping[str, pa.Table]

FOLDER = "_folder"  # a hidden last column: which folder a row came from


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


def patch_shard(old: Shard, stale_folders: Collection[str], fresh: Shard) -> Shard:
    """`old` with the rows of some folders replaced by those of `fresh`. Untouched tables stay the same objects."""
    import pyarrow.compute as pc  # slow to import, and loaders never patch

    stale = pa.array(map(folder_id, stale_folders), pa.uint64())
    patched = dict(fresh)
    for name, table in old.items():
        is_stale = pc.is_in(table[FOLDER], value_set=stale)
        kept = table.filter(pc.invert(is_stale)) if pc.any(is_stale).as_py() else table
        patched[name] = pa.concat_tables([kept, fresh[name]]).combine_chunks() if name in fresh else kept
    return patched


def folder_id(path: str) -> int:
    return int.from_bytes(blake2b(path.encode(), digest_size=8).digest(), "little")
