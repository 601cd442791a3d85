"""Why does it believe this? The revision, the archive and the message behind each line of a memory."""

from collections.abc import Iterator, Sequence

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.background import Background, is_renamed
from ovtui.catalog.history.traces import all_changes, memory_rows
from ovtui.catalog.keys import latest
from ovtui.catalog.where import Under, where
from ovtui.catalog.world import World, remembered
from ovtui.errors import CannotAnswer
from ovtui.formats.records import Memory, Message, ResourceRef
from ovtui.rules.blame.attribution import BlamedLine, attribute
from ovtui.rules.blame.claims import ABOUT_THE_ASSISTANT
from ovtui.rules.blame.origins import bare, lines_of
from ovtui.rules.words import terms
from ovtui.scope import Scope
from ovtui.selection import Selection

_AT_A_TIME = 40  # memories, whose conversations are held with all their words


class Blame(Struct, frozen=True):
    """One revision of a memory, line by line. `latest` is the number of its last text."""

    account: str
    uri: str
    revision: int
    latest: int
    exists: bool
    renamed: bool
    lines: list[BlamedLine]


class Contribution(Struct, frozen=True):
    """The lines that came from a message, an archive or a session. `lost` are no longer in their memories. `memories`
    has all that its commits changed, of which the first `examined` were searched for lines."""

    account: str
    uri: str
    message_id: str | None
    lines: list[BlamedLine]
    lost: list[BlamedLine]
    memories: list[str]
    examined: int


@remembered
def blame(world: World, selection: Selection, revision: int | None = None) -> Blame:
    """The last text of a memory, even a deleted one, or an earlier revision."""
    background = Background(world, selection.account, [selection.uri])
    timeline = background.timeline(selection.uri)
    if (last := timeline.last_text) is None:
        raise CannotAnswer(f"{selection.uri} is not a memory that can be read, so it has no lines to blame")
    number = last.number if revision is None else revision
    if not 1 <= number <= len(timeline.revisions):
        raise CannotAnswer(f"There is no revision {number}: they run from 1 to {len(timeline.revisions)}")
    lines = attribute(background, timeline, number)
    return Blame(selection.account, selection.uri, number, last.number, timeline.exists, is_renamed(timeline), lines)


def contribution(world: World, selection: Selection, limit: int | None = None) -> Contribution:
    """What came of a message, an archive or a session, in at most `limit` memories."""
    account, archives = selection.account, _archives_of(world, selection)
    changes = where(all_changes(world).select(["account", "archive_uri", "uri"]), account=account, archive_uri=archives)
    changed = sorted(pc.unique(changes["uri"]).to_pylist())
    background = Background(world, account, changed[:limit])
    kept: list[BlamedLine] = []
    lost: dict[tuple[str, str], BlamedLine] = {}
    held: set[tuple[str, str]] = set()
    for timeline in background.followed(changed[:limit]):
        for line in attribute(background, timeline, len(timeline.revisions), only=archives):
            if _came_from(line, archives, selection.message_id):
                kept.append(line)
                held.add((line.moved_from or line.uri, bare(line.text)))
        held.update((timeline.uri, bare(text)) for text in lines_of(timeline.revisions[-1].body or ""))
        for revision in timeline.revisions[:-1]:
            if not archives.isdisjoint(revision.archives):
                for line in attribute(background, timeline, revision.number, only=archives):
                    if _came_from(line, archives, selection.message_id):
                        lost.setdefault((timeline.uri, bare(line.text)), line)
    gone = [line for key, line in lost.items() if key not in held]
    return Contribution(account, selection.uri, selection.message_id, kept, gone, changed, len(changed[:limit]))


def assistant_only(world: World, scope: Scope, limit: int = 1000) -> Iterator[tuple[str, BlamedLine]]:
    """Lines, each with its account, that no user is found to have said, in the `limit` memories that were extracted
    last. Memories about the assistant and its own work are left out."""
    changes = all_changes(world).select(["account", "user", "uri", "extracted_at"])
    types = world.table(Memory.table)["memory_type"].take(memory_rows(world))
    is_exempt = pc.is_in(types, pa.array([*ABOUT_THE_ASSISTANT, "identity", None]))
    found = latest(where(changes.filter(pc.invert(is_exempt)), scope), "extracted_at")
    found = found.take(pc.sort_indices(found, [("extracted_at", "descending"), ("uri", "ascending")])[:limit])
    for account in sorted(pc.unique(found["account"]).to_pylist()):
        names = where(found, account=account)["uri"].to_pylist()
        for start in range(0, len(names), _AT_A_TIME):
            background = Background(world, account, batch := names[start : start + _AT_A_TIME])
            for timeline in map(background.timeline, batch):
                lines = attribute(background, timeline, len(timeline.revisions))
                yield from ((account, line) for line in lines if line.verdict == "assistant_only")


def memories_near(world: World, scope: Scope, selection: Selection | None) -> pa.Table:
    """Memories to choose from: those under a directory or that mention a resource, or else all."""
    memories = where(world.table(Memory.table).select(["account", "user", "uri"]), scope)
    if selection:
        mentions = world.select(ResourceRef, account=selection.account, resource_uri=Under(selection.uri))
        wanted = mentions["memory_uri"].to_pylist() or Under(selection.uri)
        near = where(memories, account=selection.account, uri=wanted)
        memories = near if near.num_rows else memories
    return memories.sort_by([("account", "ascending"), ("uri", "ascending")])


def line_for(lines: Sequence[BlamedLine], phrase: str | None) -> int:
    """The position of the line that has a phrase, or most of its words; else of the first that states something."""
    wanted, folded = set(terms(phrase or "")), (phrase or "").casefold().strip()

    def fit(position: int) -> tuple[bool, bool, int]:
        text = bare(lines[position].text)
        return lines[position].verdict != "structure", folded in text.casefold(), len(wanted.intersection(terms(text)))

    return max(range(len(lines)), key=fit, default=0)


def _archives_of(world: World, selection: Selection) -> set[str]:
    account, place = selection.account, selection.place
    if place.archive_number is not None:
        return {selection.uri}
    if selection.message_id:
        copies = world.rows(Message, account=account, session_uri=selection.uri, id=selection.message_id)
        if not copies:
            raise CannotAnswer(f"There is no message {selection.message_id} in {selection.uri}")
        return {copy.archive_uri for copy in copies if copy.archive_uri}
    changes = all_changes(world).select(["account", "session_uri", "archive_uri"])
    return set(where(changes, account=account, session_uri=place.root_uri)["archive_uri"].to_pylist())


def _came_from(line: BlamedLine, archives: set[str], message_id: str | None) -> bool:
    if message_id:
        return any(source.id == message_id for source in line.messages)
    return line.verdict != "structure" and not archives.isdisjoint(line.archives)
