"""The records that can be searched. Conditions on them are masks, so that only hits become Python objects."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ovtui.formats import uris

Mask = NDArray[np.bool_]
Rows = NDArray[np.intp]


class Pool:
    """A table of index records. It remembers its masks, which callers must not change."""

    def __init__(self, table: pa.Table) -> None:
        self.table = table.combine_chunks()
        # A cache of a bound method would be a cycle, and keep the table until a full collection.
        self.matching = partial(_matching, self.table)
        self.under = lru_cache(128)(partial(_under, self.table))
        self.having = lru_cache(128)(partial(_having, self.table))
        self.passing_through = lru_cache(16)(partial(_passing_through, self.table))

    def __len__(self) -> int:
        return int(self.table.num_rows)

    @cached_property
    def labels(self) -> NDArray[np.uint64]:
        return np.asarray(self.table["label"].to_numpy(), np.uint64)

    def cell(self, column: str, row: int) -> Any:
        return self.table[column][row].as_py()

    def cells(self, column: str, rows: Rows) -> list[Any]:
        return list(self.table[column].take(rows).to_pylist())

    def everything(self) -> Mask:
        return np.ones(len(self), bool)

    def union(self, masks: Iterable[Mask]) -> Mask:
        united = np.zeros(len(self), bool)
        for mask in masks:
            united |= mask
        return united


def _matching(table: pa.Table, column: str, test: Callable[[pa.ChunkedArray], pa.ChunkedArray]) -> Mask:
    """The rows whose value passes the test; of a list, any one item."""
    values = table[column]
    if not pa.types.is_list(values.type):
        return as_mask(test(values))
    mask = np.zeros(table.num_rows, bool)
    mask[pc.list_parent_indices(values).to_numpy()[as_mask(test(pc.list_flatten(values)))]] = True
    return mask


def _having(table: pa.Table, column: str, *wanted: object) -> Mask:
    return _matching(table, column, lambda values: pc.is_in(values, pa.array(wanted, values.type)))


def _under(table: pa.Table, root: str) -> Mask:
    below = uris.join(root, "")
    return _matching(table, "uri", lambda values: pc.or_(pc.equal(values, root), pc.starts_with(values, below)))


def _passing_through(table: pa.Table, segments: str) -> Mask:
    return _matching(table, "uri", lambda values: pc.match_substring_regex(values, f"{re.escape(segments)}(/|$)"))


def as_mask(truths: pa.ChunkedArray) -> Mask:
    return np.asarray(pc.fill_null(truths, False).to_numpy(), bool)
