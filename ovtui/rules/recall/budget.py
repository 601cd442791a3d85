"""Spending the token budget: first a place for as many candidates as fit, then more depth for those placed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ovtui.formats.values import Json
from ovtui.rules.recall.request import MOST_TOKENS, Pin
from ovtui.rules.recall.tiers import TIERS, Entry, Offer, Tier, Version

Pins = Pin | dict[str, Pin] | None

MOST_SWEPT = 60  # candidates, up to which a sweep of budgets is exact

# What each pass is called, the tier that it moves entries to, and whether the cap holds.
_PASSES: tuple[tuple[str, Tier, bool], ...] = (
    ("overview_upgrades", "overview", True),
    ("full_upgrades", "full", True),
    ("spare_upgrades", "full", False),
)


class Plan:
    """What one budget buys. The server opens only the files that it expects to need, unless `reads_all`."""

    def __init__(self, offers: Sequence[Offer], budget: int, pins: Pins, *, reads_all: bool = False) -> None:
        self.offers, self.budget, self.pins = offers, budget, pins
        self.cap = max(1, budget // max(1, len(offers)) * 2)
        self.used = 0
        self.placed: dict[Offer, Version] = {}
        self.dropped: dict[Offer, int] = {}  # with the tokens that were left at its turn
        self.twins: dict[Offer, Offer] = {}  # with the earlier one that has the same text
        self.holds_until = MOST_TOKENS + 1  # the least budget at which anything refused here would be granted
        self._reads_all = reads_all
        self._place_all()
        self._fill = {"floor_tokens": self.used}
        self._fill |= {name: self._deepen(tier, is_capped) for name, tier, is_capped in _PASSES}

    @property
    def entries(self) -> list[Entry]:
        return [version.entry for version in self.placed.values()]

    @property
    def rendered(self) -> str:
        return "\n".join(entry.fragment for entry in self.entries)

    @property
    def stats(self) -> Json:
        return {
            "max_tokens": self.budget,
            "used_tokens": self.used,
            "per_entry_cap": self.cap,
            "returned": len(self.placed),
            "dropped": len(self.dropped),
            "deduped": len(self.twins),
            "detail": self.pins,
            "tier_counts": dict(Counter(entry.detail for entry in self.entries)),
            "fill": self._fill,
        }

    def depths(self, offer: Offer) -> tuple[Tier, Tier]:
        """The tier that a candidate starts at, and the deepest that it may reach."""
        candidate = offer.candidate
        if candidate.is_directory:
            return "overview", "overview"
        pin = self.pins.get(candidate.category) if isinstance(self.pins, dict) else self.pins
        if pin is None and candidate.category == "events":
            return "overview", "full"
        start: Tier = pin or "abstract"
        if start == "abstract" and not offer.abstract:
            start = "overview" if _is_memory(offer) else "uri"
        return start, start

    def _place_all(self) -> None:
        by_text: dict[str, Offer] = {}
        for offer in self.offers:
            separator = 1 if self.placed else 0
            fitting = (v for v in self._ladder(offer) if self._is_within_cap(v) and self._affords(v.tokens + separator))
            if (version := next(fitting, None)) is None:
                self.dropped[offer] = self.budget - self.used
            elif (first := by_text.setdefault(version.entry.text or version.entry.uri, offer)) is not offer:
                self.twins[offer] = first
            else:
                self.placed[offer] = version
                self.used += version.tokens + separator

    def _ladder(self, offer: Offer) -> Iterator[Version]:
        """A memory's abstract is its whole text, so its overview is a step down from that."""
        start = self.depths(offer)[0]
        tiers = list(TIERS[TIERS.index(start) :: -1])
        whole = offer.at("abstract") if start == "abstract" and _is_memory(offer) else None
        if whole and (self._reads_all or whole.tokens > self.cap):
            tiers.insert(1, "overview")
        return filter(None, map(offer.at, tiers))

    def _deepen(self, tier: Tier, is_capped: bool) -> int:
        moved = 0
        for offer, held in self.placed.items():
            is_open = TIERS.index(held.entry.detail) < TIERS.index(tier) <= TIERS.index(self.depths(offer)[1])
            deeper = offer.at(tier) if is_open else None
            if deeper and (not is_capped or self._is_within_cap(deeper)) and self._affords(deeper.tokens - held.tokens):
                self.placed[offer] = deeper
                self.used += deeper.tokens - held.tokens
                moved += 1
        return moved

    def _is_within_cap(self, version: Version) -> bool:
        return version.entry.detail == "uri" or self._grants(-(-version.tokens // 2) * len(self.offers))

    def _affords(self, tokens: int) -> bool:
        return self._grants(self.used + tokens)

    def _grants(self, needed_budget: int) -> bool:
        if needed_budget > self.budget:
            self.holds_until = min(self.holds_until, needed_budget)
        return needed_budget <= self.budget


def plans_from(offers: Sequence[Offer], budget: int, pins: Pins) -> Iterator[Plan]:
    """The plan at this budget, and at each larger one at which it may change. Among very many candidates that is
    nearly every budget, so those within 2% of the last are skipped."""
    while budget <= MOST_TOKENS:
        plan = Plan(offers, budget, pins)
        yield plan
        budget = max(plan.holds_until, min(budget * 102 // 100, MOST_TOKENS) if len(offers) > MOST_SWEPT else 0)


def _is_memory(offer: Offer) -> bool:
    return offer.candidate.category not in ("resources", "skills")
