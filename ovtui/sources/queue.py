"""The server's backlog, read from a private copy: SQLite cannot open a database in place without writing beside it."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.formats.values import Json, as_text, as_time, load_object
from ovtui.sources.secrets import without_credentials

QUEUE = "_system/queue/queue.db"
LARGEST_QUEUE = 2**30

_WAL_HEADER = 32
_ATTEMPTS = 5
_ENTRIES = """
    SELECT queue_name, message_id, status, created_at, processing_started_at, CAST(data AS BLOB)
    FROM queue_messages WHERE ?1 IS NULL OR queue_name = ?1 ORDER BY id
"""


class QueueEntry(Struct, frozen=True):
    """Work that is `pending` or `processing`: finished work is deleted. `payload` is empty if it cannot be read."""

    queue: str | None
    id: str | None
    status: str | None
    created_at: datetime | None
    started_at: datetime | None
    payload: Json


def read_queue(workspace: Path, name: str | None = None) -> list[QueueEntry]:
    """The entries of one queue or of all, oldest first. Raises `Unreadable` if the database is damaged."""
    database = workspace / QUEUE
    if not database.parent.resolve().is_relative_to(workspace.resolve()):
        raise Unreadable("the queue is a link that leaves the workspace")
    try:
        for _ in range(_ATTEMPTS):
            if (before := _stamp(database)) == (None, b""):
                return []
            with TemporaryDirectory(prefix="ovtui-") as folder:
                copy = Path(folder, database.name)
                _copy(database, copy)
                if _stamp(database) == before:
                    return _entries(copy, name)
    except OSError as error:
        raise Unreadable(f"the queue cannot be copied: {error.strerror}") from None
    except sqlite3.Error:
        raise Unreadable("the queue's database is damaged") from None
    raise Unreadable("the queue kept changing while it was copied")


def _wal(database: Path) -> Path:
    return database.with_name(f"{database.name}-wal")


def _status(path: Path) -> os.stat_result | None:
    """`None` for a file that is missing or empty."""
    try:
        status = path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    if not stat.S_ISREG(status.st_mode):
        raise Unreadable(f"{path.name} is not a regular file")
    if status.st_size > LARGEST_QUEUE:
        raise Unreadable(f"{path.name} is larger than the limit of {LARGEST_QUEUE >> 30} GiB")
    return status if status.st_size else None


def _wal_header(database: Path) -> bytes:
    if not _status(_wal(database)):
        return b""
    with _wal(database).open("rb") as file:
        return file.read(_WAL_HEADER)


def _stamp(database: Path) -> tuple[tuple[int, int] | None, bytes]:
    """Changes with a checkpoint. Appending to the log does no harm: a torn last frame fails its checksum."""
    status = _status(database)
    return (status.st_size, status.st_mtime_ns) if status else None, _wal_header(database)


def _copy(database: Path, copy: Path) -> None:
    header = _wal_header(database)
    if _status(database):
        shutil.copyfile(database, copy)
    else:
        # SQLite discards a log that has no database, so give it a blank one with the log's page size.
        with closing(sqlite3.connect(copy)) as blank:
            blank.executescript(f"PRAGMA page_size = {int.from_bytes(header[8:12])}; PRAGMA journal_mode = WAL")
    if header:
        shutil.copyfile(_wal(database), _wal(copy))


def _entries(copy: Path, name: str | None) -> list[QueueEntry]:
    with closing(sqlite3.connect(copy)) as connection:
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError
        if not connection.execute(
            "SELECT 1 FROM sqlite_master WHERE (type, name) = ('table', 'queue_messages')"
        ).fetchone():
            return []
        return [
            QueueEntry(
                as_text(queue), as_text(entry), as_text(status), as_time(created), as_time(started), _payload(data)
            )
            for queue, entry, status, created, started, data in connection.execute(_ENTRIES, [name])
        ]


def _payload(data: bytes | None) -> Json:
    """The message is JSON, written as a list of byte values inside more JSON."""
    try:
        values = load_object(data or b"").get("data")
        return dict(without_credentials(load_object(bytes(values)))) if isinstance(values, list) else {}
    except (Unreadable, TypeError, ValueError, RecursionError):
        return {}
