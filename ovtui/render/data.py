"""Answers as JSON and CSV."""

import csv
import io
from datetime import datetime
from typing import Any

import msgspec
import pyarrow as pa

from ovtui.render.safety import escaped_json, visible

_FORMULA_STARTS = ("=", "+", "-", "@", "\t")
_encoder = msgspec.json.Encoder(
    enc_hook=lambda value: table_rows(value) if isinstance(value, pa.Table) else str(value), decimal_format="number"
)


def as_json(answer: Any, *, indent: int = 2) -> str:
    """Structs, Arrow tables and plain values. With no indent it is one line."""
    encoded = _encoder.encode(answer)
    return escaped_json((msgspec.json.format(encoded, indent=indent) if indent else encoded).decode())


def table_rows(table: pa.Table) -> list[dict[str, Any]]:
    names = column_names(table)
    return [dict(zip(names, values)) for values in zip(*(column.to_pylist() for column in table.columns))]


def column_names(table: pa.Table) -> list[str]:
    """SQL allows two columns of one name, and a JSON object would lose one."""
    names: list[str] = []
    for name in table.column_names:
        while name in names:
            name += "_"
        names.append(name)
    return names


def as_csv(table: pa.Table) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(map(_csv_cell, column_names(table)))
    writer.writerows(zip(*(map(_csv_cell, column.to_pylist()) for column in table.columns)))
    return output.getvalue()


def _csv_cell(value: Any) -> Any:
    if isinstance(value, str):
        return "'" * (value[:1] == "\t" or value.lstrip().startswith(_FORMULA_STARTS)) + visible(value)
    if isinstance(value, datetime):
        return value.isoformat()
    return as_json(value, indent=0) if isinstance(value, list | dict | bool | bytes) else value
