"""What a message says in its place in a dialogue, where questions get answered and statements get repeated."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from msgspec import Struct

from ovtui.formats.records import Message
from ovtui.rules.words import term_set

SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n+")
_RESTATED = 0.25  # a sentence that takes this share of its terms from the user's statement only repeats that
_NEWS = 2  # unless it has this many numbers of its own
_BARE = 2  # terms; "Does that suit you?" asks about the sentence before it


class Sentence(Struct, frozen=True):
    terms: set[str]
    is_question: bool
    is_restatement: bool


class Dialogue:
    """Messages by their positions. Each is cut into sentences only when it is asked about."""

    def __init__(self, messages: Sequence[Message]) -> None:
        self._messages = messages
        self._sentences: dict[int, list[Sentence]] = {}
        self._implied: dict[int, set[str]] = {}
        self._proposed: dict[int, set[str]] = {}

    @cached_property
    def terms(self) -> list[set[str]]:
        return [term_set(message.text) for message in self._messages]

    def sentences(self, position: int) -> list[Sentence]:
        if position not in self._sentences:
            self._sentences[position] = list(self._cut(position))
        return self._sentences[position]

    def implied(self, position: int) -> set[str]:
        """The terms that a user is spared: those of the question before, and of the assistant's restatement after."""
        if position not in self._implied:
            before, after = (self.sentences(n) if self._face(position, n) else [] for n in (position - 1, position + 1))
            lent = [one.terms for one in before if one.is_question] + [one.terms for one in after if one.is_restatement]
            self._implied[position] = set().union(*lent)
        return self._implied[position]

    def proposed(self, position: int) -> set[str]:
        """The terms of what the assistant put to a user with a bare question."""
        if position not in self._proposed:
            pairs = pairwise(self.sentences(position - 1) if self._face(position, position - 1) else [])
            lent = [one.terms for one, then in pairs if then.is_question and len(then.terms) <= _BARE]
            self._proposed[position] = set().union(*lent)
        return self._proposed[position]

    def users_beside(self, position: int) -> list[int]:
        """The messages that an assistant's may lend its terms to."""
        return [other for other in (position - 1, position + 1) if self._face(other, position)]

    def _face(self, user: int, assistant: int) -> bool:
        return (self._role(user), self._role(assistant)) == ("user", "assistant")

    def _role(self, position: int) -> str | None:
        return self._messages[position].role if 0 <= position < len(self._messages) else None

    def _cut(self, position: int) -> Iterator[Sentence]:
        """An answer to nothing but questions restates nothing, whatever words it takes from them."""
        was_told = self._face(position - 1, position) and not _only_asks(self._messages[position - 1].text)
        for text in SENTENCE_END.split(self._messages[position].text):
            found, is_question = term_set(text), _is_question(text)
            repeats = was_told and not is_question and _restates(found, self.terms[position - 1])
            yield Sentence(found, is_question, repeats)


def _is_question(text: str) -> bool:
    return text.rstrip().endswith(("?", "？"))


def _only_asks(text: str) -> bool:
    return _is_question(text) and all(map(_is_question, filter(str.strip, SENTENCE_END.split(text))))


def _restates(reply: set[str], told: set[str]) -> bool:
    return len(reply & told) >= _RESTATED * len(reply) and sum(term[0].isdigit() for term in reply - told) < _NEWS
