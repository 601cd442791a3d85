"""Telling whether a text still carries something that was deleted: by its name, its sentences or its words."""

import re
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import Struct

from ovtui.formats.markdown_links import strip_links
from ovtui.rules.history.model import Evidence
from ovtui.rules.phrases import folded, pattern_of, snippet, unescaped
from ovtui.rules.words import located_terms, terms

T = TypeVar("T")

MASK = "[masked]"
MOST_SENTENCES = 120

_END_OF_URI = r"(?:$|[^\w.\-]|\.(?:$|\W))"
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")
_LINE_MARKUP = re.compile(r"^\s*(?:[-*>]\s+|\d+\.\s+|\*\*[^*]+\*\*:\s*)+")
_FEWEST_TERMS = 4  # a shorter sentence turns up by chance
_PLAIN_RUN = re.compile(r"\w[\w ,-]*")
_ANCHOR_BYTES = 21
_ANCHORS_AT_ONCE = 80  # with more, RE2 runs out of room for its fast matcher
_COMMON_SHARE = 0.15
_NAME_WEIGHT = 2  # what a name or a number counts for, where another word counts 1
_ECHO_SCORE = 4
_LONGEST_COMPARED = 20_000


class Sign(Struct, frozen=True):
    """Why a text counts as residue. Of several, the one with the greatest `strength` is shown."""

    evidence: Evidence
    why: str
    snippet: str
    strength: int = 0


HOLDS, NAMES, QUOTES, ECHOES = "holds the text", "names it", "repeats a sentence of it", "shares its rarer words"


class Clues(ABC):
    """`sieves` are for RE2, ignoring case. They pick out the texts in which `sign_in` could find more than an echo."""

    sieves: list[str]
    wide_sieve = ""  # matches the texts that are worth treating as near

    @abstractmethod
    def sign_in(self, text: str, *, is_near: bool = False) -> Sign | None:
        """A text `is_near` if something else already ties it to what was deleted, so that loose wording counts."""


class PhraseClues(Clues):
    def __init__(self, phrase: str, *, is_masked: bool) -> None:
        self.sieves = [pattern_of(phrase)]
        self._pattern = re.compile(self.sieves[0], re.IGNORECASE)
        self.is_masked = is_masked

    def sign_in(self, text: str, *, is_near: bool = False) -> Sign | None:
        if not self._pattern.search(text):
            return None
        readable = strip_links(unescaped(text))
        text = readable if self._pattern.search(readable) else text
        match = self._pattern.search(text)
        start, end = match.span() if match else (0, 0)
        if self.is_masked:  # before it is cut, so that no part of a second match shows
            text, end = self.masked(text), start + len(MASK)
        return Sign("recorded", HOLDS, snippet(text, start, end))

    def masked(self, text: str) -> str:
        return self._pattern.sub(MASK, text) if self.is_masked else text


class ContentClues(Clues):
    """`names` are the deleted URIs and `texts` what they said. `background` tells which words are common."""

    def __init__(self, names: Iterable[str], texts: Iterable[str], background: Sequence[str]) -> None:
        lines = [_LINE_MARKUP.sub("", line) for text in texts for line in strip_links(text).split("\n")]
        lines = [line for line in dict.fromkeys(lines) if not line.startswith("#")]
        sentences = [part.rstrip(".。 ") for line in lines for part in _SENTENCE_END.split(line)]
        sentences = [part for part in spread(sentences, 20 * MOST_SENTENCES) if len(terms(part)) >= _FEWEST_TERMS]
        self.is_sampled = len(sentences) > MOST_SENTENCES
        self._sentences = {folded(sentence): sentence for sentence in spread(sentences, MOST_SENTENCES)}
        self._named = re.compile(f"({'|'.join(map(pattern_of, names))}){_END_OF_URI}")
        anchors = sorted({anchor for sentence in self._sentences.values() for anchor in _anchors(sentence)})
        literals = (anchors[start : start + _ANCHORS_AT_ONCE] for start in range(0, len(anchors), _ANCHORS_AT_ONCE))
        self.sieves = [self._named.pattern, *("|".join(map(re.escape, some)) for some in literals)]
        compared = spread(lines, MOST_SENTENCES)
        self._weights = _term_weights(compared, background)
        words = (
            line[start:end] for line in compared for term, (start, end) in located_terms(line) if self._is_name(term)
        )
        self.wide_sieve = "|".join(map(re.escape, spread(sorted(set(words)), MOST_SENTENCES)))

    def sign_in(self, text: str, *, is_near: bool = False) -> Sign | None:
        whole = folded(text)
        if quoted := next((sentence for key, sentence in self._sentences.items() if key in whole), None):
            return Sign("inferred", QUOTES, snippet(quoted, 0, 0), 200)
        if named := self._named.search(text):
            return Sign("recorded", NAMES, snippet(text, *named.span(1)), 100)
        return self._echo(text[:_LONGEST_COMPARED]) if is_near else None

    def _is_name(self, term: str) -> bool:
        return _NAME_WEIGHT in self._weights.get(term, {}).values()

    def _echo(self, text: str) -> Sign | None:
        best, best_score = "", _ECHO_SCORE - 1
        for passage in strip_links(unescaped(text)).split("\n"):
            scores: Counter[int] = Counter()
            for term in set(terms(passage)):
                scores.update(self._weights.get(term))
            if (score := max(scores.values(), default=0)) > best_score:
                best, best_score = passage, score
        if not best:
            return None
        start = next(extent[0] for term, extent in located_terms(best) if term in self._weights)
        return Sign("inferred", ECHOES, snippet(best, start, start), min(best_score, 99))


def spread(items: Sequence[T], most: int) -> list[T]:
    """At most so many, evenly spaced."""
    return list(items) if len(items) <= most else [items[n * len(items) // most] for n in range(most)]


def _anchors(sentence: str) -> set[str]:
    """A short literal from each end. A link or an escape may break one of them, but seldom both."""
    longest = max(_PLAIN_RUN.findall(sentence), key=len, default=sentence).encode()
    return {end.decode(errors="ignore") for end in (longest[:_ANCHOR_BYTES], longest[-_ANCHOR_BYTES:])}


def _starts_a_name(line: str, start: int) -> bool:
    opens_sentence = line[max(0, start - 2) : start].strip() in ("", ".", "!", "?")
    return line[start].isdigit() or (line[start].isupper() and not opens_sentence)


def _term_weights(lines: Sequence[str], background: Sequence[str]) -> dict[str, dict[int, int]]:
    """For each uncommon term, what it counts for in each line that has it."""
    frequency = Counter(term for text in background for term in set(terms(strip_links(text))))
    common = max(3, _COMMON_SHARE * len(background))
    weights: dict[str, dict[int, int]] = defaultdict(dict)
    for number, line in enumerate(lines):
        for term, (start, _) in located_terms(line):
            if frequency[term] <= common:
                weights[term][number] = _NAME_WEIGHT if _starts_a_name(line, start) else 1
    return weights
