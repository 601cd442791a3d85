"""Which messages of a conversation most likely said a line, judged by their words alone."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from heapq import nlargest

from msgspec import Struct

from ovtui.formats.records import Message
from ovtui.rules.words import located_terms, term_set

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n+")
_STAMP = re.compile(r"\d{4}-\d\d-\d\d")
_EXCERPT = 280  # characters
_ROOT = 5  # letters that "allergy" and "allergic" must share
_SHORTLIST = 12  # messages that are read closely
_SHORT_LINE = 3  # terms; in a longer line, one shared term may well be chance

# What a matching term is worth, beside one that stands in a plain statement.
_A_NUMBER = 1.5  # numbers survive paraphrase
_IN_A_QUESTION = 0.6
_SAME_ROOT = 0.6
_FAR_FROM_THE_REST = 0.4
_ALREADY_THERE = 0.3  # the line had it before it was reworded
# What a message is worth.
_BY_ANOTHER_SPEAKER = 0.7
_ON_THE_SUBJECT = 0.5  # the most that is added for the words of the rest of the memory
_NAMES_IT = 0.5  # and for those of the memory's name
_RUNNER_UP = 0.75  # the share of the best score that another message needs
_ANSWERED = 0.35  # the share of any reply's score that goes to the statement before it, at most doubling that
_RESTATED = 0.25  # a reply that takes this share of its terms from the message before it only repeats that


class Claim(Struct, frozen=True):
    """A line and what it said before; the terms of its memory's name and of the rest of its memory; and who would be
    expected to say it: "user", a peer, or `None` for anyone."""

    text: str
    formerly: str = ""
    name: frozenset[str] = frozenset()
    subject: frozenset[str] = frozenset()
    speaker: str | None = "user"


class Match(Struct, frozen=True):
    """A message by its position, with the terms that it shares with the line, as either of them spells them."""

    position: int
    score: float
    terms: frozenset[str]


class _Wanted(Struct, frozen=True):
    """One of a line's terms, as some message spells it."""

    term: str
    spelling: str
    worth: float


