"""The OpenCode plugin's state file: which of its sessions is which of the server's, and what it has yet to send."""

from datetime import datetime
from typing import Any

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.formats.values import Json, as_number, as_object, as_text, as_time, load_object


class Unsent(Struct, frozen=True):
    """A message that the plugin holds. `text` joins its text parts and the names of its tools."""

    id: str
    role: str | None
    text: str


class HostSession(Struct, frozen=True):
    id: str
    session_id: str | None
    last_activity_at: datetime | None
    last_commit_at: datetime | None
    compacted_at: datetime | None
    sent: int
    unsent: list[Unsent]


def read_state(data: bytes) -> list[HostSession]:
    state = load_object(data)
    if not isinstance(state.get("sessions"), dict):
        raise Unreadable("it has no `sessions`, so it is not the OpenCode plugin's state")
    return [_session(name, as_object(stored)) for name, stored in state["sessions"].items()]


def _session(name: str, stored: Json) -> HostSession:
    messages = _pairs(stored.get("messages"))
    unsent = [
        Unsent(key, as_text(message.get("role")), _text(message))
        for key, message in messages
        if not message.get("captured")
    ]
    activity, commit, compacted = (
        _time(stored.get(key)) for key in ("lastActivityAt", "lastCommitTime", "compactedAt")
    )
    sent = len(messages) - len(unsent)
    return HostSession(name, as_text(stored.get("ovSessionId")), activity, commit, compacted, sent, unsent)


def _text(message: Json) -> str:
    parts = (part for _, part in _pairs(message.get("parts")))
    return "\n".join(as_text(part.get("text")) or f"[{part.get('tool') or part.get('type')}]" for part in parts)


def _pairs(value: Any) -> list[tuple[str, Json]]:
    """A JavaScript map, saved as a list of pairs."""
    pairs = value if isinstance(value, list) else []
    return [(str(pair[0]), as_object(pair[1])) for pair in pairs if isinstance(pair, list) and len(pair) == 2]


def _time(milliseconds: Any) -> datetime | None:
    return as_time(number / 1000) if (number := as_number(milliseconds)) else None
