"""One request to delete, and the reasons for which the server turns it down."""

from typing import Literal

from msgspec import Struct

from ovtui.formats import uris
from ovtui.formats.layout import Place, place_of
from ovtui.rules.withdrawal.draft import Draft

Route = Literal["rm", "low-level", "session", "updater"]
Role = Literal["user", "admin", "root"]

_UNDELETABLE = (uris.ROOT, f"{uris.ROOT}user", f"{uris.ROOT}agent")


class Deletion(Struct, frozen=True):
    """`user`, `peer` and `role` are those of whoever asks. Only the updater takes a `replacement`."""

    account: str
    uri: str
    user: str
    peer: str | None = None
    role: Role = "user"
    route: Route = "rm"
    recursive: bool = False
    replacement: str | None = None

    @property
    def place(self) -> Place:
        return place_of(self.account, self.uri)

    @property
    def home(self) -> str:
        return f"{uris.ROOT}user/{self.user}"

    @property
    def actor(self) -> str:
        return "/".join(filter(None, (self.account, self.user, self.peer)))


def needs_root(uri: str) -> bool:
    return uri == f"{uris.ROOT}resources" or uris.parent(uri) == f"{uris.ROOT}user"


def refusal(draft: Draft, deletion: Deletion, batch: frozenset[str]) -> str | None:
    """Why the server would not do it, if it would not. `batch` is everything that is deleted along with it."""
    if reason := _denial(deletion):
        return reason
    is_directory = draft.names(deletion.uri) is not None
    if deletion.route == "session":
        place = deletion.place
        is_session = is_directory and place.area == "sessions" and not place.inside
        return None if is_session else "session delete takes only a session"
    if deletion.route == "updater":
        return _updater_guard(draft, deletion, batch)
    return (
        "it is a directory, and the deletion is not recursive (-r)" if is_directory and not deletion.recursive else None
    )


def _denial(deletion: Deletion) -> str | None:
    uri, place = deletion.uri, deletion.place
    if uri in _UNDELETABLE:
        return "nobody may delete the top of a namespace"
    if deletion.role != "root":
        if needs_root(uri):
            return "only root may delete a whole user or all resources (--role root)"
        if place.area == "tasks" or uris.is_under(uri, f"{uris.ROOT}_system"):
            return "it is one of the server's own files"
        if place.user not in (None, deletion.user):
            return f"it belongs to {place.user}, and {deletion.user} is not root"
    reaches_peers = uri in (deletion.home, f"{deletion.home}/peers") or place.peer not in (None, deletion.peer)
    if deletion.peer and place.user == deletion.user and reaches_peers:
        return f"a request made for the peer {deletion.peer} cannot reach other peers"
    return None


def _updater_guard(draft: Draft, deletion: Deletion, batch: frozenset[str]) -> str | None:
    uri, replacement = deletion.uri, deletion.replacement
    if deletion.place.area != "memories" or uris.name(uri) in uris.SIDECARS or draft.text(uri) is None:
        return "the updater deletes only memory files"
    if replacement is None:
        return None
    if replacement.casefold() == uri.casefold():
        return "its replacement is the same file, or differs from it only in case"
    if replacement in batch:
        return "its replacement is being deleted too"
    if place_of(deletion.account, replacement).area != "memories" or draft.text(replacement) is None:
        return "its replacement is not an existing memory"
    return None
