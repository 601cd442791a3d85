"""What became of each record when a request was answered. Each way of asking is a kind of `Trial`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from typing import Literal

import numpy as np
from msgspec import Struct

from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.values import Json
from ovtui.rules.recall.changes import Change, Dial
from ovtui.rules.recall.pool import Mask
from ovtui.rules.recall.search import Hit, Search, by_score
from ovtui.rules.recall.visibility import locked, origin_of

# In the order in which they are tried. `unknown` replaces the two that only the server's own scores can prove.
Reason = Literal[
    "served",
    "not_indexed",
    "out_of_scope",
    "never_recalled",
    "excluded",
    "cooling_down",
    "below_threshold",
    "outranked",
    "over_budget",
    "duplicate",
    "unknown",
]

MOST_SLOTS = 1500  # about as many bare URIs as the largest budget holds

_NEAR_MISSES = 30


class Fate(Struct, frozen=True):
    """`detail` is the tier served, and `tokens` its cost. `twin` is what a duplicate repeats."""

    account: str
    uri: str
    fate: Reason
    explanation: str
    score: float | None = None
    category: str | None = None
    detail: str | None = None
    tokens: int | None = None
    twin: str | None = None


Objection = tuple[Reason, str]


class Trial(ABC):
    def __init__(self, search: Search) -> None:
        self.search, self.ask = search, search.ask

    @property
    @abstractmethod
    def result(self) -> Json:
        """The `result` of the server's response."""

    @property
    @abstractmethod
    def settled(self) -> list[Fate]:
        """Of those that were chosen, in the order in which they were taken."""

    @property
    @abstractmethod
    def chosen_hits(self) -> dict[str, Hit]:
        """The record behind each of those, by its URI."""

    @property
    @abstractmethod
    def scope(self) -> Mask:
        """The records that the request covers."""

    @abstractmethod
    def category_of(self, hit: Hit) -> str: ...

    @abstractmethod
    def competition(self, hit: Hit) -> str:
        """The slots that a hit lost out on."""

    @abstractmethod
    def slots(self, hit: Hit) -> Dial: ...

    def name_of(self, hit: Hit) -> str:
        """The URI under which a hit would be served."""
        return hit.shown_uri

    def objection(self, hit: Hit) -> Objection | None:
        """What keeps out a record that is in scope, whatever its score."""
        return None

    def rivals(self, hit: Hit) -> Mask:
        return self.scope

    def changes_for(self, fate: Fate, hit: Hit | None) -> Iterator[Change | Dial]:
        """What might get past a fate, beside what would for any way of asking."""
        return iter(())

    def seen(self) -> list[Hit]:
        """Hits that must be accounted for, however far down they are."""
        return []

    @property
    def served(self) -> list[Fate]:
        return [fate for fate in self._settled.values() if fate.fate == "served"]

    @cached_property
    def fates(self) -> list[Fate]:
        """Of every candidate, and then of the best records that were not."""
        search = self.search
        near = [] if search.basis == "filter" else search.best(search.best_scores, self.scope, self._depth)
        fates = dict(self._settled)
        for hit in by_score([*self.seen(), *map(search.decayed, near)]):
            if (name := self.name_of(hit)) not in fates:
                fates[name] = self._judge(name, hit)
        return [fate for fate in fates.values() if fate.fate != "unknown"]

    def fate_of(self, uri: str) -> Fate:
        """Of any file or directory."""
        hit = self.hit_of(uri)
        if settled := self._settled.get(uri) or (hit and self._settled.get(self.name_of(hit))):
            return settled
        if hit is None:
            return Fate(self.ask.caller.account, uri, *self._absence(uri))
        return self._judge(self.name_of(hit), hit)

    def records_of(self, uri: str) -> Mask:
        pool, name = self.search.pool, uris.name(uri)
        if name in uris.SIDECARS:
            return pool.having("uri", uris.parent(uri)) & pool.having("level", uris.SIDECARS.index(name))
        return pool.having("uri", uri)

    def hit_of(self, uri: str) -> Hit | None:
        """The record that has the best chance."""
        search = self.search
        own = self.records_of(uri) & search.pool.having("account", self.ask.caller.account)
        hits = search.hits(search.best_scores, np.flatnonzero(own & ~np.isnan(search.best_scores)))
        return max(map(search.decayed, hits), key=lambda hit: (self.scope[hit.row], hit.score), default=None)

    def standing(self, hit: Hit) -> tuple[int, int]:
        """Its place by similarity alone among the records that it competes with, and their number."""
        scores = self.search.best_scores
        rivals = scores[self.rivals(hit)]
        return int((rivals > scores[hit.row]).sum()) + 1, len(rivals)

    @cached_property
    def _settled(self) -> dict[str, Fate]:
        fates: dict[str, Fate] = {}
        for fate in self.settled:
            if fates.setdefault(fate.uri, fate).fate != "served":
                fates[fate.uri] = fate
        return fates

    @property
    def _depth(self) -> int:
        return len(self._settled) + _NEAR_MISSES

    def _absence(self, uri: str) -> Objection:
        pool, account = self.search.pool, self.ask.caller.account
        if (self.records_of(uri) & pool.having("account", account)).any():
            return "not_indexed", "Its index record has no vector."
        if place_of(account, uri).area == "sessions":
            return "not_indexed", "Sessions are never indexed: only the memories made from them are."
        return "not_indexed", "The index has no record of it, and recall looks only there."

    def _judge(self, name: str, hit: Hit) -> Fate:
        reason, explanation = self._reason(hit)
        return Fate(self.ask.caller.account, name, reason, explanation, hit.score, self.category_of(hit))

    def _reason(self, hit: Hit) -> Objection:
        search = self.search
        if not self.scope[hit.row]:
            return "out_of_scope", self.barrier(hit)
        if objection := self.objection(hit):
            return objection
        if search.basis == "filter":
            return "unknown", "It matches the filter. Which matches the server takes is left to chance."
        if search.basis == "lexical":
            return (
                "unknown",
                "Nothing bars it. Our word ranking left it out, but only vectors can say if the server would.",
            )
        score = f"It scores {hit.score:.4f}"
        if hit.origin_score is not None and hit.time_score != 1:
            score += f" ({hit.origin_score:.4f} before its age is counted)"
        if hit.score <= search.threshold:
            return "below_threshold", f"{score}, and must be above {search.threshold:g}."
        return "outranked", f"{score}. {self.competition(hit)}"

    def barrier(self, hit: Hit) -> str:
        """Why a record is out of scope."""
        search, caller = self.search, self.ask.caller
        place = place_of(caller.account, hit.uri)
        if not search.visible[hit.row] and locked(search.pool, caller)[hit.row]:
            return f"Its access list grants nothing to {caller.user} or to the groups named."
        if failed := [name for name, mask in search.conditions.items() if not mask[hit.row]]:
            return f"It does not meet the request's {' or '.join(failed)}."
        if place.user not in (None, caller.user):
            return f"It is {place.user}'s, and this is asked as {caller.user}."
        if origin_of(caller, hit.uri) == "other_peer":
            return f"It is the peer {place.peer}'s, and this request does not search that far among other peers."
        return f"This request does not search {place.root_uri if place.inside else hit.uri}."
