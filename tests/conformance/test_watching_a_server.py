"""A real server plays the story while it is watched. Set OPENVIKING_VENV, and run with `-m server`."""

import os
from pathlib import Path

import pytest

from ovtui.formats.records import IndexRecord, Problem
from tests.oracle.clock import StoryClock
from tests.oracle.model_server import ModelServer
from tests.oracle.play import Player
from tests.oracle.scenario import Scenario, step_time
from tests.oracle.server import WORKSPACE, Server
from tests.ports import free_pair
from tests.support import contents, open_world
from tests.watching import watching

STORY = Path(__file__).parents[1] / "oracle/scenarios/story.yaml"
ENDINGS = {"completed": "commit_completed", "failed": "commit_failed"}


@pytest.mark.server
def test_watching_a_server_play_the_story(tmp_path):
    server = Server(Path(os.environ["OPENVIKING_VENV"]), free_pair())
    scenario, workspace = Scenario.load(STORY, server.version), tmp_path / WORKSPACE
    clock = StoryClock(tmp_path, step_time(scenario.steps[0]))
    (workspace / "viking").mkdir(parents=True)
    problems = set()

    def note_problems(update):
        problems.update(update.world.rows(Problem))

    with watching(workspace, on_update=note_problems) as watched:
        with ModelServer(server.port + 1) as model, server.running(tmp_path, clock.environment) as client:
            # The player raises if any request or commit ends otherwise than the story says.
            truth = Player(scenario, client, model, clock, workspace, tmp_path / "exports").play().to_json()
        fresh = contents(open_world(workspace))
        watched.until(lambda: contents(watched.world) == fresh)
    (tmp_path / "events.txt").write_text("\n".join(map(repr, watched.events)), encoding="utf-8")

    assert truth["scripted_but_not_written"] == []
    assert problems == set()
    assert {event.kind for event in watched.events}.isdisjoint({"problem_found", "watch_stale", "watch_sweeping"})
    assert fresh[IndexRecord.table]
    assert watched.told("index_updated")

    steps = truth["steps"]
    said = [event.message_id for event in watched.told("message_added")]
    assert sorted(said) == sorted(name for step in steps for name in step.get("message_ids", []))
    commits = [step for step in steps if "archive_uri" in step]
    assert [event.uri for event in watched.told("commit_started")] == [step["archive_uri"] for step in commits]
    for step in commits:
        if ending := ENDINGS.get(step.get("archive_state", "completed")):
            assert len(watched.told(ending, step["archive_uri"])) == 1, step["step"]
    assert len(watched.told("recall_served")) == sum(step["action"] == "recall" for step in steps)
    snapshots = "\n".join(event.detail for event in watched.told("snapshot_taken"))
    assert all(step["request"]["message"] in snapshots for step in steps if step["action"] == "snapshot")

    told = [event for event in watched.events if event.subject == "memory"]
    bodies = {(event.account, event.uri, event.after) for event in told if event.kind != "memory_attributed"}
    bodies |= {(event.account, event.old_uri, None) for event in told}
    joined = {(uri, event.archive_uri) for event in told for uri in (event.uri, event.old_uri)}
    for file in truth["memories"]:
        for version in file["history"]:
            body = version["body"] and version["body"].strip()
            assert (file["account"], file["uri"], body) in bodies, (file["uri"], version["step"])
            if version["scripted"]:
                assert (file["uri"], version["archive_uri"]) in joined, (file["uri"], version["step"])
    renames = [step for step in steps if step["action"] == "move"]
    assert {step["request"]["to_uri"] for step in renames} <= {event.uri for event in watched.told("memory_renamed")}
