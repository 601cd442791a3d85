"""The one rule that keeps credentials out. Every byte from a source passes through `redact`."""

import json
import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.records import IndexRecord
from ovtui.formats.values import load_object

HIDDEN = "[hidden]"

# Both are anchored, as every file is tried. A Markdown page about `ov.conf` or `.env` is not one of them.
_GUARDED_NAME = re.compile(
    r"""
      (?P<whole>     (?!.*\.md\Z) (?: ov(?:cli)?\.conf.* | \.env(?:\..*)? | .*\.(?:key|pem) | oauth\.db.* ) )
    | (?P<watches>   \.watch_tasks\.json.* )
    | (?P<task>      \.source\.json )
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_GUARDED_FOLDER = re.compile(
    r"""
    (?:[^/]+/)?
    (?: (?P<privacy>   user/[^/]+/privacy/ (?!\.(?:abstract|overview)\.md\Z) )
      | (?P<task>      _system/tasks/ | (?: tasks | agent/(?:endpoints|payments|tools) ) /.*\.json\Z )
      | (?P<settings>  _system/(?!memory_templates/) | user/[^/]+/settings/(?!\.(?:abstract|overview)\.md\Z) )
    )
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_CREDENTIAL_KEY = re.compile(
    r"(?:\A|[_-])(?:auth|auth_state|auth_config|ak|sk|pat)\Z|\Akey\Z"
    r"|(?:authorization|cookies?|credentials?|headers|passw(?:or)?d|secrets?|token|(?:api|access|private|secret|user)"
    r"[_-]?key)\Z",
    re.IGNORECASE,
)
_INLINE_CREDENTIAL = re.compile(
    r"(?<=://)[^/\s]+(?=@)"
    r"|((?<=[?&])[\w-]{0,40}(?:token|key|secret|signature|sig|password|credential)=|\bBearer )[^&\s'\"]+",
    re.IGNORECASE,
)
_ORIGIN = re.compile(rb"\A(---\r?\n(?:(?!---).*\n){0,8}?source:\r?\n(?: .*\n){0,4}? +uri: ['\"]?)(.*)")

_SHOWN_OF_PRIVACY = frozenset(
    {"category", "target_key", "version", "active_version", "latest_version", "created_at", "updated_at"}
)
_SHOWN_OF_SETTINGS = frozenset({"provider", "model", "dimension", "enabled", "role", "created_at", "members"})
_SHOWN_OF_WATCHES = frozenset(
    {"task_id", "account_id", "user_id", "path", "to_uri", "parent_uri", "reason", "watch_interval", "is_active"}
    | {"created_at", "updated_at", "last_execution_time", "next_execution_time", "last_status"}
)
# Their own keys are anyone's choice, and may be on a list above.
_NEVER_ENTERED = frozenset(
    {"values", "labels", "auth_state", "connector_states", "processor_kwargs", "extra_headers", "extra_body"}
)


def is_guarded(path: str) -> bool:
    """Whether the file at this path under `viking/` is of a kind that holds credentials."""
    return _guard(path) is not None


def redact(path: str, data: bytes) -> bytes:
    """The file without its credentials. One that may hold some and cannot be parsed is hidden whole."""
    guard = _guard(path)
    if guard is None:
        return _ORIGIN.sub(_clean_origin, data) if path.endswith(uris.SIDECARS) and b"\nsource:" in data else data
    if guard not in _FILTERS:
        return HIDDEN.encode()
    try:
        return json.dumps(_FILTERS[guard](load_object(data)), ensure_ascii=False, indent=2).encode()
    except (Unreadable, RecursionError):
        return HIDDEN.encode()


def redact_record(record: IndexRecord) -> IndexRecord:
    """An index record quotes its file, so a guarded file's record says nothing."""
    if record.level == 2 and is_guarded(f"{record.account}/{record.uri.removeprefix(uris.ROOT)}"):
        return replace(record, abstract=HIDDEN, description=None, extra=None)
    return record


def without_credentials(value: Any) -> Any:
    """JSON less the keys that name a credential, and less the credentials inside URLs and quoted headers."""
    if isinstance(value, dict):
        return {k: HIDDEN if v and _CREDENTIAL_KEY.search(k) else without_credentials(v) for k, v in value.items()}
    if isinstance(value, list):
        return [without_credentials(item) for item in value]
    if not isinstance(value, str) or (value.startswith(uris.ROOT) and " " not in value):
        return value
    return _INLINE_CREDENTIAL.sub(rf"\1{HIDDEN}", value)


def _guard(path: str) -> str | None:
    match = _GUARDED_FOLDER.match(path)
    # A name never loosens what its folder demands.
    if not match or match.lastgroup == "task":
        match = _GUARDED_NAME.fullmatch(path.rpartition("/")[2]) or match
    return match.lastgroup if match else None


def _clean_origin(match: re.Match[bytes]) -> bytes:
    """A resource's summary names the URL that it was fetched from."""
    url: str = without_credentials(match[2].decode("utf-8", "surrogateescape"))
    return match[1] + url.encode("utf-8", "surrogateescape")


def _only(shown: frozenset[str], value: Any, key: str = "") -> Any:
    """JSON of the same shape, with every value hidden whose key is not on the list."""
    if key in _NEVER_ENTERED:
        return HIDDEN
    if isinstance(value, dict):
        return {name: _only(shown, item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_only(shown, item, key) for item in value]
    return without_credentials(value) if key in shown or value is None else HIDDEN


_FILTERS: dict[str, Callable[[Any], Any]] = {
    "privacy": lambda value: _only(_SHOWN_OF_PRIVACY, value),
    "settings": lambda value: _only(_SHOWN_OF_SETTINGS, value),
    "watches": lambda value: _only(_SHOWN_OF_WATCHES, value),
    "task": without_credentials,
}
