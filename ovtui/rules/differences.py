"""What differs between two texts: by line, and inside a changed line by word."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from msgspec import Struct
from rapidfuzz.distance import Indel

from ovtui.formats.markdown_links import strip_links
from ovtui.rules.words import Extent

# Scripts without spaces are compared a character at a time.
_TOKEN = re.compile(r"[^\W\u2e80-\ud7af\uf900-\ufaff]+|\s+|.", re.DOTALL)
_LEAST_ALIKE = 0.45  # below this, two lines are a removal and an addition, not one edit
_NEARBY = 12  # how many added lines a removed one is compared with
_MOST_TOKENS = 20_000


class Row(Struct, frozen=True, gc=False):
    """A line of each text. One that was added has no `old`, and one that was removed has no `new`."""

    old: str | None
    new: str | None

    @property
    def is_same(self) -> bool:
        return self.old == self.new


def compare(before: str | None, after: str | None) -> list[Row]:
    """Every line of both, in order, with each edited line beside what it became."""
    old, new = (text.split("\n") if text else [] for text in (before, after))
    rows: list[Row] = []
    for is_same, (start, end), (new_start, new_end) in _runs(old, new):
        rows += map(Row, old[start:end], old[start:end]) if is_same else _paired(old[start:end], new[new_start:new_end])
    return rows


def changed_words(old: str, new: str) -> tuple[list[Extent], list[Extent]]:
    """Where each of two lines holds what the other lacks."""
    tokens = _TOKEN.findall(old), _TOKEN.findall(new)
    if max(map(len, tokens)) > _MOST_TOKENS:
        return [], []
    changed = [(one, other) for is_same, one, other in _runs(*tokens) if not is_same]
    return _extents(old, tokens[0], [run[0] for run in changed]), _extents(new, tokens[1], [run[1] for run in changed])


def loses_words(row: Row) -> bool:
    """Whether the old line no longer stands in the new one. Gaining a link, or words at either end, loses nothing."""
    if row.is_same:
        return False
    old, new = ("".join(f"{word} " for word in _words(strip_links(line or ""))) for line in (row.old, row.new))
    return f" {old}" not in f" {new}"


def tally(before: str | None, after: str | None) -> tuple[int, int]:
    """How many lines were added, and how many removed. An edited line is one of each."""
    old, new = (text.split("\n") if text else [] for text in (before, after))
    kept = Indel.similarity(old, new) // 2
    return len(new) - kept, len(old) - kept


def _runs(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[bool, Extent, Extent]]:
    """Alternate stretches that are the same and that differ."""
    numbers: dict[str, int] = {}  # the library compares hashes, and numbers cannot collide
    sides = [[numbers.setdefault(item, len(numbers)) for item in side] for side in (old, new)]
    start = new_start = 0
    for block in Indel.opcodes(*sides).as_matching_blocks():
        if (start, new_start) != (block.a, block.b):
            yield False, (start, block.a), (new_start, block.b)
        start, new_start = block.a + block.size, block.b + block.size
        yield True, (block.a, start), (block.b, new_start)


def _paired(removed: list[str], added: list[str]) -> Iterator[Row]:
    words, position = [_words(line) for line in added], 0
    for line in removed:
        own = _words(line)
        likeness = [Indel.normalized_similarity(own, other) for other in words[position : position + _NEARBY]]
        if not own or max(likeness, default=0) < _LEAST_ALIKE:
            yield Row(line, None)
            continue
        partner = position + likeness.index(max(likeness))
        yield from (Row(None, new) for new in added[position:partner])
        yield Row(line, added[partner])
        position = partner + 1
    yield from (Row(None, new) for new in added[position:])


def _words(line: str) -> list[str]:
    return [token for token in _TOKEN.findall(line[:_MOST_TOKENS]) if token.isalnum()]


def _extents(line: str, tokens: list[str], runs: list[Extent]) -> list[Extent]:
    """Changes with only a space between them read better as one."""
    offsets = [0, *accumulate(map(len, tokens))]
    extents: list[Extent] = []
    for start, end in ((offsets[first], offsets[last]) for first, last in runs if first < last):
        is_adjacent = extents and not line[extents[-1][1] : start].strip()
        extents.append((extents.pop()[0] if is_adjacent else start, end))
    return extents
