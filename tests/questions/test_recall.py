import shutil
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from ovtui.catalog.vectors import vectors_of
from ovtui.errors import CannotAnswer
from ovtui.formats.index_rows import Collection
from ovtui.formats.records import IndexRecord
from ovtui.questions.recall import variations
from ovtui.questions.recall.answer import recall, why
from ovtui.questions.recall.simulating import assemble
from ovtui.rules.recall.asking import Ask, BotSettings, Caller, Planned
from ovtui.rules.recall.remedies import applied
from ovtui.rules.recall.request import Request
from ovtui.selection import Selection
from tests.indexing import indexed_world
from tests.oracle.embedding import embed
from tests.support import EDITOR, MIRA, SAMPLE, on_disk, open_world, plant

QUESTION = "Which editor does Mira use?"
NOW = datetime(2026, 12, 1, tzinfo=UTC)
RAMSHOLM = f"{MIRA}/memories/entities/place/ramsholm.md"
CASE = f"{MIRA}/memories/cases/fix_timezone_offset.md"
TRIAGE = f"{MIRA}/memories/experiences/timezone_bug_triage.md"
TOMAS = f"{MIRA}/peers/tomas/memories/preferences/tomas/warnings.md"
SKILL = f"{MIRA}/skills/release-checklist"


def asking(query=QUESTION, peer=None, consumer="api", **body):
    request = Request.parse({"query": query, **body})
    return Ask(Caller("default", "mira", peer), request, consumer, (tuple(embed(query)),), now=NOW)


def verdict(world, ask, uri):
    return why(world, ask, Selection("default", uri))


def served(world, ask):
    result = recall(world, ask).result
    groups = ["entries"] if "entries" in result else ["memories", "resources", "skills"]
    return [entry["uri"] for group in groups for entry in result[group]]


def note(name, vector, text=None, **fields):
    uri = name if "://" in name else f"{MIRA}/memories/entities/{name}.md"
    kind = "memory" if "/memories/" in uri else "resource"
    record = {"account_id": "default", "uri": uri, "level": 2, "context_type": kind, "abstract": text or name}
    return record | {"vector": vector, **fields}


def world_of(folder, *records, **more):
    return indexed_world(folder, records, {record["uri"]: record["abstract"] for record in records}, **more)


def towards(vector, consumer="api", **body):
    return Ask(Caller("default", "mira"), Request.parse(body), consumer, (vector,))


@pytest.mark.parametrize(
    ("ask", "uri", "reason", "advice"),
    [
        (asking(), EDITOR, "served", None),
        (asking(), f"{MIRA}/sessions/kickoff/messages.jsonl", "not_indexed", None),
        (asking(peer="solveig", peer_scope="actor"), TOMAS, "out_of_scope", "needs peer_scope all"),
        (asking(context_type="skill"), EDITOR, "out_of_scope", "needs no context_type"),
        (asking("Mira profile"), f"{MIRA}/memories/profile.md", "never_recalled", None),
        (asking(), f"{MIRA}/memories/.abstract.md", "never_recalled", None),
        (asking("fix timezone offset", purpose="chat"), CASE, "never_recalled", "needs no purpose"),
        (asking(quotas={"events": 1}), EDITOR, "never_recalled", "needs a quota of 1 for preferences"),
        (asking(exclude_uris=[EDITOR], score_threshold=0.99), EDITOR, "excluded", f"needs {EDITOR} not excluded"),
        (
            asking("Ramsholm", session_id="quick-questions", dedup_turns=3),
            RAMSHOLM,
            "cooling_down",
            "free again in 3 messages",
        ),
        (asking(score_threshold=0.99), EDITOR, "below_threshold", "needs score_threshold 0."),
        (asking(limit=1), EDITOR, "outranked", "needs limit "),
        (asking("release checklist"), f"{SKILL}/.overview.md", "served", None),
    ],
)
def test_the_first_reason_that_applies_is_given(world, ask, uri, reason, advice):
    found = verdict(world, ask, uri)
    assert found.reason == reason
    assert found.changes[0].description.startswith(advice) if advice else not found.changes