class Conversation:
    def __init__(self, messages: Sequence[Message]) -> None:
        self.messages = messages
        self._sentences: dict[int, list[tuple[set[str], bool]]] = {}

    def rank(self, claim: Claim, among: Collection[int] | None = None) -> list[Match]:
        """The messages that resemble a line, best first; none if none does."""
        if among is not None and not among:
            return []
        own = {term for term in term_set(claim.text) if term in self._holders or not _STAMP.fullmatch(term)}
        old = term_set(claim.formerly)
        wanted = self._spellings(own, old if own - old else ())
        shared = {n: [one for one in wanted if one.spelling in self._terms[n]] for n in self._shortlist(wanted, among)}
        scores = {position: self._closeness(position, found) for position, found in shared.items()}
        subject, name = self._nearness(claim.subject - own), self._nearness(claim.name - own)
        alike = {n for n, found in shared.items() if self._resembles(found, len(own), max(subject[n], name[n]))}
        matches = []
        for position in alike | {n - 1 for n in alike if claim.speaker and self._echo(n - 1) > _ANSWERED}:
            score = self._as_spoken(position, scores, claim.speaker)
            score *= 1 + _ON_THE_SUBJECT * subject[position] + _NAMES_IT * name[position]
            spelled = frozenset(term for one in shared.get(position, ()) for term in (one.term, one.spelling))
            matches += [Match(position, score, spelled)] if among is None or position in among else []
        matches.sort(key=lambda match: (-match.score, match.position))
        return matches[:1] + [match for match in matches[1:] if _rivals(match, matches[0])]

    @cached_property
    def _terms(self) -> list[set[str]]:
        return [term_set(message.text) for message in self.messages]

    @cached_property
    def _holders(self) -> dict[str, list[int]]:
        holders: dict[str, list[int]] = {}
        for position, found in enumerate(self._terms):
            for term in found:
                holders.setdefault(term, []).append(position)
        return holders

    @cached_property
    def _by_root(self) -> dict[str, list[str]]:
        roots = defaultdict(list)
        for term in sorted(self._holders):
            roots[_root(term)].append(term)
        return roots

    def _rarity(self, term: str) -> float:
        return math.log(1 + len(self.messages) / len(self._holders[term]))

    def _spellings(self, own: Iterable[str], old: Collection[str]) -> list[_Wanted]:
        wanted = []
        for term in sorted(own):
            weight = _ALREADY_THERE if term in old else _A_NUMBER if term[0].isdigit() else 1
            for spelling in self._by_root.get(_root(term), ()):
                worth = weight * self._rarity(spelling) * (1 if spelling == term else _SAME_ROOT)
                wanted.append(_Wanted(term, spelling, worth))
        return sorted(wanted, key=lambda one: one.worth)

    def _shortlist(self, wanted: list[_Wanted], among: Collection[int] | None) -> list[int]:
        totals = self._totals((one.spelling, one.worth) for one in wanted)
        return nlargest(_SHORTLIST, sorted(totals if among is None else totals.keys() & among), key=totals.__getitem__)

    def _nearness(self, subject: Iterable[str]) -> dict[int, float]:
        """How much each message has of some terms, as a share of the most that any has."""
        totals = self._totals((term, self._rarity(term)) for term in sorted(subject) if term in self._holders)
        most = max(totals.values(), default=1)
        return defaultdict(float, {position: total / most for position, total in totals.items()})

    def _totals(self, worths: Iterable[tuple[str, float]]) -> dict[int, float]:
        totals: dict[int, float] = defaultdict(float)
        for term, worth in worths:
            for position in self._holders[term]:
                totals[position] += worth
        return totals

    def _closeness(self, position: int, shared: list[_Wanted]) -> float:
        """Terms count in full within the best two neighbouring sentences, so that length alone wins nothing."""
        if position not in self._sentences:
            sentences = _SENTENCE_END.split(self.messages[position].text)
            self._sentences[position] = [(term_set(sentence), _is_question(sentence)) for sentence in sentences]
        worths = [
            {one.term: one.worth * (_IN_A_QUESTION if is_question else 1) for one in shared if one.spelling in found}
            for found, is_question in self._sentences[position]
        ]
        best = max(_once_each(worths[number : number + 2]) for number in range(len(worths)))
        return best + _FAR_FROM_THE_REST * (_once_each(worths) - best)

    def _resembles(self, shared: list[_Wanted], length: int, nearness: float) -> bool:
        """One shared term is enough for a short line, or if it is rare and the message is on the memory's subject."""
        if len({one.term for one in shared}) > 1 or length < _SHORT_LINE:
            return True
        is_rare = len(self._holders[shared[-1].spelling]) <= 3
        return is_rare and (nearness >= 0.5 or shared[-1].term[0].isdigit())

    def _as_spoken(self, position: int, scores: dict[int, float], speaker: str | None) -> float:
        """An assistant often repeats what it was told, in the words that the memory then takes."""
        message, score = self.messages[position], scores.get(position, 0)
        if speaker not in (message.role, message.peer):
            return score * (_BY_ANOTHER_SPEAKER if speaker else 1)
        share = self._echo(position)
        echo = share * scores.get(position + 1, 0)
        return score + (echo if share > _ANSWERED else min(echo, score))

    def _echo(self, position: int) -> float:
        """The share of the reply's score that a user's statement gets. A question gets none of its answer's."""
        roles = [message.role for message in self.messages[max(0, position) : position + 2]]
        if roles != ["user", "assistant"] or _is_question(self.messages[position].text.rstrip()):
            return 0
        reply = self._terms[position + 1]
        return _BY_ANOTHER_SPEAKER if len(reply & self._terms[position]) >= _RESTATED * len(reply) else _ANSWERED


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


def _rivals(match: Match, best: Match) -> bool:
    return match.score >= _RUNNER_UP * best.score and 3 * len(match.terms) > len(best.terms)


def _root(term: str) -> str:
    return term[:_ROOT] if term.isalpha() else term


def _is_question(sentence: str) -> bool:
    return sentence.endswith(("?", "？"))


def _once_each(sentences: list[dict[str, float]]) -> float:
    best: dict[str, float] = {}
    for worths in sentences:
        for term, worth in worths.items():
            best[term] = max(worth, best.get(term, 0))
    return sum(best.values())
