"""What holds of any session, whatever its files and the budget."""

from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from ovtui.rules.context.messages import costed, normalised, total
from ovtui.rules.context.omissions import OVERVIEW, omissions
from ovtui.rules.context.planner import planner_view
from ovtui.rules.context.reconstruction import Gathered, reconstruct
from ovtui.rules.context.retention import Retention, plan
from ovtui.rules.context.stored import Log, StoredArchive, StoredSession
from ovtui.rules.context.timeline import Timeline
from ovtui.rules.tokens import cut, estimate

NOON = datetime(2026, 10, 5, 12, tzinfo=UTC)

texts = st.lists(st.sampled_from(["tide ", "gauge", "\n", "潮汐", "🌊", "a rather longer phrase. "]), max_size=8).map(
    "".join
)
parts = st.one_of(
    st.fixed_dictionaries({"text": texts}),
    st.fixed_dictionaries({"type": st.just("context"), "abstract": texts}),
    st.fixed_dictionaries(
        {"type": st.just("tool"), "tool_name": texts, "tool_output": texts},
        optional={"tool_input": st.fixed_dictionaries({"command": texts})},
    ),
)
bodies = st.fixed_dictionaries(
    {"role": st.sampled_from(["user", "assistant"]), "parts": st.lists(parts, max_size=3)},
    optional={"message_kind": st.sampled_from(["user_query", "tool_transport", "checkpoint"])},
)
budgets = st.integers(0, 150)


def message(name, **body):
    return costed(normalised({"id": name, "role": "user", "content": name, **body}))


def archive(number, messages, state="completed", **rest):
    return StoredArchive(f"viking://session/s/history/archive_{number:03}", number, state, Log(messages), **rest)


def ids(messages):
    return [found.id for found in messages]


@st.composite
def sessions(draw):
    said = [message(f"m{number}", **body) for number, body in enumerate(draw(st.lists(bodies, max_size=10)))]
    archives = []
    for number in range(1, draw(st.integers(0, 3)) + 1):
        size, copies = draw(st.integers(0, 3)), draw(st.integers(0, 1))
        state = draw(st.sampled_from(["completed", "completed", "failed", "pending", "reset"]))
        note = {
            "turn_anchor_message_id": f"m{draw(st.integers(0, 9))}",
            "source_message_ids": ["m0"],
            "abstract": "so far",
        }
        archives.append(
            archive(number, said[: size + copies], state, overview_file=draw(texts), meta={"checkpoints": [note]})
        )
        said = said[size:]
    return StoredSession(archives, Log(said))


@given(texts, budgets)
def test_a_cut_fits_and_leaves_alone_what_fits(text, budget):
    shortened = cut(text, budget // 10)
    assert estimate(shortened) <= budget // 10
    assert (shortened == text) == (estimate(text) <= budget // 10)


@given(sessions(), budgets)
def test_the_result_never_exceeds_the_budget(session, budget):
    result = reconstruct(Gathered(session, "0.5"), budget).result(NOON)
    recounted = total(map(costed, result["messages"])) + estimate(result["latest_archive_overview"])
    assert recounted == result["estimatedTokens"] <= budget


@given(sessions(), budgets)
def test_kept_plus_omitted_is_everything(session, budget):
    gathered = Gathered(session, "0.5")
    found = reconstruct(gathered, budget)
    omitted = ids(omissions(found))
    everything = ids(Timeline(session).transcript) + ids(filter(None, gathered.checkpoints.values()))
    assert sorted(ids(found.messages) + [name for name in omitted if name != OVERVIEW]) == sorted(everything)
    if gathered.overview:
        assert found.has_overview != (OVERVIEW in omitted)


@given(st.lists(bodies, max_size=8), st.integers(3, 30), budgets)
def test_the_overview_returns_at_the_first_budget_that_admits_it(live, size, budget):
    said = [message(f"m{number}", **body) for number, body in enumerate(live)]
    gathered = Gathered(StoredSession([archive(1, [], overview_file="word" * size)], Log(said)), "0.5")
    found = reconstruct(gathered, budget // 3)
    larger = range(found.budget + 1, found.whole_at + 1)
    tried = (one for one in larger if reconstruct(gathered, one).has_overview)
    assert found.overview_returns_at == (None if found.has_overview else next(tried))


@given(sessions())
def test_each_message_and_each_commit_is_one_step(session):
    timeline = Timeline(session)
    assert len(timeline.steps) == len(timeline.transcript) + len(session.archives)
    for step in timeline.steps:
        assert ids(Timeline(timeline.at(step.number)).transcript) == ids(timeline.transcript[: step.messages])


def test_a_commit_stays_pending_for_messages_dated_while_it_worked():
    said = [
        message(f"m{second}", created_at=(NOON + timedelta(seconds=second)).isoformat()) for second in (0, 5, 60, 70)
    ]
    done = archive(1, said[:1], committed_at=NOON, finished_at=NOON + timedelta(seconds=30))
    timeline = Timeline(StoredSession([done], Log(said[1:])))
    assert [timeline.at(step).archives[0].state for step in (2, 3, 4)] == ["pending", "pending", "completed"]


def test_plain_retention_keeps_the_last_messages():
    live = [message(name) for name in "abc"]
    kept = [
        ids(plan(live, one).retained) for one in (Retention(), Retention(keep=2), Retention(keep=9), Retention("reset"))
    ]
    assert kept == [[], ["b", "c"], ["a", "b", "c"], []]


def test_the_planner_gets_a_cut_overview_and_is_not_called_for_nothing():
    overview = planner_view("x" * 30_001, []).overview
    assert (len(overview), overview[29_984:]) == (30_000, "x\n...(truncated)")
    assert not planner_view("", []).is_called
