"""Choosing the candidates for context: from everything at once, or by a quota for each category."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.values import Json
from ovtui.rules.recall.ledger import Serving
from ovtui.rules.recall.pool import Mask
from ovtui.rules.recall.request import BUCKETS, CONTEXT_TYPES, MEMORY_BUCKETS
from ovtui.rules.recall.search import Hit, Search, sidecar_body
from ovtui.rules.recall.tiers import Candidate, Offer, content_of
from ovtui.rules.recall.visibility import AGENT, AGENT_SKILLS, RESOURCES, origin_of, spelt_out, subtrees
from ovtui.rules.scores import Scores

FLAT = "all"  # the one bucket of a request with no quotas

_ORIGINS = ("actor_peer", "self", "other_peer")  # in the order that breaks ties
_PEER_FACTOR = 4
_AGENT_PRESETS = ("endpoints", "payments", "skills", "tools")
_USER_PRESETS = ("memories", "peers", "privacy", "resources", "sessions", "skills")

Found = tuple[Candidate, Hit]


@dataclass(frozen=True)
class _Probe:
    """One search, made once for each query. Of a search among peers, only other peers' memories are kept."""

    area: Mask
    limit: int
    is_among_peers: bool = False


class Gathering:
    def __init__(self, search: Search, cooling: Mapping[str, Serving]) -> None:
        self.search, self.cooling = search, cooling
        self._caller, self._request = search.ask.caller, search.ask.request
        self._is_old = search.release == "0.4"
        self._penalties = self._request.penalties
        self._exclusions = {spelt_out(self._caller, uri) for uri in self._request.exclude_uris if uri.strip()}
        quotas = self._request.buckets
        self.quotas = {FLAT: self._request.width} if quotas is None else {b: q for b, q in quotas.items() if q}
        self.seen: list[Hit] = []
        self._searched: dict[str, int] = {}
        self._barred = 0
        self.chosen = self._choose({bucket: self._ranked(bucket) for bucket in self.quotas})

    @cached_property
    def offers(self) -> list[Offer]:
        return [self._offer(*found) for found in self.chosen]

    @property
    def stats(self) -> Json:
        origins = Counter(candidate.origin for candidate, _ in self.chosen)
        return {
            "searched": self._searched,
            "candidates": len(self.chosen),
            "excluded": self._barred,
            "origins": {origin: origins[origin] for origin in _ORIGINS},
            "peer_scope": self._request.peer_scope,
            "quotas": self._request.buckets,
        }

    @cached_property
    def scope(self) -> Mask:
        """What the request could reach if its quotas left no category out."""
        buckets = [FLAT] if FLAT in self.quotas else [FLAT, *BUCKETS]
        return self.search.pool.union(map(self.reach_of, buckets))

    @cached_property
    def reach(self) -> Mask:
        return self.search.pool.union(map(self.reach_of, self.quotas))

    def reach_of(self, bucket: str) -> Mask:
        pool, caller = self.search.pool, self._caller
        others = pool.having("context_type", "memory") & ~pool.under(f"{caller.peers}/{caller.peer or ''}")
        others &= pool.everything() if bucket == FLAT else pool.passing_through(f"/memories/{bucket}")
        return pool.union(probe.area & others if probe.is_among_peers else probe.area for probe in self._probes(bucket))

    def candidate(self, hit: Hit, bucket: str = FLAT) -> Candidate:
        """A hit anywhere in a skill's package stands for its SKILL.md."""
        category = _category_of(hit) if bucket == FLAT else bucket
        package = package_of(hit.uri) if category == "skills" and not self._is_old else None
        uri, is_directory = (f"{package}/SKILL.md", False) if package else (hit.uri, hit.level in (0, 1))
        origin = origin_of(self._caller, uri)
        penalty = self._penalties[category] if origin == "other_peer" else 0.0
        return Candidate(uri, category, hit.score, is_directory, origin, penalty)

    def never_served(self, hit: Hit) -> str | None:
        """What the record is, if it is of a kind that is dropped without a trace."""
        if hit.uri.endswith("/profile.md"):
            return "a profile"
        if self._is_old:
            return None
        if hit.uri in self._presets:
            return "a directory that the server made itself"
        return "in no skill's package" if hit.context_type == "skill" and not package_of(hit.uri) else None

    def is_gone(self, hit: Hit) -> bool:
        """Only the search for the skills quota checks that a package is still on disk."""
        if self._is_old or FLAT in self.quotas:
            return False
        return not self.search.files.is_directory(package_of(hit.uri) or hit.uri)

    def exclusions_of(self, candidate: Candidate, hit: Hit) -> list[str]:
        names = _names(candidate, hit)
        covers: Callable[[str, str], bool] = str.__eq__ if self._is_old else uris.is_under
        return sorted(root for root in self._exclusions if any(covers(name, root) for name in names))

    def cooling_of(self, candidate: Candidate, hit: Hit) -> Serving | None:
        return next(filter(None, map(self.cooling.get, _names(candidate, hit))), None)

    @cached_property
    def _presets(self) -> set[str]:
        home = self._caller.home
        below = (*(f"{AGENT}/{name}" for name in _AGENT_PRESETS), *(f"{home}/{name}" for name in _USER_PRESETS))
        return {RESOURCES, AGENT, home, *below}

    def _probes(self, bucket: str) -> list[_Probe]:
        caller, area = self._caller, self.search.area
        quota = self.quotas.get(bucket, 0)
        width = quota if self._is_old else sum(self.quotas.values())
        homes = [caller.home, *([f"{caller.peers}/{caller.peer}"] if caller.peer else [])]
        if bucket == FLAT:
            areas = [area(subtrees(caller))]
        elif bucket == "skills":
            roots = [f"{caller.home}/skills", AGENT_SKILLS]
            areas = [area([root], "skill") for root in roots] if self._is_old else [area(roots, "skill")]
        elif bucket == "resources":
            own = [f"{home}/resources" for home in homes] if caller.peer or caller.role == "root" else homes
            areas = [area([root], "resource") for root in (RESOURCES, *own)]
        else:
            areas = [area([f"{home}/memories/{bucket}"], "memory") for home in homes]
        probes = [_Probe(one, self._with_spares(width)) for one in areas]
        if self._request.peer_scope == "all" and bucket in (FLAT, *MEMORY_BUCKETS):
            among_peers = area([caller.peers], None if bucket == FLAT else "memory")
            probes.append(_Probe(among_peers, self._with_spares(max(width, _PEER_FACTOR * quota)), True))
        return probes

    def _with_spares(self, wanted: int) -> int:
        """Exclusions and cooling act after the search, so it fetches some more."""
        repeated = len(self._exclusions & self.cooling.keys()) if self._is_old else 0
        return wanted + min(2 * wanted, len(self._exclusions) + len(self.cooling) - repeated)

    def _hits(self, bucket: str, probe: _Probe, scores: Scores) -> list[Hit]:
        if bucket == "skills" and not self._is_old:
            return self._packages(probe, scores)
        hits = self.search.find(scores, probe.area, probe.limit)
        if not probe.is_among_peers:
            return sorted(hits, key=lambda hit: list(CONTEXT_TYPES).index(hit.context_type))
        return [
            hit
            for hit in hits
            if hit.context_type == "memory"
            and origin_of(self._caller, hit.shown_uri) == "other_peer"
            and (bucket == FLAT or f"/memories/{bucket}/" in hit.shown_uri)
        ]

    def _packages(self, probe: _Probe, scores: Scores) -> list[Hit]:
        """The best record of each."""
        search = self.search
        hits = (hit for hit in search.best(scores, probe.area, len(scores)) if hit.score > search.threshold)
        best: dict[str | None, Hit] = {}
        for hit in sorted(hits, key=lambda hit: (-hit.score, hit.shown_uri)):
            best.setdefault(package_of(hit.uri), hit)
        present = (hit for package, hit in best.items() if package and not self.is_gone(hit))
        return list(islice(present, probe.limit))

    def _ranked(self, bucket: str) -> list[Found]:
        hits: dict[str, Hit] = {}
        for probe in self._probes(bucket):
            for scores in self.search.scores:
                for hit in self._hits(bucket, probe, scores):
                    if hit.score > hits.setdefault(hit.shown_uri, hit).score:
                        hits[hit.shown_uri] = hit
        self._searched[bucket] = len(hits)
        self.seen += hits.values()
        servable = [(self.candidate(hit, bucket), hit) for hit in hits.values() if not self.never_served(hit)]
        free = [found for found in servable if not (self.exclusions_of(*found) or self.cooling_of(*found))]
        self._barred += len(servable) - len(free)
        skills = _best_of_each(found for found in free if found[0].category == "skills")
        return _in_order(free if self._is_old else [*(f for f in free if f[0].category != "skills"), *skills])

    def _choose(self, ranked: dict[str, list[Found]]) -> list[Found]:
        """Since 0.5, the slots that a category leaves empty go to the best of the rest."""
        if FLAT in ranked:
            return ranked[FLAT][: self.quotas[FLAT]]
        within = _best_of_each(found for bucket, quota in self.quotas.items() for found in ranked[bucket][:quota])
        chosen = {found[0].uri: found for found in within}
        slots = 0 if self._is_old else sum(self.quotas.values())
        for found in _in_order(found for bucket, quota in self.quotas.items() for found in ranked[bucket][quota:]):
            if len(chosen) < slots:
                chosen.setdefault(found[0].uri, found)
        return _in_order(chosen.values())

    def _offer(self, candidate: Candidate, hit: Hit) -> Offer:
        files, uri = self.search.files, candidate.uri
        abstract = self.search.abstract(hit)
        if candidate.category == "skills" and not self._is_old:
            summary = uris.join(uris.parent(uri), uris.ABSTRACT)
            if hit.shown_uri != summary or not abstract.strip():
                abstract = sidecar_body(files.text(summary) or "")
        if candidate.is_directory:
            return Offer(candidate, abstract, lambda: files.text(uris.join(uri, uris.OVERVIEW)) or "")
        return Offer(candidate, abstract, lambda: content_of(uri, files.text(uri) or ""))


def package_of(uri: str) -> str | None:
    """The skill that a URI is part of."""
    place = place_of("", uri)
    name = place.inside.partition("/")[0]
    return f"{place.root_uri}/{name}" if place.area == "skills" and name[:1] not in ("", ".") else None


def _category_of(hit: Hit) -> str:
    if hit.context_type != "memory":
        return CONTEXT_TYPES[hit.context_type]
    kind = hit.shown_uri.partition("/memories/")[2].partition("/")[0]
    return kind if kind in MEMORY_BUCKETS else "memories"


def _names(candidate: Candidate, hit: Hit) -> tuple[str, ...]:
    return (candidate.uri, hit.shown_uri) if candidate.is_directory else (candidate.uri,)


def _best_of_each(all_found: Iterable[Found]) -> list[Found]:
    best: dict[str, Found] = {}
    for found in all_found:
        if found[0].score > best.setdefault(found[0].uri, found)[0].score:
            best[found[0].uri] = found
    return list(best.values())


def _in_order(all_found: Iterable[Found]) -> list[Found]:
    return sorted(all_found, key=lambda found: (found[0].penalty - found[0].score, _ORIGINS.index(found[0].origin)))
