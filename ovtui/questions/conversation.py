"""What was said in a session, and what came of it?"""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from ovtui.catalog.columns import values_of
from ovtui.catalog.where import where
from ovtui.catalog.world import World, remembered, remembered_briefly
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats import uris
from ovtui.formats.records import Archive, LedgerEntry, MemoryChange, Session, ToolResult
from ovtui.formats.values import Json, load_object
from ovtui.rules.context.messages import Said
from ovtui.rules.context.stored import Log, StoredArchive, StoredSession, read_log
from ovtui.rules.context.timeline import Timeline
from ovtui.rules.context.tool_outputs import StoredOutput, stored_name, stored_output
from ovtui.selection import Selection


class Change(Struct, frozen=True, gc=False):
    """A memory that a commit added, updated or deleted."""

    uri: str
    operation: str


@dataclass(frozen=True, eq=False)
class Conversation:
    session: Selection
    timeline: Timeline
    changes: dict[str, list[Change]]  # by archive
    recalls: dict[int, list[LedgerEntry]]  # by how many messages the session had
    stored_outputs: frozenset[str]

    def part(self, message_id: str, position: int) -> Json:
        found = (message.said.parts for message in self.timeline.transcript if message.id == message_id)
        if parts := next(found, [])[position:]:
            return parts[0]
        raise CannotAnswer("That message is no longer in the session")


@dataclass(frozen=True)
class Commits:
    """A session's archives, oldest first and without their messages, and what each changed."""

    archives: list[StoredArchive]
    changes: dict[str, list[Change]]


class Transcript(Struct, frozen=True):
    """Each message once, in order. `problems` names the files of which some could not be read."""

    account: str
    uri: str
    messages: list[Said]
    problems: list[str]


def session_of(selection: Selection) -> Selection | None:
    """The session that a message, an archive or any other of its files belongs to."""
    place = selection.place
    return Selection(selection.account, place.root_uri) if place.area == "sessions" else None


@remembered
def commits(world: World, session: Selection) -> Commits:
    if not world.row(Session, account=session.account, uri=session.uri):
        raise CannotAnswer(f"There is no session {session.uri}")
    own = {"account": session.account, "session_uri": session.uri}
    changes: dict[str, dict[Change, None]] = defaultdict(dict)
    extracted_at = {}
    columns = ["archive_uri", "uri", "operation", "extracted_at"]
    entries = world.table(MemoryChange.table).select([*own, "position", *columns])
    recorded = where(entries, None, **own).sort_by("position").select(columns)
    for archive, memory, operation, time in zip(*map(values_of, recorded.columns)):
        changes[archive][Change(memory, operation)] = None
        extracted_at[archive] = time
    rows = sorted(world.rows(Archive, None, **own), key=lambda row: row.number)
    archives = [_archive(world, row, extracted_at.get(row.uri)) for row in rows]
    return Commits(archives, {key: list(found) for key, found in changes.items()})


def numbered(archives: list[StoredArchive], session: Selection, number: int) -> StoredArchive:
    if found := next((archive for archive in archives if archive.number == number), None):
        return found
    known = f"its last is number {archives[-1].number}" if archives else "it was never committed"
    raise CannotAnswer(f"{uris.name(session.uri)} has no archive {number}: {known}")


@remembered_briefly
def conversation(world: World, session: Selection) -> Conversation:
    account, made = session.account, commits(world, session)
    own = {"account": account, "session_uri": session.uri}
    archives = [dataclasses.replace(archive, log=_log(world, account, archive.uri)) for archive in made.archives]
    timeline = Timeline(StoredSession(archives, _log(world, account, session.uri)))
    recalls = defaultdict(list)
    for entry in world.rows(LedgerEntry, None, **own):
        recalls[max(0, min(entry.turn or 0, len(timeline.transcript)))].append(entry)
    stored = frozenset(uris.name(row.uri) for row in world.rows(ToolResult, None, **own) if row.size is not None)
    return Conversation(session, timeline, made.changes, dict(recalls), stored)


def transcript(world: World, session: Selection, archive: int | None = None, *, full: bool = False) -> Transcript:
    """The whole session, or one archive. With `full`, stored tool output takes the place of its stub."""
    found = conversation(world, session)
    stored = found.timeline.session
    chosen = None if archive is None else numbered(stored.archives, session, archive)
    messages = [message.said for message in (chosen.log.messages if chosen else found.timeline.transcript)]
    if full:
        messages = [replace(said, parts=[_in_full(world, session, part) for part in said.parts]) for said in messages]
    logs = {f"{one.name}/": one.log for one in ([chosen] if chosen else stored.archives)}
    problems = _problems((logs if chosen else logs | {"": stored.live}).items())
    return Transcript(session.account, chosen.uri if chosen else session.uri, messages, problems)


def full_output(world: World, session: Selection, part: Json) -> StoredOutput:
    if not (name := stored_name(part)):
        raise CannotAnswer("This output is not stored apart: the message holds all that there is")
    if not (output := stored_output(part, partial(_session_file, world, session))):
        raise CannotAnswer(f"Nothing is behind this stub: tool-results/{name}/output.txt is missing or unreadable")
    return output


def _problems(logs: Iterable[tuple[str, Log]]) -> list[str]:
    flaws = ((folder, log.flaw or (None if log.is_utf8 else "some bytes are not UTF-8")) for folder, log in logs)
    return [f"{folder}messages.jsonl, {flaw}" for folder, flaw in flaws if flaw]


def _in_full(world: World, session: Selection, part: Json) -> Json:
    """Without the keys that point to the store, so that the message stands alone."""
    if not (output := stored_output(part, partial(_session_file, world, session))):
        return part
    return {key: v for key, v in part.items() if not key.startswith("tool_output_")} | {"tool_output": output.text}


def _archive(world: World, row: Archive, extracted_at: datetime | None) -> StoredArchive:
    overview = _session_file(world, Selection(row.account, row.uri), uris.OVERVIEW) if row.has_overview else None
    return StoredArchive(
        uri=row.uri,
        number=row.number,
        state=row.state,
        meta=load_object(row.meta or "{}"),
        marker=load_object(row.marker or "{}"),
        overview_file=(overview or b"").decode(errors="replace"),
        committed_at=row.committed_at,
        finished_at=row.failed_at or extracted_at,
    )


def _log(world: World, account: str, folder: str) -> Log:
    try:
        return read_log(world.read(account, uris.join(folder, "messages.jsonl")) or b"")
    except Unreadable as error:
        return Log(flaw=f"which cannot be read: {error}")


def _session_file(world: World, folder: Selection, path: str) -> bytes | None:
    try:
        return world.read(folder.account, uris.join(folder.uri, path))
    except Unreadable:
        return None
