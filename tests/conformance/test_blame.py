"""Blame and lineage against what the scenarios scripted."""

from pathlib import Path

import pytest

from ovtui.questions.lineage import lineage
from ovtui.rules.lineage.model import USE, Edge, selection_of
from ovtui.selection import Selection
from tests.conformance.blame_fit import examples, fit
from tests.conformance.blame_score import BASELINES, HELD_OUT, TUNED_ON, cases, pooled, tables

GUIDE = Path(__file__).parents[2] / "docs" / "guides" / "blame.md"
ODILE = "viking://user/odile"


@pytest.fixture(
    scope="module", params=["story-0.5.2", "story-0.4.16", "bakery-0.5.2", "oncall-0.5.2", "renovation-0.5.2"]
)
def scenario(request, recording):
    return recording(request.param)


@pytest.fixture(scope="module")
def bakery(recording):
    return recording("bakery-0.5.2")


@pytest.mark.parametrize(
    ("names", "release"), [(["story"], "0.5.2"), (["story"], "0.4.16"), (TUNED_ON, "0.5.2"), (HELD_OUT, "0.5.2")]
)
def test_blame_is_accurate_and_beats_the_baselines(recording, names, release):
    share = {name: right / total for name, (right, total) in pooled(recording, names, release).items() if total}
    assert share["Right archive"] >= 0.95
    assert share["Offers a message"] >= 0.85
    assert share["First message is a cause"] >= 0.90
    assert share["No message for a heading, template or hand edit"] == 1
    assert share["Offers a message"] * share["First message is a cause"] > max(share[name] for name in BASELINES)


def test_the_guide_has_the_current_figures(recording):
    for table in tables(recording):
        assert table in GUIDE.read_text(encoding="utf-8")


def test_weights_fitted_to_one_scenario_carry_over_to_another(recording):
    taught, tried = (list(examples(recording(f"{name}-0.5.2"))) for name in ("touring", "fieldwork"))
    weights = fit(taught)
    outcomes = [outcome for example in tried for outcome in example.offers(*weights)]
    assert outcomes.count(True) > 0.7 * len(outcomes) > 50


def test_ranges_name_the_chunks_that_the_server_quoted(scenario):
    quotes = [case.blamed for case in cases(scenario) if case.kind == "quote"]
    assert len(quotes) > 5
    assert {(line.verdict, line.messages[0].evidence) for line in quotes} == {("quoted", "derived")}


def test_facts_that_only_the_assistant_gave_are_marked(bakery):
    marked = " ".join(case.blamed.text for case in cases(bakery) if case.blamed.verdict == "assistant_only")
    for fact in ("taxed at 6%", "HE-2240", "descaling", "birth leave"):
        assert fact in marked
    assert "Friday at 12:00" not in marked  # the assistant only repeated it


def test_every_scripted_write_is_an_edge(scenario):
    edges = {(edge.account, edge.from_uri, edge.to_uri) for edge in scenario.world.rows(Edge)}
    writes = {
        (memory["account"], version["archive_uri"], memory["uri"])
        for memory in scenario.truth["memories"]
        for version in memory["history"]
        if version["scripted"] and version["body"]
    }
    assert len(writes) > 25
    assert writes <= edges


@pytest.mark.parametrize("name", ["story-0.5.2", "bakery-0.5.2"])
def test_an_edge_is_found_from_both_its_ends_and_is_in_the_table(recording, name):
    world = recording(name).world
    rows = world.rows(Edge)
    sample = {(edge.kind, edge.evidence): edge for edge in rows}.values()
    assert len(sample) > 12
    for edge in sample:
        for end in (edge.from_uri, edge.to_uri):
            found = lineage(world, selection_of(edge.account, end), 1).edges
            assert edge in found
            # The table has no blamed lines, and there a use always leads to the session.
            assert {own for own in found if own.kind not in ("said", *USE)} <= set(rows)


def test_an_experience_shows_the_failed_run_behind_it_and_the_run_that_read_it(bakery):
    experience = f"{ODILE}/memories/experiences/mill_portal_orders.md"
    found = lineage(bakery.world, Selection("default", experience))
    outcomes = {node.uri: node.outcome for node in found.nodes}
    assert sorted(outcomes[edge.from_uri] for edge in found.edges if edge.kind == "taught") == ["failure", "success"]
    assert [(outcomes[edge.to_uri], edge.evidence) for edge in found.edges if edge.kind == "used_in"] == [
        ("success", "recorded")
    ]


def test_a_session_shows_what_it_read_and_was_handed_but_not_a_failed_read(bakery):
    found = lineage(bakery.world, Selection("default", f"{ODILE}/sessions/flour-order-again"), 1)
    assert {(edge.kind, edge.from_uri.rpartition("/")[2]) for edge in found.edges if edge.to_uri == found.uri} == {
        ("read_in", "mill_portal_orders.md"),
        ("injected_in", "molen_de_reiger.md"),
    }
