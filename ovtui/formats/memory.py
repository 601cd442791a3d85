"""A memory file: a Markdown body and a MEMORY_FIELDS comment."""

import re
from typing import Literal

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.formats.values import Json, as_objects, dump_json, load_json, load_object

Flaw = Literal["missing", "unclosed", "unparsable", "closed_early", "several"]

_OPENING = re.compile(r"<!--\s*MEMORY_FIELDS\b")
_CLOSING = "-->"
# Repairing takes time that grows faster than length times brackets, so it is given only the start of a comment.
_LONGEST_REPAIR = 16_384
_REPAIRABLE = re.compile(r"(?:[^\[{(]*+[\[{(]?){0,100}+")


class MemoryFile(Struct, frozen=True, gc=False):
    body: str
    fields: Json
    flaw: Flaw | None = None


def read_memory(text: str) -> MemoryFile:
    """The file as its writer meant it, whatever an editor did to its line ends.

    A valid comment that ends the file wins over the server's reading, and `flaw` says when they differ.
    """
    text = text.replace("\r\n", "\n").rstrip()
    seen = read_as_server(text)
    if seen.flaw not in ("unparsable", "several") or not text.endswith(_CLOSING):
        return seen
    *earlier, last = _OPENING.finditer(text)
    try:
        fields = load_object(text[last.end() : -len(_CLOSING)])
    except Unreadable:
        return seen
    return MemoryFile(text[: last.start()].strip(), fields, "several" if earlier else "closed_early")


def read_as_server(text: str) -> MemoryFile:
    """The server's reading: fields from the first comment, up to its first `-->`, and every comment cut out."""
    pieces, comments, position = [], [], 0
    while (opening := _OPENING.search(text, position)) and (end := text.find(_CLOSING, opening.end())) >= 0:
        pieces.append(text[position : opening.start()])
        comments.append(text[opening.end() : end])
        position = end + len(_CLOSING)
    if not comments:
        return MemoryFile(text.strip(), {}, "unclosed" if opening else "missing")
    fields, flaw = _fields(comments[0])
    fields.pop("content", None)
    return MemoryFile(("".join(pieces) + text[position:]).strip(), fields, "several" if comments[1:] else flaw)


def _fields(comment: str) -> tuple[Json, Flaw | None]:
    flaw: Flaw | None = None
    try:
        value = load_json(comment.strip() or "{}")
    except Unreadable:
        value, flaw = _repaired(comment), "unparsable"
    objects = as_objects(value)
    return (objects[0], flaw) if objects else ({}, "unparsable")


def _repaired(comment: str) -> object:
    import json_repair  # slow to import, and rarely needed

    start = _REPAIRABLE.findall(comment[:_LONGEST_REPAIR])[0]
    try:
        return load_json(dump_json(json_repair.loads(start)))
    except (ValueError, RecursionError, Unreadable):
        return None
