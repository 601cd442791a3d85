"""Picking rows from an Arrow table. A look-up by URI takes less time than starting DuckDB."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.formats import uris
from ovtui.scope import Scope

_WORTH_THREADS = 2 * 2**20  # bytes
_BLOCK = 12 * 2**20  # bytes that a thread scans at once
_LONG_PATTERN = 400  # characters


@dataclass(frozen=True)
class Under:
    """Matches a URI and everything below it."""

    uri: str


@dataclass(frozen=True)
class Containing:
    """Matches text that holds this, exactly."""

    text: str


@dataclass(frozen=True)
class Matching:
    """Matches text in which an RE2 pattern is found, in any case."""

    pattern: str


@dataclass(frozen=True)
class EndingWith:
    text: str


def where(table: pa.Table, scope: Scope | None = None, **conditions: Any) -> pa.Table:
    """The rows in scope that meet each condition: a value, `None`, a collection of values or one of the above."""
    mask = mask_of(table, scope, **conditions)
    is_all = mask is None or sum(chunk.true_count for chunk in mask.chunks) == table.num_rows
    return table if is_all else table.filter(mask)


def mask_of(table: pa.Table, scope: Scope | None = None, **conditions: Any) -> pa.ChunkedArray | None:
    """Which rows `where` would pick, for when copying them all would be a waste. `None` if nothing is asked."""
    masks = [_mask(table[column], wanted) for column, wanted in conditions.items()]
    if scope:
        masks += _scope_masks(table, {"account": scope.account, "user": scope.user})
    return reduce(pc.and_, masks) if masks else None


def _scope_masks(table: pa.Table, names: Mapping[str, str | None]) -> list[pa.ChunkedArray]:
    return [pc.fill_null(pc.equal(table[column], name), True) for column, name in names.items() if name]


def _mask(column: pa.ChunkedArray, wanted: Any) -> pa.ChunkedArray:
    match wanted:
        case None:
            return pc.is_null(column)
        case Under(uri):
            return pc.or_(pc.equal(column, uri), pc.starts_with(column, uris.join(uri, "")))
        case Containing(text):
            # RE2 finds a literal several times faster than Arrow's own substring search.
            return _search(column, literal_pattern(text), ignore_case=False)
        case Matching(pattern):
            return _search(column, pattern, ignore_case=True)
        case EndingWith(text):
            return pc.ends_with(column, text)
        case set() | frozenset() | list() | tuple():
            return pc.is_in(column, value_set=pa.array(list(wanted), column.type))
    return pc.equal(column, pa.scalar(wanted, column.type))


def _search(column: pa.ChunkedArray, pattern: str, ignore_case: bool) -> pa.ChunkedArray:
    """Arrow would scan the chunks one after another, though it releases the GIL. It would also build its matcher
    anew for each, which for a long pattern takes longer than scanning a small chunk."""

    def search(block: pa.ChunkedArray) -> pa.ChunkedArray:
        if len(pattern) > _LONG_PATTERN and block.num_chunks > 1:
            block = pa.chunked_array([block.combine_chunks()])
        return pc.match_substring_regex(block, pattern, ignore_case=ignore_case)

    size = column.nbytes
    if size < _WORTH_THREADS:
        return search(column)
    from concurrent.futures import ThreadPoolExecutor

    rows = -(-len(column) // max(pa.cpu_count(), size // _BLOCK))
    with ThreadPoolExecutor(pa.cpu_count()) as pool:
        masks = pool.map(search, (column.slice(start, rows) for start in range(0, len(column), rows)))
        return pa.chunked_array([chunk for mask in masks for chunk in mask.chunks], pa.bool_())


def literal_pattern(text: str) -> str:
    """`text` as a pattern that matches only itself, in RE2 and in Python's `re`."""
    return "".join(f"\\x{ord(char):02x}" if char.isascii() and not char.isalnum() else char for char in text)
