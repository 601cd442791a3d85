"""Everything that decides a recall and that no file records: who asks, for what, and when."""

from datetime import datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from ovtui.formats.uris import ROOT
from ovtui.rules.recall.ledger import Ledger
from ovtui.rules.recall.request import Request
from ovtui.rules.release import Release

Role = Literal["user", "admin", "root"]
Consumer = Literal["api", "opencode", "claude-code", "bot", "find"]
Vector = tuple[float, ...]


class Caller(Struct, frozen=True, omit_defaults=True):
    """`peer` is the actor peer. `user` is empty where the source has none, as in 0.1 or an export. Access lists count
    unless `ignores_acl` says that the account has them off."""

    account: str
    user: str
    peer: str | None = None
    role: Role = "user"
    groups: tuple[str, ...] = ()
    ignores_acl: bool = False

    @property
    def home(self) -> str:
        return f"{ROOT}user/{self.user}".removesuffix("/")

    @property
    def peers(self) -> str:
        return f"{self.home}/peers"

    def __str__(self) -> str:
        return "/".join(filter(None, (self.account, self.user, self.peer)))


class Planned(Struct, frozen=True):
    """A query that the planner might have written. Only a list search heeds its type."""

    query: str
    context_type: str | None = None


class BotSettings(Struct, frozen=True, omit_defaults=True):
    """VikingBot's own configuration, and what it remembers of the conversation."""

    max_chars: Annotated[int, Meta(ge=1)] = 4000
    extra_peers: tuple[str, ...] = ()
    is_global: bool = False  # the mode of legacy owner ids
    searches_cases: bool = False
    case: str | None = None  # the URI of a case that is looked up and not searched for
    reminder_chars: Annotated[int, Meta(ge=1)] = 10_000
    recalled: tuple[str, ...] = ()


class Ask(Struct, frozen=True):
    """With neither `vectors` nor `like`, records are ranked by the words of the query."""

    caller: Caller
    request: Request = Request()
    consumer: Consumer = "api"
    vectors: tuple[Vector, ...] = ()  # one for each of `queries`
    embedded_by: str | None = None  # the host that made `vectors`
    like: str | None = None  # the URI whose stored vector is the query
    planned: tuple[Planned, ...] = ()
    release: Release | None = None  # `None` guesses it
    now: datetime | None = None
    ledger: Ledger | None = None  # stands in for the session's own
    messages_later: int = 0
    reply: str | None = None  # of the rewrite model
    bot: BotSettings = BotSettings()

    @property
    def queries(self) -> tuple[Planned, ...]:
        """The planner's replace the raw query in a list search. In context, two may join it."""
        raw = Planned(self.request.query)
        if self.consumer == "find":
            return self.planned or (raw,)
        others = (Planned(planned.query.strip()) for planned in self.planned if planned.query.strip())
        return tuple(dict.fromkeys([raw, *others]))[: 1 if self.consumer == "bot" else 3]

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing yet to search for."""
        request = self.request
        narrowing = (request.context_type, request.tags, request.since, request.until, request.filter)
        return not any((request.query.strip(), self.like, self.vectors, self.planned, *narrowing))

    def __hash__(self) -> int:
        return hash(msgspec.json.encode(self))  # a request holds dictionaries
