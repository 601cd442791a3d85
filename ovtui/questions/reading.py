"""What does this file say?"""

from msgspec import Struct

from ovtui.catalog.world import World
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats.records import Directory, File, IndexRecord, Link, Memory, Summary
from ovtui.formats.values import Json, load_object
from ovtui.questions.selection import is_gone
from ovtui.rules.staleness import is_stale
from ovtui.selection import Selection


class Reading(Struct, frozen=True):
    """A file's body, or a directory's summary. Only memories have fields and links."""

    account: str
    uri: str
    kind: str
    body: str
    fields: Json = {}
    flaw: str | None = None
    links: list[Link] = []


class Indexing(Struct, frozen=True):
    """What recall has of a file. `absence` says why there can be no record."""

    records: list[IndexRecord]
    is_stale: bool
    absence: str | None


def read(world: World, selection: Selection) -> Reading:
    account, uri = selection.account, selection.uri
    if memory := world.row(Memory, account=account, uri=uri):
        links = world.rows(Link, account=account, memory_uri=uri)
        return Reading(account, uri, "memory", memory.body, load_object(memory.fields), memory.flaw, links)
    if file := world.row(File, account=account, uri=uri):
        summary = world.row(Summary, account=account, uri=uri)
        return Reading(account, uri, file.kind, summary.body if summary else read_raw(world, selection))
    if world.row(Directory, account=account, uri=uri):
        summaries = sorted(world.rows(Summary, account=account, directory_uri=uri), key=lambda found: found.level)
        return Reading(account, uri, "directory", summaries[-1].body if summaries else "")
    if is_gone(world, selection):
        raise CannotAnswer(f"{uri} no longer exists. Its history has what it said: press h, or run `ovtui log`")
    raise CannotAnswer(f"There is nothing at {uri}")


def read_raw(world: World, selection: Selection) -> str:
    """The file as it is stored."""
    try:
        text = world.text(selection.account, selection.uri)
    except Unreadable as error:
        raise CannotAnswer(f"{selection.uri}: {error}") from None
    if text is None:
        raise CannotAnswer(f"{selection.uri} is not a file")
    return text


def indexing(world: World, selection: Selection) -> Indexing:
    world = world.present or world  # the index has no past
    facts = world.index.facts
    if facts.collection is None:
        return Indexing([], False, f"The index cannot be read: {facts.error}" if facts.error else "There is no index")
    records = sorted(world.rows(IndexRecord, account=selection.account, uri=selection.uri), key=lambda r: r.level)
    memory = world.row(Memory, account=selection.account, uri=selection.uri)
    return Indexing(records, bool(memory and records and is_stale(records[-1].abstract, memory.body, memory.uri)), None)
