from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog.keys import key_of, positions
from ovtui.catalog.where import where
from ovtui.catalog.world import World
from ovtui.formats.records import IndexRecord, Label, Memory, Record, Summary
from ovtui.rules.staleness import is_stale


class StaleRecord(Record, frozen=True):
    """The index records of memories and of directories' abstracts that hold another text than the file does."""

    table = "stale_records"
    user: str | None
    uri: str
    level: int
    label: Label


RECORD = StaleRecord


def build(world: World) -> list[StaleRecord]:
    abstracts = where(world.table(Summary.table).select(["account", "directory_uri", "body", "level"]), level=0)
    abstracts = abstracts.rename_columns({"directory_uri": "uri"})
    return [*_stale(world, 2, world.table(Memory.table)), *_stale(world, 0, abstracts)]


def _stale(world: World, level: int, files: pa.Table) -> Iterator[StaleRecord]:
    records = world.table(IndexRecord.table).select([*StaleRecord.__struct_fields__, "abstract"])
    records = records.append_column("body", files["body"].take(positions(key_of(records), key_of(files))))
    differing = records.filter(pc.and_(pc.equal(records["level"], level), pc.not_equal(*records.columns[-2:])))
    for *names, abstract, body in zip(*(column.to_pylist() for column in differing.columns)):
        if is_stale(abstract, body, (record := StaleRecord(*names)).uri):
            yield record
