"""Edges, and names for the ends that have no URI of their own."""

import re

from msgspec import field

from ovtui.formats.records import Record
from ovtui.selection import Selection

# One thing made the other. These are followed from step to step.
DESCENT = frozenset(
    {"committed", "announced_in", "wrote", "deleted", "ran", "tried_in", "taught", "led_to", "extracted"}
    | {"renamed_to", "merged_into", "superseded_by"}
)
# A conversation was given a file. Each leads to the session, and names the message if there is one.
USE = frozenset({"served_in", "cited_in", "read_in", "injected_in"})

_IN_SESSION = re.compile(r"(.+)/#(.+)")
_OF_MEMORY = re.compile(r"(.+\.md)#r(\d+)")


class Edge(Record, frozen=True):
    """Lineage, from a source to what came of it. A message is `SESSION/#ID`, and a revision that no archive wrote is
    `MEMORY#rN`. `kind` is archived_in, waits_in, committed, wrote, deleted, edited, said, ran, tried_in, taught,
    led_to, used_in, renamed_to, merged_into, superseded_by, mentioned_in, announced_in, contains, extracted, served_in,
    cited_in, read_in, injected_in or link. Only events have `said` here, as inferring it is slow."""

    table = "edges"
    user: str | None
    from_uri: str = field(name="from")
    to_uri: str = field(name="to")
    kind: str
    evidence: str
    revision: int | None = None
    archive_uri: str | None = None
    message_id: str | None = None
    detail: str | None = None


def message_uri(session_uri: str, message_id: str) -> str:
    return f"{session_uri}/#{message_id}"


def revision_uri(memory_uri: str, number: int) -> str:
    return f"{memory_uri}#r{number}"


def type_of(uri: str) -> str:
    """Of a memory, by its folder."""
    return uri.partition("/memories/")[2].partition("/")[0].removesuffix(".md")


def uri_of(selection: Selection) -> str:
    return message_uri(selection.uri, selection.message_id) if selection.message_id else selection.uri


def selection_of(account: str, uri: str) -> Selection:
    """What a node stands for. A revision stands for its memory."""
    if "#" in uri:
        if revision := _OF_MEMORY.fullmatch(uri):
            return Selection(account, revision[1])
        message = _IN_SESSION.fullmatch(uri)
        if message and Selection(account, message[1]).kind == "session":
            return Selection(account, message[1], message[2])
    return Selection(account, uri)
