"""Packs, snapshots, encrypted workspaces and copies of a bucket hold what the workspace held."""

import json
import shutil
import struct
from functools import cache
from pathlib import Path

import pytest

from ovtui.catalog.cache import cache_home
from ovtui.catalog.loading import load
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats.ovpack import MADE_UP
from ovtui.formats.records import IndexRecord, Memory, Problem
from ovtui.scope import Scope
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.opening import open_source
from tests.sources import making
from tests.sources.making import files_under, rows
from tests.support import EDITOR, MIRA, SAMPLE, on_disk, open_world, ovtui, plant

CONTENT = {
    "memories": ("account", "uri", "body", "fields"),
    "messages": ("session_uri", "archive_uri", "id", "text"),
    "archives": ("uri", "state"),
    "memory_changes": ("uri", "archive_uri", "after"),
}


def content(world):
    return {table: rows(world, table, *columns) for table, columns in CONTENT.items()}


def test_a_backup_holds_the_default_account(any_story):
    backup, account = open_world(any_story.path / "exports/backup.ovpack"), open_world(any_story.workspace, "default")
    assert content(backup)["memories"] == content(account)["memories"]
    # The story goes on a little after the backup.
    kept, said = (set(rows(world, "messages", "session_uri", "id", "text")) for world in (backup, account))
    assert kept < said
    assert len(kept) > 0.9 * len(said)
    real = {(r.id, r.uri, r.level, r.abstract) for r in backup.rows(IndexRecord) if MADE_UP not in (r.extra or "")}
    assert len(real) > 90
    assert real <= set(rows(account, "index_records", "id", "uri", "level", "abstract"))
    assert "no vectors" in backup.source.notes[0]
    assert not backup.rows(Problem)


def test_an_export_has_the_stores_own_vectors(any_story):
    def vectors(world):
        by_label = dict(world.source.index.vectors())
        return {record.id: by_label[record.label] for record in world.rows(IndexRecord)}

    export = open_world(any_story.path / "exports/gauge-api.ovpack")
    assert len(vectors(export)) == 18
    assert vectors(export).items() <= vectors(any_story.world).items()
    assert export.index.facts.collection.model == "hashed-words"
    assert export.source.extent == ("viking://resources/gauge-api",)


@pytest.mark.parametrize(
    ("manifest", "message"),
    [({"format_version": 2}, "version is 2"), ({"kind": "other"}, "not that of"), ({"root": "viking://../x"}, "root")],
)
def test_a_pack_that_cannot_be_read_is_refused_by_name(tmp_path, manifest, message):
    with pytest.raises(CannotAnswer, match=message):
        open_source(str(making.pack(tmp_path / "a.zip", {}, **manifest)))


def test_a_bad_member_costs_only_itself(tmp_path):
    files = {"good.md": "Good", "../../wei/memories/out.md": "Out", "bomb.md": bytes(20 * 2**20)}
    records = [{"path": "good.md", "level": 2}, {"level": "two"}]
    world = open_world(making.pack(tmp_path / "a.ovpack", files, f"{MIRA}/memories", records))
    assert rows(world, "memories", "uri") == rows(world, "index_records", "uri") == [(f"{MIRA}/memories/good.md",)]
    causes = sorted(problem.message for problem in world.rows(Problem))
    assert [cause.split()[0:2] for cause in causes] == [["1", "index"], ["expands", "past"], ["the", "member"]]


def test_a_pack_never_expands_further_than_it_says_or_may(tmp_path):
    many = making.pack(tmp_path / "many.ovpack", {f"{number}.md": bytes(15 * 2**20) for number in range(18)})
    with pytest.raises(CannotAnswer, match="200 times its size"):
        open_source(str(many))
    data = bytearray(making.pack(tmp_path / "liar.ovpack", {"a.md": bytes(2**20)}).read_bytes())
    struct.pack_into("<I", data, data.rfind(b"PK\x01\x02") + 24, 10)  # the size that the directory states
    (tmp_path / "liar.ovpack").write_bytes(data)
    with pytest.raises(Unreadable, match="damaged"):
        open_source(str(tmp_path / "liar.ovpack")).read("default/a.md")


def test_a_pack_that_is_cut_short_says_so(stores, tmp_path):
    (tmp_path / "a.ovpack").write_bytes((stores / "notes.ovpack").read_bytes()[:900])
    with pytest.raises(CannotAnswer, match="cut short"):
        open_source(str(tmp_path / "a.ovpack"))


def test_snapshots_differ_where_the_server_says_that_they_do(any_story):
    opened = cache(lambda name: open_source(f"{any_story.workspace}@{name[:8]}"))
    diffs = [a["response"]["result"] for a in any_story.answers("snapshots") if a["request"]["path"].endswith("diff")]
    changes = set()
    for diff in filter(None, diffs):
        path = diff["path"].replace("viking:/", "default")
        before, after = (opened(diff[key]).fetch(path) for key in ("from_commit", "to_commit"))
        change = "added" if not before else "deleted" if not after else "unchanged" if before == after else "modified"
        assert change == diff["change_type"]
        changes.add(change)
    assert changes >= {"added", "modified", "unchanged"}


