"""One search of the index: the best records in an area, less what the threshold turns away."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Literal, Protocol

import numpy as np
from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.sidecar import read_sidecar
from ovtui.rules.recall.asking import Ask
from ovtui.rules.recall.filters import conditions
from ovtui.rules.recall.pool import Mask, Pool, Rows
from ovtui.rules.recall.request import CONTEXT_TYPES, DEFAULT_THRESHOLD
from ovtui.rules.recall.visibility import visible
from ovtui.rules.release import Release
from ovtui.rules.scores import Scores

# What the scores come from. A filter alone gives every record 0.
Basis = Literal["vector", "lexical", "filter"]

_EVENT_TAG = "memory_type=events"
_HALF_LIFE = timedelta(days=7)
_DECAYED_PER_SLOT = 3
_OLD_LEAST_FETCH = 10


class Files(Protocol):
    """The files of the caller's account."""

    def text(self, uri: str) -> str | None:
        """`None` where there is no file that can be read."""

    def is_directory(self, uri: str) -> bool: ...


class Hit(Struct, frozen=True, gc=False):
    """A record with its score. An event that decayed has the score it had before, and the factor."""

    row: int
    uri: str
    level: int
    context_type: str
    score: float
    origin_score: float | None = None
    time_score: float | None = None

    @property
    def shown_uri(self) -> str:
        return uris.join(self.uri, uris.SIDECARS[self.level]) if self.level in (0, 1) else self.uri


@dataclass(frozen=True, eq=False)
class Search:
    """A request put to a pool. `scores` has an array for each query, NaN where a record has no vector."""

    pool: Pool
    files: Files
    ask: Ask
    release: Release
    now: datetime
    basis: Basis
    scores: Sequence[Scores]

    @property
    def threshold(self) -> float:
        """A hit scores above this. Only the server's own scores can be held to the request's."""
        if self.basis != "vector":
            return 0 if self.basis == "lexical" else -1
        given = self.ask.request.score_threshold
        return DEFAULT_THRESHOLD if given is None else given

    @cached_property
    def visible(self) -> Mask:
        return visible(self.pool, self.ask.caller, self.release)

    @cached_property
    def conditions(self) -> dict[str, Mask]:
        return conditions(self.pool, self.ask.request, self.now, self.release, with_level=self.ask.consumer == "find")

    @cached_property
    def best_scores(self) -> Scores:
        best: Scores = np.fmax.reduce(self.scores)
        return best

    def area(self, subtrees: Iterable[str], context_type: str | None = None) -> Mask:
        """The records in these subtrees that the caller may see and the request lets through."""
        area = self._allowed & self.pool.union(map(self.pool.under, subtrees))
        return area & self.pool.having("context_type", context_type) if context_type else area

    def find(self, scores: Scores, area: Mask, limit: int) -> list[Hit]:
        """A directory's two records take two slots and make one hit."""
        fetched = max(limit, _OLD_LEAST_FETCH) if self.release == "0.4" else limit
        if self.ask.request.protection is None:
            records = self.best(scores, area, fetched)
        else:
            events = self.pool.having("search_tags", _EVENT_TAG)
            decayed = map(self.decayed, self.best(scores, area & events, _DECAYED_PER_SLOT * fetched))
            records = by_score([*self.best(scores, area & ~events, fetched), *decayed])[:fetched]
        hits: dict[str, Hit] = {}
        for hit in records:
            if hit.score > self.threshold:
                hits.setdefault(hit.uri, hit)
        return list(hits.values())[:limit]

    def best(self, scores: Scores, area: Mask, count: int) -> list[Hit]:
        """Equal scores come out by descending label."""
        rows = np.flatnonzero(area & (scores > 0 if self.basis == "lexical" else ~np.isnan(scores)))
        if 0 < count < len(rows):
            found = scores[rows]
            rows = rows[found >= np.partition(found, -count)[-count]]
        return self.hits(scores, rows[np.lexsort((self.pool.labels[rows], scores[rows]))[::-1][:count]])

    def hits(self, scores: Scores, rows: Rows) -> list[Hit]:
        names, levels, kinds = (self.pool.cells(column, rows) for column in ("uri", "level", "context_type"))
        kinds = [kind if kind in CONTEXT_TYPES else "resource" for kind in kinds]
        return list(map(Hit, rows.tolist(), names, levels, kinds, scores[rows].tolist()))

    def decayed(self, hit: Hit) -> Hit:
        """As it is, unless it is a dated event and the request asks for decay."""
        protection = self.ask.request.protection
        if protection is None or not self.pool.having("search_tags", _EVENT_TAG)[hit.row]:
            return hit
        if (updated := self.pool.cell("updated_at", hit.row)) is None:
            return hit
        factor = 0.5 ** (max(timedelta(), abs(self.now - updated) - protection) / _HALF_LIFE)
        score = float(np.float32(hit.score * factor))
        return Hit(hit.row, hit.uri, hit.level, hit.context_type, score, hit.score, factor)

    def abstract(self, hit: Hit) -> str:
        stored: str = self.pool.cell("abstract", hit.row)
        return sidecar_body(stored) if hit.level in (0, 1) else stored

    @cached_property
    def _allowed(self) -> Mask:
        return self.visible & ~self.pool.union(~mask for mask in self.conditions.values())


def by_score(hits: Iterable[Hit]) -> list[Hit]:
    return sorted(hits, key=lambda hit: -hit.score)


def sidecar_body(text: str) -> str:
    """Empty where the front matter is malformed."""
    try:
        return read_sidecar(text)[1]
    except Unreadable:
        return ""
