"""Which messages of a conversation most likely said some lines, judged by their words alone."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct

from ovtui.formats.records import Message
from ovtui.rules.blame.claims import Claim, Topic
from ovtui.rules.blame.concordance import Concordance
from ovtui.rules.blame.dialogue import Dialogue
from ovtui.rules.blame.keywords import keywords
from ovtui.rules.blame.signals import Reading, Signals, faded
from ovtui.rules.blame.thesaurus import Thesaurus, Values


class Company(NamedTuple):
    """What the likely sources of other lines say. Memories tend to follow the talk, and to take each fact once."""

    same_message: Any  # as the line above or below
    in_step: Any  # soon after that of the line above, or soon before that of the line below
    taken: Any  # the sentence accounts for another line of the memory
    taken_elsewhere: Any  # or for one that the commit wrote in another


# `python -m tests.conformance.blame_fit` prints these.
WEIGHTS = Signals(
    any_source=-6.56,
    words=5.46,
    figures=2.9,
    related=5.79,
    echoed=-1.19,
    recurring=-1.29,
    spent=-1.39,
    beside=5.66,
    exchange=4.87,
    asked=2.69,
    answers=2.06,
    earlier=1.51,
    restated=3.63,
    named=1.31,
    lately_named=1.32,
    speaker=2.36,
    first_person=1.41,
    negation=2.12,
    length=0.15,
    is_question=-2.0,
    only_asks=-0.7,
    is_restatement=-1.77,
    closes=-0.79,
)
COMPANY_WEIGHTS = Company(same_message=1.45, in_step=2.23, taken=-2.06, taken_elsewhere=-3.1)
_LEAD = 0.26  # of the best's chance over half that of its rival: the next message, or none
_RUNNER_UP = 0.2  # as a share of the best's chance
MOST_MESSAGES = 3
_MOST_RIVALS = 200  # lines of a commit
_PAGE = 10_000_000  # characters of lines times sentences, at a time
_SHORT_LINE = 100  # characters
_MOST_LINES = 200  # on a page
_EVIDENCE = [Signals._fields.index(name) for name in ("exchange", "restated")]


class Match(Struct, frozen=True):
    """A message by its position, with the keywords that it shares with the line, as either of them spells them."""

    position: int
    terms: frozenset[str]


class Conversation:
    """Some messages, and the lines that were `written` from them, which are read only if they are needed."""

    def __init__(self, messages: Sequence[Message], thesaurus: Thesaurus, written: Iterable[Claim] = ()) -> None:
        self.messages = messages
        self._thesaurus = thesaurus
        self._written = written
        self._rivals_chances: dict[Signals, Values] = {}

    def rank(self, claims: Sequence[Claim], among: Collection[int] | None = None) -> Iterator[list[Match]]:
        """For each line of one memory, its likely sources, best first. With `among`, one of those is known to be it."""
        for page in self._pages(claims):
            reading, topic = self.reading(page), page[0].topic
            signals = reading.signals(self.elsewhere(topic))
            found = chances(self.dialogue, signals, self.taken(topic, WEIGHTS), WEIGHTS, COMPANY_WEIGHTS)
            if among is not None:
                found *= np.isin(np.arange(len(self.messages)), list(among))
            for line, (own, has_most) in enumerate(zip(found, reading.has_most())):
                positions = likeliest(own, is_among_them=has_most or among is not None)
                yield [Match(position, reading.shared(line, position)) for position in positions]

    def reading(self, claims: Sequence[Claim]) -> Reading:
        return Reading(self.dialogue, self._concordance, claims)

    def elsewhere(self, topic: Topic) -> set[str]:
        """The keywords of the lines that compete with a memory's."""
        return set().union(*(self._rivals_keywords[number] for number in self._competing(topic)))

    def taken(self, topic: Topic, weights: Signals) -> Values | float:
        """For each sentence, how many of those lines it is expected to account for."""
        if not (competing := self._competing(topic)):
            return 0
        if weights not in self._rivals_chances:
            pages = [alone(self.reading(page).signals(), weights) for page in self._pages(self._rivals)]
            self._rivals_chances = {weights: np.vstack(pages)}
        taken: Values = self._rivals_chances[weights][competing].sum(axis=0)
        return taken

    @cached_property
    def dialogue(self) -> Dialogue:
        return Dialogue(self.messages)

    @cached_property
    def _concordance(self) -> Concordance:
        return Concordance(self.dialogue.keywords, self._thesaurus)

    @cached_property
    def _rivals(self) -> list[Claim]:
        return list(dict.fromkeys(islice(self._written, _MOST_RIVALS)))

    @cached_property
    def _rivals_keywords(self) -> list[set[str]]:
        return [keywords(rival.opening) for rival in self._rivals]

    def _competing(self, topic: Topic) -> list[int]:
        return [] if topic.retells else [n for n, rival in enumerate(self._rivals) if rival.topic.uri != topic.uri]

    def _pages(self, claims: Sequence[Claim]) -> Iterator[Sequence[Claim]]:
        longest = max([_SHORT_LINE, *(len(claim.opening) for claim in claims)])
        size = min(_MOST_LINES, 1 + _PAGE // (longest * len(self.dialogue.keywords)))
        return (claims[start : start + size] for start in range(0, len(claims), size))


def chances(dialogue: Dialogue, signals: Values, taken: Values | float, weights: Signals, more: Company) -> Values:
    """By line and message: a multinomial logit over the sentences and "none", which has what is left of 1."""
    scores = _scores(signals, weights)
    company = company_of(dialogue, _softmax(scores), taken)
    return dialogue.total(_softmax(scores + _weighted(company, more)))


def alone(signals: Values, weights: Signals) -> Values:
    """By line and sentence, with no regard to other lines."""
    return _softmax(_scores(signals, weights))


def company_of(dialogue: Dialogue, found: Values, taken: Values | float) -> Values:
    """By signal, line and sentence."""
    by_message = dialogue.total(found)
    above, below = np.zeros_like(by_message), np.zeros_like(by_message)
    above[1:], below[:-1] = by_message[:-1], by_message[1:]
    company = Company(
        same_message=(above + below)[:, dialogue.message],
        in_step=np.sum(faded(above, 1) + faded(below, -1), axis=0)[:, dialogue.message],
        taken=np.minimum(1, found.sum(axis=0) - found),
        taken_elsewhere=np.broadcast_to(np.minimum(1, taken), found.shape),
    )
    return np.array(company, np.float32)


def has_evidence(signals: Values) -> Any:
    """A sentence is never named if nothing of the line is near it."""
    return signals[_EVIDENCE].any(axis=0)


def likeliest(found: Values, *, is_among_them: bool) -> list[int]:
    """None, if the best would be a guess. What was said several times has no one likely source, but is no guess."""
    best: list[int] = np.argsort(-found, kind="stable")[:MOST_MESSAGES].tolist()
    first, second, *_ = *found[best], 0
    if first and (is_among_them or first - max(second, 1 - found.sum()) / 2 >= _LEAD):
        return [position for position in best if found[position] >= _RUNNER_UP * first]
    return []


def _scores(signals: Values, weights: Signals) -> Values:
    return np.where(has_evidence(signals), _weighted(signals, weights), -np.inf)


def _weighted(signals: Values, weights: Sequence[float]) -> Values:
    weighted: Values = np.einsum("f,fls->ls", np.array(weights, np.float32), signals)
    return weighted


def _softmax(scores: Values) -> Values:
    top = scores.max(axis=1, keepdims=True, initial=0)
    odds = np.exp(scores - top)
    found: Values = odds / (np.exp(-top) + odds.sum(axis=1, keepdims=True))
    return found
