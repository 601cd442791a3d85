import json
import os
import shutil
import zlib
from dataclasses import replace

import pytest
from dulwich.index import commit_tree
from dulwich.object_store import DiskObjectStore, iter_tree_contents
from dulwich.objects import Blob, Commit

from ovtui.catalog.derived.git_snapshots import GitSnapshot
from ovtui.formats.records import Problem
from ovtui.questions.history import timeline
from ovtui.questions.selection import resolve
from ovtui.scope import Scope
from ovtui.selection import Selection
from ovtui.sources.git import Repository
from tests.support import EDITOR, SAMPLE, open_world

EDITOR_PATH = EDITOR.removeprefix("viking://")


def take_snapshot(workspace, files, time=1_798_000_000):
    """One more commit, with these files written or (`None`) removed."""
    folder = workspace / ".ovgit/default"
    store, branch = DiskObjectStore(str(folder / "objects")), folder / "refs/heads/main"
    parent = branch.read_bytes().strip()
    blobs = {entry.path: entry.sha for entry in iter_tree_contents(store, store[parent].tree)}
    for path, data in files.items():
        blobs.pop(path.encode(), None)
        if data is not None:
            store.add_object(blob := Blob.from_string(data))
            blobs[path.encode()] = blob.id
    commit = Commit()
    commit.tree = commit_tree(store, [(path, blob, 0o100644) for path, blob in blobs.items()])
    commit.parents, commit.message, commit.author, commit.committer = [parent], b"Test", b"t <t@t>", b"t <t@t>"
    commit.author_time, commit.commit_time, commit.author_timezone, commit.commit_timezone = time, time, 0, 0
    store.add_object(commit)
    branch.write_bytes(commit.id)
    return commit.id.decode()


def test_the_table_lists_the_snapshots_that_were_asked_for_and_the_automatic_ones(story):
    rows = story.world.rows(GitSnapshot)
    asked = [step["at"] for step in story.truth["steps"] if step["action"] == "snapshot"]
    assert [row.time.isoformat() for row in rows if row.author == "mira"] == asked
    assert [row.memories for row in rows if row.author == "viking-bot"] == [1, 1]
    assert [row.parent for row in rows] == [None, *(row.id for row in rows[:-1])]


def test_credentials_in_a_snapshot_are_hidden(workspace):
    path = "user/mira/privacy/skill/deploy/current.json"
    head = take_snapshot(workspace, {path: b'{"version": 3, "values": {"token": "hunter2"}}'})
    repository = Repository(workspace / ".ovgit", "default")
    data = repository.read(path, repository.find(repository.commit(head).tree, path))
    assert b"hunter2" not in data
    assert b'"version": 3' in data


def test_a_memory_that_only_snapshots_had_keeps_its_history_and_a_refresh_sees_new_ones(workspace):
    world, path = open_world(workspace), "user/mira/memories/preferences/mira/fleeting.md"
    assert len(world.rows(GitSnapshot)) == 6
    take_snapshot(workspace, {path: b"Soon forgotten"})
    take_snapshot(workspace, {path: None}, 1_798_000_060)
    refreshed = replace(world)
    revisions = timeline(refreshed, resolve(refreshed, Scope(), "fleeting")).revisions
    assert [(r.body, r.author, r.time.timestamp()) for r in revisions] == [
        ("Soon forgotten", "snapshot", 1_798_000_000),
        (None, "snapshot", 1_798_000_060),
    ]
    assert not timeline(world, Selection("default", f"viking://{path}")).revisions


def replace_with_fifo(path):
    path.unlink()
    os.mkfifo(path)


def replace_with_link(path):
    path.symlink_to(shutil.move(path, path.parents[5] / "outside"))


DAMAGES = {
    "missing": lambda path: path.unlink(),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:20]),
    "another object": lambda path: path.write_bytes(zlib.compress(b"blob 1\0x")),
    "a FIFO": replace_with_fifo,
    "a link": replace_with_link,
}


@pytest.mark.parametrize(
    ("kind", "damage"), [("commit", "missing"), ("tree", "cut short"), *(("blob", d) for d in DAMAGES)]
)
def test_a_damaged_object_is_one_problem_and_the_rest_still_answers(workspace, kind, damage):
    repository = Repository(SAMPLE / ".ovgit", "default")
    first = list(repository.commits())[-1]
    name = {"commit": first.id, "tree": first.tree, "blob": repository.find(first.tree, EDITOR_PATH)}[kind]
    path = workspace / ".ovgit/default/objects" / name[:2] / name[2:]
    path.chmod(0o644)
    DAMAGES[damage](path)
    world = open_world(workspace)
    assert [problem.path for problem in world.rows(Problem)] == [".ovgit/default"]
    assert [len(revision.archives) for revision in timeline(world, Selection("default", EDITOR)).revisions] == [1, 1, 1]


def test_a_branch_that_holds_no_id_is_a_problem(workspace):
    (workspace / ".ovgit/default/refs/heads/main").write_text("ref: ../../../../ov.conf")
    world = open_world(workspace)
    assert [problem.message for problem in world.rows(Problem)] == ["refs/heads/main does not hold a commit id"]
    assert not world.rows(GitSnapshot)


def test_snapshots_are_found_where_the_workspaces_own_config_moved_them(workspace, tmp_path, monkeypatch):
    moved, config = (workspace / ".ovgit").rename(tmp_path / "history"), tmp_path / "settings.json"
    git = {"local": {"base_dir": str(moved)}}
    config.write_text(json.dumps({"storage": {"workspace": str(workspace)}, "git": git}))
    assert not open_world(workspace).rows(GitSnapshot)
    assert len(open_world(config).rows(GitSnapshot)) == 6
    assert open_world(f"{config}@main").text("default", EDITOR)
    monkeypatch.setenv("OPENVIKING_CONFIG_FILE", str(config))
    assert len(open_world(workspace).rows(GitSnapshot)) == 6
    config.write_text(json.dumps({"storage": {"workspace": str(tmp_path / "another")}, "git": git}))
    assert not open_world(workspace).rows(GitSnapshot)
