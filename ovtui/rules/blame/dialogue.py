"""The sentences of a dialogue, where questions get answered and statements get repeated."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ovtui.formats.records import Message
from ovtui.rules.blame.keywords import SENTENCE_END, keywords
from ovtui.rules.blame.thesaurus import Values

_NEGATION = re.compile(r"\b(?:no|not|never|nobody|nothing|none|without|cannot|avoids?|dislikes?)\b|n['’]t|[不没别]")
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|me)\b|我")
_RESTATED = 0.25  # a sentence that takes this share of its keywords from the user's statement only repeats that
_NEWS = 2  # unless it has this many numbers of its own
_BARE = 2  # keywords; "Does that suit you?" asks about the sentence before it


class _Sentence(NamedTuple):
    message: int
    length: int  # in keywords
    is_question: bool
    is_put: bool  # to the other speaker: a question, or what a bare question is about
    is_restatement: bool
    denies: bool
    is_first_person: bool


class Dialogue:
    """Each array has an entry for each sentence, and each message has at least one sentence."""

    def __init__(self, messages: Sequence[Message]) -> None:
        self.messages = messages
        self.keywords: list[set[str]] = []
        table = np.array(list(self._cut()), np.intp).reshape(-1, len(_Sentence._fields)).T
        self.message, self.length = table[:2]
        self.is_question, self.is_put, self.is_restatement, self.denies, self.is_first_person = table[2:].astype(bool)
        self.opens = np.diff(self.message, prepend=-1) > 0
        self.starts = np.flatnonzero(self.opens)
        self.is_users = np.array([message.role == "user" for message in messages], bool)[self.message]

    def spoken_by(self, speaker: str | None) -> NDArray[np.bool_]:
        own = [speaker is not None and speaker in (message.role, message.peer) for message in self.messages]
        spoken: NDArray[np.bool_] = np.array(own, bool)[self.message]
        return spoken

    def most(self, values: NDArray[Any]) -> NDArray[Any]:
        """From a column for each sentence, to one for each message."""
        return np.maximum.reduceat(values, self.starts, axis=-1)

    def total(self, values: Values) -> Values:
        return np.add.reduceat(values, self.starts, axis=-1)

    def said_in(self, position: int) -> set[str]:
        return set().union(*self.keywords[slice(*np.searchsorted(self.message, [position, position + 1]))])

    def _cut(self) -> Iterator[_Sentence]:
        told: set[str] = set()
        for position, message in enumerate(self.messages):
            texts = list(filter(str.strip, SENTENCE_END.split(message.text))) or [""]
            found, asks = list(map(keywords, texts)), [text.rstrip().endswith(("?", "？")) for text in texts]
            is_bare = [is_question and len(own) <= _BARE for own, is_question in zip(found, asks)]
            for text, own, is_question, before_bare in zip(texts, found, asks, [*is_bare[1:], False]):
                repeats = bool(told) and message.role == "assistant" and not is_question and _restates(own, told)
                is_mine = bool(_FIRST_PERSON.search(text))
                yield _Sentence(
                    position, len(own), is_question, is_question or before_bare, repeats, denies(text), is_mine
                )
            self.keywords += found
            # An answer to nothing but questions restates nothing, whatever words it takes from them.
            told = set().union(*found) if message.role == "user" and not all(asks) else set()


def denies(text: str) -> bool:
    return bool(_NEGATION.search(text.lower()))


def _restates(reply: set[str], told: set[str]) -> bool:
    return len(reply & told) >= _RESTATED * len(reply) and sum(word[0].isdigit() for word in reply - told) < _NEWS
