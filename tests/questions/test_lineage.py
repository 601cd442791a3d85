import json

import pytest

from ovtui.errors import CannotAnswer
from ovtui.formats.records import Memory
from ovtui.questions.lineage import lineage, resolve_node
from ovtui.render.layout import plain
from ovtui.render.lineage import lineage_lines
from ovtui.render.mermaid import mermaid
from ovtui.render.words import short
from ovtui.scope import Scope
from ovtui.selection import Selection
from tests.support import MIRA, open_world, plant

RELEASE = f"{MIRA}/sessions/release-1-0"
LESSON = f"{MIRA}/memories/experiences/timezone_bug_triage.md"


def triples(world, typed):
    found = lineage(world, resolve_node(world, Scope(), typed))
    assert {end for edge in found.edges for end in (edge.from_uri, edge.to_uri)} <= {node.uri for node in found.nodes}
    return {f"{short(edge.from_uri)} {edge.kind} {short(edge.to_uri)} {edge.evidence}" for edge in found.edges}


def with_files(world, files):
    return world.edited({("default", uri): text and text.encode() for uri, text in files.items()})


def memory_file(**fields):
    return f"A note.\n\n<!-- MEMORY_FIELDS\n{json.dumps(fields)}\n-->"


def drawn(found, toggled=frozenset()):
    return "".join(plain(lineage_lines(found, toggled)[0]))


@pytest.mark.parametrize(
    ("typed", "edge"),
    [
        ("release-1-0", "experiences/timezone_bug_triage.md read_in release-1-0 derived"),
        ("system/postgres", "entities/system/postgres.md cited_in quick-questions recorded"),
        ("system/postgres", "entities/system/postgres.md served_in quick-questions recorded"),
        ("system/postgres", "tidewatch-kickoff#3 wrote entities/system/pg_main.md recorded"),
        ("pg_main", "entities/system/pg_main.md merged_into entities/system/postgres.md inferred"),
        ("潮汐通", "entities/产品/乘客应用.md renamed_to entities/产品/潮汐通.md inferred"),
        ("resources/gauge-api", "__openviking_resource_reason__#1 wrote entities/system/gauge_api.md recorded"),
        ("oncall-runbook", "resources/oncall-runbook mentioned_in events/2026/11/23/storm_gauge_outage.md recorded"),
        ("tide-tables-2025", "resources/tide-tables-2025 announced_in __openviking_resource_reason__#2 recorded"),
        ("scratch-lunch", "scratch-lunch#1 wrote preferences/mira/team_lunch.md recorded"),
    ],
)
def test_edges_that_the_story_made(world, typed, edge):
    assert edge in triples(world, typed)


def test_a_message_leads_to_the_event_whose_ranges_name_it(world):
    event = Selection("default", f"{MIRA}/memories/events/2026/10/26/forecast_hour_off.md")
    said = [edge for edge in lineage(world, event).edges if edge.kind == "said"]
    assert [edge.evidence for edge in said] == ["derived", "derived"]  # its ranges are "0,2"
    assert said[1] in lineage(world, resolve_node(world, Scope(), said[1].from_uri)).edges
    with pytest.raises(CannotAnswer, match="no message nope"):
        resolve_node(world, Scope(), "release-1-0", "nope")


def test_a_snapshot_remembers_what_taught_a_deleted_experience(world):
    runs = {edge.from_uri for edge in lineage(world, Selection("default", LESSON)).edges if edge.kind == "taught"}
    emptied = with_files(world, dict.fromkeys([LESSON, *runs]))
    assert len(runs) == 2
    assert {e.from_uri for e in lineage(emptied, Selection("default", LESSON)).edges if e.kind == "taught"} == runs


def test_a_task_record_ties_a_skill_to_its_archive(workspace):
    archive, skill = f"{RELEASE}/history/archive_001", f"{MIRA}/skills/release-checklist"
    task = {"task_id": "t", "task_type": "session_commit", "status": "completed"}
    task["result"] = {"archive_uri": archive, "session_skill_uris": [f"{skill}/SKILL.md"]}
    plant(workspace, "viking://_system/tasks/mira/t.json", task)
    planted = open_world(workspace)
    for end in (archive, skill):
        assert "release-1-0#1 extracted skills/release-checklist recorded" in triples(planted, end)


def test_a_read_in_a_trajectorys_archive_counts_without_the_index(world):
    run = f"{MIRA}/memories/trajectories/ship.md"
    planted = with_files(world, {run: memory_file(source_archive_uri=f"{RELEASE}/history/archive_001")})
    for end in (run, LESSON):
        assert "experiences/timezone_bug_triage.md used_in trajectories/ship.md derived" in triples(planted, end)
    assert "? outcome unknown" in drawn(lineage(planted, Selection("default", run)))


def test_cycles_dead_ends_and_wide_fans_are_drawn(world):
    folder = f"{MIRA}/memories/experiences"
    gone = [f"{MIRA}/memories/trajectories/run{number}.md" for number in range(20)]
    files = {
        f"{folder}/a.md": memory_file(source_trajectories=[f"{folder}/b.md"]),
        f"{folder}/b.md": memory_file(source_trajectories=[f"{folder}/a.md", *gone]),
    }
    found = lineage(with_files(world, files), Selection("default", f"{folder}/a.md"), 10)
    assert "↺ a cycle" in drawn(found)
    assert "▸ 16 more (taught)" in drawn(found)
    assert drawn(found, None).count("(gone)") == 20


def test_stored_text_is_no_mermaid_syntax(world):
    uri = f'{MIRA}/memories/entities/x"] --> y["<b>`%%{{init}}\x1b.md'
    diagram = list(mermaid(lineage(with_files(world, {uri: "A note."}), Selection("default", uri))))
    (node,) = [line for line in diagram if line.startswith("  n0[")]
    assert not set(node.removeprefix('  n0["').removesuffix('"]')) & set('"<>`%{}[]\x1b')


def test_a_trajectory_shows_its_outcome_beside_the_lines_learned_from_it(world):
    found = lineage(world, resolve_node(world, Scope(), "migrate_rows_to_utc_20261026080500_642a7bc8896b5cd7.md"))
    assert [lesson.text for lesson in found.lessons] == [
        "- Reproduce with a failing test, fix the writer, then migrate old rows to UTC.",
        "- A code fix is not finished until the stored data is repaired.",
    ]
    assert "Learned from trajectories/migrate_rows_to_utc… ✓ succeeded" in drawn(found)


def test_a_superseded_experience_leads_to_its_successor(world):
    successor, body = f"{MIRA}/memories/experiences/clocks.md", world.row(Memory, uri=LESSON).body
    operations = {
        "deletes": [{"uri": LESSON, "deleted_content": body}],
        "adds": [{"uri": successor, "after": "A note."}],
    }
    diff = json.dumps({"extracted_at": "2026-12-01T00:00:00+00:00", "operations": operations})
    files = {LESSON: None, successor: memory_file(), f"{RELEASE}/history/archive_009/memory_diff.json": diff}
    edges = triples(with_files(world, files), successor)
    assert "experiences/timezone_bug_triage.md superseded_by experiences/clocks.md inferred" in edges
    assert "dst-forecast-bug#1 wrote experiences/timezone_bug_triage.md recorded" in edges
