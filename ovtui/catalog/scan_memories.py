"""The records that a memory file yields."""

from ovtui.catalog.folder import Folder
from ovtui.formats.layout import memory_type_of
from ovtui.formats.memory import MemoryFile, read_memory
from ovtui.formats.records import Link, Memory, ResourceRef
from ovtui.formats.values import Json, as_integer, as_number, as_objects, as_text, as_time, decode_text, dump_json


def scan_memory(folder: Folder, name: str, uri: str) -> None:
    parsed = folder.parse(name, _parse)
    if parsed is None:
        return
    (memory, encoded), place = parsed, folder.place
    fields = memory.fields
    memory_type = as_text(fields.get("memory_type")) or memory_type_of(place, name)
    version = max(1, as_integer(fields.get("version")) or 1)
    folder.add(
        Memory(place.account, place.user, place.peer, uri, memory_type, version, memory.body, encoded, memory.flaw)
    )
    for link in as_objects(fields.get("links")):
        _add_link(folder, uri, "link", link)
    for link in as_objects(fields.get("backlinks")):
        _add_link(folder, uri, "backlink", link)
    for reference in as_objects(fields.get("resource_refs")):
        _add_reference(folder, uri, reference)


def _parse(data: bytes) -> tuple[MemoryFile, str]:
    memory = read_memory(decode_text(data))
    return memory, dump_json(memory.fields)


def _add_link(folder: Folder, uri: str, side: str, link: Json) -> None:
    folder.add(
        Link(
            account=folder.place.account,
            user=folder.place.user,
            memory_uri=uri,
            side=side,
            from_uri=as_text(link.get("from_uri")) or uri,
            to_uri=as_text(link.get("to_uri")) or uri,
            link_type=as_text(link.get("link_type")),
            weight=as_number(link.get("weight")),
            match_text=as_text(link.get("match_text")),
            description=as_text(link.get("description")),
            created_at=as_time(link.get("created_at")),
        )
    )


def _add_reference(folder: Folder, uri: str, reference: Json) -> None:
    if resource_uri := as_text(reference.get("resource_uri")):
        folder.add(
            ResourceRef(
                account=folder.place.account,
                user=folder.place.user,
                memory_uri=uri,
                resource_uri=resource_uri,
                source=as_text(reference.get("source")),
                match_text=as_text(reference.get("match_text")),
                reason=as_text(reference.get("reason")),
                created_at=as_time(reference.get("created_at")),
            )
        )
