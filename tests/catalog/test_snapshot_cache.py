import shutil

import pytest

from ovtui.catalog import cache
from ovtui.catalog.history import snapshots
from ovtui.formats.records import Problem
from ovtui.sources.git import Repository
from tests.sources.test_git import EDITOR_PATH, take_snapshot
from tests.support import open_world


@pytest.fixture
def run(workspace, monkeypatch):
    """Gives the world that a new process would have, with every file old enough to be cached."""
    monkeypatch.setattr(cache, "_SETTLE_NS", -1)

    def start():
        monkeypatch.setattr(snapshots, "_latest", {})
        return open_world(workspace)

    return start


def test_a_second_run_reads_no_object(run, monkeypatch):
    first = snapshots.logs(run())["default"]
    assert first.memories and first.all_damage == []
    monkeypatch.delattr(Repository, "_object")
    second = snapshots.logs(run())["default"]
    assert (second.commits, second.memories, second.diffs) == (first.commits, first.memories, first.diffs)
    assert second.all_damage == []


def test_a_new_snapshot_and_new_damage_are_seen(run, workspace):
    assert run().rows(Problem) == []
    head = take_snapshot(workspace, {EDITOR_PATH: b"Helix"})
    commit, blob = snapshots.logs(world := run())["default"].memories[EDITOR_PATH][-1]
    assert commit.id == head and world.rows(Problem) == []
    damaged = workspace / ".ovgit/default/objects" / blob[:2] / blob[2:]
    damaged.chmod(0o600)
    damaged.write_bytes(b"")
    assert [problem.message for problem in run().rows(Problem)] == [
        f"snapshot {head[:7]}: object {blob[:7]} is damaged"
    ]


def test_nothing_is_kept_of_a_repository_that_was_removed(run, workspace):
    snapshots.logs(world := run())
    assert world.index.cache.names("snapshot*")
    shutil.rmtree(workspace / ".ovgit")
    assert not run().index.cache.names("snapshot*")
