"""After any changes on disk, a refresh gives what a fresh load gives."""

import os
import random
import shutil
import time
from itertools import pairwise

import pytest

from ovtui.catalog.cache import Cache
from ovtui.catalog.index import Index
from ovtui.catalog.index_refresh import bookmarked, reindexed
from ovtui.catalog.steady import SteadyTree
from ovtui.formats.records import Link, Memory, Message
from ovtui.formats.wholeness import looks_whole
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.index import LocalIndex
from ovtui.sources.opening import open_source
from ovtui.sources.survey import Survey
from tests.stores import Store, row
from tests.support import EDITOR, MIRA, SAMPLE, contents, on_disk, open_world, plant
from tests.watching import memory, shake, watching

FOLDER = "default/user/mira/memories/preferences/mira"
TREE = SAMPLE / "viking"


@pytest.mark.parametrize("seed", range(4))
def test_any_changes_refresh_to_a_fresh_load(workspace, seed):
    chance, world = random.Random(seed), open_world(workspace)
    survey = Survey(world.source)
    survey.begin(time.time_ns())
    for _ in range(2):
        settling = []
        for is_last in (False, False, False, True):
            shake(workspace, chance, 12)
            survey.look("", deep=True)
            touched = survey.take()
            for folder, name in settling:
                touched.setdefault(folder, set()).add(name)
            world, delta = world.refreshed(touched, lambda path: not is_last and chance.random() < 0.3)  # noqa: B023
            settling = delta.settling
        assert contents(world) == contents(open_world(workspace))


def test_the_same_holds_of_a_watched_workspace(workspace):
    chance = random.Random(7)
    with watching(workspace) as watched:
        for _ in range(12):
            shake(workspace, chance, 10)
            time.sleep(chance.random() / 10)
        fresh = contents(open_world(workspace))
        watched.until(lambda: contents(watched.world) == fresh)


def test_only_the_changed_memory_is_read_again(workspace):
    world = open_world(workspace)
    plant(workspace, EDITOR, memory("Helix."))
    new, delta = world.refreshed({FOLDER: {"editor.md"}})
    assert [(row.uri, row.body) for row in delta.after(Memory)] == [(EDITOR, "Helix.")]
    assert [row.uri for row in delta.before(Memory)] == [EDITOR]
    assert sum(new.shards[number] is not shard for number, shard in world.shards.items()) == 1


def test_a_false_hint_changes_nothing(world):
    touched = {FOLDER: None, "default/user/mira/sessions/tooling-cleanup": {"x"}, "default/nowhere": None, "..": None}
    assert world.refreshed(touched)[0] is world


def test_a_settling_file_keeps_its_rows_and_holds_up_no_neighbour(workspace):
    world = open_world(workspace)
    linked = world.rows(Link, account="default", user="mira")[0].memory_uri
    neighbour = f"{linked}.too.md"
    plant(workspace, linked, "")
    plant(workspace, neighbour, memory("New."))
    plant(workspace, f"{MIRA}/sessions/tooling-cleanup/messages.jsonl", "")
    folder = str(on_disk(workspace, linked).parent.relative_to(workspace / "viking"))
    touched = {folder: None, "default/user/mira/sessions/tooling-cleanup": None}
    found, _ = world.refreshed(touched, lambda path: not (workspace / "viking" / path).stat().st_size)
    assert found.row(Memory, uri=neighbour)
    assert found.rows(Memory, uri=linked) == world.rows(Memory, uri=linked)
    assert found.rows(Link, memory_uri=linked) == world.rows(Link, memory_uri=linked)
    assert len(found.rows(Message)) == len(world.rows(Message))


def _looks_whole(path, data):
    beside = lambda name: found.read_bytes() if (found := path.with_name(name)).exists() else None  # noqa: E731
    return looks_whole(path.relative_to(TREE).as_posix(), data, beside)


def test_whatever_the_server_finished_looks_whole():
    files = [path for path in TREE.glob("*/**/*") if path.is_file()]
    assert len(files) > 300
    assert [path for path in files if not _looks_whole(path, path.read_bytes())] == []


