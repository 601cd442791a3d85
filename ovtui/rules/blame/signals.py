"""What speaks for and against each sentence of a dialogue as the source of each of some lines."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from functools import lru_cache
from math import log1p
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ovtui.rules.blame.claims import Claim
from ovtui.rules.blame.concordance import Concordance
from ovtui.rules.blame.dialogue import Dialogue, denies
from ovtui.rules.blame.figures import is_figure, is_vague
from ovtui.rules.blame.keywords import is_unspaced, keywords
from ovtui.rules.blame.thesaurus import Values

_STAMP = re.compile(r"[(（](?:as of|截至) ?[\d-]+[)）]")  # the day of the talk, which nobody said
# A memory is phrased with these, whatever was said.
_STOCK = frozenset(keywords("user prefers wants likes needs uses requires always never per try make get take work"))
_WEAK = 0.4  # the worth of a stock word, of one that the line had before, and of Chinese pairs, which overlap
_VAGUE = 0.5  # of a vague figure
_LONG = 20  # keywords in a sentence
_SHOWN = 0.3  # the least strength that is highlighted
_FAINT = 0.5  # of a name
_MOST = 0.7  # of a line
_FADING = [0.75**steps for steps in range(1, 9)]  # with each message


class Signals(NamedTuple):
    """Each has a weight, or a value for each line and sentence. Sums of keywords are weighted by rarity, and taken as
    logarithms. A keyword counts for a neighbour only as far as the sentence's own message lacks it."""

    any_source: Any  # always 1: its weight sets a sentence against there being none
    words: Any  # the line's keywords in the sentence
    figures: Any
    related: Any  # words that only mean the like
    echoed: Any  # keywords that the assistant has from a user
    recurring: Any  # keywords that other lines have too
    spent: Any  # the share of the sentence that other memories have, times that of the line which it lacks
    beside: Any  # keywords in the sentences on either side
    exchange: Any  # the share of the line in the message and the one before
    asked: Any  # keywords of the question that the message answers
    answers: Any  # the same, for its first sentence
    earlier: Any  # keywords of the last message but one
    restated: Any  # keywords that the assistant added in repeating it
    named: Any  # the memory's name in the message
    lately_named: Any
    speaker: Any  # is the one expected
    first_person: Any  # for a profile or a preference
    negation: Any  # both deny something
    length: Any
    is_question: Any
    only_asks: Any  # the whole message
    is_restatement: Any
    closes: Any  # the last message tends to sum up


