"""Text, JSON and times as stored, and typed access to JSON whose every key is optional."""

import json
from datetime import UTC, datetime
from typing import Any

import msgspec

from ovtui.errors import Unreadable

Json = dict[str, Any]

_decode = msgspec.json.Decoder().decode
_INT64 = 2**63


def decode_text(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Unreadable("not UTF-8 text", data.count(b"\n", 0, error.start) + 1) from None


def load_json(data: bytes | str) -> Any:
    try:
        return _decode(data)
    except (ValueError, RecursionError):
        return _load_as_the_server_does(data)


def _load_as_the_server_does(data: bytes | str) -> Any:
    """Python's own parser also takes NaN and lone surrogates. Arrow refuses the latter, so they become `?`."""
    try:
        value = json.loads(decode_text(data) if isinstance(data, bytes) else data)
        return json.loads(json.dumps(value, ensure_ascii=False).encode("utf-8", "replace"))
    except json.JSONDecodeError as error:
        raise Unreadable(f"not valid JSON: {error.msg} (column {error.colno})", error.lineno) from None
    except RecursionError:
        raise Unreadable("JSON is nested too deeply") from None
    except ValueError:
        raise Unreadable("JSON holds a number that is too long") from None


def load_object(data: bytes | str) -> Json:
    value = load_json(data)
    if not isinstance(value, dict):
        raise Unreadable("JSON is not an object")
    return value


def dump_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def as_text(value: Any) -> str | None:
    return value if type(value) is str else None


def as_integer(value: Any) -> int | None:
    return value if type(value) is int and -_INT64 <= value < _INT64 else None


def as_number(value: Any) -> float | None:
    return float(value) if type(value) is float or as_integer(value) is not None else None


def as_flag(value: Any) -> bool | None:
    return value if type(value) is bool else None


def as_object(value: Any) -> Json:
    return value if type(value) is dict else {}


def as_objects(value: Any) -> list[Json]:
    """The objects in a list; one bare object counts as a list of one."""
    if type(value) is list:
        return [item for item in value if type(item) is dict]
    return [value] if type(value) is dict else []


def as_texts(value: Any) -> list[str]:
    return [item for item in value if type(item) is str] if type(value) is list else []


def as_time(value: Any) -> datetime | None:
    """An ISO time or epoch seconds, in UTC. A time with no zone is taken as UTC."""
    try:
        if type(value) is str:
            moment = datetime.fromisoformat(value)
            return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
        return datetime.fromtimestamp(value, UTC) if type(value) in (int, float) else None
    except (ValueError, OverflowError, OSError):
        return None
