"""The lines of server releases whose rules differ."""

from typing import Literal

from msgspec import Struct

Release = Literal["0.4", "0.5"]
RELEASES: tuple[Release, ...] = ("0.4", "0.5")
LATEST: Release = "0.5"


class Rules(Struct, frozen=True):
    """Whose rules a simulation followed, and why those."""

    release: Release
    reason: str

    def __str__(self) -> str:
        return f"rules of OpenViking {self.release} ({self.reason})"
