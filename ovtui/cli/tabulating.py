"""The CSV form of an answer whose rows are nested."""

from collections.abc import Iterable
from typing import Any

import pyarrow as pa
from msgspec import to_builtins


def table_of(rows: Iterable[Any], *columns: str) -> pa.Table:
    """Some fields of each struct or dictionary."""
    plain = [to_builtins(row) for row in rows]
    return pa.table({name: [row.get(name) for row in plain] for name in columns})
