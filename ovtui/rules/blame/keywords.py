"""What blame compares and highlights in a text: its words and its figures."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Container
from functools import lru_cache
from itertools import chain

from ovtui.rules.blame.figures import located_figures
from ovtui.rules.words import Extent, located_terms, term_set

# Chinese runs with commas what English would make several sentences of.
SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？；])|(?<=[^，。]{6}，)|\n+")
# Chinese rewords a thing with some of the same characters in other pairs. Those left out here are mere grammar.
_CHARACTER = re.compile("(?![的了是在和我你不一个这那就也都有要吧吗呢啊为与及])[\u4e00-\u9fff]")
_A_FIGURE = " "
_EXCERPT = 280  # characters
_STEP = 35  # between the places that are tried inside a long sentence


def keywords(text: str) -> set[str]:
    found: set[str] = set().union(*map(_keywords_of_word, text.split()))
    if _A_FIGURE in found:  # it may run over several words
        found.remove(_A_FIGURE)
        found.update(figure for figure, _ in located_figures(text))
    return found


def is_unspaced(keyword: str) -> bool:
    """Whether it is a character or a pair of a script that has no spaces."""
    return len(keyword) <= 2 and "\u3040" <= keyword < "\ufb00"


def extents_of(text: str, wanted: Container[str]) -> list[Extent]:
    """Where the wanted keywords stand in a text. Those that overlap are joined."""
    extents: list[Extent] = []
    for start, end, _ in _located(text, wanted):
        if extents and start <= extents[-1][1]:
            start, end = extents[-1][0], max(end, extents.pop()[1])
        extents.append((start, end))
    return extents


def excerpt(text: str, wanted: Collection[str]) -> str:
    """The stretch of a long message that has the most of the wanted keywords, from the start of a sentence."""
    if len(text) <= _EXCERPT:
        return text
    found = _located(text, wanted)
    starts = [0, *(end.end() for end in SENTENCE_END.finditer(text))]

    def count(start: int) -> int:
        return len({word for *_, word in found[bisect_left(found, (start,)) : bisect_left(found, (start + _EXCERPT,))]})

    def lead_in(position: int) -> int:
        return max(starts[bisect_right(starts, position) - 1], (position - _EXCERPT // 2) // _STEP * _STEP)

    start = max(dict.fromkeys(lead_in(position) for position, *_ in found), key=count, default=0)
    return "…" * (start > 0) + text[start : start + _EXCERPT].strip() + "…" * (start + _EXCERPT < len(text))


@lru_cache(maxsize=65_536)
def _keywords_of_word(word: str) -> tuple[str, ...]:
    return *filter(_is_word, term_set(word)), *_CHARACTER.findall(word), *{_A_FIGURE for _ in located_figures(word)}


def _located(text: str, wanted: Container[str]) -> list[tuple[int, int, str]]:
    words = (found for found in located_terms(text) if _is_word(found[0]))
    characters = ((found[0], found.span()) for found in _CHARACTER.finditer(text))
    everything = chain(words, characters, located_figures(text))
    return sorted((*extent, keyword) for keyword, extent in everything if keyword in wanted)


def _is_word(term: str) -> bool:
    """A bare number is left to `located_figures`, which knows that "two hundred" is not 2."""
    return bool(term.strip("0123456789-.:"))
