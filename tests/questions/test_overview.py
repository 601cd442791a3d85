import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovtui.catalog.sql import UserQuery
from ovtui.questions.doctor.findings import examine
from ovtui.questions.doctor.roster import chosen_checks
from ovtui.questions.overview.extraction import ModelChoice
from ovtui.questions.overview.figures import literal
from ovtui.questions.overview.summary import overview
from ovtui.render.charts import binned, columns
from ovtui.render.extraction import extraction_lines
from ovtui.render.layout import plain
from ovtui.render.overview import verdict_line
from ovtui.scope import Scope
from tests.questions.faults import DAY, archives, edited, memory, said
from tests.support import MIRA, SAMPLE, open_world, plant

TEMPLATES = "viking://system/memory/memory_templates"


def rows(world, sql):
    return UserQuery(world, sql).run()


def test_the_funnel_counts_what_the_recorder_saw(any_story):
    commits = [step for step in any_story.truth["steps"] if "archive_uri" in step]
    workspace = any_story.workspace
    funnel = {stage.name: stage.value for stage in overview(any_story.world, Scope()).counts.funnel}
    assert funnel["sessions"] == len(list(workspace.glob("viking/*/user/*/sessions/*/")))
    assert funnel["archives"] == len(list(workspace.glob("viking/**/archive_*/messages.jsonl"))) >= len(commits) - 1
    assert funnel["completed"] == funnel["archives"] - 3
    assert funnel["memories"] == sum(file["history"][-1]["body"] is not None for file in any_story.truth["memories"])


@pytest.mark.parametrize("scope", [Scope(), Scope("default", "mira")], ids=str)
def test_every_number_opens_the_rows_that_it_counts(world, scope):
    world = edited(world, {f"{MIRA}/memories/odd.md": memory("- Odd", memory_type="it's'; --\0")})
    found = overview(world, scope)
    stages = [*found.counts.funnel, found.indexed]
    lost = [figure for stage in stages for figure in stage.lost]
    for figure in (*stages, *lost, *found.counts.activity, *found.counts.memory_types):
        assert rows(world, figure.sql).num_rows == figure.value > 0, figure.name
    for figure in (*found.counts.disk, *found.counts.tokens):
        assert sum(rows(world, figure.sql).column(1).to_pylist()) == figure.value, figure.name
    for owner in found.owners:
        kinds = rows(world, owner.sql)["kind"].to_pylist()
        assert (kinds.count("session"), kinds.count("memory")) == (owner.sessions, owner.memories)
    for feature in found.extraction.features:
        assert rows(world, feature.sql).num_rows or not feature.is_on


@given(st.text(st.sampled_from("a'\"\\$;-\n\0é")))
def test_a_literal_is_its_text(world, text):
    assert rows(world, f"SELECT {literal(text)}").column(0).to_pylist() == [text]


def test_an_owner_has_the_last_write_of_those_inside_it(world):
    written = {(owner.user, owner.peer): owner.last_write for owner in overview(world, Scope("default")).owners}
    assert written["mira", "tomas"].date().isoformat() == "2026-11-09"
    assert written[None, None] == written["mira", None] > written["wei", None]
    assert written["default", None] is None


def test_an_old_layout_has_its_last_message_in_an_archive_and_no_findings(tmp_path):
    plant(tmp_path, "viking://session/ana/s1/messages.jsonl", "")
    plant(tmp_path, "viking://session/ana/s1/history/archive_001/messages.jsonl", said("Hello"))
    plant(tmp_path, "viking://user/ana/memories/profile.md", "Ana is a pilot.")
    world = open_world(tmp_path)
    assert overview(world, Scope()).counts.last_message.time == datetime.fromisoformat(DAY)
    assert examine(world, Scope(), chosen_checks()).groups == []


def test_the_first_numbers_need_neither_duckdb_nor_the_index():
    script = f"""
import sys
import ovtui.tui.panes.overview
from ovtui.catalog.loading import load
from ovtui.questions.overview.summary import overview_in_steps
from ovtui.scope import Scope
from ovtui.sources.opening import open_source
world = load(open_source({str(SAMPLE)!r}), loaders=0)
type(world.index).facts = type(world.index).records = None
print(next(overview_in_steps(world, Scope())).counts.funnel[0].value, "duckdb" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "13 False\n"


def test_what_governs_extraction_shows_names_and_differences_but_no_keys(world):
    credentials = [{"provider": "openai", "api_key": "hush-1"}, {"provider": "azure", "model": "spare", "ak": "hush-2"}]
    watch = {"to_uri": "viking://resources/gauge-api", "path": "https://u:hush-3@example.com/", "watch_interval": 60}
    fields = "fields:\n- name: content\n  description: The facts\n"
    edits = {
        "viking://_system/setting.json": {"vlm": {"model": "main", "credentials": credentials}},
        "viking://resources/.watch_tasks.json": {"tasks": [watch]},
        f"{TEMPLATES}/builtin/profile.yaml": f"description: Who the\n  user is\n{fields}",
        f"{TEMPLATES}/custom/profile.yaml": f"description: Who the user is\nstage: user\n{fields[:-1]}, dated\n",
        f"{TEMPLATES}/custom/soul.yaml": "description: Mine\n",
    }
    found = overview(edited(world, edits), Scope()).extraction
    assert found.models == [
        ModelChoice("default", "extraction", *names) for names in [("openai", "main"), ("azure", "spare")]
    ]
    shown = "".join(plain(extraction_lines(found)))
    assert "resources/gauge-api  every 60 min, never run" in shown
    assert "profile in default  +1 -1" in shown
    assert "- content.description: The facts\n+ content.description: The facts, dated" in shown
    assert "soul in default  the built-in one is not on disk" in shown
    assert "hush" not in shown + repr(found)


def test_features_follow_the_latest_commits(world):
    def features(world):
        return {feature.name: feature.is_on for feature in overview(world, Scope("default", "wei")).extraction.features}

    assert features(world)["working memory"] is True
    assert features(world)["tracing"] is None
    overviews = [
        uri for uri in world.table("files")["uri"].to_pylist() if "/wei/sessions/" in uri and "overview" in uri
    ]
    assert features(edited(world, dict.fromkeys(overviews)))["working memory"] is False


def test_the_verdict_says_what_is_so(world, tmp_path):
    def verdict(world, scope):
        return verdict_line(overview(world, scope), examine(world, scope, chosen_checks(["error"]))).text.plain

    (tmp_path / "viking/default").mkdir(parents=True)
    void = edited(world, archives("viking://user/void/sessions/s", range(1, 11)))
    assert verdict(world, Scope()) == "Working, but 2 commits failed, 1 is stuck"
    assert verdict(world, Scope("northlight")) == "Memory is working"
    assert verdict(void, Scope()) == "No memory is being written for void"
    assert verdict(open_world(tmp_path), Scope()) == "Nothing has been committed yet"
    assert verdict_line(overview(world, Scope("northlight")), None).text.plain == "Checking…"


@given(st.dictionaries(st.integers(0, 5000), st.integers(1, 10**6), min_size=1), st.integers(1, 90), st.integers(1, 3))
def test_a_chart_loses_no_count_and_hides_none(counts, width, height):
    points = [(datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=hour), n) for hour, n in sorted(counts.items())]
    bins = binned(points, points[0][0], points[-1][0], width)
    drawn = columns(bins, height, max(bins))
    assert sum(bins) == sum(counts.values())
    assert [cell != "·" for cell in drawn[-1]] == [number > 0 for number in bins]
    assert "█" in drawn[0] and len(drawn) == height
