"""Where in a dialogue some keywords were said: as they are, in another form, or in other words."""

from collections.abc import Collection, Iterator, Sequence, Set
from functools import cached_property, lru_cache
from itertools import chain, count

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ovtui.rules.blame.thesaurus import Numbers, Thesaurus, Values, numbered

_ROOT = 5  # letters that two forms of an uncommon word must share
_SYNONYM = 0.7  # the strength of the closest related word, where the word itself has 1


class Spellings(Struct, frozen=True):
    """Pairs of a wanted keyword and one of the dialogue's that stands for it, both by number, with their strength."""

    wanted: Numbers
    said: Numbers
    strengths: Values


class Concordance:
    def __init__(self, sentences: Sequence[Set[str]], thesaurus: Thesaurus) -> None:
        self.thesaurus = thesaurus
        self._size = len(sentences)
        self._said = sorted(set().union(*sentences))
        self._terms = thesaurus.numbers(self._said)
        # Each occurrence of a keyword, and the sentence that it is in.
        self._occurrences = numbered(dict(zip(self._said, count())), chain.from_iterable(sentences))
        self._sentences = np.repeat(np.arange(self._size), list(map(len, sentences)))
        self._by_keyword = _Groups(self._occurrences, len(self._said))
        self._roots = dict(zip(map(_root, self._said), count()))
        self._by_root = _Groups(numbered(self._roots, map(_root, self._said)), len(self._said))

    def spellings(self, keywords: Collection[str]) -> Spellings:
        terms, term_of_row = np.unique(self.thesaurus.numbers(keywords), return_inverse=True)
        related, said, strengths = self.thesaurus.pairs(terms, self._terms)
        pairs, related_rows = _Groups(term_of_row, len(terms)).members(related)
        rows, forms = self._by_root.members(numbered(self._roots, map(_root, keywords)))
        # The thesaurus knows better than their first letters whether "internet" is "interview".
        own, theirs = terms[term_of_row[rows]], self._terms[forms]
        is_alike = (own == theirs) | (own < 0) | (theirs < 0)
        rows, forms = rows[is_alike], forms[is_alike]
        return Spellings(
            np.append(related_rows, rows),
            np.append(said[pairs], forms),
            np.append(_SYNONYM * strengths[pairs], np.ones(len(rows), np.float32)),
        )

    def places(self, spellings: Spellings, rows: int) -> Values:
        """A row for each of the wanted keywords, with its strength in each sentence."""
        pairs, occurrences = self._by_keyword.members(spellings.said)
        places = np.zeros(rows * self._size, np.float32)
        cells = spellings.wanted[pairs] * self._size + self._sentences[occurrences]
        np.maximum.at(places, cells, spellings.strengths[pairs])
        return places.reshape(rows, self._size)

    def coverage(self, keywords: Collection[str]) -> Values:
        """For each sentence, the share of its content that some keywords have."""
        spellings, strengths = self.spellings(keywords), np.zeros(len(self._said), np.float32)
        np.maximum.at(strengths, spellings.said, spellings.strengths)
        contents, whole = self._contents
        covered = np.bincount(self._sentences, contents * strengths[self._occurrences], self._size)
        return (covered / (1 + whole)).astype(np.float32)

    def spelled(self, spellings: Spellings, chosen: Numbers) -> Iterator[tuple[int, str]]:
        """Some of the pairs, with the dialogue's keyword written out."""
        return zip(spellings.wanted[chosen].tolist(), map(self._said.__getitem__, spellings.said[chosen].tolist()))

    @cached_property
    def _contents(self) -> tuple[NDArray[np.floating], NDArray[np.number]]:
        """What each occurrence is worth, and each sentence."""
        contents = (self.thesaurus.rarities(self._terms) / np.sqrt(self._by_keyword.sizes[:-1]))[self._occurrences]
        return contents, np.bincount(self._sentences, contents, self._size)


class _Groups:
    """The positions at which each number stands in an array. -1 stands nowhere."""

    def __init__(self, numbers: Numbers, limit: int) -> None:
        self.sizes = np.bincount(numbers, minlength=limit + 1)
        self._ends = np.cumsum(self.sizes)
        self._positions = np.argsort(numbers)

    def members(self, wanted: Numbers) -> tuple[Numbers, Numbers]:
        """Every pair of positions at which `wanted` and the array have the same number."""
        sizes = self.sizes[wanted]
        rows = np.repeat(np.arange(len(wanted)), sizes)
        return rows, self._positions[np.arange(len(rows)) + (self._ends[wanted] - np.cumsum(sizes))[rows]]


@lru_cache(maxsize=65_536)
def _root(keyword: str) -> str:
    """People say "six of that" for 6,000."""
    return keyword[:_ROOT] if keyword.isalpha() else keyword.removesuffix("000") or keyword
