"""Between lists of records and Arrow tables."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_type_hints

import pyarrow as pa
from msgspec import Struct

from ovtui.formats.records import Label

S = TypeVar("S", bound=Struct)

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_TYPES: dict[Any, Any] = {
    str: pa.string(),
    int: pa.int64(),
    float: pa.float64(),
    bool: pa.bool_(),
    datetime: pa.timestamp("us", "UTC"),
    Label: pa.uint64(),
    list[str]: pa.list_(pa.string()),
}


@cache
def schema_of(record: type[Struct]) -> pa.Schema:
    hints = get_type_hints(record)
    return pa.schema([(name, _TYPES[_without_none(hints[name])]) for name in record.__struct_fields__])


def to_table(record: type[S], rows: Sequence[S]) -> pa.Table:
    schema = schema_of(record)
    columns = [pa.array(list(map(attrgetter(field.name), rows)), field.type) for field in schema]
    return pa.Table.from_arrays(columns, schema=schema)


def to_rows(struct: type[S], table: pa.Table) -> list[S]:
    """Any struct whose fields are among the table's columns."""
    return list(map(struct, *(values_of(table[name]) for name in struct.__struct_fields__)))


def values_of(column: pa.ChunkedArray) -> list[Any]:
    """Arrow takes six times as long over a time with a zone."""
    if column.type != _TYPES[datetime]:
        return list(column.to_pylist())
    return [None if n is None else _EPOCH + _MICROSECOND * n for n in column.cast(pa.int64()).to_pylist()]


def _without_none(hint: Any) -> Any:
    return next(kind for kind in get_args(hint) if kind is not NoneType) if isinstance(hint, UnionType) else hint
