"""A session as it lies on disk, which is all that these rules read."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any

from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.messages import read_messages
from ovtui.formats.sidecar import read_sidecar
from ovtui.formats.values import Json
from ovtui.rules.context.messages import costed, normalised, refusal
from ovtui.rules.context.turns import Group
from ovtui.rules.release import Release


@dataclass(frozen=True)
class Log:
    """The good messages of one `messages.jsonl`. `flaw` is why the server could not read that file."""

    messages: Group = field(default_factory=list)
    flaw: str | None = None
    is_utf8: bool = True


@dataclass(frozen=True)
class Overview:
    text: str = ""
    flaw: str | None = None


@dataclass(frozen=True, eq=False)
class StoredArchive:
    """`state` is completed, failed, pending or reset. `marker` is `.done` or `.failed.json`."""

    uri: str
    number: int
    state: str
    log: Log = Log()
    meta: Json = field(default_factory=dict)
    marker: Json = field(default_factory=dict)
    overview_file: str = ""
    committed_at: datetime | None = None
    finished_at: datetime | None = None

    @property
    def name(self) -> str:
        return uris.name(self.uri)

    @property
    def is_done(self) -> bool:
        return self.state in ("completed", "reset")

    @property
    def overview(self) -> Overview:
        return _overview(self.overview_file)

    def working_memory(self, release: Release = "0.5") -> bool | None:
        """Whether the commit was to write an overview, if its marker says."""
        older = self.marker.get("working_memory_enabled")
        setting = older if release == "0.4" else self.marker.get("enable_working_memory", older)
        return setting if isinstance(setting, bool) else None


@dataclass(frozen=True, eq=False)
class StoredSession:
    archives: list[StoredArchive]  # oldest first
    live: Log


@lru_cache(maxsize=512)  # every change to a workspace makes a session be read again, and its archives are the same
def read_log(data: bytes) -> Log:
    # The server reads past bytes that are not UTF-8, too.
    mended = data.decode(errors="replace").encode()
    file = read_messages(mended)
    flaws = [(line, why) for line, message in file.messages if (why := refusal(message))]
    if file.error:
        flaws.append((file.error.line or 1, str(file.error)))
    if data.startswith(b"\xef\xbb\xbf"):
        flaws.append((1, "it starts with a byte order mark"))
    flaw = "line {}: {}".format(*min(flaws)) if flaws else None
    return Log([costed(normalised(message)) for _, message in file.messages], flaw, mended == data)


@lru_cache(maxsize=512)
def _overview(file: str) -> Overview:
    """Read when wanted, because front matter is slow to parse and most archives' are never looked at."""
    try:
        return Overview(read_sidecar(file)[1].strip())
    except Unreadable as error:
        return Overview(flaw=str(error))


def coerced(value: Any) -> int:
    """A stored number as the server reads it, which takes "2" and 2.5 too. Anything else counts for nothing."""
    try:
        return int(value)
    except (TypeError, ValueError, OverflowError):
        return 0
