"""Our own ranking by shared words, for when there is no vector. The server has nothing like it."""

import re
from functools import lru_cache, partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ovtui.rules.recall.pool import Mask, Pool, as_mask
from ovtui.rules.scores import Scores
from ovtui.rules.words import located_terms

_MOST_TERMS = 24
_SHORTEST_STEM = 3  # a shorter term is a whole word
_LENGTH_SHARE = 0.3  # of the score, which a long text can lose: it holds more words by chance


class WordRanking:
    """A record's words are those of its abstract and its file name."""

    def __init__(self, pool: Pool) -> None:
        names = pc.list_element(pc.split_pattern(pool.table["uri"], "/", max_splits=1, reverse=True), 1)
        texts = pc.utf8_lower(pc.binary_join_element_wise(names, pool.table["abstract"], " "))
        lengths = pc.binary_length(texts).to_numpy().astype(np.float32)
        self._brevity = 1 - _LENGTH_SHARE * lengths / (lengths + lengths.sum() / max(1, len(lengths)))
        self._holders = lru_cache(128)(partial(_find_holders, texts))

    def scores(self, query: str) -> Scores:
        """From 0 to 1: the share of the query's terms that a record has, with rare ones counting for more."""
        spellings = {term: query[start:end].lower() for term, (start, end) in located_terms(query)}
        spellings = spellings or {word: word for word in re.findall(r"\w+", query.lower())}  # only words such as "who"
        shared, whole = np.zeros(len(self._brevity), np.float32), 0.0
        for term, word in list(spellings.items())[:_MOST_TERMS]:
            holders = self._holders(term) if word.startswith(term) else self._holders(term) | self._holders(word)
            weight = float(np.log1p(len(holders) / (1 + holders.sum())))
            shared[holders] += weight
            whole += weight
        return np.asarray(shared / (whole or 1) * self._brevity, np.float32)


def _find_holders(texts: pa.ChunkedArray, stem: str) -> Mask:
    """A bare literal is found far faster than one at the start of a word, so that goes first."""
    literal = re.escape(stem)
    holders = as_mask(pc.match_substring_regex(texts, literal)).copy()
    if stem.isascii():
        word = rf"(\b|_){literal}" + (r"(\b|_)" if len(stem) < _SHORTEST_STEM else "")
        holders[holders] = as_mask(pc.match_substring_regex(texts.filter(holders), word))
    return holders
