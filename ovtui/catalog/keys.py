"""Matching and grouping rows with plain kernels. `Table.join` and `group_by` load a query engine, which costs more time
and memory than most answers do."""

from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

FILE_KEY = ("account", "uri")

_SEPARATOR = "\0"  # no name on disk holds it


def key_of(table: pa.Table, columns: tuple[str, ...] = FILE_KEY) -> pa.ChunkedArray:
    """One string for each row. A null counts as an empty text."""
    return pc.binary_join_element_wise(*(table[name] for name in columns), _SEPARATOR, null_handling="replace")


def positions(keys: pa.ChunkedArray, among: pa.ChunkedArray) -> pa.ChunkedArray:
    """Where each key first occurs among the others, or null."""
    if len(among) <= 4 * len(keys):
        return pc.index_in(keys, value_set=among)
    # To look a value up is several times quicker than to enter it in a hash table.
    rows = pc.indices_nonzero(pc.is_in(among, value_set=keys))
    return pa.chunked_array([rows]).take(pc.index_in(keys, value_set=among.take(rows)))


def is_first(keys: pa.ChunkedArray) -> pa.Array:
    """Which rows have a key that no row before them has."""
    if not len(keys):
        return pa.array([], pa.bool_())
    numbers = pa.concat_arrays([chunk.indices for chunk in pc.dictionary_encode(keys).chunks])  # in order of appearance
    return pc.fill_null(pc.greater(pc.pairwise_diff(pc.cumulative_max(numbers)), 0), True)


def latest(table: pa.Table, time: str, columns: tuple[str, ...] = FILE_KEY) -> pa.Table:
    """The latest row of each group, latest first. Those with no time come last."""
    order = pc.sort_indices(table, [(time, "descending")])
    return table.take(order.filter(is_first(key_of(table, columns).take(order))))


def tally(column: pa.ChunkedArray) -> dict[Any, int]:
    """How often each value occurs, in order of appearance."""
    counted = pc.value_counts(column)
    return dict(zip(counted.field("values").to_pylist(), counted.field("counts").to_pylist()))


def tally_by(table: pa.Table, *columns: str) -> dict[tuple[str, ...], int]:
    """The same of several columns of names."""
    return {tuple(key.split(_SEPARATOR)): number for key, number in tally(key_of(table, columns)).items()}
