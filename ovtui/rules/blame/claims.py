"""The lines whose sources are looked for."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from ovtui.formats import uris
from ovtui.formats.layout import memory_type_of, place_of
from ovtui.formats.records import MemoryChange
from ovtui.rules.blame.origins import is_structure, lines_of, statement
from ovtui.rules.history.ordering import trace_of

# These describe the assistant's own work, so it is as likely a source as the user. But a case is the user's request.
ABOUT_THE_ASSISTANT = frozenset({"cases", "trajectories", "experiences", "tools", "skills", "patterns"})
_BY_EITHER_SPEAKER = ABOUT_THE_ASSISTANT - {"cases"}
_COMPARED = 1000  # characters
_RETELLINGS = ABOUT_THE_ASSISTANT | {"events"}


class Topic(Struct, frozen=True):
    """A memory. `speaker` is who would be expected to say what it holds: "user", a peer, or `None` for anyone."""

    uri: str = ""
    type: str = "entities"
    speaker: str | None = "user"

    @property
    def name(self) -> str:
        return uris.name(self.uri).removesuffix(".md")

    @property
    def is_personal(self) -> bool:
        return self.type in ("profile", "preferences")

    @property
    def retells(self) -> bool:
        """Whether it goes over the whole talk again, including what other memories took from it."""
        return self.type in _RETELLINGS


class Claim(Struct, frozen=True):
    """A line's own words, and what it said before."""

    text: str
    topic: Topic = Topic()
    formerly: str = ""

    @property
    def opening(self) -> str:
        """As much as is compared."""
        return self.text[:_COMPARED]


def topic_of(account: str, uri: str) -> Topic:
    folder = place_of(account, uris.parent(uri))
    memory_type = memory_type_of(folder, uris.name(uri))
    return Topic(uri, memory_type, None if memory_type in _BY_EITHER_SPEAKER else folder.peer or "user")


def claims_in(diff: Iterable[MemoryChange]) -> Iterator[Claim]:
    """The new lines of a commit's memories, less those that retell."""
    for entry in diff:
        trace, topic = trace_of(entry), topic_of(entry.account, entry.uri)
        if trace.kind == "write" and trace.body and not topic.retells:
            old, new = set(lines_of(trace.before or "")), lines_of(trace.body)
            relinked = set(map(statement, old.difference(new)))
            stated = (statement(line) for line in new if line not in old and not is_structure(line, topic.type, {}))
            yield from (Claim(text, topic) for text in stated if text not in relinked)
