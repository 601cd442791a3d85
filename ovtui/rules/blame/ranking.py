"""Which messages of a conversation most likely said a line, judged by their words alone."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct

from ovtui.formats.records import Message
from ovtui.rules.words import located_terms, terms

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n+")
_STAMP = re.compile(r"\d{4}-\d\d-\d\d")
_EXCERPT = 280  # characters
_ROOT = 5  # letters that "allergy" and "allergic" must share

# What a matching term is worth, beside one that stands in a plain statement.
_A_NUMBER = 1.5  # numbers survive paraphrase
_IN_A_QUESTION = 0.6
_SAME_ROOT = 0.6
_FAR_FROM_THE_REST = 0.4
_ALREADY_THERE = 0.3  # the line had it before it was reworded
# What a message is worth.
_BY_ANOTHER_SPEAKER = 0.7
_ECHO = 0.35  # the share of a reply's score that goes to the message which it repeats
_ON_THE_SUBJECT = 0.4  # the most that is added for the words of the rest of the memory
_RUNNER_UP = 0.5  # the share of the best score that another message needs
_SHORT_LINE = 5  # terms; in a longer line, one shared term may well be chance


class Claim(Struct, frozen=True):
    """A line, what it said before, the rest of its memory, and who would be expected to say it: "user", a peer, or
    `None` for anyone."""

    text: str
    formerly: str = ""
    subject: frozenset[str] = frozenset()
    speaker: str | None = "user"


class Match(Struct, frozen=True):
    """A message by its position, with the terms that it shares with the line, as either of them spells them."""

    position: int
    score: float
    terms: frozenset[str]


class _Found(Struct, frozen=True):
    term: str
    spelling: str
    sentence: int
    worth: float


class Conversation:
    """Messages, indexed by term."""

    def __init__(self, messages: Sequence[Message]) -> None:
        self.messages = messages
        self._places: dict[str, dict[int, list[tuple[int, bool]]]] = defaultdict(lambda: defaultdict(list))
        self._by_root: dict[str, set[str]] = defaultdict(set)
        for position, message in enumerate(messages):
            for number, sentence in enumerate(_SENTENCE_END.split(message.text)):
                place = number, sentence.endswith(("?", "？"))
                for term in set(terms(sentence)):
                    self._places[term][position].append(place)
        for term in self._places:
            self._by_root[_root(term)].add(term)

    def rank(self, claim: Claim, among: Collection[int] | None = None) -> list[Match]:
        """The messages that resemble a line, best first; none if none does."""
        own = {term for term in terms(claim.text) if term in self._places or not _STAMP.fullmatch(term)}
        old = set(terms(claim.formerly))
        found = self._find(own, old if own - old else set())
        scores = {n: _closeness(places) for n, places in found.items() if among is None or n in among}
        nearness = self._nearness(claim.subject - own, scores.keys())
        matches = [
            Match(
                position,
                self._as_spoken(position, scores, claim.speaker) * (1 + _ON_THE_SUBJECT * nearness[position]),
                frozenset(term for place in found[position] for term in (place.term, place.spelling)),
            )
            for position in scores
            if self._resembles(found[position], len(own), nearness[position])
        ]
        matches.sort(key=lambda match: (-match.score, match.position))
        return [match for match in matches if match.score >= _RUNNER_UP * matches[0].score]

    def _find(self, own: Iterable[str], old: Collection[str]) -> dict[int, list[_Found]]:
        found: dict[int, list[_Found]] = defaultdict(list)
        for term in sorted(own):
            for spelling in sorted(self._by_root.get(_root(term), ())):
                worth = self._rarity(spelling) * (1 if spelling == term else _SAME_ROOT)
                worth *= _ALREADY_THERE if term in old else _A_NUMBER if term[0].isdigit() else 1
                for position, places in self._places[spelling].items():
                    found[position] += (
                        _Found(term, spelling, sentence, worth * (_IN_A_QUESTION if is_question else 1))
                        for sentence, is_question in places
                    )
        return found

    def _nearness(self, subject: Iterable[str], positions: Iterable[int]) -> dict[int, float]:
        """How much each message has of the rest of the memory, as a share of the most that any message has."""
        worth: dict[int, float] = defaultdict(float)
        for term in sorted(subject):
            for position in self._places.get(term, ()):
                worth[position] += self._rarity(term)
        most = max(worth.values(), default=1)
        return {position: worth[position] / most for position in positions}

    def _as_spoken(self, position: int, scores: dict[int, float], speaker: str | None) -> float:
        message, reply = self.messages[position], position + 1
        if speaker not in (message.role, message.peer):
            return scores[position] * (_BY_ANOTHER_SPEAKER if speaker else 1)
        is_repeated = reply in scores and self.messages[reply].role == "assistant"
        return scores[position] + (_ECHO * scores[reply] if is_repeated else 0)

    def _resembles(self, places: list[_Found], length: int, nearness: float) -> bool:
        """One shared term is enough for a short line, or if it is rare and the message is on the memory's subject."""
        if len({place.term for place in places}) > 1 or length <= _SHORT_LINE:
            return True
        return nearness >= _RUNNER_UP and len(self._places[places[0].spelling]) <= 2

    def _rarity(self, term: str) -> float:
        return math.log(1 + len(self.messages) / len(self._places[term]))


def excerpt(text: str, wanted: Collection[str]) -> str:
    """The stretch of a long message that has the most of the wanted terms, from the start of a sentence."""
    if len(text) <= _EXCERPT:
        return text
    found = [(start, term) for term, (start, _) in located_terms(text) if term in wanted]
    starts = [0, *(end.end() for end in _SENTENCE_END.finditer(text))]

    def count(start: int) -> int:
        return len({term for _, term in found[bisect_left(found, (start,)) : bisect_left(found, (start + _EXCERPT,))]})

    def lead_in(position: int) -> int:
        return max(starts[bisect_right(starts, position) - 1], position - _EXCERPT // 2)

    start = max((lead_in(position) for position, _ in found), key=count, default=0)
    return "…" * (start > 0) + text[start : start + _EXCERPT].strip() + "…" * (start + _EXCERPT < len(text))


def _root(term: str) -> str:
    return term[:_ROOT] if term.isalpha() else term


def _closeness(places: list[_Found]) -> float:
    """Terms count in full within the best two neighbouring sentences, so that length alone wins nothing."""
    passages: dict[int, list[_Found]] = defaultdict(list)
    for place in places:
        passages[place.sentence].append(place)
        passages[place.sentence - 1].append(place)
    best = max(map(_worth, passages.values()))
    return best + _FAR_FROM_THE_REST * (_worth(places) - best)


def _worth(places: list[_Found]) -> float:
    """Each term counts once."""
    return sum({place.term: place.worth for place in sorted(places, key=lambda place: place.worth)}.values())
