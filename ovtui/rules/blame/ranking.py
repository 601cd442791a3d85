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
from ovtui.rules.blame.dialogue import SENTENCE_END, Dialogue
from ovtui.rules.words import located_terms, term_set

_STAMP = re.compile(r"\d{4}-\d\d-\d\d")
_EXCERPT = 280  # characters
_ROOT = 5  # letters that "allergy" and "allergic" must share
_SHORTLIST = 12  # messages that are read closely
_SHORT_LINE = 3  # terms; in a longer line, one shared term may well be chance
_FEW = 2  # shared terms, which name a message only if no other comes close
_CLOSE = 0.8  # as a share of the best score
# A memory is phrased with these, whatever was said.
_STOCK = frozenset(term_set("user prefers wants likes needs uses requires always never per try make get take work"))

# What a matching term is worth, beside one that stands in a plain statement.
_A_NUMBER = 1.5  # numbers survive paraphrase
_A_STOCK_WORD = 0.3
_IN_A_QUESTION = 0.5
_IN_A_RESTATEMENT = 0.5
_IMPLIED = 0.7  # the assistant said it for the user, in a question or a restatement
_ALREADY_THERE = 0.3  # the line had it before it was reworded
# What a message is worth.
_BY_ANOTHER_SPEAKER = 0.7
_LENGTH = 0.25  # the power of its number of terms that divides it: long messages match by chance
_ON_THE_SUBJECT = 0.5  # the most that is added for the words of the memory's name, or of its other lines
_RUNNER_UP = 0.75  # the share of the best score that another message needs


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
        self._dialogue = Dialogue(messages)

    def rank(self, claim: Claim, among: Collection[int] | None = None) -> list[Match]:
        """The messages that resemble a line, best first; none if none does, or if several do but only faintly."""
        if among is not None and not among:
            return []
        own = {term for term in term_set(claim.text) if term in self._holders or not _STAMP.fullmatch(term)}
        old = term_set(claim.formerly)
        wanted = self._spellings(own, old if own - old else ())
        if not wanted:
            return []
        subject, name = self._nearness(claim.subject - own), self._nearness(claim.name - own)
        matches = []
        for position in self._shortlist(wanted, among):
            spoken, lent = self._dialogue.terms[position], self._dialogue.implied(position) if claim.speaker else set()
            said = [one for one in wanted if one.spelling in spoken]
            if said and claim.speaker:  # "No" to "Anything else?" takes up nothing
                lent = lent | self._dialogue.proposed(position)
            implied = [one for one in wanted if one.spelling in lent]
            nearness = max(subject[position], name[position])
            if (said or implied) and self._resembles(implied + said, len(own), nearness):
                score = self._closeness(position, said, implied, claim.speaker) * (1 + _ON_THE_SUBJECT * nearness)
                spelled = frozenset(term for one in said for term in (one.term, one.spelling))
                matches.append(Match(position, score, spelled))
        matches.sort(key=lambda match: (-match.score, match.position))
        if among is None and _is_a_guess(matches):
            return []
        return matches[:1] + [match for match in matches[1:] if _rivals(match, matches[0])]

    @cached_property
    def _holders(self) -> dict[str, list[int]]:
        holders: dict[str, list[int]] = {}
        for position, found in enumerate(self._dialogue.terms):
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
            weight = _ALREADY_THERE if term in old else _weight(term)
            spellings = self._by_root.get(_root(term), ())
            wanted += [_Wanted(term, spelling, weight * self._rarity(spelling)) for spelling in spellings]
        return sorted(wanted, key=lambda one: one.worth)

    def _shortlist(self, wanted: list[_Wanted], among: Collection[int] | None) -> set[int]:
        totals = self._totals((one.spelling, one.worth) for one in wanted)
        best = nlargest(_SHORTLIST, sorted(totals if among is None else totals.keys() & among), key=totals.__getitem__)
        beside = (other for position in best for other in self._dialogue.users_beside(position))
        return {*best, *(position for position in beside if among is None or position in among)}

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

    def _closeness(self, position: int, said: list[_Wanted], implied: list[_Wanted], speaker: str | None) -> float:
        """Terms count only within the best two neighbouring sentences, so that length alone wins nothing."""
        worths = []
        for sentence in self._dialogue.sentences(position):
            weight = _IN_A_RESTATEMENT if speaker and sentence.is_restatement else 1
            weight *= _IN_A_QUESTION if sentence.is_question else 1
            worths.append({one.term: one.worth * weight for one in said if one.spelling in sentence.terms})
        lent = {one.term: one.worth * _IMPLIED for one in implied}
        starts = [number for number, found in enumerate(worths) if found] or [0]
        score = max(_once_each([lent, *worths[start : start + 2]]) for start in starts)
        message = self.messages[position]
        score *= 1 if speaker in (None, message.role, message.peer) else _BY_ANOTHER_SPEAKER
        return score / math.pow(5 + len(self._dialogue.terms[position]), _LENGTH)

    def _resembles(self, shared: list[_Wanted], length: int, nearness: float) -> bool:
        """One shared term is enough for a short line, or if it is rare and no message is more on the subject."""
        if len({one.term for one in shared}) > 1 or length < _SHORT_LINE:
            return True
        is_rare = len(self._holders[shared[-1].spelling]) <= 3
        return is_rare and (nearness == 1 or shared[-1].term[0].isdigit())


def excerpt(text: str, wanted: Collection[str]) -> str:
    """The stretch of a long message that has the most of the wanted terms, from the start of a sentence."""
    if len(text) <= _EXCERPT:
        return text
    found = [(start, term) for term, (start, _) in located_terms(text) if term in wanted]
    starts = [0, *(end.end() for end in SENTENCE_END.finditer(text))]

    def count(start: int) -> int:
        return len({term for _, term in found[bisect_left(found, (start,)) : bisect_left(found, (start + _EXCERPT,))]})

    def lead_in(position: int) -> int:
        return max(starts[bisect_right(starts, position) - 1], position - _EXCERPT // 2)

    start = max((lead_in(position) for position, _ in found), key=count, default=0)
    return "…" * (start > 0) + text[start : start + _EXCERPT].strip() + "…" * (start + _EXCERPT < len(text))


def _weight(term: str) -> float:
    return _A_NUMBER if term[0].isdigit() else _A_STOCK_WORD if term in _STOCK else 1


def _is_a_guess(matches: list[Match]) -> bool:
    if len(matches) < 2:
        return False
    best, second = matches[:2]
    return len(set(map(_root, best.terms))) <= _FEW and second.score > _CLOSE * best.score


def _rivals(match: Match, best: Match) -> bool:
    return match.score >= _RUNNER_UP * best.score and 3 * len(match.terms) > len(best.terms)


def _root(term: str) -> str:
    """People say "6k", "six thousand" or "six of that" for 6,000."""
    return term[:_ROOT] if term.isalpha() else term.removesuffix("000")


def _once_each(sentences: list[dict[str, float]]) -> float:
    best: dict[str, float] = {}
    for worths in sentences:
        for term, worth in worths.items():
            best[term] = max(worth, best.get(term, 0))
    return sum(best.values())