requests = st.fixed_dictionaries(
    {},
    optional={
        "limit": st.integers(1, 12),
        "score_threshold": st.sampled_from([0.58, 0.65, 0.9]),
        "context_type": st.sampled_from(["memory", "resource"]),
        "since": st.just("2026-11-01"),
        "events_time_decay_protection": st.just("2d"),
        "max_tokens": st.integers(64, 400),
        "purpose": st.sampled_from(["chat", "coding"]),
        "quotas": st.just({"events": 2, "entities": 1}),
        "exclude_uris": st.just([f"{MIRA}/memories/entities", EDITOR]),
        "peer_scope": st.just("actor"),
        "session_id": st.just("quick-questions"),
        "dedup_turns": st.just(5),
    },
)


@settings(max_examples=80)
@given(
    requests,
    st.sampled_from([QUESTION, "storm gauge outage", "berthing limit at Ramsholm"]),
    st.sampled_from([None, "tomas"]),
    st.sampled_from(["api", "api", "find"]),
    st.data(),
)
def test_the_suggested_changes_get_the_file_served(world, body, query, peer, consumer, data):
    ask = asking(query, peer, consumer, **body)
    files = sorted(record.uri for record in world.rows(IndexRecord, account="default", level=2))
    uri = data.draw(st.sampled_from([uri for uri in files if "/skills/" not in uri and "/profile.md" not in uri]))
    found = verdict(world, ask, uri)
    assert (found.reason == "served") == (uri in served(world, ask))
    assert uri in served(world, applied(found.changes, ask))


def test_every_candidate_has_the_fate_that_why_gives(world):
    ask = asking(purpose="chat", max_tokens=150, session_id="quick-questions", dedup_turns=5, score_threshold=0.59)
    answer = recall(world, ask)
    assert {"served", "over_budget", "cooling_down", "below_threshold"} <= {fate.fate for fate in answer.candidates}
    assert [fate.uri for fate in answer.candidates if fate.fate == "served"] == served(world, ask)
    assert all(verdict(world, ask, fate.uri).reason == fate.fate for fate in answer.candidates)


@pytest.mark.parametrize(("name", "least", "fate"), [("max_tokens", 64, "over_budget"), ("limit", 1, "outranked")])
def test_no_smaller_change_would_do(world, name, least, fate):
    ask = asking(**{name: least})
    uri = [candidate.uri for candidate in recall(world, ask).candidates if candidate.fate == fate][4]
    (change,) = verdict(world, ask, uri).changes
    assert change.setting == name
    assert not any(uri in served(world, asking(**{name: value})) for value in range(least, change.value))


def test_a_bare_uri_is_told_the_budget_that_gives_it_text(world):
    def detail(ask):
        return next(entry.detail for entry in assemble(world, ask).plan.entries if entry.uri == EDITOR)

    ask = asking(max_tokens=200)
    (change,) = verdict(world, ask, EDITOR).changes
    assert (detail(asking(max_tokens=change.value - 1)), detail(change.applied_to(ask))) == ("uri", "abstract")


def test_a_repeated_text_is_a_duplicate_of_the_better_one(tmp_path):
    first, second = note("first", [1, 0], "Same."), note("second", [1, 0.2], "Same.")
    world = world_of(tmp_path, first, second)
    found = verdict(world, towards((1, 0)), second["uri"])
    assert (found.reason, found.changes[0].value) == ("duplicate", [first["uri"]])


def test_words_never_prove_that_a_file_is_too_far_down(world):
    ask = replace(asking(limit=1, score_threshold=0.99), vectors=())
    answer = recall(world, ask)
    assert answer.ranking == "lexical" and answer.result["entries"]
    assert not {"below_threshold", "outranked"} & {fate.fate for fate in answer.candidates}
    assert verdict(world, ask, RAMSHOLM).reason == "unknown"


def test_words_find_chinese_and_inflected_forms(world):
    wei = Ask(Caller("default", "wei"), Request(query="离线缓存"))
    assert any("确定离线缓存方案" in uri for uri in served(world, wei)[:2])
    assert served(world, Ask(Caller("default", "mira"), Request(query="editing in emacs")))[0] == EDITOR


