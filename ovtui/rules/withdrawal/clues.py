"""Telling whether a text still carries something that was deleted: by its name, its sentences or its words."""

import re
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from math import inf
from typing import TypeVar

from msgspec import Struct

from ovtui.formats import uris
from ovtui.formats.markdown_links import strip_links
from ovtui.rules.history.model import Evidence
from ovtui.rules.phrases import folded, folded_words, pattern_of, readable, snippet
from ovtui.rules.words import located_terms, term_set

T = TypeVar("T")

MASK = "[masked]"
MOST_SENTENCES = 120

_END_OF_URI = r"(?:$|[^\w.\-]|\.(?:$|\W))"
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")
_LINE_MARKUP = re.compile(r"^\s*(?:[-*>]\s+|\d+\.\s+|\*\*[^*]+\*\*:\s*)+")
_FEWEST_TERMS = 4  # a shorter sentence turns up by chance
_PLAIN_RUN = re.compile(r"\w[\w ,-]*")
_ANCHOR_BYTES = 21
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
        if not (match := self._pattern.search(text)):
            return None
        if plain := self._pattern.search(readable(text)):
            match = plain
        text, (start, end) = match.string, match.span()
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
        sentences = list(filter(_is_telling, spread(sentences, 20 * MOST_SENTENCES)))
        self.is_sampled = len(sentences) > MOST_SENTENCES
        self._sentences = {folded(sentence): sentence for sentence in spread(sentences, MOST_SENTENCES)}
        self._named = re.compile(f"({'|'.join(map(pattern_of, names))}){_END_OF_URI}")
        anchors = sorted({anchor for sentence in self._sentences.values() for anchor in _anchors(sentence)})
        # As one pattern, the two would outgrow the room that RE2 has for its fast matcher.
        self.sieves = [self._named.pattern, *(["|".join(map(re.escape, anchors))] if anchors else [])]
        frequency = Counter(term for text in background for term in term_set(strip_links(text)))
        self._by_word: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for number, key in enumerate(self._sentences):
            self._by_word[_rarest_inner_word(key, frequency)].append((number, key))
        compared = spread(lines, MOST_SENTENCES)
        self._weights = _term_weights(compared, frequency, max(3, _COMMON_SHARE * len(background)))
        words = (
            line[start:end] for line in compared for term, (start, end) in located_terms(line) if self._is_name(term)
        )
        self.wide_sieve = "|".join(map(re.escape, spread(sorted(set(words)), MOST_SENTENCES)))

    def sign_in(self, text: str, *, is_near: bool = False) -> Sign | None:
        if quoted := self._quoted(folded_words(text)):
            return Sign("inferred", QUOTES, snippet(quoted, 0, 0), 200)
        if named := self._named.search(text):
            return Sign("recorded", NAMES, snippet(text, *named.span(1)), 100)
        return self._echo(text[:_LONGEST_COMPARED]) if is_near else None

    def _quoted(self, words: list[str]) -> str | None:
        """The first sentence that they repeat. Only those whose rarest word is among them are tried."""
        shared = self._by_word.keys() & chain([""], words)
        if not shared:
            return None
        whole, tried = " ".join(words), sorted(one for word in shared for one in self._by_word[word])
        return next((self._sentences[key] for _, key in tried if key in whole), None)

    def _is_name(self, term: str) -> bool:
        return _NAME_WEIGHT in self._weights.get(term, {}).values()

    def _echo(self, text: str) -> Sign | None:
        best, best_score = "", _ECHO_SCORE - 1
        for passage in readable(text).split("\n"):
            shared = self._weights.keys() & term_set(passage)
            if len(shared) * _NAME_WEIGHT <= best_score:
                continue
            scores: dict[int, int] = defaultdict(int)
            for term in shared:
                for number, weight in self._weights[term].items():
                    scores[number] += weight
            if (score := max(scores.values())) > best_score:
                best, best_score = passage, score
        if not best:
            return None
        start = next(extent[0] for term, extent in located_terms(best) if term in self._weights)
        return Sign("inferred", ECHOES, snippet(best, start, start), min(best_score, 99))


def spread(items: Sequence[T], most: int) -> list[T]:
    """At most so many, evenly spaced."""
    return list(items) if len(items) <= most else [items[n * len(items) // most] for n in range(most)]


def _is_telling(sentence: str) -> bool:
    """Not if it is short, or only the URI of something else."""
    if sentence.startswith(uris.ROOT) and " " not in sentence:
        return False
    return next(islice(located_terms(sentence), _FEWEST_TERMS - 1, None), None) is not None


def _anchors(sentence: str) -> set[str]:
    """A short literal from each end. A link or an escape may break one of them, but seldom both."""
    longest = max(_PLAIN_RUN.findall(sentence), key=len, default=sentence).encode()
    return {end.decode(errors="ignore") for end in (longest[:_ANCHOR_BYTES], longest[-_ANCHOR_BYTES:])}


def _rarest_inner_word(sentence: str, frequency: Counter[str]) -> str:
    """A text that has the sentence has all its words whole but the first and the last. Empty if it has no others."""
    return min(
        sentence.split()[1:-1],
        key=lambda word: min((frequency[term] for term in term_set(word)), default=inf),
        default="",
    )


def _starts_a_name(line: str, start: int) -> bool:
    opens_sentence = line[max(0, start - 2) : start].strip() in ("", ".", "!", "?")
    return line[start].isdigit() or (line[start].isupper() and not opens_sentence)


def _term_weights(lines: Sequence[str], frequency: Counter[str], common: float) -> dict[str, dict[int, int]]:
    """For each uncommon term, what it counts for in each line that has it."""
    weights: dict[str, dict[int, int]] = defaultdict(dict)
    for number, line in enumerate(lines):
        for term, (start, _) in located_terms(line):
            if frequency[term] <= common:
                weights[term][number] = _NAME_WEIGHT if _starts_a_name(line, start) else 1
    return weights