def test_a_snapshot_of_everything_equals_the_account(workspace):
    world = open_world(making.snapshot(workspace))
    assert content(world) == content(open_world(workspace, "default"))
    assert "no index" in world.source.notes[0]
    for name in ("main~1", "fffff", "yesterday"):
        with pytest.raises(CannotAnswer, match=f"no snapshot '{name}'"):
            open_source(f"{workspace}@{name}")


def test_the_servers_own_envelopes_open(stores):
    sample = stores / "encrypted"
    source = open_source(str(sample), key_file=sample / "throwaway.key")
    plain = files_under(sample / "plain")
    assert {path: source.read(path) for path in plain} == plain


def test_an_encrypted_workspace_equals_the_plain_one_and_is_never_cached(workspace, world, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr("ovtui.catalog.loader.is_settled", lambda entries: True)
    key_file = making.encrypt(workspace)
    shutil.copy(on_disk(SAMPLE, EDITOR), on_disk(workspace, EDITOR))  # from before encryption was turned on
    decrypted = load(open_source(str(workspace), key_file=key_file), loaders=0)
    assert content(decrypted) == content(world)
    assert not decrypted.rows(Problem)
    assert not cache_home().exists()


@pytest.mark.parametrize("setting", ["{tmp}/root.key", "root.key", "/app/.openviking/root.key"])
def test_the_key_is_found_through_the_config(stores, tmp_path, setting):
    shutil.copytree(stores / "encrypted/viking", tmp_path / "data/viking")
    (tmp_path / "data/viking/backend_meta.json").unlink()  # old servers wrote none
    shutil.copy(stores / "encrypted/throwaway.key", tmp_path / "root.key")
    (tmp_path / "ov.conf").write_text(json.dumps({"encryption": {"local": {"key_file": setting.format(tmp=tmp_path)}}}))
    for name in ("ov.conf", "data"):
        assert len(open_world(tmp_path / name).rows(Memory)) == 1


@pytest.mark.parametrize(("provider", "advice"), [(1, "give the root key"), (2, "a key service")])
def test_without_the_key_names_and_the_index_are_shown(workspace, world, provider, advice):
    making.encrypt(workspace, provider)
    locked = open_world(workspace)
    assert advice in locked.source.notes[0]
    assert rows(locked, "files", "uri") == rows(world, "files", "uri")
    assert rows(locked, "index_records", "abstract") == rows(world, "index_records", "abstract")
    with pytest.raises(Unreadable, match="--key-file"):
        locked.read("default", EDITOR)


@pytest.mark.parametrize(("key", "message"), [("ab" * 32, "is not the one"), ("hunter2", "64 hex digits")])
def test_a_wrong_key_is_refused(stores, tmp_path, key, message):
    (tmp_path / "key").write_text(key)
    outcome = ovtui("ls", "--key-file", tmp_path / "key", workspace=stores / "encrypted")
    assert outcome.code == 2
    assert message in outcome.err
    assert key not in outcome.err


def test_a_copy_of_a_bucket_has_the_servers_names_and_nothing_beside_them(workspace):
    uri = "viking://user/mira@example.org/memories/entities/c++ #1 100%?.md"
    plant(workspace, uri, "Awkward")
    prefix = making.bucket(workspace)
    plant(prefix.parent, "viking://x.md", "Unrelated").parent.rename(prefix / "logs")
    shutil.rmtree(prefix.parent / "viking")
    world = open_world(prefix)
    assert content(world) == content(open_world(workspace))
    assert world.text("default", uri) == "Awkward"
    assert set(rows(world, "files", "account")) == {("default",), ("northlight",)}
    assert (world.source.index, world.source.notes) == (None, ())
    path = uri.replace("viking:/", "default")
    assert world.source.path_of(Path(world.source.file_of(path)).resolve(strict=True)) == path
    inside = open_source(str(prefix / "default/user/mira!40example.org"))
    assert inside.implied_scope == Scope("default", "mira@example.org")
    for path in ("default", "default/user", "default/user/mira", "default/user/mira/sessions/dispatch-desk"):
        assert open_source(str(prefix / path)).folder == prefix


def test_a_scope_narrows_what_is_read(monkeypatch):
    touched = []
    for method in ("list", "read"):
        real = getattr(DirectoryTree, method)
        monkeypatch.setattr(DirectoryTree, method, lambda t, p, real=real, **k: touched.append(p) or real(t, p, **k))
    open_world(SAMPLE, "default/wei")
    assert "default/user/wei/memories" in touched
    assert not [path for path in touched if "northlight" in path or "/mira" in path]


def test_the_disk_of_a_server_that_uses_s3_says_where_its_files_are(stores, tmp_path):
    shutil.copytree(stores / "vector-store/vectordb", tmp_path / "vectordb")
    (tmp_path / "viking").mkdir()
    world = open_world(tmp_path)
    assert len(world.rows(IndexRecord)) == 148
    assert "S3" in world.source.notes[0]
