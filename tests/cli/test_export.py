import duckdb
import pytest

from ovtui.catalog.sql import record_classes
from tests.sources.making import files_under, rows
from tests.support import SAMPLE, ask, ovtui, plant


def read(folder, table, columns):
    sql = f"SELECT {columns} FROM read_parquet($files, hive_partitioning = true)"
    return sorted(duckdb.connect().execute(sql, {"files": f"{folder}/{table}/*/*.parquet"}).fetchall(), key=repr)


def test_every_table_reads_back_whole(world, tmp_path):
    written = ask("export", tmp_path)
    assert {part["table"] for part in written} == {path.name for path in tmp_path.iterdir()} == record_classes().keys()
    for table in record_classes():
        assert read(tmp_path, table, "account") == rows(world, table, "account")
    assert read(tmp_path, "memories", "account, uri, body") == rows(world, "memories", "account", "uri", "body")
    assert {path.name for path in (tmp_path / "memories").iterdir()} == {"account=default", "account=northlight"}


def test_a_scope_narrows_every_table(tmp_path):
    assert {part["account"] for part in ask("export", tmp_path, "--as", "default/wei")} == {"default"}
    assert set(read(tmp_path, "messages", "user")) == {("wei",)}


def test_a_stored_account_name_cannot_lead_out_of_the_folder(tmp_path):
    plant(tmp_path / "data", "resources/.watch_tasks.json", {"tasks": [{"account_id": "/../../../out"}]})
    ask("export", tmp_path / "tables", workspace=tmp_path / "data")
    assert {path.name for path in tmp_path.iterdir()} == {"data", "tables"}
    assert read(tmp_path / "tables", "watches", "account") == [("/../../../out",)]


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "tasks").write_text("Mine")
    outcome = ovtui("export", tmp_path)
    assert (outcome.code, files_under(tmp_path)) == (2, {"tasks": b"Mine"})
    assert "never overwrites" in outcome.err


@pytest.mark.parametrize("source", ["{workspace}", "{workspace}@main", str(SAMPLE)])
def test_nothing_is_written_inside_a_workspace(workspace, tmp_path, source):
    (tmp_path / "link").symlink_to(workspace)
    outcome = ovtui("export", tmp_path / "link/tables", workspace=source.format(workspace=workspace))
    assert (outcome.code, (workspace / "tables").exists()) == (2, False)


def test_decrypted_text_is_written_only_when_asked_for(stores, tmp_path):
    arguments = "export", tmp_path, "--key-file", stores / "encrypted/throwaway.key"
    assert "--decrypted" in ovtui(*arguments, workspace=stores / "encrypted").err
    assert not files_under(tmp_path)
    ask(*arguments, "--decrypted", workspace=stores / "encrypted")
    assert read(tmp_path, "memories", "count(*)") == [(1,)]


def test_the_cache_can_be_found_and_emptied(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    ask("ls")
    assert files_under(tmp_path)
    assert ovtui("cache", "path", workspace=None).out == f"{tmp_path / 'ovtui'}\n"
    assert ovtui("cache", "clear", workspace=None).code == 0
    assert ask("cache", "clear") == {"path": str(tmp_path / "ovtui")}
    assert not files_under(tmp_path)
