"""The records that were replaced or deleted, and that the index's store still holds."""

import msgspec
import pyarrow as pa

from ovtui.catalog.columns import to_table
from ovtui.catalog.index import Index
from ovtui.formats.records import IndexRecord
from ovtui.sources.index import LocalIndex
from ovtui.sources.leftovers import superseded_records


def superseded(index: Index) -> pa.Table:
    """Of every account. Finding them takes a read of the whole store, so their labels are cached.

    Their text is not: what was deleted must not come back into the cache.
    """
    if not isinstance(index.source, LocalIndex):
        return to_table(IndexRecord, [])
    name = f"superseded.{index.fingerprint}"
    cached = index.cache.fetch(name)
    records, is_whole = superseded_records(index.source, set(msgspec.json.decode(cached)) if cached else None)
    if not cached and is_whole and index.is_settled:
        index.cache.store(name, msgspec.json.encode(sorted({record.label for record in records})))
    return to_table(IndexRecord, records)
