"""The timelines and conversations behind some memories."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import pyarrow as pa
from msgspec.structs import replace

from ovtui.catalog.columns import to_rows
from ovtui.catalog.history.timelines import timelines
from ovtui.catalog.where import where
from ovtui.catalog.world import World
from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.records import Archive, Message, Part
from ovtui.formats.values import as_texts, load_object
from ovtui.rules.blame.ranges import Utterance
from ovtui.rules.blame.ranking import Conversation
from ovtui.rules.history.model import Timeline

_TOOL_CHARACTERS = 2000  # of a call's input, and of its output


class Background:
    """What the rules of blame read. Each large table is filtered once, for all the memories."""

    def __init__(self, world: World, account: str, memories: Collection[str]) -> None:
        self._world = world
        self._account = account
        self._timelines: dict[str, Timeline] = {}
        self._sessions: set[str] = set()
        self._tables: dict[str, pa.Table] = {}
        self._conversations: dict[tuple[tuple[str, ...], bool], Conversation] = {}
        self._load(memories)

    def timeline(self, uri: str) -> Timeline:
        if uri not in self._timelines:
            self._load([uri])
        return self._timelines[uri]

    def followed(self, memories: Sequence[str]) -> list[Timeline]:
        """Each memory once, under the last name that it had."""
        found: dict[str, Timeline] = {}
        for timeline in map(self.timeline, memories):
            seen = {timeline.uri}
            while names := [r.uri for r in timeline.relations if r.kind == "renamed_to" and r.uri not in seen]:
                seen.add(names[-1])
                timeline = self.timeline(names[-1])
            found[timeline.uri] = timeline
        return [timeline for timeline in found.values() if timeline.revisions]

    def conversation(self, archives: tuple[str, ...], with_tools: bool) -> Conversation:
        if (archives, with_tools) not in self._conversations:
            messages = list({message.id: message for uri in archives for message in self._shown(uri)}.values())
            if with_tools:
                messages = list(map(_with_tools, messages, self._parts(messages)))
            self._conversations[archives, with_tools] = Conversation(messages)
        return self._conversations[archives, with_tools]

    def utterances(self, messages: Sequence[Message]) -> list[Utterance]:
        return list(map(_utterance, messages, self._parts(messages)))

    def _load(self, memories: Collection[str]) -> None:
        found = timelines(self._world, [(self._account, uri) for uri in memories])
        self._timelines |= {uri: timeline for (_, uri), timeline in found.items()}
        archives = {uri for timeline in found.values() for revision in timeline.revisions for uri in revision.archives}
        if sessions := {place_of(self._account, uri).root_uri for uri in archives} - self._sessions:
            self._sessions |= sessions
            self._tables.clear()

    def _of_sessions(self, record: type[Archive | Message | Part]) -> pa.Table:
        if record.table not in self._tables:
            table = where(self._world.select(record, session_uri=self._sessions), account=self._account)
            self._tables[record.table] = table.combine_chunks()
        return self._tables[record.table]

    def _shown(self, archive: str) -> list[Message]:
        """A manual extraction has no messages of its own, so any of its session's may have been shown to it."""
        place, messages = place_of(self._account, archive), self._of_sessions(Message)
        if place.archive_number is None:
            messages = where(messages, session_uri=place.root_uri)
        else:
            messages = where(messages, archive_uri=[archive, *self._folded_into(archive)])
        return to_rows(Message, messages.sort_by([("archive_number", "ascending"), ("line", "ascending")]))

    def _folded_into(self, archive: str) -> list[str]:
        """Some servers extracted from the failed archives before an archive, too."""
        markers = where(self._of_sessions(Archive), uri=archive)["marker"].drop_null().to_pylist()
        try:
            names = [
                name for marker in markers for name in as_texts(load_object(marker).get("covered_failed_archives"))
            ]
        except Unreadable:
            return []
        return [uris.join(uris.parent(archive), name) for name in names]

    def _parts(self, messages: Sequence[Message]) -> list[list[Part]]:
        table = where(self._of_sessions(Part), message_id=[message.id for message in messages])
        parts: dict[tuple[str | None, str], list[Part]] = defaultdict(list)
        for part in to_rows(Part, table.sort_by("position")):
            parts[part.archive_uri, part.message_id].append(part)
        return [parts[message.archive_uri, message.id] for message in messages]


def _utterance(message: Message, parts: list[Part]) -> Utterance:
    texts = [part.text for part in parts if part.type == "text"]
    return Utterance(message.peer or message.role, "".join(texts), len(texts) == len(parts))


def _with_tools(message: Message, parts: list[Part]) -> Message:
    calls = (
        f"[{part.tool_name}] {(part.tool_input or '')[:_TOOL_CHARACTERS]} {part.text[:_TOOL_CHARACTERS]}"
        for part in parts
        if part.type == "tool"
    )
    return replace(message, text="\n".join([message.text, *calls]))
