"""What a folder under `viking/` is, told from its path alone, in every layout since 0.1."""

import re
from typing import Literal

from msgspec import Struct

from ovtui.formats.uris import ROOT

DEFAULT_ACCOUNT = "default"

Area = Literal["memories", "resources", "skills", "sessions", "privacy", "tasks", "internal", "other"]

_SCOPES = frozenset({"user", "agent", "resources", "session"})
_INTERNAL = frozenset({"_system", "temp", "upload", "queue", "transactions"})
_IN_ACCOUNT = _SCOPES | {"_system", "system", "temp"}
IN_SESSION = frozenset({"history", "tool-results", "tools", "manual_extract"})
_AREAS: dict[str, Area] = {
    "memories": "memories",
    "resources": "resources",
    "skills": "skills",
    "sessions": "sessions",
    "privacy": "privacy",
}
_OLD_SESSIONS = f"{ROOT}session/"
_ARCHIVE = re.compile(r"history/archive_([0-9]{1,18})")


class Place(Struct, frozen=True, gc=False):
    """A folder's meaning. `root_uri` is its memory tree, its session, or the top of its area."""

    account: str
    uri: str
    area: Area
    root_uri: str
    user: str | None = None
    peer: str | None = None

    @property
    def inside(self) -> str:
        """The path below `root_uri`."""
        return self.uri[len(self.root_uri) + 1 :]

    @property
    def is_old_session(self) -> bool:
        """Whether it is under the top-level `session/`, where servers before 0.4 kept sessions."""
        return self.uri.startswith(_OLD_SESSIONS)

    @property
    def archive_number(self) -> int | None:
        match = _ARCHIVE.fullmatch(self.inside) if self.area == "sessions" else None
        return int(match[1]) if match else None


def locate(path: str) -> Place:
    """The place of a path that is relative to `viking/`."""
    segments = path.split("/") if path else []
    if not segments or _lacks_account(segments):
        return _place(DEFAULT_ACCOUNT, segments)
    return _place(segments[0], segments[1:])


def place_of(account: str, uri: str) -> Place:
    rest = uri.removeprefix(ROOT)
    return _place(account, rest.split("/") if rest else [])


def paths_of(account: str, uri: str) -> list[str]:
    """Where a URI may be stored, most likely first."""
    rest = uri.removeprefix(ROOT)
    paths = [f"{account}/{rest}".rstrip("/")]
    if account == DEFAULT_ACCOUNT and rest and _lacks_account(rest.split("/")):
        paths.append(rest)
    return paths


def memory_type_of(place: Place, name: str) -> str:
    return (place.inside.partition("/")[0] or name).removesuffix(".md")


def is_servers_own(path: str) -> bool:
    """Whether a folder is `viking/` itself, or one of those beside the accounts that belong to none of them."""
    top = path.partition("/")[0]
    return not top or (top in _INTERNAL and _lacks_account(path.split("/")))


def _lacks_account(segments: list[str]) -> bool:
    """0.1 had no account level, and the server's own folders still have none."""
    first = segments[0]
    if first in _SCOPES or first in _INTERNAL:
        return first == "_system" or len(segments) == 1 or segments[1] not in _IN_ACCOUNT
    return False


def _place(account: str, segments: list[str]) -> Place:
    area, depth, user, peer = _area(segments)
    return Place(account, ROOT + "/".join(segments), area, ROOT + "/".join(segments[:depth]), user, peer)


def _area(segments: list[str]) -> tuple[Area, int, str | None, str | None]:
    """The area, how many segments its root has, and the user and peer that own it."""
    match segments:
        case ["user", "memories", *_]:
            return "memories", 2, None, None
        case ["user", user, "sessions", _, *_]:
            return "sessions", 4, user, None
        case ["user", user, "peers", peer, *rest]:
            area = _AREAS[rest[0]] if rest and rest[0] in ("memories", "resources") else "other"
            return area, 5, user, peer
        case ["user", user, "agent", _, "memories", *_]:
            return "memories", 5, user, None
        case ["user", user, *rest]:
            return _AREAS.get(rest[0], "other") if rest and rest[0] != "sessions" else "other", 3, user, None
        case ["resources", *_]:
            return "resources", 1, None, None
        case ["agent", "memories" | "skills" as name, *_]:
            return _AREAS[name], 2, None, None
        case ["agent", _, "memories" | "skills" as name, *_]:
            return _AREAS[name], 3, None, None
        case ["agent", _, "user", user, "memories" | "skills" as name, *_]:
            return _AREAS[name], 5, user, None
        case ["session", user, second, *_] if second not in IN_SESSION:
            return "sessions", 3, user, None
        case ["session", _, *_]:
            return "sessions", 2, None, None
        case ["_system", "tasks", user, *_]:
            return "tasks", 3, user, None
        case ["tasks", user, *_]:
            return "tasks", 2, user, None
        case ["temp", user, *_]:
            return "internal", 2, user, None
        case [first, *_] if first in _INTERNAL:
            return "internal", 1, None, None
    return "other", 1, None, None
