"""Where a memory, a resource or a skill was mentioned, served, cited or read."""

import re
from collections.abc import Collection, Iterator
from itertools import takewhile
from urllib.parse import unquote

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog.lineage.ends import Ends
from ovtui.catalog.where import Containing, EndingWith, where
from ovtui.catalog.world import World, remembered
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.records import LedgerEntry, Memory, Message, Part, ResourceRef
from ovtui.rules.lineage.model import Edge
from ovtui.rules.lineage.reads import INJECTED, READ_TOOL, injected, reads

_REASONS = "__openviking_resource_reason__"
_NOTICE = re.compile(r"## Resource (Addition|Deletion)\s+Resource URI: *(viking://.+)")
_LINK_TARGET = re.compile(r"\]\((viking://[^()]+)\)")


def uses(ends: Ends) -> Iterator[Edge]:
    world, files = ends.world, ends.of_kind("memory", "resource", "skill")
    for entry in ends.rows(LedgerEntry, uri=files, session_uri=ends.of_kind("session")):
        detail = f"as {entry.detail}, after {entry.turn} messages" if entry.detail and entry.turn is not None else None
        yield ends.edge(uris.trimmed(entry.uri), entry.session_uri, "served_in", detail=detail)

    def used(part: Part, uri: str, kind: str, evidence: str = "recorded") -> Edge:
        place = {"archive_uri": part.archive_uri, "message_id": part.message_id}
        return ends.edge(uris.expand(uris.trimmed(uri), part.user), part.session_uri, kind, evidence, **place)

    name = _common_path(files)
    citations, calls, blocks = _using_parts(world)
    for part in ends.rows(Part, citations, session_uri=ends.sessions, uri=name):
        if part.uri and part.uri.startswith(uris.ROOT):
            yield used(part, part.uri, "cited_in")
    # A call and its result may be apart, so all of a session's reads are taken together.
    readers = ends.sessions.union(ends.select(calls, tool_input=name, text=name)["session_uri"].to_pylist())
    yield from (
        used(part, uri, "read_in", "derived") for part, uri in reads(ends.rows(Part, calls, session_uri=readers))
    )
    for part in ends.rows(Part, blocks, session_uri=ends.sessions, text=name):
        yield from (used(part, uri, "injected_in") for uri in injected(part.text))


def mentions(ends: Ends) -> Iterator[Edge]:
    """A memory that mentions a resource was not always derived from it."""
    resources, memories = ends.of_kind("resource"), ends.of_kind("memory")
    for reference in ends.rows(ResourceRef, resource_uri=resources, memory_uri=memories):
        yield ends.edge(uris.trimmed(reference.resource_uri), reference.memory_uri, "mentioned_in")
    table = ends.select(ends.world.table(Memory.table), uri=memories, body=_common_path(resources))
    for memory in ends.rows(Memory, where(table, body=Containing(uris.ROOT)), account=ends.account):
        # A link's target may hold characters that would end a URI in prose.
        named = _LINK_TARGET.findall(memory.body) + uris.IN_TEXT.findall(_LINK_TARGET.sub("", memory.body))
        for uri in (uris.expand(uris.trimmed(unquote(uri)), memory.user) for uri in named):
            if place_of(ends.account, uri).area == "resources":
                yield ends.edge(uri, memory.uri, "mentioned_in")


def announcements(ends: Ends) -> Iterator[Edge]:
    if ends.is_all or ends.of_kind("resource") or any(uri.endswith(_REASONS) for uri in ends.sessions):
        yield from (edge for edge in notices(ends.world) if edge.account == ends.account)


@remembered
def notices(world: World) -> list[Edge]:
    """Adding a resource with a reason, or deleting one that is mentioned, commits a message to a special session."""
    found = []
    for message in world.rows(Message, session_uri=EndingWith(f"/{_REASONS}")):
        if notice := _NOTICE.match(message.text):
            pair = uris.trimmed(notice[2].strip()), message.archive_uri or message.session_uri
            facts = {"message_id": message.id, "detail": notice[1].lower()}
            found.append(Ends(world, message.account, ()).edge(*pair, "announced_in", **facts))
    return found


def _common_path(wanted: Collection[str]) -> Containing | None:
    """What any spelling of any of these URIs holds, aliases and percent-encoding allowed for."""
    paths = [re.sub(r"^viking://(user/[^/]+/)?|[%#() ].*", "", uri) for uri in wanted]
    shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*paths))
    return Containing("".join(letters[0] for letters in shared)) if paths else None


@remembered
def _using_parts(world: World) -> tuple[pa.Table, pa.Table, pa.Table]:
    """Context parts, calls of read tools, and text with recalled memories in it."""
    parts = world.table(Part.table)
    tools = [name for name in pc.unique(parts["tool_name"]).drop_null().to_pylist() if READ_TOOL.fullmatch(name)]
    blocks = where(where(parts, text=Containing(INJECTED)), type="text")
    return where(parts, type="context"), where(parts, tool_name=tools), blocks