@pytest.mark.parametrize(
    "name",
    [
        "memories/preferences/mira/editor.md",
        "sessions/tooling-cleanup/messages.jsonl",
        "sessions/tooling-cleanup/.meta.json",
        "sessions/tooling-cleanup/history/archive_001/messages.jsonl",
        "sessions/tooling-cleanup/history/archive_001/memory_diff.json",
        "sessions/tooling-cleanup/history/archive_003/.done",
    ],
)
def test_no_beginning_of_a_file_looks_whole(name):
    path = on_disk(SAMPLE, f"{MIRA}/{name}")
    data = path.read_bytes().rstrip()
    ends = {0, *range(1, len(data), 7), *(n + 1 for n, byte in enumerate(data) if byte == ord("\n"))}
    assert [end for end in ends if _looks_whole(path, data[:end])] == []


def test_a_steady_tree_gives_the_last_good_copy(tmp_path):
    path = shutil.copytree(TREE / FOLDER, tmp_path / FOLDER) / "editor.md"
    tree = SteadyTree(DirectoryTree(tmp_path), lambda name: f"{tmp_path}/{name}")
    good = tree.read(f"{FOLDER}/editor.md")
    os.truncate(path, 20)
    assert tree.read(f"{FOLDER}/editor.md") == good
    path.write_text(memory("Helix."))
    assert tree.read(f"{FOLDER}/editor.md") == path.read_bytes()
    path.unlink()
    with pytest.raises(FileNotFoundError):
        tree.read(f"{FOLDER}/editor.md")


def _caught_up(source, last):
    """Fails unless that takes no whole read, and gives what one gives."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr(LocalIndex, "content")
        found = reindexed(source, last)
        latest = found.latest if found else last
        records, facts = latest.index.records, latest.index.facts
    fresh = Index(source, Cache())
    assert (records.sort_by("label"), facts) == (fresh.records.sort_by("label"), fresh.facts)
    return latest


def test_an_index_whose_log_grows_equals_a_fresh_read(workspace):
    log = next(workspace.glob("vectordb/*/store/*.log"))
    whole = log.read_bytes()
    ends = sorted(random.Random(1).sample(range(len(whole) // 8, len(whole)), 6))
    log.write_bytes(whole[: ends[0]])
    source = open_source(str(workspace))
    last, sizes = bookmarked(Index(source, Cache())), set()
    for start, end in pairwise([*ends, len(whole)]):
        with log.open("ab") as file:
            file.write(whole[start:end])
        last = _caught_up(source, last)
        sizes.add(last.index.records.num_rows)
    assert len(sizes) > 3
    assert reindexed(source, last) is None
    log.write_bytes(whole[: ends[0]])
    assert reindexed(source, last).latest.index.records == Index(source, Cache()).records


@pytest.mark.parametrize("seed", range(4))
def test_an_index_that_flushes_and_compacts_is_never_read_whole_again(tmp_path, seed):
    (tmp_path / "viking").mkdir()
    chance, store, expected = random.Random(seed), Store(tmp_path / "vectordb/context/store"), {}
    store.write(b"C99", row(99, {"uri": "/resources/constant"}, b""))
    store.write(b"C1", b"a row that cannot be read, until it is written again")
    source = open_source(str(tmp_path))
    last = bookmarked(Index(source, Cache()))
    for _ in range(40):
        for act in chance.choices(["put", "delete", "other", "flush", "compact"], [5, 3, 1, 2, 2], k=6):
            label = chance.randrange(1, 12)
            if act == "put":
                expected[label] = "x" * chance.randrange(9000)
                store.write(
                    b"C%d" % label, row(label, {"uri": f"/resources/{label}", "abstract": expected[label]}, b"")
                )
            elif act == "delete":
                expected.pop(label, None)
                store.write(b"C%d" % label, None)
            elif act == "other":
                store.write(b"D%d" % label, b"a delta")
            else:
                getattr(store, act)()
        last = _caught_up(source, last)
        assert {r["label"]: r["abstract"] for r in last.index.records.to_pylist()} == {99: "", **expected}
