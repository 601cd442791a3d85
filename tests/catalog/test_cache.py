import shutil
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from ovtui.catalog import cache, loader
from ovtui.catalog.loading import Loading, load
from ovtui.formats.records import IndexRecord, Memory
from ovtui.sources.opening import open_source
from tests.support import EDITOR, SAMPLE, contents, on_disk, open_world, plant


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache" / "ovtui"


@pytest.fixture
def settled(monkeypatch):
    """Files count as old the moment that they are written."""
    monkeypatch.setattr(cache, "_SETTLE_NS", -1)


def cached(home):
    return [path for path in home.rglob("*") if path.is_file()]


def cached_bytes(home):
    return b"".join(path.read_bytes() for path in cached(home))


def test_a_warm_load_parses_nothing_and_equals_a_cold_one(home, settled, monkeypatch):
    cold = contents(open_world(SAMPLE))
    monkeypatch.setattr(loader, "_build", None)
    assert contents(open_world(SAMPLE)) == cold


def test_a_narrowed_load_uses_the_cache_of_a_whole_one_and_leaves_it(home, settled, monkeypatch):
    alone = contents(open_world(SAMPLE, "default/wei"))
    whole = contents(open_world(SAMPLE))
    monkeypatch.setattr(loader, "_build", None)
    assert contents(open_world(SAMPLE, "default/wei")) == alone != whole
    assert contents(open_world(SAMPLE)) == whole


def test_a_narrowed_load_drops_its_owners_deleted_text(home, settled, workspace):
    path = plant(workspace, EDITOR.replace("mira/editor", "alone/note"), "the xyzzy phrase")
    open_world(workspace)
    shutil.rmtree(path.parent)
    assert not open_world(workspace, "default/mira").rows(Memory, body="the xyzzy phrase")
    assert b"xyzzy" not in cached_bytes(home)


def test_loader_processes_give_the_same_world(home, world):
    assert contents(load(open_source(str(SAMPLE)), loaders=3)) == contents(world)


def test_a_loader_that_dies_costs_nothing(home, world):
    loading = Loading(open_source(str(SAMPLE)), loaders=2)
    loading.cancel()
    assert contents(loading.world()) == contents(world)


def test_an_edit_of_the_same_size_is_seen(home, settled, workspace):
    open_world(workspace)
    path = on_disk(workspace, EDITOR)
    path.write_bytes(path.read_bytes().replace(b"Emacs", b"Helix"))
    assert "Helix" in open_world(workspace).row(Memory, uri=EDITOR).body


def test_deleted_text_leaves_at_the_next_load(home, settled, workspace):
    path = plant(workspace, EDITOR.replace("editor", "note"), "the xyzzy phrase")
    open_world(workspace)
    assert b"xyzzy" in cached_bytes(home)
    path.unlink()
    open_world(workspace)
    assert b"xyzzy" not in cached_bytes(home)


def test_a_file_just_written_is_not_cached(home, workspace, monkeypatch):
    monkeypatch.setattr(cache, "_SETTLE_NS", 10**12)
    plant(workspace, EDITOR, "the xyzzy phrase")
    assert open_world(workspace).row(Memory, uri=EDITOR).body == "the xyzzy phrase"
    assert b"xyzzy" not in cached_bytes(home)


@pytest.mark.parametrize("damage", [lambda d: b"", lambda d: d[: len(d) // 2], lambda d: d.replace(b"Emacs", b"Emucs")])
def test_a_corrupt_cache_rebuilds_itself(home, settled, world, damage):
    open_world(SAMPLE).table(IndexRecord.table)
    for path in cached(home):
        path.write_bytes(damage(path.read_bytes()))
    assert contents(open_world(SAMPLE)) == contents(world)


def test_an_unwritable_cache_is_skipped(home, settled, world):
    home.parent.write_text("a file stands where the folder would be")
    assert contents(open_world(SAMPLE)) == contents(world)


def test_the_cache_is_private(home, settled):
    open_world(SAMPLE)
    assert cached(home)
    assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in [home, *home.rglob("*")]} == {0}


def test_a_cache_folder_inside_the_workspace_is_not_used(workspace, settled, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(workspace / "viking" / "cache"))
    open_world(workspace)
    assert not (workspace / "viking" / "cache").exists()


def test_several_loads_share_a_cache(home, world):
    with ThreadPoolExecutor() as pool:
        worlds = list(pool.map(lambda _: load(open_source(str(SAMPLE)), loaders=1), range(3)))
    cache.clear_cache()
    assert [contents(found) for found in worlds] == [contents(world)] * 3
