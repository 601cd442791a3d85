"""Which terms are about the same thing, in English and Chinese: "broadband" for "internet"."""

from collections.abc import Iterable, Mapping
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.intp]
Values = NDArray[np.float32]

_COMMONEST = 200  # no term counts as commoner than the one of this rank
_RARE = 14_000


class Thesaurus:
    """Terms go by their numbers, and -1 is any that it lacks. `thesaurus/README.md` describes the arrays."""

    def __init__(self, arrays: Mapping[str, NDArray[np.integer]]) -> None:
        terms = arrays["terms"].tobytes().decode().split()
        self._numbers = dict(zip(terms, range(len(terms))))
        self._related, self._strengths = arrays["related"], arrays["strengths"]
        ranks = np.minimum(_COMMONEST + np.arange(len(terms) + 1), _RARE)
        self._rarities: Values = ((np.log(ranks) / np.log(_RARE)) ** 2).astype(np.float32)

    def numbers(self, terms: Iterable[str]) -> Numbers:
        return numbered(self._numbers, terms)

    def pairs(self, these: Numbers, those: Numbers) -> tuple[Numbers, Numbers, Values]:
        """Wherever one term lists the other: a position in `these`, one in `those`, and a strength of up to 1."""
        own, others, strengths = self._listed(these, those)
        listing, listed, more = self._listed(those, these)
        return np.append(own, listed), np.append(others, listing), np.append(strengths, more)

    def rarities(self, terms: Numbers) -> Values:
        """From about a third for the commonest English words, to 1."""
        return self._rarities[terms]

    def _listed(self, these: Numbers, those: Numbers) -> tuple[Numbers, Numbers, Values]:
        positions = np.full(len(self._rarities), -1, np.intp)
        positions[those] = np.arange(len(those))
        (known,) = np.nonzero(these >= 0)
        found = positions.take(self._related[these[known]])
        rows, columns = np.divmod(np.flatnonzero(found >= 0), found.shape[1])
        return known[rows], found[rows, columns], self._strengths[these[known[rows]], columns] / np.float32(255)


def numbered(known: Mapping[str, int], words: Iterable[str]) -> Numbers:
    """-1 for each word that is not known."""
    return np.fromiter(map(known.get, words, repeat(-1)), np.intp)
