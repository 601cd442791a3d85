"""The timelines and conversations behind some memories."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from operator import attrgetter
from typing import TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from msgspec.structs import replace

from ovtui.assets import asset
from ovtui.catalog.columns import to_rows
from ovtui.catalog.history.timelines import kept_timelines
from ovtui.catalog.where import mask_of, where
from ovtui.catalog.world import World
from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.records import Archive, MemoryChange, Message, Part
from ovtui.formats.values import as_texts, load_object
from ovtui.rules.blame.claims import claims_in
from ovtui.rules.blame.ranges import Utterance
from ovtui.rules.blame.ranking import Conversation
from ovtui.rules.blame.thesaurus import Thesaurus
from ovtui.rules.history.model import Timeline

R = TypeVar("R", Message, Part, MemoryChange)

_ONWARD = ("renamed_to", "merged_into", "superseded_by")
_KEPT_CONVERSATIONS = 400
_STUB = "[OpenViking tool result externalized]"
_TOOL_CHARACTERS = 2000  # of a call's input, and of its output


class Background:
    """What the rules of blame read. Each large table is filtered once, for all the memories."""

    def __init__(self, world: World, account: str, memories: Collection[str]) -> None:
        self._world = world
        self._account = account
        self._timelines: dict[str, Timeline] = {}
        self._folded: dict[str, list[str]] = {}  # for each archive, itself and the failed ones that it covered
        self._spans: dict[str, dict[str, slice]] = {}  # by table: the rows among which each archive's lie
        self._utterances: tuple[Sequence[Message], list[Utterance]] = [], []  # the last that were asked for
        self._conversation = lru_cache(_KEPT_CONVERSATIONS)(self._read)
        self._load(memories)
        self._load({relation.uri for timeline in self._timelines.values() for relation in timeline.relations})

    def timeline(self, uri: str) -> Timeline:
        self._load([uri])
        return self._timelines[uri]

    def followed(self, memories: Sequence[str]) -> list[Timeline]:
        """The memories and those that they were merged into, each under the last name that it had."""
        found: dict[str, Timeline] = {}
        waiting = list(memories)
        for uri in waiting:
            if uri not in found:
                found[uri] = self.timeline(uri)
                waiting += (relation.uri for relation in found[uri].relations if relation.kind in _ONWARD)
        return [timeline for timeline in found.values() if timeline.revisions and not is_renamed(timeline)]

    def conversation(self, archives: tuple[str, ...], with_tools: bool) -> Conversation:
        return self._conversation(archives, with_tools)

    def utterances(self, messages: Sequence[Message]) -> list[Utterance]:
        if self._utterances[0] is not messages:
            self._utterances = messages, list(map(_utterance, messages, self._parts(messages)))
        return self._utterances[1]

    def _load(self, memories: Collection[str]) -> None:
        if not (keys := [(self._account, uri) for uri in memories if uri not in self._timelines]):
            return
        found = kept_timelines(self._world, keys)
        self._timelines |= {timeline.uri: timeline for timeline in found}
        archives = {uri for timeline in found for revision in timeline.revisions for uri in revision.archives}
        if new := archives - self._folded.keys():
            self._spans.clear()
            self._folded |= {uri: [uri] for uri in new}
            markers = self._world.table(Archive.table).select(["account", "uri", "marker"])
            for row in where(where(markers, uri=new), account=self._account).to_pylist():
                self._folded[row["uri"]][:0] = (uris.join(uris.parent(row["uri"]), n) for n in _covered(row["marker"]))

    def _read(self, archives: tuple[str, ...], with_tools: bool) -> Conversation:
        messages = list({message.id: message for uri in archives for message in self._shown(uri)}.values())
        shown = list(map(_with_tools, messages, self._parts(messages))) if with_tools else messages
        diff = (entry for uri in archives for entry in self._rows(MemoryChange, "position", uri))
        return Conversation(shown, thesaurus(), claims_in(diff))

    def _shown(self, archive: str) -> list[Message]:
        """A manual extraction has no messages of its own, so any of its session's may have been shown to it."""
        place = place_of(self._account, archive)
        if place.archive_number is None:
            messages = self._world.rows(Message, session_uri=place.root_uri, account=self._account)
            return sorted(messages, key=lambda message: (message.archive_number or math.inf, message.line))
        return [message for uri in self._folded[archive] for message in self._rows(Message, "line", uri)]

    def _parts(self, messages: Sequence[Message]) -> list[list[Part]]:
        parts: dict[tuple[str | None, str], list[Part]] = defaultdict(list)
        for archive in {message.archive_uri for message in messages}:
            for part in self._rows(Part, "position", archive) if archive else ():
                parts[archive, part.message_id].append(part)
        return [parts[message.archive_uri, message.id] for message in messages]

    def _rows(self, record: type[R], order: str, archive: str) -> list[R]:
        table = self._world.table(record.table)
        if record.table not in self._spans:
            wanted = {uri for folded in self._folded.values() for uri in folded}
            self._spans[record.table] = _spans(
                table["archive_uri"], mask_of(table, archive_uri=wanted, account=self._account)
            )
        near = to_rows(record, table[self._spans[record.table].get(archive, slice(0))])
        own = (row for row in near if row.archive_uri == archive and row.account == self._account)
        return sorted(own, key=attrgetter(order))


@cache
def thesaurus() -> Thesaurus:
    with np.load(asset("thesaurus") / "related.npz") as arrays:
        return Thesaurus(arrays)


def is_renamed(timeline: Timeline) -> bool:
    """Whether the file now has another name."""
    return not timeline.exists and any(relation.kind == "renamed_to" for relation in timeline.relations)


def _spans(names: pa.ChunkedArray, mask: pa.ChunkedArray) -> dict[str, slice]:
    """From the first row of each wanted name to its last. One folder's rows lie together, and a slice copies none."""
    rows = list(zip(names.filter(mask).to_pylist(), pc.indices_nonzero(mask.combine_chunks()).to_pylist()))
    first = dict(reversed(rows))
    return {name: slice(first[name], last + 1) for name, last in dict(rows).items()}


def _covered(marker: str | None) -> list[str]:
    """Some servers extracted from the failed archives before an archive, too."""
    try:
        return as_texts(load_object(marker or "{}").get("covered_failed_archives"))
    except Unreadable:
        return []


def _utterance(message: Message, parts: list[Part]) -> Utterance:
    texts = [part.text for part in parts if part.type == "text"]
    return Utterance(message.peer or message.role, "".join(texts) or message.text, len(texts) == len(parts))


def _with_tools(message: Message, parts: list[Part]) -> Message:
    calls = (
        f"[{part.tool_name}] {(part.tool_input or '')[:_TOOL_CHARACTERS]} {_output(part)[:_TOOL_CHARACTERS]}"
        for part in parts
        if part.type == "tool"
    )
    return replace(message, text="\n".join([message.text, *calls]))


def _output(call: Part) -> str:
    """The first and last paragraphs of a stub are the server's, and say nothing of the output."""
    return "\n".join(call.text.split("\n\n")[1:-1]) if call.text.startswith(_STUB) else call.text
