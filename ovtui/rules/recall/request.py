"""The body of a search request, under the server's own field names and with its limits."""

import re
from collections.abc import Mapping
from datetime import timedelta
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from ovtui.errors import CannotAnswer
from ovtui.formats.values import Json

Pin = Literal["abstract", "overview", "full"]

MEMORY_BUCKETS = ("events", "entities", "preferences", "experiences")
BUCKETS = (*MEMORY_BUCKETS, "resources", "skills")
CATEGORIES = (*BUCKETS, "memories")  # the last is every other kind of memory
CONTEXT_TYPES = {"memory": "memories", "resource": "resources", "skill": "skills"}
PURPOSES = {"coding": dict(zip(BUCKETS, (1, 2, 1, 1, 3, 2))), "chat": dict(zip(BUCKETS, (3, 3, 1, 1, 1, 1)))}
LEAST_TOKENS, MOST_TOKENS = 64, 32_000
DEFAULT_THRESHOLD = 0.1

_DEFAULT_LIMIT = 10
_PENALTIES = dict(zip(CATEGORIES, (0.1, 0.1, 0.02, 0.02, 0.02, 0.02, 0.1)))
_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


class Request(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    query: str = ""
    mode: Literal["list", "context"] | None = None
    search_type: Literal["semantic", "keywords"] = "semantic"
    image_url: str | tuple[str, ...] | None = None
    session_id: str | None = None
    limit: Annotated[int, Meta(ge=1)] | None = None
    node_limit: Annotated[int, Meta(ge=1)] | None = None
    score_threshold: Annotated[float, Meta(ge=-1e9, le=1e9)] | None = None
    context_type: str | tuple[str, ...] | None = None
    tags: tuple[str, ...] | None = None
    since: str | None = None
    until: str | None = None
    time_field: Literal["updated_at", "created_at"] | None = None
    filter: Json | None = None
    events_time_decay_protection: Annotated[str, Meta(pattern=r"^(0|[0-9]{1,6}[mhd])\Z")] | None = None
    include_provenance: bool = False
    telemetry: Any = False
    # Only in a list.
    target_uri: str | tuple[str, ...] = ""
    level: int | str | tuple[int, ...] | None = None
    read_content: bool = False
    # Only in context.
    query_expansion: Literal["off", "auto"] = "auto"
    max_tokens: Annotated[int, Meta(ge=LEAST_TOKENS, le=MOST_TOKENS)] = 1600
    quotas: dict[str, int] | None = None
    purpose: Literal["chat", "coding"] | None = None
    detail: Literal["auto"] | Pin | dict[str, Pin] | None = None
    dedup_turns: Annotated[int, Meta(ge=0, le=100)] = 0
    exclude_uris: Annotated[tuple[str, ...], Meta(max_length=200)] = ()
    peer_scope: Literal["actor", "all"] = "all"
    other_peer_penalty: float | dict[str, float] | None = None
    rewrite: bool | Literal["auto"] = False
    rewrite_max_bullets: Annotated[int, Meta(ge=1, le=20)] = 6

    @classmethod
    def parse(cls, body: Json) -> "Request":
        try:
            request = msgspec.convert(body, cls, strict=False)
        except msgspec.ValidationError as error:
            raise refusal(str(error).replace("`$.", "`")) from None
        _check_names("quotas", request.quotas, BUCKETS)
        _check_names("detail", request.detail, CATEGORIES)
        _check_names("context_type", dict.fromkeys(request.context_types), tuple(CONTEXT_TYPES))
        if request.search_type == "keywords":
            raise refusal("a local index cannot be searched by keywords")
        return request

    @property
    def body(self) -> Json:
        """The fields that are set."""
        body: Json = msgspec.to_builtins(self)
        return body

    def amended(self, changes: Json) -> "Request":
        return self.parse(self.body | changes)

    @property
    def width(self) -> int:
        return self.node_limit or self.limit or _DEFAULT_LIMIT

    @property
    def buckets(self) -> dict[str, int] | None:
        """The quotas in force. With none, gathering is flat."""
        if self.quotas is not None:
            return {name: max(0, quota) for name, quota in self.quotas.items()}
        return dict(PURPOSES[self.purpose]) if self.purpose else None

    @property
    def penalties(self) -> dict[str, float]:
        given = self.other_peer_penalty
        chosen = given if isinstance(given, dict) else {} if given is None else dict.fromkeys(CATEGORIES, given)
        return {name: min(1.0, max(0.0, chosen.get(name, usual))) for name, usual in _PENALTIES.items()}

    @property
    def pins(self) -> Pin | dict[str, Pin] | None:
        return None if self.detail == "auto" else self.detail or None

    @property
    def targets(self) -> tuple[str, ...]:
        return (self.target_uri,) if isinstance(self.target_uri, str) else self.target_uri

    @property
    def context_types(self) -> tuple[str, ...]:
        given = self.context_type if isinstance(self.context_type, str) else ",".join(self.context_type or ())
        return tuple(dict.fromkeys(filter(None, map(str.strip, given.lower().split(",")))))

    @property
    def levels(self) -> tuple[int, ...]:
        if isinstance(self.level, str):
            return tuple(int(part) for part in self.level.split(",") if re.fullmatch(r"\s*[0-9]{1,9}\s*", part))
        return (self.level,) if isinstance(self.level, int) else self.level or ()

    @property
    def protection(self) -> timedelta | None:
        """How long an event keeps its whole score. `None` means for ever."""
        given = self.events_time_decay_protection
        return None if given is None else duration(given) or timedelta()


def duration(text: str) -> timedelta | None:
    match = re.fullmatch(r"([0-9]{1,8})([smhdw])", text)
    return timedelta(**{_UNITS[match[2]]: int(match[1])}) if match else None


def refusal(cause: str) -> CannotAnswer:
    return CannotAnswer(f"The server would refuse this request: {cause}")


def _check_names(field: str, given: object, known: tuple[str, ...]) -> None:
    for name in given if isinstance(given, Mapping) else ():
        if name not in known:
            raise refusal(f"{field} has no '{name}'; it has {', '.join(known)}")
