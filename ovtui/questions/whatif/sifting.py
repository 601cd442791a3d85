"""Running the clues over tables and over files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import compress, repeat
from typing import Any, TypeVar
from urllib.parse import quote

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog.where import Matching, mask_of, where
from ovtui.formats import uris
from ovtui.formats.markdown_links import LINK
from ovtui.questions.whatif.trail import Trail
from ovtui.rules.phrases import snippet
from ovtui.rules.withdrawal.clues import Sign
from ovtui.rules.withdrawal.rewriting import link_destination

T = TypeVar("T")
Row = dict[str, Any]

_BATCH = 8 * 2**20  # characters
_MOST_NAMES_IN_A_PATTERN = 60


def sift(table: pa.Table, columns: Sequence[str], trail: Trail, **near: Iterable[str]) -> Iterator[tuple[Row, Sign]]:
    """The rows in which the clues find something, each with its clearest sign.

    The first column is the prose, in which loose wording counts for a row that meets a `near` condition.
    """
    if not table.num_rows:
        return
    is_near = pa.repeat(False, table.num_rows)
    for column, wanted in near.items():
        is_near = pc.or_(is_near, mask_of(table, None, **{column: list(wanted)}))
    is_candidate = reduce(pc.or_kleene, _sieved([table[column] for column in columns], trail), is_near)
    candidates = where(table.append_column("is_near", is_near).filter(is_candidate), trail.scope)
    prose, *others = (candidates[column].to_pylist() for column in columns)
    sign_in = cache(trail.clues.sign_in)  # a diff's text before is mostly another's text after
    signs: dict[int, Sign] = {}
    for texts, nearness in [(prose, candidates["is_near"].to_pylist()), *((texts, repeat(False)) for texts in others)]:
        for position, (text, is_loose) in enumerate(zip(texts, nearness)):
            sign = text and sign_in(text, is_near=is_loose)
            if sign and (position not in signs or sign.strength > signs[position].strength):
                signs[position] = sign
    positions = sorted(signs)
    yield from zip(candidates.take(pa.array(positions, pa.int64())).to_pylist(), map(signs.__getitem__, positions))


def sift_links(table: pa.Table, column: str, trail: Trail) -> Iterator[tuple[Row, Sign]]:
    """Links by a path relative to the row's `uri`, which spell out no URI."""
    names = {uris.name(uri) for uri in trail.gone if "/memories/" in uri}
    if not names:
        return
    spelled = "|".join(
        re.escape(spelling) for name in names for spelling in (name, name.replace(" ", "%20"), quote(name))
    )
    ending = rf"(?s:.*[(/])?(?:{spelled})[)#]" if len(names) <= _MOST_NAMES_IN_A_PATTERN else ""
    for row in where(table, trail.scope, **{column: Matching(rf"(?-i:\]\({ending})")}).to_pylist():
        for link in LINK.finditer(row[column]):
            if "://" not in link[2] and link_destination(row["uri"], link[2]) in trail.gone:
                yield row, Sign("recorded", "links to it", snippet(row[column], *link.span()), 160)


def sift_texts(texts: Iterable[tuple[T, str]], trail: Trail) -> Iterator[tuple[T, Sign]]:
    """The same for texts that are in no table, a batch at a time."""
    for batch in _batches(texts):
        (matches,) = _sieved([pa.chunked_array([[text for _, text in batch]], pa.large_string())], trail)
        for key, text in compress(batch, matches.to_pylist()):
            if sign := trail.clues.sign_in(text):
                yield key, sign


def _batches(texts: Iterable[tuple[T, str]]) -> Iterator[list[tuple[T, str]]]:
    batch, size = [], 0
    for key, text in texts:
        batch.append((key, text))
        if (size := size + len(text)) > _BATCH:
            yield batch
            batch, size = [], 0
    yield batch


def _sieved(columns: Sequence[pa.ChunkedArray], trail: Trail) -> list[pa.ChunkedArray]:
    """A mask for each. They are scanned as one, since a matcher takes a while to get up to speed."""
    chunks = [chunk for column in columns for chunk in column.chunks]
    joined, rows = pa.table({"text": pa.chunked_array(chunks, columns[0].type)}), len(columns[0])
    mask: pa.ChunkedArray = reduce(pc.or_, (mask_of(joined, text=Matching(sieve)) for sieve in trail.clues.sieves))
    return [mask.slice(number * rows, rows) for number in range(len(columns))]
