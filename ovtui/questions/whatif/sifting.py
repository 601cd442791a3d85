"""Running the clues over tables and over files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice
from typing import Any, TypeVar
from urllib.parse import quote

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog.where import where
from ovtui.formats import uris
from ovtui.formats.markdown_links import LINK
from ovtui.questions.whatif.trail import Trail
from ovtui.rules.phrases import snippet
from ovtui.rules.withdrawal.clues import Sign
from ovtui.rules.withdrawal.rewriting import link_destination

T = TypeVar("T")
Row = dict[str, Any]

_BATCH = 256
_MOST_NAMES_IN_A_PATTERN = 60


def sift(
    table: pa.Table, columns: Sequence[str], trail: Trail, **near: Iterable[str]
) -> Iterator[tuple[Row, Sign | None]]:
    """The rows in which the clues find something, and with or without a sign those that meet a `near` condition.

    The first column is the prose, in which loose wording counts for a near row.
    """
    if not table.num_rows:
        return
    is_near = pa.repeat(False, table.num_rows)
    for column, wanted in near.items():
        is_near = pc.or_(is_near, pc.is_in(table[column], pa.array(list(wanted), pa.string())))
    mask = is_near
    for column in columns:
        mask = pc.or_kleene(mask, _sieved(table[column], trail))
    for row in where(table.append_column("is_near", is_near).filter(mask), trail.scope).to_pylist():
        signs = (
            trail.clues.sign_in(row[column], is_near=row["is_near"] and column == columns[0])
            for column in columns
            if row[column]
        )
        sign = max(filter(None, signs), key=lambda found: found.strength, default=None)
        if sign or row["is_near"]:
            yield row, sign


def sift_links(table: pa.Table, column: str, trail: Trail) -> Iterator[tuple[Row, Sign]]:
    """Links by a path relative to the row's `uri`, which spell out no URI."""
    names = {uris.name(uri) for uri in trail.gone if "/memories/" in uri}
    if not names:
        return
    spelled = "|".join(
        re.escape(spelling) for name in names for spelling in (name, name.replace(" ", "%20"), quote(name))
    )
    pattern = rf"[(/](?:{spelled})[)#]" if len(names) <= _MOST_NAMES_IN_A_PATTERN else r"\]\("
    for row in where(table.filter(pc.match_substring_regex(table[column], pattern)), trail.scope).to_pylist():
        for link in LINK.finditer(row[column]):
            if "://" not in link[2] and link_destination(row["uri"], link[2]) in trail.gone:
                yield row, Sign("recorded", "links to it", snippet(row[column], *link.span()), 160)


def sift_texts(texts: Iterable[tuple[T, str]], trail: Trail) -> Iterator[tuple[T, Sign]]:
    """The same for texts that are in no table, a batch at a time."""
    texts = iter(texts)
    while batch := list(islice(texts, _BATCH)):
        matches = _sieved(pa.array([text for _, text in batch], pa.large_string()), trail).to_pylist()
        for (key, text), is_match in zip(batch, matches):
            if is_match and (sign := trail.clues.sign_in(text)):
                yield key, sign


def _sieved(column: pa.ChunkedArray, trail: Trail) -> pa.ChunkedArray:
    return reduce(pc.or_, (pc.match_substring_regex(column, sieve, ignore_case=True) for sieve in trail.clues.sieves))
