import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from ovtui.errors import Unreadable
from ovtui.sources.queue import QUEUE, read_queue
from tests.support import SAMPLE


def files_of(workspace):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in (workspace / QUEUE).parent.iterdir()}


@pytest.fixture
def running(tmp_path):
    """A queue as a running server has it: the database is bare, and every row is in the log."""
    database = tmp_path / "server" / QUEUE
    database.parent.mkdir(parents=True)
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(
            "CREATE TABLE queue_messages (id, queue_name, message_id, data, status, processing_started_at, created_at)"
        )
        payload = json.dumps({"uri": "https://me:hunter2@example.com/x", "api_key": "hunter2"}).encode()
        for number, data in enumerate([json.dumps({"data": list(payload)}), '{"data": [999]}', None]):
            connection.execute(
                "INSERT INTO queue_messages VALUES (?, 'AddResource', 'm', ?, 'pending', NULL, 1)", [number, data]
            )
        return shutil.copytree(tmp_path / "server", tmp_path / "copy")


def test_the_samples_stalled_commit_is_queued():
    [entry] = read_queue(SAMPLE, "SessionCommit")
    assert (entry.status, entry.payload["session_id"]) == ("processing", "winter-planning")
    assert read_queue(SAMPLE, "Embedding") == []


def test_rows_in_the_log_are_read_without_touching_it_or_showing_credentials(running):
    before = files_of(running)
    payloads = [entry.payload for entry in read_queue(running)]
    assert payloads == [{"uri": "https://[hidden]@example.com/x", "api_key": "[hidden]"}, {}, {}]
    assert files_of(running) == before


def test_a_log_alone_is_enough(running):
    (running / QUEUE).unlink()
    assert len(read_queue(running)) == 3


def test_a_bare_empty_or_missing_database_has_no_entries(running):
    (running / f"{QUEUE}-wal").unlink()
    assert read_queue(running) == []
    (running / QUEUE).write_bytes(b"")
    assert read_queue(running) == []
    assert read_queue(running / "elsewhere") == []


def test_damage_and_a_fifo_are_named(running):
    (running / f"{QUEUE}-wal").unlink()
    (running / QUEUE).write_bytes((SAMPLE / QUEUE).read_bytes()[:6000])
    with pytest.raises(Unreadable, match="damaged"):
        read_queue(running)
    (running / QUEUE).unlink()
    os.mkfifo(running / QUEUE)
    with pytest.raises(Unreadable, match="not a regular file"):
        read_queue(running)
