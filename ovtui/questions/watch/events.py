"""What can happen in a workspace, in the words of the people who use it."""

from datetime import UTC, datetime
from itertools import count
from typing import Literal, get_args

from msgspec import Struct, field

from ovtui.errors import CannotAnswer
from ovtui.scope import Scope
from ovtui.selection import Selection

Kind = Literal[
    "ready",
    "session_started",
    "session_reset",
    "session_deleted",
    "message_added",
    "commit_started",
    "commit_completed",
    "commit_failed",
    "memory_added",
    "memory_changed",
    "memory_renamed",
    "memory_deleted",
    "memory_attributed",
    "recall_served",
    "index_updated",
    "snapshot_taken",
    "task_failed",
    "problem_found",
    "watch_live",
    "watch_sweeping",
    "watch_stale",
]
KINDS: tuple[Kind, ...] = get_args(Kind)
SUBJECTS = tuple(dict.fromkeys(kind.partition("_")[0] for kind in KINDS if "_" in kind))

_numbers = count(1)


class Event(Struct, frozen=True, kw_only=True, gc=False):
    """`time` is when ovtui saw it. What is about the watch itself belongs to no account."""

    time: datetime = field(default_factory=lambda: datetime.now(UTC))
    kind: Kind
    uri: str
    account: str | None = None
    user: str | None = None
    id: int = field(default_factory=lambda: next(_numbers))
    detail: str | None = None  # a message's text, an error, what a commit or the index changed
    message_id: str | None = None
    role: str | None = None
    before: str | None = None  # a memory's body; `None` where there was no file
    after: str | None = None
    old_uri: str | None = None
    archive_uri: str | None = None  # the commit that made a memory's change
    uris: tuple[str, ...] = ()  # what was recalled or indexed
    amends: tuple[int, ...] = ()  # the earlier events that a commit claims, or that turned out to be this rename

    @property
    def subject(self) -> str:
        return self.kind.partition("_")[0]

    @property
    def is_failure(self) -> bool:
        return self.kind.endswith("_failed")

    @property
    def selection(self) -> Selection | None:
        return Selection(self.account, self.uri, self.message_id) if self.account else None

    @property
    def weight(self) -> int:
        return sum(len(text or "") for text in (self.detail, self.before, self.after, *self.uris))


class Wanted(Struct, frozen=True):
    """Which events to show: those of an owner, and of some kinds or subjects. With none named, all."""

    scope: Scope = field(default_factory=Scope)
    kinds: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        for kind in sorted(self.kinds.difference(KINDS, SUBJECTS)):
            raise CannotAnswer(f"There is no kind of event called '{kind}'. There are {', '.join(SUBJECTS + KINDS)}")

    def covers(self, event: Event) -> bool:
        if self.kinds and event.kind not in self.kinds and event.subject not in self.kinds:
            return False
        if self.scope.peer and (selection := event.selection) and selection.place.peer not in (None, self.scope.peer):
            return False
        return self.scope.covers(event.account, event.user)
