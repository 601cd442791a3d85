"""Which files a conversation read with a tool, or was handed in its prompt."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from typing import Any
from urllib.parse import unquote

from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.records import Part
from ovtui.formats.values import Json, as_text, as_texts, load_json

READ_TOOL = re.compile(r"(?:ov_|openviking_|mcp__openviking__|mcp__plugin_.+_openviking__)?(?:multi_)?read")
INJECTED = "<memory "

_BLOCK = re.compile(r"<(openviking-context|relevant-memories)\b.*?(?:</\1>|\Z)", re.DOTALL)
_ENTRY = re.compile(r"""<memory\s[^<>]*?\buri=(["'])(viking://.+?)\1""")


def reads(calls: Sequence[Part]) -> Iterator[tuple[Part, str]]:
    """Each URI that a part of a read tool fetched. A call and its result may be two parts."""
    inputs = {(c.session_uri, c.tool_id or c): c.tool_input for c in calls if c.tool_input not in (None, "{}")}
    for call in calls:
        if call.tool_status != "completed":
            continue
        results = list(_objects(call.text))
        asked = _named(_objects(call.tool_input)) or _named(
            _objects(inputs.get((call.session_uri, call.tool_id or call)))
        )
        for uri in dict.fromkeys(asked or _named(iter(results))):
            if uri.startswith(uris.ROOT) and not _has_failed(uri, call.text, results):
                yield call, uris.expand(uris.trimmed(uri), call.user)


def injected(text: str) -> list[str]:
    """The memories in a block of recalled context that a plugin left in a message."""
    return [unescape(entry[2]) for block in _BLOCK.finditer(text) for entry in _ENTRY.finditer(block[0])]


def tagged_experiences(tags: Sequence[str]) -> list[str]:
    """The experiences that a trajectory's index record says were read."""
    return [unquote(tag.removesuffix("=1")) for tag in tags if tag.startswith(uris.ROOT) and tag.endswith("=1")]


def _objects(encoded: str | None) -> Iterator[Json]:
    """Every object in some JSON, at any depth. Plain text has none."""
    try:
        waiting: list[Any] = [load_json(encoded or "null")]
    except Unreadable:
        return
    for value in waiting:
        if isinstance(value, dict):
            yield value
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value


def _named(objects: Iterator[Json]) -> list[str]:
    values = [found.get(key) for found in objects for key in ("uri", "uris")]
    return [uri.strip() for value in values for uri in as_texts(value if isinstance(value, list) else [value])]


def _has_failed(uri: str, output: str, results: list[Json]) -> bool:
    if any(result.get("uri") == uri and result.get("success") is False for result in results):
        return True
    name = re.escape(uri)
    failure = re.compile(rf"\(nothing found at {name}\)|--- START OF {name} ---\s*ERROR:")
    return any(map(failure.search, [output, *(as_text(result.get("text")) or "" for result in results)]))
