"""Find, the filter-only lookup and list search: hits as they are, with no budget."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ovtui.formats import uris
from ovtui.formats.memory import read_memory
from ovtui.formats.values import Json
from ovtui.rules.recall.asking import Planned
from ovtui.rules.recall.changes import Change, Dial, setting
from ovtui.rules.recall.filters import tags_of
from ovtui.rules.recall.pool import Mask
from ovtui.rules.recall.request import CONTEXT_TYPES
from ovtui.rules.recall.search import Files, Hit, Search
from ovtui.rules.recall.trial import MOST_SLOTS, Fate, Trial
from ovtui.rules.recall.visibility import subtrees


class Listing(Trial):
    def __init__(self, search: Search) -> None:
        super().__init__(search)
        self._subtrees = subtrees(self.ask.caller, self.ask.request.targets)

    @cached_property
    def hits(self) -> list[Hit]:
        """The server answers a filter alone with a random sample, so that gives every match."""
        search = self.search
        if search.basis == "filter":
            matches = search.hits(search.best_scores, np.flatnonzero(self.scope))
            return list({hit.uri: hit for hit in sorted(matches, key=lambda hit: (hit.uri, -hit.level))}.values())
        areas = map(self._area_of, self.ask.queries)
        return [hit for pair in zip(search.scores, areas) for hit in search.find(*pair, self.ask.request.width)]

    @cached_property
    def result(self) -> Json:
        result: Json = {group: [] for group in CONTEXT_TYPES.values()}
        for hit in self.hits:
            result[self.category_of(hit)].append(self._described(hit))
        result["total"] = len(self.hits)
        if self.ask.planned:
            queries = [
                {"query": planned.query, "context_type": self._type_of(planned), "intent": "", "priority": 1}
                for planned in self.ask.planned
            ]
            result["query_plan"] = {"reasoning": "", "queries": queries}
        return result

    @property
    def settled(self) -> list[Fate]:
        account = self.ask.caller.account
        return [
            Fate(account, self.name_of(hit), "served", f"It is hit {number:,}.", hit.score, self.category_of(hit))
            for number, hit in enumerate(self.hits, start=1)
        ]

    @cached_property
    def chosen_hits(self) -> dict[str, Hit]:
        return {self.name_of(hit): hit for hit in self.hits}

    @cached_property
    def scope(self) -> Mask:
        return self.search.pool.union(map(self._area_of, self.ask.queries))

    def name_of(self, hit: Hit) -> str:
        return hit.uri if self.search.basis == "filter" else hit.shown_uri

    def category_of(self, hit: Hit) -> str:
        return CONTEXT_TYPES[hit.context_type]

    def competition(self, hit: Hit) -> str:
        if shown := self._shown.get(hit.uri):
            return f"A directory makes one hit, and its {uris.name(shown)} scores more."
        return f"Only the best {self.ask.request.width:,} records are kept."

    def slots(self, hit: Hit) -> Dial:
        request = self.ask.request
        name = "node_limit" if request.node_limit else "limit"
        return Dial(range(request.width + 1, MOST_SLOTS), lambda limit: setting(name, limit))

    def changes_for(self, fate: Fate, hit: Hit | None) -> Iterator[Change | Dial]:
        if hit and fate.fate == "out_of_scope":
            if self.ask.request.target_uri:
                yield Change("target_uri", "", "needs no target_uri")
            yield setting("target_uri", uris.parent(hit.shown_uri))
        if hit and fate.fate == "outranked" and hit.uri in self._shown:
            yield setting("level", hit.level)

    @cached_property
    def _shown(self) -> dict[str, str]:
        return {hit.uri: hit.shown_uri for hit in self.hits}

    def _area_of(self, planned: Planned) -> Mask:
        return self.search.area(self._subtrees, self._type_of(planned))

    def _type_of(self, planned: Planned) -> str | None:
        """The request's types overrule the planner's."""
        wanted = self.ask.request.context_types
        if len(wanted) == 1:
            return wanted[0]
        return planned.context_type if not wanted or planned.context_type in wanted else None

    def _described(self, hit: Hit) -> Json:
        search, uri = self.search, self.name_of(hit)
        described = {
            "context_type": hit.context_type,
            "uri": uri,
            "level": hit.level,
            "score": hit.score,
            "abstract": search.pool.cell("abstract", hit.row) if search.basis == "filter" else search.abstract(hit),
            "tags": tags_of(search.pool.cell("search_tags", hit.row)),
        }
        if hit.origin_score is not None:
            described |= {"origin_score": hit.origin_score, "time_score": hit.time_score}
        if self.ask.request.read_content and (content := public_text(search.files, uri)) is not None:
            described["content"] = content
        return described


def public_text(files: Files, uri: str) -> str | None:
    """A file as the server's read gives it to a client."""
    stored = files.text(uri)
    is_memory = "/memories/" in uri and uris.name(uri) not in uris.SIDECARS
    return read_memory(stored).body if stored and is_memory else stored
