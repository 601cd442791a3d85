"""A memory file as the server writes it back: its fields normalised, and its links drawn again."""

import json
import posixpath
import re
from contextlib import suppress
from datetime import datetime
from urllib.parse import unquote

from ovtui.formats import uris
from ovtui.formats.markdown_links import LINK
from ovtui.formats.values import Json, as_number, as_objects, as_text
from ovtui.rules.release import Release
from ovtui.rules.words import Extent

_NEVER_WRITTEN = ("user_id", "user_ids", "_uri")
_WRITTEN_LAST = ("links", "backlinks", "memory_type")
_ENCODED_IN_TARGETS = {"0.4": " ()", "0.5": " ()%#"}
_FENCED = re.compile(r"^(?:```|~~~).*?^(?:```|~~~)[ \t]*$", re.MULTILINE | re.DOTALL)
_INLINE_CODE = re.compile(r"`++[^`\n]*+`++|``++")
_CITATIONS = re.compile(r"^# Citations[ \t]*$", re.MULTILINE)
_CHINESE = re.compile("[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff]")


def written(uri: str, body: str, fields: Json, release: Release) -> str:
    stored = {key: value for key, value in fields.items() if key not in _NEVER_WRITTEN + _WRITTEN_LAST}
    stored.setdefault("version", 1)
    stored |= {key: fields[key] for key in _WRITTEN_LAST if fields.get(key)}
    stored |= {key: _iso(stored[key]) for key in ("created_at", "updated_at") if key in stored}
    encoded = json.dumps({k: v for k, v in stored.items() if v is not None}, indent=2, ensure_ascii=False)
    if release != "0.4":
        encoded = encoded.replace("-->", r"--\u003e")
    body = _with_links(uri, body, as_objects(fields.get("links")), release)
    return (f"{body}\n\n" if body.strip() else "") + f"<!-- MEMORY_FIELDS\n{encoded}\n-->"


def link_destination(source: str, target: str) -> str:
    """The URI that the target of a link in the file `source` stands for."""
    path = unquote(target.strip().partition("#")[0])
    if "://" in path:
        return path.rstrip("/")
    return uris.ROOT + posixpath.normpath(posixpath.join(uris.parent(source).removeprefix(uris.ROOT), path))


def mention_of(words: str) -> re.Pattern[str]:
    """What a link's `match_text` matches."""
    if _CHINESE.search(words):
        return re.compile(re.escape(words))
    return re.compile(rf"(?<![0-9A-Za-z_])(?i:{re.escape(words)})(?![0-9A-Za-z_])")


def _iso(value: object) -> object:
    with suppress(ValueError):
        return datetime.fromisoformat(value).isoformat() if isinstance(value, str) else value
    return value


def _with_links(uri: str, body: str, links: list[Json], release: Release) -> str:
    """Each link takes the first free mention of its words, even where an earlier mention is linked already."""
    closed = _unlinkable(body)
    claimed: dict[Extent, str] = {}
    for link in sorted(links, key=lambda link: -(as_number(link.get("weight")) or 0)):
        words, other = as_text(link.get("match_text")), as_text(link.get("to_uri"))
        if not words or not other or other == uri:
            continue
        free = (found.span() for found in mention_of(words).finditer(body) if not _touches(found.span(), closed))
        if (extent := next(free, None)) and not _touches(extent, list(claimed)):
            encoded = {ord(char): f"%{ord(char):02X}" for char in _ENCODED_IN_TARGETS[release]}
            claimed[extent] = _relative(uri, other).translate(encoded)
    for (start, end), target in sorted(claimed.items(), reverse=True):
        body = f"{body[:start]}[{body[start:end]}]({target}){body[end:]}"
    return body


def _unlinkable(body: str) -> list[Extent]:
    extents = [found.span() for pattern in (LINK, _FENCED, _INLINE_CODE) for found in pattern.finditer(body)]
    tails = [(found.start(), len(body)) for found in _CITATIONS.finditer(body) if not _touches(found.span(), extents)]
    return extents + tails


def _touches(extent: Extent, others: list[Extent]) -> bool:
    return any(start < extent[1] and extent[0] < end for start, end in others)


def _relative(source: str, target: str) -> str:
    here, there = source.removeprefix(uris.ROOT), target.removeprefix(uris.ROOT)
    if here.split("/")[:2] != there.split("/")[:2]:
        return target
    path = posixpath.relpath(f"/{there}", f"/{posixpath.dirname(here)}")
    return path if "/" in path else f"./{path}"
