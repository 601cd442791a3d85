"""The one rule that keeps credentials out. Every byte from a source passes through `redact`."""

import json
import re
from collections.abc import Callable
from typing import Any

from ovtui.errors import Unreadable
from ovtui.formats.values import load_json

HIDDEN = "[hidden]"

_GUARDED = re.compile(
    r"""
      (?P<whole>     (?:.*/)? (?: ov(?:cli)?\.conf[^/]* | \.env(?:\.[^/]*)? | [^/]*\.(?:key|pem) | oauth\.db[^/]* ) )
    | (?P<privacy>   (?:[^/]+/)? user/[^/]+/privacy/ (?!\.(?:abstract|overview)\.md\Z) .* )
    | (?P<task>      (?:[^/]+/)? _system/tasks/.* | (?:.*/)? \.watch_tasks\.json[^/]* )
    | (?P<settings>  (?:[^/]+/)? (?: _system/(?!memory_templates/) | user/[^/]+/settings/ ) .* )
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_CREDENTIAL_KEY = re.compile(
    r"(?:.*[_-])?(?:auth|auth_state|auth_config|authorization|cookies?|credentials?|headers|password|secret|token"
    r"|(?:api|access|private|secret)[_-]?key)",
    re.IGNORECASE,
)
_URL_CREDENTIAL = re.compile(
    r"(?<=://)[^/\s@]+(?=@)|(?<=[?&])([\w-]{0,40}(?:token|key|secret|signature|sig|password)=)[^&\s]+", re.IGNORECASE
)
_SHOWN_OF_PRIVACY = frozenset({"version", "active_version", "latest_version", "created_at", "updated_at"})
_SHOWN_OF_SETTINGS = frozenset({"provider", "model", "dimension", "enabled", "role", "created_at", "members"})


def is_guarded(path: str) -> bool:
    """Whether `redact` may hide something in the file at this path under `viking/`."""
    return _GUARDED.fullmatch(path) is not None


def redact(path: str, data: bytes) -> bytes:
    """The file without its credentials. One that may hold some and cannot be parsed is hidden whole."""
    match = _GUARDED.fullmatch(path)
    if not match:
        return data
    if match.lastgroup not in _FILTERS:
        return HIDDEN.encode()
    try:
        return json.dumps(_FILTERS[match.lastgroup](load_json(data)), ensure_ascii=False, indent=2).encode()
    except (Unreadable, RecursionError):
        return HIDDEN.encode()


def without_credentials(value: Any) -> Any:
    """JSON less the keys that name a credential, and less the credentials inside URLs."""
    if isinstance(value, dict):
        return {k: HIDDEN if v and _CREDENTIAL_KEY.fullmatch(k) else without_credentials(v) for k, v in value.items()}
    if isinstance(value, list):
        return [without_credentials(item) for item in value]
    return _URL_CREDENTIAL.sub(rf"\1{HIDDEN}", value) if isinstance(value, str) and "://" in value else value


def _only(shown: frozenset[str], value: Any, key: str = "") -> Any:
    """JSON of the same shape, with every value hidden whose key is not on the list."""
    if key == "values":
        return HIDDEN
    if isinstance(value, dict):
        return {name: _only(shown, item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_only(shown, item, key) for item in value]
    return without_credentials(value) if key in shown or value is None else HIDDEN


_FILTERS: dict[str | None, Callable[[Any], Any]] = {
    "privacy": lambda value: _only(_SHOWN_OF_PRIVACY, value),
    "settings": lambda value: _only(_SHOWN_OF_SETTINGS, value),
    "task": without_credentials,
}
