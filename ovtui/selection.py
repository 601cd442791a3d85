"""The one thing that is selected: a file, a directory, a session, an archive or a message."""

from typing import Literal

from msgspec import Struct

from ovtui.formats import uris
from ovtui.formats.layout import Place, place_of

Kind = Literal["memory", "resource", "skill", "session", "archive", "message", "other"]


class Selection(Struct, frozen=True, omit_defaults=True):
    """URIs carry no account, so the two go together. A message is its session's URI and its own id."""

    account: str
    uri: str
    message_id: str | None = None

    @property
    def place(self) -> Place:
        return place_of(self.account, self.uri)

    @property
    def is_conversation(self) -> bool:
        return self.kind in ("session", "archive", "message")

    @property
    def kind(self) -> Kind:
        """Told from the URI alone, so that what has been deleted has a kind too."""
        place, name = self.place, uris.name(self.uri)
        if self.message_id:
            return "message"
        if name in uris.SIDECARS:
            return "other"
        match place.area:
            case "memories" if name.endswith(".md"):
                return "memory"
            case "sessions" if place.archive_number is not None:
                return "archive"
            case "sessions" if not place.inside:
                return "session"
            case "resources":
                return "resource"
            case "skills":
                return "skill"
        return "other"