def test_with_no_index_the_files_stand_in(workspace):
    shutil.rmtree(workspace / "vectordb")
    answer = recall(open_world(workspace), asking("Emacs and Magit"))
    assert (answer.ranking, answer.result["entries"][0]["uri"]) == ("lexical", EDITOR)
    assert "no index" in answer.notes[0]


def test_stale_and_deleted_files_are_served_with_a_warning(workspace):
    assert not recall(open_world(SAMPLE), asking(limit=200, max_tokens=32_000, detail="abstract")).warnings.get(EDITOR)
    plant(workspace, EDITOR, "- Edits code in Helix.")
    on_disk(workspace, RAMSHOLM).unlink()
    answer = recall(open_world(workspace), asking("Emacs Ramsholm", limit=30, max_tokens=9000))
    assert "Emacs" in answer.result["rendered"] and "Helix" not in answer.result["rendered"]
    assert "has changed" in answer.warnings[EDITOR] and "is gone" in answer.warnings[RAMSHOLM]


def test_a_derived_world_shares_the_vectors_and_loses_its_unindexed_records(world):
    label = world.row(IndexRecord, account="default", uri=EDITOR).label
    without = world.edited({("default", EDITOR): None}, [label])
    like = Ask(Caller("default", "mira"), like=EDITOR)
    assert served(world, like)[:3] == [EDITOR, *served(without, like)[:2]]
    assert vectors_of(without.index) is vectors_of(world.index)
    assert verdict(without, like, EDITOR).reason == "not_indexed"


def test_another_budget_does_not_gather_again(world):
    assert assemble(world, asking(max_tokens=100)).gathering is assemble(world, asking(detail="full")).gathering


def test_access_lists_are_honoured_for_the_groups_named(tmp_path):
    def shared(name, **acl):
        return note(f"viking://resources/{name}", [1, 0], **acl)

    world = world_of(
        tmp_path,
        shared("open"),
        shared("mine", acl_mode="restricted", acl_direct_grants=["7:user:mira"]),
        shared("crew", acl_mode="inherit", acl_inherited_grants=["1:group:crew"]),
        shared("cut-off", acl_mode="restricted", acl_inherited_grants=["1:group:crew", "1:user:*"]),
    )
    ask = towards((1, 0), "find")

    def names(**caller):
        return {uri.rpartition("/")[2] for uri in served(world, replace(ask, caller=replace(ask.caller, **caller)))}

    assert names() == {"open", "mine"}
    assert names(groups=("crew",)) == {"open", "mine", "crew"}
    assert names(role="admin") == names(ignores_acl=True) == {"open", "mine", "crew", "cut-off"}
    assert verdict(world, ask, "viking://resources/crew").changes[0].value == ("crew",)
    plant(tmp_path, "viking://_system/setting.json", {"acl": {"enabled": False}})
    assert "cut-off" in names()


def test_l2_scores_fall_with_the_squared_distance(tmp_path):
    world = world_of(tmp_path, note("near", [1, 0.5]), note("far", [-1, 0]), collection=Collection(distance="l2"))
    hits = recall(world, towards((1, 0), "find", score_threshold=-9)).result["memories"]
    assert [hit["score"] for hit in hits] == pytest.approx([0.75, -3], abs=0.01)


def test_a_damaged_vector_costs_only_its_record(tmp_path):
    whole, cut = note("whole", [1, 0]), note("cut", [1])
    world = world_of(tmp_path, whole, cut, collection=Collection(dimension=2))
    assert served(world, towards((1, 0))) == [whole["uri"]]
    assert verdict(world, towards((1, 0)), cut["uri"]).reason == "not_indexed"


def test_the_planners_queries_replace_the_raw_one_in_a_list_and_repeat_hits(tmp_path):
    memory, manual = note("memory", [1, 0]), note("viking://resources/manual", [0, 1])
    ask = replace(
        towards((1, 0), "find", query="raw", limit=1),
        planned=(Planned("a"), Planned("b", "memory"), Planned("c")),
        vectors=((1, 0), (0, 1), (0, 1)),
    )
    assert served(world_of(tmp_path, memory, manual), ask) == [memory["uri"], memory["uri"], manual["uri"]]


