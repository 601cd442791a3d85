"""Context-mode search from end to end: gathered candidates, a budget plan, perhaps a digest, and the ledger after."""

from collections.abc import Iterator
from functools import cached_property

from ovtui.formats import uris
from ovtui.formats.values import Json
from ovtui.rules.recall.asking import Ask
from ovtui.rules.recall.budget import MOST_SWEPT, Plan, plans_from
from ovtui.rules.recall.changes import Change, Dial, quota_change, setting
from ovtui.rules.recall.digest import Digest, check_reply
from ovtui.rules.recall.gathering import FLAT, Gathering, package_of
from ovtui.rules.recall.ledger import Ledger
from ovtui.rules.recall.pool import Mask
from ovtui.rules.recall.request import BUCKETS, MOST_TOKENS
from ovtui.rules.recall.search import Hit
from ovtui.rules.recall.tiers import Offer
from ovtui.rules.recall.trial import MOST_SLOTS, Fate, Objection, Trial
from ovtui.rules.recall.visibility import spelt_out


class Assembly(Trial):
    """`ask` may differ from the gathering's own in what acts later: the budget, the tiers and the rewrite."""

    def __init__(self, gathering: Gathering, ask: Ask, ledger: Ledger | None) -> None:
        super().__init__(gathering.search)
        self.ask, self.gathering, self.ledger = ask, gathering, ledger
        self.plan = Plan(gathering.offers, ask.request.max_tokens, ask.request.pins)

    @cached_property
    def digest(self) -> Digest | None:
        served = {entry.uri for entry in self.plan.entries}
        if self.ask.reply is None or not served:
            return None
        return check_reply(self.ask.reply, served, self.ask.request.rewrite_max_bullets)

    @property
    def is_blanked(self) -> bool:
        return self.digest is not None and self.digest.status == "no_relevant"

    @property
    def ledger_after(self) -> Ledger | None:
        served = [] if self.is_blanked else [(entry.uri, entry.detail) for entry in self.plan.entries]
        return self.ledger and self.ledger.after(served, self.ask.request.dedup_turns)

    @cached_property
    def result(self) -> Json:
        request, ledger = self.ask.request, self.ledger
        stats = self.gathering.stats | self.plan.stats
        stats |= {
            "purpose": request.purpose,
            "query_expansion": "used" if self.ask.planned else "off",
            "planned_queries": [planned.query for planned in self.ask.queries],
            "score_threshold": request.score_threshold,
            "other_peer_penalties": request.penalties,
            "rewrite": self.digest.status if self.digest else "off",
            "rewrite_usage": None,
            "dedup": {
                "turns": request.dedup_turns,
                "status": "off" if ledger is None else "new" if ledger.is_new else "ok",
                "cooled": len(self.gathering.cooling),
                "turn": ledger and ledger.clock,
            },
        }
        has_idle_limit = request.buckets is not None and bool(request.limit or request.node_limit)
        if ignored := ["level"] * (request.level is not None) + ["limit"] * has_idle_limit:
            stats["ignored"] = ignored
        return {
            "entries": self.plan.entries,
            "rendered": "" if self.is_blanked else self.plan.rendered,
            "digest": self.digest.text if self.digest else "",
            "stats": stats,
        }

    @property
    def settled(self) -> list[Fate]:
        return list(map(self._fate_in_plan, self.plan.offers))

    @cached_property
    def chosen_hits(self) -> dict[str, Hit]:
        return {candidate.uri: hit for candidate, hit in self.gathering.chosen}

    @property
    def scope(self) -> Mask:
        return self.gathering.scope

    def seen(self) -> list[Hit]:
        return self.gathering.seen

    def name_of(self, hit: Hit) -> str:
        return self.gathering.candidate(hit).uri

    def category_of(self, hit: Hit) -> str:
        return self.gathering.candidate(hit).category

    def fate_of(self, uri: str) -> Fate:
        fate = super().fate_of(uri)
        is_inside_skill = fate.uri != uri and uris.name(uri) not in uris.SIDECARS and uri != package_of(uri)
        if not is_inside_skill or fate.fate == "out_of_scope":
            return fate
        told = f"A file inside a skill is never served itself. A match on it counts for {fate.uri} ({fate.fate})."
        return Fate(fate.account, uri, "never_recalled", told, category=fate.category)

    def records_of(self, uri: str) -> Mask:
        """A directory is one entry, whichever of its summaries is found, and so is a skill."""
        package = package_of(uri) if self.search.release != "0.4" else None
        if package:
            return self.search.pool.under(package)
        return super().records_of(uris.parent(uri) if uris.name(uri) in uris.SIDECARS else uri)

    def objection(self, hit: Hit) -> Objection | None:
        gathering = self.gathering
        candidate = gathering.candidate(hit)
        if kind := gathering.never_served(hit):
            return "never_recalled", f"It is {kind}, which recall drops without a trace."
        if not gathering.reach[hit.row]:
            if candidate.category in gathering.quotas:
                return "out_of_scope", self.barrier(hit)
            if candidate.category in BUCKETS:
                return "never_recalled", f"The request has no quota for {candidate.category}."
            return "never_recalled", "No quota can reach this kind of memory: only a request without quotas does."
        if candidate.category == "skills" and gathering.is_gone(hit):
            return "never_recalled", "Its skill's directory is gone, so a search by quota passes it over."
        if roots := gathering.exclusions_of(candidate, hit):
            return "excluded", f"The request excludes {roots[0]}."
        if serving := gathering.cooling_of(candidate, hit):
            return "cooling_down", f"It was served at message {serving.turn:,}, and is {_free_in(serving.wait)}."
        return None

    def rivals(self, hit: Hit) -> Mask:
        return self.gathering.reach_of(self._bucket_of(hit))

    def competition(self, hit: Hit) -> str:
        bucket, penalty = self._bucket_of(hit), self.gathering.candidate(hit).penalty
        taken = [c for c, _ in self.gathering.chosen if bucket in (FLAT, c.category)]
        quota = self.gathering.quotas[bucket]
        told = f"As another peer's it ranks {penalty:g} lower. " if penalty else ""
        told += f"The limit is {quota:,}" if bucket == FLAT else f"The quota for {bucket} is {quota:,}"
        if len(taken) < quota or (last := taken[-1].score - taken[-1].penalty) < hit.score - penalty:
            return f"{told}, and better records, served or not, used up the search's slots."
        return f"{told}, and the last one in ranks at {last:.4f}."

    def slots(self, hit: Hit) -> Dial:
        bucket, quotas = self._bucket_of(hit), self.gathering.quotas
        stops = range(quotas[bucket] + 1, MOST_SLOTS)
        if bucket == FLAT:
            return Dial(stops, lambda limit: setting("node_limit" if self.ask.request.node_limit else "limit", limit))
        return Dial(stops, lambda quota: quota_change(quotas, bucket, quota))

    def changes_for(self, fate: Fate, hit: Hit | None) -> Iterator[Change | Dial]:
        if hit is None:
            return
        request, gathering = self.ask.request, self.gathering
        candidate = gathering.candidate(hit)
        match fate.fate:
            case "out_of_scope":
                yield setting("peer_scope", "all")
                if candidate.category == "skills":
                    yield setting("purpose", "coding")
            case "never_recalled" if request.buckets is not None and not gathering.never_served(hit):
                if candidate.category in BUCKETS and candidate.category not in gathering.quotas:
                    yield quota_change(request.buckets, candidate.category, 1)
                yield setting("purpose", None) if request.quotas is None else setting("quotas", None)
            case "excluded":
                roots = gathering.exclusions_of(candidate, hit)
                kept = [
                    uri for uri in request.exclude_uris if uri.strip() and spelt_out(self.ask.caller, uri) not in roots
                ]
                yield Change("exclude_uris", kept, f"needs {' and '.join(roots)} not excluded")
            case "cooling_down" if serving := gathering.cooling_of(candidate, hit):
                yield Change("messages_later", self.ask.messages_later + serving.wait, _free_in(serving.wait))
            case "over_budget":
                yield from self._budgets_for(fate.uri)
            case "duplicate":
                yield Change("exclude_uris", [*request.exclude_uris, fate.twin], f"needs {fate.twin} excluded")

    def sweep(self, budget: int) -> Iterator[Plan]:
        return plans_from(self.plan.offers, budget, self.plan.pins)

    def deepening(self, uri: str) -> list[Change]:
        """The least budget at which the model gets any text of an entry."""
        for plan in self.sweep(self.plan.budget):
            for entry in plan.entries:
                if entry.uri == uri and entry.text:
                    return [Change("max_tokens", plan.budget, f"needs max_tokens {plan.budget} for more than its URI")]
        return []

    def _budgets_for(self, uri: str) -> Iterator[Change | Dial]:
        """More budget can serve less, by deepening an earlier entry, so every plan on the way is looked at."""
        if len(self.plan.offers) > MOST_SWEPT:
            yield Dial(range(self.plan.budget + 1, MOST_TOKENS + 1), lambda budget: setting("max_tokens", budget))
            return
        for plan in self.sweep(self.plan.budget):
            if any(offer.candidate.uri == uri and offer not in plan.dropped for offer in plan.offers):
                yield setting("max_tokens", plan.budget)
                return

    def _bucket_of(self, hit: Hit) -> str:
        category = self.category_of(hit)
        return category if category in self.gathering.quotas else FLAT

    def _fate_in_plan(self, offer: Offer) -> Fate:
        plan, account, of = self.plan, self.ask.caller.account, offer.candidate
        if twin := plan.twins.get(offer):
            told = f"Its text is that of {twin.candidate.uri}, which is already in."
            return Fate(account, of.uri, "duplicate", told, of.score, of.category, twin=twin.candidate.uri)
        if offer in plan.dropped:
            told = f"Only {plan.dropped[offer]:,} of {plan.budget:,} tokens were left, too few even for its bare URI."
            return Fate(account, of.uri, "over_budget", told, of.score, of.category)
        version, start = plan.placed[offer], plan.depths(offer)[0]
        tier = version.entry.detail
        told = f"The model gets its {'full text' if tier == 'full' else tier}, for {version.tokens:,} tokens."
        if tier == "uri":
            told = "The model gets only its URI"
            if (wanted := offer.at(start)) is None or start == "uri":
                told += f": it has no {'abstract' if start == 'uri' else start}."
            else:
                bound = f"the cap of {plan.cap:,} an entry" if wanted.tokens > plan.cap else "what was left"
                told += f": its {start} takes {wanted.tokens:,} tokens, which is over {bound}."
        return Fate(account, of.uri, "served", told, of.score, of.category, tier, version.tokens)


def _free_in(messages: int) -> str:
    return f"free again in {messages:,} message{'s' * (messages != 1)}"
