"""Anything else: the user's own SQL, the ready-made questions and the schema."""

import inspect

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.columns import schema_of
from ovtui.catalog.library import saved_queries
from ovtui.catalog.sql import UserQuery, record_classes
from ovtui.catalog.world import World
from ovtui.errors import CannotAnswer

_TYPE_NAMES = {"string": "text", "int64": "integer", "uint64": "integer", "double": "number", "bool": "boolean"}


class Relation(Struct, frozen=True):
    """A table, or a view, whose `columns` are left empty."""

    name: str
    about: str
    columns: list[tuple[str, str]]


def prepare(world: World, sql_or_name: str) -> UserQuery:
    saved = {query.name: query.sql for query in saved_queries("questions")}
    return UserQuery(world, saved.get(sql_or_name.strip(), sql_or_name.encode(errors="replace").decode()))


def relations() -> list[Relation]:
    tables = [
        Relation(name, " ".join(inspect.cleandoc(record.__doc__ or "").split()), _columns(schema_of(record)))
        for name, record in record_classes().items()
    ]
    views = [Relation(view.name, " ".join(view.comment.split()), []) for view in saved_queries("views")]
    return sorted(tables + views, key=lambda relation: relation.name)


def sorted_by(table: pa.Table, column: int, descending: bool) -> pa.Table:
    try:
        return table.take(pc.array_sort_indices(table.column(column), "descending" if descending else "ascending"))
    except pa.ArrowException:
        raise CannotAnswer(f"A column of type {table.column(column).type} cannot be sorted") from None


def _columns(schema: pa.Schema) -> list[tuple[str, str]]:
    return [(field.name, _type_name(field.type)) for field in schema]


def _type_name(kind: pa.DataType) -> str:
    return "time" if pa.types.is_timestamp(kind) else "list" if pa.types.is_list(kind) else _TYPE_NAMES[str(kind)]
