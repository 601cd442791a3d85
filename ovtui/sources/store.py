"""A consistent read of a LevelDB store that another process holds open and keeps compacting."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.formats import leveldb
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.tree import Entry

T = TypeVar("T")

_ATTEMPTS = 8
_MISSING = " is missing"
_NUMBERED = re.compile(r"([0-9]+)\.(log|ldb|sst)")
_MANIFEST = re.compile(r"MANIFEST-[0-9]+")


class Bookmark(Struct, frozen=True):
    """A store numbers its writes one by one. This is the last that was read, and tables that hold no later one."""

    sequence: int = -1
    tables: frozenset[int] = frozenset()


_START = Bookmark()


def bookmark_of(directory: Path) -> Bookmark | None:
    """Whatever comes before it is in the store by now. Only the manifest is read; `None` if that cannot be."""
    files = DirectoryTree(directory)
    try:
        manifest = leveldb.read_manifest(files.read(_manifest_name(files)))
    except (FileNotFoundError, Unreadable):
        return None
    return Bookmark(manifest.last_sequence, frozenset(manifest.tables))


def may_grow(name: str) -> bool:
    """Whether a running store appends to a file of this name."""
    return bool(_NUMBERED.fullmatch(name) or _MANIFEST.fullmatch(name))


def comes_and_goes(name: str) -> bool:
    """Whether a running store makes and deletes files of this name. A new manifest means that it was opened anew."""
    return bool(_NUMBERED.fullmatch(name))


class StoreReader(Generic[T]):
    """The keys under a prefix, with each value passed through `convert`. With `since`, only later writes.

    Files are read whole and closed, and never locked. Tables never change, so each is parsed once.
    A file that is lost or damaged costs only its own entries, and is named in `damage` after the read.
    The read also leaves in `bookmark` how far it went.
    """

    def __init__(self, directory: Path, prefix: bytes, convert: Callable[[bytes], T], since: Bookmark = _START) -> None:
        self._files = DirectoryTree(directory)
        self._prefix = prefix
        self._convert = convert
        self._since = self.bookmark = since
        self._tables: dict[Entry, list[tuple[bytes, int, T | None]]] = {}
        self.damage: list[str] = []

    def current(self) -> list[T]:
        """The newest value of each key that is not deleted."""
        newest: dict[bytes, tuple[int, T | None]] = {}
        for key, sequence, value in self.everything():
            if key not in newest or sequence > newest[key][0]:
                newest[key] = sequence, value
        return [value for _, (_, value) in sorted(newest.items()) if value is not None]

    def everything(self) -> list[tuple[bytes, int, T | None]]:
        """Every key, sequence number and value that the files still hold, superseded ones too."""
        for _ in range(_ATTEMPTS):
            entries = self._read()
            if not any(cause.endswith(_MISSING) for cause in self.damage):
                break  # otherwise it may have been compacted away while we read
        return entries

    def _read(self) -> list[tuple[bytes, int, T | None]]:
        self.damage = []
        manifest = None
        with self._noting("CURRENT"):
            name = _manifest_name(self._files)
            with self._noting(name):
                manifest = leveldb.read_manifest(self._files.read(name))
        logs, tables = self._numbered_files()
        # With no manifest, every file that is there is taken.
        oldest_log, live = (manifest.log_number, self._live_tables(manifest)) if manifest else (0, list(tables))
        if oldest_log and oldest_log not in logs:
            self.damage.append(f"{oldest_log:06}.log{_MISSING}")
        self.damage += (f"{number:06}.ldb{_MISSING}" for number in live if number not in tables)
        entries: list[tuple[bytes, int, T | None]] = []
        # Logs first: they are the files that go soonest.
        for log in (logs[number] for number in sorted(logs) if number >= oldest_log):
            with self._noting(log.name):
                entries += self._wanted(leveldb.log_entries(self._files.read(log.name)))
        kept = {}
        for table in (tables[number] for number in live if number in tables):
            with self._noting(table.name):
                kept[table] = self._table(table)
                entries += kept[table]
        self._tables = kept
        if manifest:
            newest = max((sequence for _, sequence, _ in entries), default=self._since.sequence)
            self.bookmark = Bookmark(max(newest, manifest.last_sequence), frozenset(manifest.tables))
        return entries

    @contextmanager
    def _noting(self, name: str) -> Iterator[None]:
        try:
            yield
        except FileNotFoundError:
            self.damage.append(name + _MISSING)
        except Unreadable as error:
            self.damage.append(f"{name}: {error}")

    def _live_tables(self, manifest: leveldb.Manifest) -> list[int]:
        prefix, known = self._prefix, self._since.tables
        unread = ((number, keys) for number, keys in manifest.tables.items() if number not in known)
        return [number for number, (low, high) in unread if low[: len(prefix)] <= prefix <= high]

    def _numbered_files(self) -> tuple[dict[int, Entry], dict[int, Entry]]:
        logs: dict[int, Entry] = {}
        tables: dict[int, Entry] = {}
        listing = self._files.list("")
        for entry in listing.files if listing else []:
            if match := _NUMBERED.fullmatch(entry.name):
                (logs if match[2] == "log" else tables)[int(match[1])] = entry
        return logs, tables

    def _table(self, file: Entry) -> list[tuple[bytes, int, T | None]]:
        if file not in self._tables:
            self._tables[file] = list(self._wanted(leveldb.table_entries(self._files.read(file.name))))
        return self._tables[file]

    def _wanted(self, entries: Iterable[leveldb.Entry]) -> Iterator[tuple[bytes, int, T | None]]:
        for key, sequence, value in entries:
            if sequence > self._since.sequence and key.startswith(self._prefix):
                yield key, sequence, None if value is None else self._convert(value)


def _manifest_name(files: DirectoryTree) -> str:
    name = files.read("CURRENT").decode("ascii", "replace").strip()
    if not _MANIFEST.fullmatch(name):
        raise Unreadable("it names no manifest")
    return name
