"""What VikingBot recalls for a message: a block of memories, and perhaps a reminder of linked experiences."""

from collections.abc import Iterator
from functools import cached_property

from ovtui.formats.layout import place_of
from ovtui.formats.values import Json
from ovtui.rules.recall.bot_blocks import QUOTAS, Mode, Recalled, Slot, fill, grouped, kind_of, linked_experiences
from ovtui.rules.recall.changes import Change, Dial, quota_change, setting
from ovtui.rules.recall.listing import public_text
from ovtui.rules.recall.pool import Mask
from ovtui.rules.recall.search import Hit, Search, by_score
from ovtui.rules.recall.trial import MOST_SLOTS, Fate, Objection, Trial
from ovtui.rules.tokens import estimate

_GLOBAL_FETCHED, _GLOBAL_KEPT = 35, 30
_LONGEST_REMINDER = 10**7


class BotRecall(Trial):
    """The caller's peer is the message's sender."""

    def __init__(self, search: Search) -> None:
        super().__init__(search)
        caller, self._settings = self.ask.caller, self.ask.bot
        self._own = f"{caller.home}/memories"
        peers = dict.fromkeys(filter(None, (caller.peer, *self._settings.extra_peers)))
        self._roots = [f"{caller.peers}/{peer}/memories" for peer in peers]
        if self._settings.is_global or not peers:
            self._roots.append(self._own)
        self.quotas = {kind: (self.ask.request.quotas or {}).get(kind, usual) for kind, usual in QUOTAS.items()}

    @cached_property
    def chosen_hits(self) -> dict[str, Hit]:
        hits = [hit for hit in self._hits() if not hit.uri.endswith("/profile.md")]
        return {hit.shown_uri: hit for hit in hits[: _GLOBAL_KEPT if self._settings.is_global else None]}

    @cached_property
    def memories(self) -> list[Slot]:
        mode: Mode = "global" if self._settings.is_global else "quota"
        found = [self._recalled(uri, hit.score, self.search.abstract(hit)) for uri, hit in self.chosen_hits.items()]
        return fill(found, mode, self._settings.max_chars, self.search.release)

    @cached_property
    def case(self) -> Recalled | None:
        if self._settings.case:
            return self._recalled(self._settings.case, 1.0)
        hits = self._best([f"{self._own}/cases"], 1 if self._settings.searches_cases else 0)
        return self._recalled(hits[0].shown_uri, hits[0].score) if hits else None

    @cached_property
    def linked(self) -> list[str]:
        return linked_experiences(self.case.uri, self.case.content) if self.case else []

    @cached_property
    def experiences(self) -> list[Slot]:
        score = self.case.score if self.case else 0
        fresh = [self._recalled(uri, score) for uri in self.linked if uri not in self._settings.recalled]
        return fill(fresh, "experience", self._settings.reminder_chars, self.search.release)

    @cached_property
    def result(self) -> Json:
        """The bot's and not the server's. `recalled` are the experiences that it will not offer again."""
        memories, reminder = grouped(self.memories), grouped(self.experiences)
        return {
            "memories": memories and f"### user memories:\n{memories}",
            "case": self.case and self.case.uri,
            "reminder": reminder and f"[Experience Reminder]\n## Relevant Agent Experience\n{reminder}",
            "recalled": [slot.memory.uri for slot in self.experiences if reminder],
        }

    @property
    def settled(self) -> list[Fate]:
        account, told = self.ask.caller.account, "It was recalled earlier in this conversation."
        earlier = (uri for uri in self.linked if uri in self._settings.recalled)
        fates = map(self._fate_of_slot, (*self.memories, *self.experiences))
        return [*fates, *(Fate(account, uri, "excluded", told, category="experiences") for uri in earlier)]

    @cached_property
    def scope(self) -> Mask:
        return self.search.area([*self._roots, f"{self._own}/experiences"], "memory")

    def category_of(self, hit: Hit) -> str:
        return kind_of(hit.shown_uri)

    def objection(self, hit: Hit) -> Objection | None:
        kind = self.category_of(hit)
        if hit.uri.endswith("/profile.md"):
            return "never_recalled", "It is a profile, which the bot's recall drops."
        if self._settings.is_global or self.quotas.get(kind):
            return None
        if kind == "experiences":
            told = f"{self.case.uri} does not link to it" if self.case else "no case was looked for or found"
            return "never_recalled", f"The bot reaches an experience only through a case, and {told}."
        return "never_recalled", f"The bot has no quota for {kind}."

    def rivals(self, hit: Hit) -> Mask:
        below = "" if self._settings.is_global else f"/{self.category_of(hit)}"
        return self.search.area([root + below for root in self._roots], "memory")

    def competition(self, hit: Hit) -> str:
        if self._settings.is_global:
            return f"Only the best {_GLOBAL_KEPT} are kept."
        return f"The quota for {self.category_of(hit)} is {self.quotas[self.category_of(hit)]:,}."

    def slots(self, hit: Hit) -> Dial:
        kind = self.category_of(hit)
        stops = range(0) if self._settings.is_global else range(self.quotas[kind] + 1, MOST_SLOTS)
        return Dial(stops, lambda quota: quota_change(self.quotas, kind, quota))

    def changes_for(self, fate: Fate, hit: Hit | None) -> Iterator[Change | Dial]:
        settings = self._settings
        match fate.fate:
            case "out_of_scope" if peer := place_of(fate.account, fate.uri).peer:
                yield Change("extra_peers", (*settings.extra_peers, peer), f"needs {peer} among the extra peers")
            case "never_recalled" if fate.category in QUOTAS:
                yield quota_change(self.quotas, fate.category, 1)
            case "never_recalled" if fate.category == "experiences":
                yield Change("searches_cases", True, "needs the search for cases turned on")
            case "excluded":
                yield Change("recalled", (), "needs a new conversation")
            case "over_budget":
                stops = range(settings.reminder_chars + 1, _LONGEST_REMINDER)
                yield Dial(stops, lambda characters: setting("reminder_chars", characters))

    def _hits(self) -> list[Hit]:
        if self._settings.is_global:
            return self._best(self._roots, _GLOBAL_FETCHED)
        by_kind = (self._best([f"{root}/{kind}" for root in self._roots], n) for kind, n in self.quotas.items())
        return [hit for hits in by_kind for hit in hits]

    def _best(self, subtrees: list[str], limit: int) -> list[Hit]:
        search = self.search
        found = (search.find(search.scores[0], search.area([one], "memory"), limit) for one in subtrees if limit > 0)
        return by_score(hit for hits in found for hit in hits)[:limit]

    def _recalled(self, uri: str, score: float, abstract: str = "") -> Recalled:
        return Recalled(uri, score, abstract, public_text(self.search.files, uri) or "")

    def _fate_of_slot(self, slot: Slot) -> Fate:
        account, of = self.ask.caller.account, slot.memory
        if slot.twin:
            return Fate(
                account, of.uri, "duplicate", f"Its text is that of {slot.twin}.", of.score, of.kind, twin=slot.twin
            )
        if slot.form is None:
            told = "It does not fit in the reminder" if of.content else "It has no text"
            told += ", yet counts as recalled and is not offered again." if self.result["recalled"] else "."
            return Fate(account, of.uri, "over_budget", told, of.score, of.kind)
        form = {"full": "its full text", "summary": "its summary", "uri": "only its URI"}[slot.form]
        told = f"The model gets {form}, in {len(slot.text):,} characters."
        return Fate(account, of.uri, "served", told, of.score, of.kind, slot.form, estimate(slot.text))
