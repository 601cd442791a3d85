"""A message as the server holds it after reading: known keys only, with defaults filled in, and its cost."""

import json
from collections.abc import Iterable

from msgspec import Struct

from ovtui.formats.messages import part_type, parts_of
from ovtui.formats.values import Json, as_object, as_text
from ovtui.rules.tokens import estimate

# Where each type of part keeps the text that a budget may shorten.
BODY = {"text": "text", "context": "abstract", "tool": "tool_output"}

_CONTEXT_DEFAULTS = {"uri": "", "context_type": "memory", "abstract": ""}
_TOOL_DEFAULTS = {"tool_id": "", "tool_name": "", "tool_uri": "", "skill_uri": "", "tool_status": "pending"}
_TOOL_KEYS_UNLESS_NULL = frozenset(
    ["tool_input", "duration_ms", "prompt_tokens", "completion_tokens"]
    + [f"tool_output_{name}_chars" for name in ("original", "preview", "group_original", "group_budget")]
    + ["tool_output_source_offset", "tool_output_source_limit"]
)
_TOOL_KEYS_UNLESS_EMPTY = frozenset(
    ["tool_output"]
    + [f"tool_output_{name}" for name in ("ref", "truncated", "sha256", "storage_uri", "mime_type", "source_ref")]
    + [f"tool_output_{name}" for name in ("externalization_error", "externalized_reason", "group_id")]
)
_MUST_BE_TEXT = {"text": ("text",), "context": ("abstract",), "tool": ("tool_id", "tool_name", "tool_output")}
_spaced_json = json.JSONEncoder(ensure_ascii=False).encode


class Said(Struct, frozen=True, omit_defaults=True, gc=False):
    """One message. Its JSON is the server's."""

    id: str
    role: str
    parts: list[Json]
    created_at: object = None
    peer_id: object = None
    turn_id: object = None
    message_kind: object = None
    source_message_ids: list[object] | None = None


class Costed(Struct, frozen=True, gc=False):
    """A message with its estimate, which is worked out once."""

    said: Said
    tokens: int

    @property
    def id(self) -> str:
        return self.said.id


def normalised(stored: Json) -> Said:
    peer, sources = stored.get("peer_id"), stored.get("source_message_ids")
    return Said(
        id=stored["id"],
        role=stored["role"],
        parts=[_normalised_part(part) for part in parts_of(stored)],
        created_at=stored.get("created_at") or None,
        peer_id=(peer.strip() or None) if isinstance(peer, str) else peer,
        turn_id=stored.get("turn_id"),
        message_kind=stored.get("message_kind"),
        source_message_ids=sources if isinstance(sources, list) else None,
    )


def refusal(stored: Json) -> str | None:
    """Why the server would choke on a message that is valid JSON."""
    parts = stored.get("parts")
    if parts and not (type(parts) is list and all(type(part) is dict for part in parts)):
        return "its parts are not a list of objects"
    for part in parts_of(stored):
        kind = str(part.get("type", "text"))
        if kind == "image_url" and not _image(part)["url"].strip():
            return "an image has no URL"
        for key in _MUST_BE_TEXT.get(kind, ()):
            if type(value := part.get(key, "")) is not str and (value or key != "tool_output"):
                return f"a part's {key} is not text"
    return None


def costed(said: Said) -> Costed:
    return Costed(said, estimate("".join(map(_counted_text, said.parts))))


def total(messages: Iterable[Costed]) -> int:
    return sum(message.tokens for message in messages)


def body_of(part: Json) -> str:
    return as_text(part.get(BODY.get(part["type"], ""))) or ""


def _counted_text(part: Json) -> str:
    if part["type"] != "tool":
        return body_of(part)
    given = _spaced_json(part["tool_input"]) if part.get("tool_input") else ""
    return f"{part['tool_id']}{part['tool_name']}{given}{body_of(part)}"


def _normalised_part(part: Json) -> Json:
    kind = part_type(part)
    if kind == "image_url":
        return {"type": kind, "image_url": _image(part)}
    if kind == "context":
        return {"type": kind} | {key: part.get(key, default) for key, default in _CONTEXT_DEFAULTS.items()}
    if kind == "tool":
        return {"type": kind, **_TOOL_DEFAULTS} | {key: v for key, v in part.items() if _is_written_back(key, v)}
    if part.get("type", "text") == "text":
        return {"type": kind, "text": part.get("text", "")}
    # A part of an unknown type with no text reaches the model in Python's own notation.
    return {"type": kind, "text": str(part["text"] or "") if "text" in part else str(part)}


def _is_written_back(key: str, value: object) -> bool:
    if key in _TOOL_KEYS_UNLESS_EMPTY:
        return bool(value) and (key, value) != ("tool_output_mime_type", "text/plain")
    return key in _TOOL_DEFAULTS or (key in _TOOL_KEYS_UNLESS_NULL and value is not None)


def _image(part: Json) -> Json:
    image = part.get("image_url")
    detail = as_object(image).get("detail")
    url = as_text(image) or str(as_object(image).get("url") or "")
    return {"url": url} if detail is None else {"url": url, "detail": detail}