def test_a_filter_alone_lists_every_match(world):
    ask = Ask(Caller("default", "mira"), Request(tags=("memory_type=events",), limit=1), "find")
    tagged = {r.uri for r in world.rows(IndexRecord, user="mira") if "memory_type=events" in r.search_tags}
    assert len(tagged) > 1 and set(served(world, ask)) == tagged


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"max_tokens": 63}, "max_tokens"),
        ({"budget": 5}, "unknown field"),
        ({"quotas": {"cases": 1}}, "quotas has no 'cases'"),
        ({"tags": ["plain"]}, "KEY=VALUE"),
        ({"since": "last spring"}, "not an ISO time"),
        ({"since": "99999999w"}, "not an ISO time"),
        ({"filter": {"op": "must"}}, "malformed"),
        ({"filter": {"op": "must", "field": "colour", "conds": [1]}}, "no field 'colour'"),
        ({"target_uri": "viking://resources"}, "only for a list"),
    ],
)
def test_what_the_server_refuses_is_refused(world, body, cause):
    with pytest.raises(CannotAnswer, match=cause):
        recall(world, asking(**body))


def test_later_turns_cool_what_was_served_and_free_it_again(world):
    first, second, third, fourth = (
        {fate.uri for fate in turn.served} for turn in variations.turns(world, asking(limit=2, dedup_turns=5), 4)
    )
    assert first and not first & second and not (first | second) & third
    assert fourth == first  # six messages after it was served


def test_a_reply_of_nothing_relevant_cools_nothing(world):
    ask = replace(asking(session_id="kickoff", dedup_turns=5), reply=" no_relevant_memory\n")
    assert recall(world, ask).block == "" and recall(world, ask).result["entries"]
    assert served(world, variations.next_turn(world, ask)) == served(world, ask)


def test_a_digest_check_says_why_bullets_go_and_doubts_unsupported_ones(world):
    reply = f"""Here you are:
    - Mira edits code in Emacs {EDITOR}
    * Mira keeps tropical parrots {EDITOR}
    - Formats on save {EDITOR}.
    - Invented viking://resources/nothing
    - {"long " * 100} {EDITOR}
    - Uncited"""
    check = variations.check_digest(world, replace(asking(), reply=reply))
    prose, true, doubtful, stop, stray, long, bare = check.bullets
    assert (true.flaw, true.is_doubtful, doubtful.flaw, doubtful.is_doubtful) == (None, False, None, True)
    assert "Emacs" in true.sources[0].text
    assert (prose.flaw, bare.flaw) == ("not a bullet", "cites nothing")
    assert "'.'" in stop.flaw and "not served" in stray.flaw and "cut at 500" in long.flaw


def test_a_sweep_names_the_budget_at_which_each_tier_starts(world):
    def tier_at(budget, uri):
        return {e.uri: e.detail for e in assemble(world, asking(max_tokens=budget)).plan.entries}.get(uri)

    steps = [(g.uri, *step) for g in variations.sweep(world, asking()).entries for step in g.first.items()]
    assert {tier for _, tier, _ in steps} == {"uri", "abstract", "overview", "full"}
    for uri, tier, budget in steps:
        assert tier_at(budget, uri) == tier and (budget == 64 or tier_at(budget - 1, uri) != tier)


def test_the_bot_searches_only_the_senders_memories(world):
    ask = asking("warnings", "tomas", "bot")
    assert {fate.uri.split("/")[5] for fate in recall(world, ask).candidates if fate.fate == "served"} == {"tomas"}
    assert verdict(world, ask, EDITOR).reason == "out_of_scope"


def test_an_experience_that_does_not_fit_still_counts_as_recalled(workspace):
    short = f"{MIRA}/memories/experiences/short.md"
    plant(workspace, short, "Check the clock.")
    plant(workspace, CASE, "## Linked Experiences\n- timezone_bug_triage\n- short\n")
    world, ask = open_world(workspace), replace(asking(consumer="bot"), bot=BotSettings(case=CASE, reminder_chars=250))
    result = recall(world, ask).result
    assert result["recalled"] == [TRIAGE, short]
    assert "Check the clock." in result["reminder"] and TRIAGE not in result["reminder"]
    found = verdict(world, ask, TRIAGE)
    assert found.reason == "over_budget" and TRIAGE in recall(world, applied(found.changes, ask)).result["reminder"]
