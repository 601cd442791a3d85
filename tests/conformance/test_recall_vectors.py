"""Invented inputs, with what the server's own functions made of them."""

import json
from datetime import datetime
from hashlib import sha256

import numpy as np
import pytest

from ovtui.errors import CannotAnswer
from ovtui.questions.recall.answer import recall
from ovtui.questions.recall.simulating import assemble
from ovtui.rules.recall.asking import Ask, Caller, Planned
from ovtui.rules.recall.bot_blocks import Recalled, fill, grouped, linked_experiences
from ovtui.rules.recall.budget import Plan, plans_from
from ovtui.rules.recall.digest import check_reply
from ovtui.rules.recall.ledger import Ledger
from ovtui.rules.recall.plugins import plugin_quotas
from ovtui.rules.recall.request import Request
from ovtui.rules.recall.tiers import Candidate, Entry, Offer, overview
from ovtui.rules.scores import quantise, similarity
from ovtui.rules.tokens import estimate
from tests.indexing import indexed_world
from tests.support import vectors

FIXTURES = vectors()["fixtures"]


def as_file(ledger):
    return json.dumps({"version": 1, "updated_turn": ledger.clock, "entries": ledger.entries}, ensure_ascii=False)


def cases(group):
    return pytest.mark.parametrize(("given", "expected"), [(c["in"], c["out"]) for c in vectors()["groups"][group]])


@pytest.fixture(scope="module")
def pottery(tmp_path_factory):
    world = FIXTURES["world"]
    records = [r | {"account_id": r["account"], "search_tags": r.get("tags"), "tags": None} for r in world["records"]]
    return indexed_world(tmp_path_factory.mktemp("pottery"), records, world["files"], world["account"])


def ask_of(given, body, **more):
    caller = Caller(FIXTURES["world"]["account"], **given["who"])
    return Ask(caller, Request.parse(body), now=datetime.fromisoformat(FIXTURES["world"]["now"]), **more)


def offers_of(name):
    def offer(abstract, **fields):
        path = fields["uri"] + "/.overview.md" * fields["is_directory"]
        return Offer(Candidate(**fields), abstract, lambda: FIXTURES[name]["contents"].get(path, ""))

    return [offer(**candidate) for candidate in FIXTURES[name]["candidates"]]


@cases("index.score")
def test_scores_are_equal_to_the_bit(given, expected):
    record, query = (quantise(np.array([given[name]]), given["distance"]) for name in ("vector", "query"))
    assert float(similarity(record, query, given["distance"], "0.5")[0]) == expected


@cases("find")
def test_find(pottery, given, expected):
    ask = ask_of(given, given["request"], consumer="find", vectors=(tuple(given["vector"]),))
    if "error" in expected:
        with pytest.raises(CannotAnswer, match="would refuse"):
            recall(pottery, ask)
    else:
        result = recall(pottery, ask).result
        assert {group: [[hit["uri"], hit["score"]] for hit in result[group]] for group in expected} == expected


@cases("assemble")
def test_assembly(pottery, given, expected):
    stored = given.get("ledger")
    ask = ask_of(
        given,
        given["request"] | {"session_id": stored and "s"},
        vectors=tuple(map(tuple, given["vectors"])),
        planned=tuple(Planned(f"query {number}") for number in range(1, len(given["vectors"]))),
        ledger=stored and Ledger(stored["turn"], stored["entries"] or {}, is_new=stored["entries"] is None),
        reply=given.get("rewrite_reply"),
    )
    result, after = recall(pottery, ask).result, assemble(pottery, ask).ledger_after
    entries = [[e["uri"], e["category"], e["score"], e["detail"], e["origin"]] for e in result["entries"]]
    assert (entries, result["rendered"], result["digest"]) == tuple(
        map(expected.get, ("entries", "rendered", "digest"))
    )
    assert {name: result["stats"][name] for name in expected["stats"]} == expected["stats"]
    assert (as_file(after) if after and not after.is_new else None) == expected.get("ledger_file")


@cases("overview.extract")
def test_overviews(given, expected):
    assert overview(**given) == expected


@cases("render.entry")
def test_fragments(given, expected):
    fragment = Entry(**given).fragment
    assert {"text": fragment, "tokens": estimate(fragment)} == expected


@cases("budget.plan")
def test_plans(given, expected):
    pins = Request(detail=given["detail"]).pins
    plan = Plan(offers_of(given["fixture"]), given["max_tokens"], pins, reads_all=True)
    assert [[v.entry.uri, v.entry.detail, v.tokens] for v in plan.placed.values()] == expected["entries"]
    assert plan.stats == expected["stats"]
    assert sha256(plan.rendered.encode()).hexdigest() == expected["rendered_sha256"]


@pytest.mark.parametrize("name", ["candidates0", "candidates1", "candidates2", "candidates3"])
def test_a_sweep_skips_no_budget_at_which_the_plan_changes(name):
    offers = offers_of(name)
    swept = {plan.budget: plan.entries for plan in plans_from(offers, 64, None)}
    latest = None
    for budget in range(64, 1500):
        latest = swept.get(budget, latest)
        assert Plan(offers, budget, None).entries == latest, budget
    assert len(swept) < 200


@cases("ledger")
def test_ledgers(given, expected):
    ledger = Ledger(given["turn"], given["entries"])
    assert sorted(ledger.cooling(given["dedup_turns"])) == sorted(expected["cooled"])
    assert as_file(ledger.after(given["served"], given["dedup_turns"])) == expected["file"]


@cases("digest.normalise")
def test_digests(given, expected):
    assert check_reply(given["raw"], given["valid_uris"], given["max_bullets"]).text == expected


@cases("plugin.quotas")
def test_plugin_quotas(given, expected):
    assert plugin_quotas(given["limit"]) == expected


@cases("bot.format")
def test_the_bots_blocks(given, expected):
    fixture = FIXTURES[given["fixture"]]
    found = [Recalled(**hit, content=fixture["contents"].get(hit["uri"], "")) for hit in fixture["hits"]]
    above = [memory for memory in found if memory.score >= 0.1]  # find has applied this before the bot sees a hit
    assert grouped(fill(above, given["mode"], given["max_chars"], "0.5"), hint=lambda kind: "") == expected


@cases("bot.links")
def test_the_bots_links(given, expected):
    assert linked_experiences(**given) == expected
