"""Any Arrow table as aligned lines."""

from bisect import bisect_right
from datetime import datetime
from itertools import accumulate
from typing import Any

import pyarrow as pa
from rich.cells import cell_len, set_cell_size

from ovtui.formats import uris
from ovtui.render.data import as_json, column_names, table_rows
from ovtui.render.lines import Lazy, Line, Span, field, line
from ovtui.render.safety import visible
from ovtui.render.words import when
from ovtui.selection import Selection

_SAMPLED_ROWS = 200


class Grid:
    """`widest` cuts cells; without it they are whole, and a long one pushes its neighbours along."""

    def __init__(self, table: pa.Table, widest: int | None = None) -> None:
        self.table = table
        self._widest = widest
        self._names = column_names(table)
        self._is_number = [pa.types.is_integer(kind) or pa.types.is_floating(kind) for kind in table.schema.types]
        sample = [column.slice(0, _SAMPLED_ROWS).to_pylist() for column in table.columns]
        self._widths = [
            min(widest or 100, max(cell_len(self._cell(value)[:200]) for value in (name, *values)))
            for name, values in zip(self._names, sample)
        ]
        self._page: tuple[int, list[dict[str, Any]]] = -1, []

    @property
    def header(self) -> Line:
        return line(*((self._padded(name, column), "heading") for column, name in enumerate(self._names)))

    @property
    def lines(self) -> Lazy:
        return Lazy(self.table.num_rows, self._line)

    def column_at(self, cell: int) -> int:
        """Which column the header names that many cells from its start."""
        return min(bisect_right([*accumulate(width + 2 for width in self._widths)], cell), len(self._widths) - 1)

    def details(self, index: int) -> list[Line]:
        """One row, a column to a line, with nothing cut."""
        row, width = self._row(index), min(24, max(map(len, self._names)) + 2)
        return [
            field(
                name,
                value[:20_000] if isinstance(value, str) else self._cell(value),
                width=width,
                target=_target(row, name),
            )
            for name, value in row.items()
        ]

    def _row(self, index: int) -> dict[str, Any]:
        page, offset = divmod(index, _SAMPLED_ROWS)
        if self._page[0] != page:
            self._page = page, table_rows(self.table.slice(page * _SAMPLED_ROWS, _SAMPLED_ROWS))
        return self._page[1][offset]

    def _line(self, index: int) -> Line:
        row = self._row(index)
        spans: list[Span] = [
            (self._padded(self._cell(value), column), "muted" if value is None else "number" * self._is_number[column])
            for column, value in enumerate(row.values())
        ]
        return line(
            *spans, target=next(filter(None, (_target(row, name) for name in ("uri", *row) if name in row)), None)
        )

    def _cell(self, value: Any) -> str:
        if isinstance(value, datetime):
            return when(value, seconds=True) if value.tzinfo else str(value)
        shown = "NULL" if value is None else as_json(value, indent=0) if isinstance(value, list | dict) else str(value)
        return visible(shown[: self._widest and 2 * self._widest]).replace("\n", "↵").replace("\t", " ")

    def _padded(self, cell: str, column: int) -> str:
        width, is_last = self._widths[column], column == len(self._widths) - 1
        if self._widest and cell_len(cell) > width and not self._is_number[column] and not is_last:
            cell = set_cell_size(cell, width - 1) + "…"
        padding = " " * (width - cell_len(cell))
        if self._is_number[column]:
            return padding + cell + ("" if is_last else "  ")
        return cell if is_last else f"{cell}{padding}  "


def _target(row: dict[str, Any], name: str) -> Selection | None:
    value, account = row[name], row.get("account")
    if not isinstance(value, str) or not value.startswith(uris.ROOT) or any(map(str.isspace, value[-1:])):
        return None
    message_id = (row.get("message_id") or ("role" in row and row.get("id"))) if name == "session_uri" else None
    return Selection(account if isinstance(account, str) else "", value, str(message_id) if message_id else None)