class Reading:
    """Some lines, held against a dialogue. Inside, arrays have a row for each keyword of each line."""

    def __init__(self, dialogue: Dialogue, concordance: Concordance, claims: Sequence[Claim]) -> None:
        self._dialogue = dialogue
        self._concordance = concordance
        self._claims = claims
        lines = list(map(_parts, claims))
        self._keywords = [keyword for line in lines for keyword in line]
        self._starts = np.cumsum([0, *map(len, lines)])
        self._parts = np.array([part for line in lines for part in line.values()], np.float32)[:, None]
        self._spellings = concordance.spellings(self._keywords)
        self._in_sentence = concordance.places(self._spellings, len(self._keywords))
        self._in_message = dialogue.most(self._in_sentence)
        common = concordance.thesaurus.rarities(concordance.thesaurus.numbers(self._keywords))
        worths = common * np.array(list(map(_worth, self._keywords)), np.float32)
        self._worths = self._parts * worths[:, None] * _rarities(self._in_message)
        self._has_speaker = _column(claim.topic.speaker is not None for claim in claims)
        self._length = self._per_line(self._parts)

    def signals(self, elsewhere: Set[str] = frozenset()) -> Values:
        """By signal, line and sentence. `elsewhere` has the keywords that the commit wrote in other memories."""
        signals = Signals(any_source=1, **self._within(elsewhere), **self._around(), **self._manner())
        stacked = np.empty((len(signals), *signals.words.shape), np.float32)
        for number, values in enumerate(signals):
            stacked[number] = values
        return stacked

    def has_most(self) -> NDArray[np.bool_]:
        """For each line, whether some message has most of it."""
        most: Values = self._per_line(self._parts * self._in_message).max(axis=1)
        return most >= _MOST * self._length[:, 0]

    def shared(self, line: int, position: int) -> frozenset[str]:
        """The keywords that a line and a message have in common, as either spells them."""
        rows, strengths = self._spellings.wanted, self._spellings.strengths
        is_own = (self._starts[line] <= rows) & (rows < self._starts[line + 1])
        best = np.flatnonzero(is_own & (strengths >= _SHOWN) & (strengths == self._in_message[rows, position]))
        said, pairs = self._dialogue.said_in(position), self._concordance.spelled(self._spellings, best)
        return frozenset(one for row, word in pairs if word in said for one in (self._keywords[row], word))

    def _within(self, elsewhere: Set[str]) -> dict[str, Any]:
        dialogue, here, lines = self._dialogue, self._in_sentence, Counter(self._keywords)
        said, continues = here == 1, ~dialogue.opens
        told = _shifted(np.maximum.accumulate(dialogue.most(said & dialogue.is_users), axis=1), 1)
        spent = self._concordance.coverage(elsewhere) if elsewhere else 0
        return {
            "words": self._sum(said),
            "figures": self._sum(said & _column(map(is_figure, self._keywords))),
            "related": self._sum(here * ~said),
            "echoed": self._sum(said & told[:, dialogue.message]) * (self._has_speaker & ~dialogue.is_users),
            "recurring": self._sum(said & _column(word in elsewhere or lines[word] > 1 for word in self._keywords)),
            "spent": spent * (1 - self._per_line(self._parts * here) / self._length),
            "beside": self._gain(np.maximum(_shifted(here, 1) * continues, _shifted(here * continues, -1)), here),
        }

    def _around(self) -> dict[str, Any]:
        dialogue, here, whole = self._dialogue, self._in_sentence, self._in_message
        message, is_lent_to = dialogue.message, self._has_speaker & dialogue.is_users
        exchange, named = np.maximum(whole, _shifted(whole, 1)), self._named()
        put = dialogue.most(here * (dialogue.is_put & ~dialogue.is_users))
        asked = self._gain(_shifted(put, 1), whole)[:, message] * is_lent_to
        restated = dialogue.most(here * dialogue.is_restatement)
        return {
            "exchange": (self._per_line(self._parts * exchange) / (1 + self._length))[:, message],
            "asked": asked,
            "answers": asked * dialogue.opens,
            "earlier": self._gain(_shifted(whole, 2), exchange)[:, message],
            "restated": self._gain(_shifted(restated, -1), whole)[:, message] * is_lent_to,
            "named": named[:, message],
            "lately_named": np.max(faded(named, 1), axis=0)[:, message],
        }

    def _manner(self) -> dict[str, Any]:
        dialogue, topics = self._dialogue, [claim.topic for claim in self._claims]
        spoke = {name: dialogue.spoken_by(name) for name in {topic.speaker for topic in topics}}
        is_personal = _column(topic.is_personal for topic in topics)
        return {
            "speaker": [spoke[topic.speaker] for topic in topics],
            "first_person": is_personal & dialogue.is_first_person & dialogue.is_users,
            "negation": _column(denies(claim.opening) for claim in self._claims) & dialogue.denies,
            "length": np.log1p(np.minimum(dialogue.length, _LONG)),
            "is_question": dialogue.is_question,
            "only_asks": ~dialogue.most(~dialogue.is_question)[dialogue.message],
            "is_restatement": self._has_speaker & dialogue.is_restatement,
            "closes": dialogue.message == dialogue.message[-1],
        }

    def _named(self) -> Values:
        """How much each message has of the name of each line's memory, as a share of the most that any has."""
        topics = list(dict.fromkeys(claim.topic for claim in self._claims))
        names = [sorted(keywords(topic.name)) or [""] for topic in topics]
        wanted = [keyword for name in names for keyword in name]
        found = self._dialogue.most(self._concordance.places(self._concordance.spellings(wanted), len(wanted)))
        totals = np.add.reduceat(found * _rarities(found), np.cumsum([0, *map(len, names[:-1])]))
        shares = dict(zip(topics, totals / np.maximum(_FAINT, totals.max(axis=1, keepdims=True))))
        return np.array([shares[claim.topic] for claim in self._claims])

    def _per_line(self, rows: Values) -> Values:
        return np.add.reduceat(rows, self._starts[:-1])

    def _sum(self, strengths: NDArray[Any]) -> Values:
        return np.log1p(self._per_line(self._worths * strengths))

    def _gain(self, strengths: Values, over: Values) -> Values:
        return self._sum(np.maximum(strengths - over, 0))


def faded(values: Values, direction: int) -> list[Values]:
    """Each message's value as it reaches those that are one, two and more steps on."""
    return [_shifted(values, direction * steps) * left for steps, left in enumerate(_FADING, 1)]


def _shifted(values: NDArray[Any], steps: int) -> NDArray[Any]:
    """Each column holds what stood some steps before it."""
    moved = np.zeros_like(values)
    if steps > 0:
        moved[:, steps:] = values[:, :-steps]
    else:
        moved[:, :steps] = values[:, -steps:]
    return moved


def _parts(claim: Claim) -> dict[str, float]:
    """A line's keywords, or one that nothing has. Of a reworded line, the new ones matter."""
    own, old = keywords(_STAMP.sub("", claim.opening)) or {""}, keywords(claim.formerly) if claim.formerly else set()
    return {keyword: _WEAK if keyword in old and not own <= old else 1 for keyword in sorted(own)}


@lru_cache(maxsize=65_536)
def _worth(keyword: str) -> float:
    return _VAGUE if is_vague(keyword) else _WEAK if keyword in _STOCK or is_unspaced(keyword) else 1


def _rarities(in_message: Values) -> Values:
    """A column: 1 for what only one message has."""
    messages = in_message.shape[1]
    rarities: Values = np.log1p(messages / np.maximum(1, in_message.sum(axis=1, keepdims=True))) / log1p(messages)
    return rarities


def _column(flags: Iterable[bool]) -> NDArray[np.bool_]:
    return np.fromiter(flags, bool)[:, None]
