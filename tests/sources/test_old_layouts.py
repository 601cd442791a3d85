"""The sample, rearranged as servers before 0.4 laid it out."""

import json
import shutil

import pytest

from ovtui.formats.records import Archive, File, Memory, Problem, Session
from ovtui.sources.opening import open_source
from tests.sources.making import rows
from tests.support import EDITOR, MIRA, SAMPLE, ask, on_disk, open_world, plant

AGENT_TYPES = ("cases", "experiences", "trajectories")
# Where sessions, the user's memories and the agent's were, under `viking/`.
LAYOUTS = {
    "0.1": ("session", "user/memories", "agent/memories"),
    "0.2": ("default/session/mira", "default/user/mira/memories", "default/agent/0123456789ab/memories"),
    "0.3": ("default/session", "default/user/mira/memories", "default/agent/main/memories"),
}


@pytest.fixture(scope="module", params=LAYOUTS)
def old(request, tmp_path_factory):
    """Mira's files, with diffs that name no owner, in the root of an unrelated repository."""
    root = tmp_path_factory.mktemp("old")
    sessions, memories, agents = (root / "viking" / path for path in LAYOUTS[request.param])
    shutil.copytree(on_disk(SAMPLE, f"{MIRA}/sessions"), sessions)
    shutil.copytree(on_disk(SAMPLE, f"{MIRA}/memories"), memories)
    for name in AGENT_TYPES:
        shutil.move(memories / name, agents / name)
    for diff in sessions.rglob("memory_diff.json"):
        text = diff.read_text()
        for name in AGENT_TYPES:
            text = text.replace(f'"uri": "{MIRA}/memories/{name}', f'"uri": "viking://agent/memories/{name}')
        diff.write_text(text.replace(f'"uri": "{MIRA}/memories', '"uri": "viking://user/memories'))
    for path in (
        "viking/transactions/t1/journal.json",
        "viking/_system/x.json",
        "viking/backend_meta.json",
        "src/a.md",
    ):
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).touch()
    return root


@pytest.fixture(scope="module")
def mira():
    return open_world(SAMPLE, "default/mira")


def changed_bodies(world):
    changed = set(rows(world, "memory_changes", "uri"))
    return sorted(memory.body for memory in world.rows(Memory, peer=None) if (memory.uri,) in changed)


def test_everything_is_found_and_owned(old, mira):
    world = open_world(old)
    assert rows(world, "messages", "user", "id", "text") == rows(mira, "messages", "user", "id", "text")
    assert rows(world, "sessions", "user", "id") == rows(mira, "sessions", "user", "id")
    assert rows(world, "archives", "user", "number", "state") == rows(mira, "archives", "user", "number", "state")
    assert sorted(m.body for m in world.rows(Memory)) == sorted(m.body for m in mira.rows(Memory, peer=None))
    assert changed_bodies(world) == changed_bodies(mira)
    assert set(rows(world, "files", "account")) == {("default",)}
    assert not [file for file in world.rows(File) if "transactions" in file.uri]
    assert not world.rows(Problem)


def test_a_path_to_a_session_opens_it(old):
    source = open_source(str(next(old.rglob("tooling-cleanup"))))
    assert (source.workspace, source.start.kind) == (old, "session")


def test_questions_have_the_same_answers(old):
    for command, name, key in (("transcript", "tooling-cleanup", "messages"), ("show", "mira/editor.md", "body")):
        assert ask(command, name, workspace=old)[key] == ask(command, name)[key]
    bodies = [revision["body"] for revision in ask("log", "mira/editor.md", workspace=old)["revisions"]]
    assert len(bodies) > 1
    assert bodies[-1] == ask("show", EDITOR)["body"]


def test_a_session_that_was_migrated_counts_once(workspace, world):
    shutil.copytree(on_disk(workspace, f"{MIRA}/sessions/dispatch-desk"), on_disk(workspace, "session/dispatch-desk"))
    mixed = open_world(workspace)
    for table, column in (("sessions", "uri"), ("messages", "id"), ("memory_changes", "archive_uri")):
        assert rows(mixed, table, column) == rows(world, table, column)
    assert mixed.row(File, uri="viking://session/dispatch-desk/messages.jsonl").user == "mira"


def test_an_old_session_is_its_owners_alone(workspace):
    plant(workspace, "session/old/.meta.json", {"created_by_user_id": "wei"})
    plant(workspace, "session/old/history/archive_001/messages.jsonl", "")
    assert open_world(workspace, "default/wei").row(Archive, session_uri="viking://session/old").user == "wei"
    assert not open_world(workspace, "default/mira").row(Session, id="old")


def test_what_early_servers_left_out_is_no_problem(tmp_path):
    message = json.dumps({"id": "m1", "role": "user", "content": "Hello", "created_at": 1772359200.5})
    for uri, data in {
        "session/ana/s/messages.jsonl": message,
        "session/ana/s/history/archive_001/messages.jsonl": message,
        "session/ana/s/history/archive_002/messages.jsonl": "",
        "session/ana/s/history/archive_002/.failure-before-1f.json": "{}",
        "session/ana/s/history/archive_002/.done": "",
        "user/ana/memories/patterns/mem_1f.md": "No fields",
        "user/ana/memories/events/a.md": 'No version\n<!-- MEMORY_FIELDS {"ranges": [0, 1]} -->',
    }.items():
        plant(tmp_path, uri, data)
    world = open_world(tmp_path)
    assert rows(world, "archives", "number", "state", "meta") == [(1, "pending", None), (2, "completed", None)]
    assert rows(world, "memories", "memory_type", "version") == [("events", 1), ("patterns", 1)]
    assert [message["id"] for message in ask("transcript", "s", workspace=tmp_path)["messages"]] == ["m1"]
    assert not [found for found in ask("doctor", workspace=tmp_path)["findings"] if found["severity"] == "error"]
