import json
import shutil
import struct

import pytest
from xxhash import xxh64_intdigest

from ovtui.errors import Unreadable
from ovtui.formats.index_rows import index_record
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.index import LocalIndex


@pytest.fixture
def collection(stores, tmp_path):
    return shutil.copytree(stores / "vector-store/vectordb/context", tmp_path / "context")


def packed(vector):
    return struct.pack(f"<{len(vector)}f", *vector)


def ids(content):
    return {record.id for record in content.records}


@pytest.mark.parametrize(
    ("folder", "sample"),
    [
        ("vector-store/vectordb/context", "vector-store"),
        ("vector-store-0.4.16/vectordb/context", "vector-store-0.4.16"),
        ("vector-store-snappy", "vector-store"),
    ],
)
def test_records_and_vectors_equal_the_servers(stores, folder, sample):
    expected = json.loads((stores / sample / "expected.json").read_bytes())
    index = LocalIndex(stores / folder)
    content, vectors = index.content(), dict(index.vectors())
    assert {r.id: (r.uri, r.level, r.abstract, r.label, vectors[r.label]) for r in content.records} == {
        r["id"]: (r["uri"], r["level"], r["abstract"], xxh64_intdigest(r["id"].encode()), packed(r["vector"]))
        for r in expected["records"]
    }
    assert (content.damage, content.unreadable_rows, content.has_new_rows) == (None, 0, sample == "vector-store")


@pytest.mark.parametrize("pattern", ["*.log", "*.ldb"])
@pytest.mark.parametrize("harm", ["removed", "overwritten"])
def test_a_lost_file_costs_only_its_own_records(collection, pattern, harm):
    whole = LocalIndex(collection).content()
    file = max((collection / "store").glob(pattern), key=lambda path: path.stat().st_size)
    file.unlink() if harm == "removed" else file.write_bytes(b"x" * 100 + file.read_bytes()[100:])
    content = LocalIndex(collection).content()
    assert file.name in content.damage
    assert content.records != whole.records
    assert ids(content) & ids(whole)


def test_with_no_manifest_and_no_metadata_every_file_is_taken(collection):
    whole = LocalIndex(collection).content()
    (collection / "store/CURRENT").unlink()
    (collection / "collection_meta.json").write_text("{")
    content = LocalIndex(collection).content()
    assert ids(content) == ids(whole)
    assert "CURRENT is missing" in content.damage


def test_a_store_with_nothing_left_says_what_is_missing(collection):
    for file in (collection / "store").glob("0*"):
        file.unlink()
    with pytest.raises(Unreadable, match=r"\.log is missing"):
        LocalIndex(collection).content()


def test_a_write_in_progress_is_no_damage(collection):
    (log,) = (collection / "store").glob("*.log")
    log.write_bytes(log.read_bytes()[:-9])
    assert LocalIndex(collection).content().damage is None


def test_a_table_that_goes_during_a_read_starts_it_again(collection, monkeypatch):
    whole, read, vanished = LocalIndex(collection).content(), DirectoryTree.read, []

    def read_during_compaction(tree, path):
        if path.endswith(".ldb") and not vanished:
            vanished.append(path)
            raise FileNotFoundError(path)
        return read(tree, path)

    monkeypatch.setattr(DirectoryTree, "read", read_during_compaction)
    assert LocalIndex(collection).content() == whole
    assert vanished


@pytest.mark.parametrize(
    ("fields", "uri", "level", "extra"),
    [
        ({"uri": "viking://user/memories/a.md", "is_leaf": True}, "user/memories/a.md", 2, {"is_leaf": True}),
        ({"uri": "viking://resources/x", "is_leaf": False, "parent_uri": "p"}, "resources/x", 0, {"parent_uri": "p"}),
        ({"uri": "/resources/x/.overview.md", "level": 1, "owner_space": "s"}, "resources/x", 1, {"owner_space": "s"}),
        ({"uri": "/user/ana/memories/a.md", "level": 2, "owner_user_id": "ana"}, "user/ana/memories/a.md", 2, {}),
    ],
)
def test_records_of_older_schemas(fields, uri, level, extra):
    record = index_record(1, fields)
    assert (record.account, record.uri, record.level) == ("default", f"viking://{uri}", level)
    assert json.loads(record.extra or "{}").items() >= extra.items()
