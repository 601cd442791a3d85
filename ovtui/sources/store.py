"""A consistent read of a LevelDB store that another process holds open and keeps compacting."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from ovtui.errors import Unreadable
from ovtui.formats import leveldb
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.tree import Entry

T = TypeVar("T")

_ATTEMPTS = 8
_NUMBERED = re.compile(r"([0-9]+)\.(log|ldb|sst)")
_MANIFEST = re.compile(rb"MANIFEST-[0-9]+")


class StoreReader(Generic[T]):
    """The keys under a prefix, with each value passed through `convert`.

    Files are read whole and closed, and never locked. Tables never change, so each is parsed once.
    """

    def __init__(self, directory: Path, prefix: bytes, convert: Callable[[bytes], T]) -> None:
        self._files = DirectoryTree(directory)
        self._prefix = prefix
        self._convert = convert
        self._tables: dict[Entry, list[tuple[bytes, int, T | None]]] = {}

    def current(self) -> list[T]:
        """The newest value of each key that is not deleted."""
        newest: dict[bytes, tuple[int, T | None]] = {}
        for key, sequence, value in self.everything():
            if key not in newest or sequence > newest[key][0]:
                newest[key] = sequence, value
        return [value for _, (_, value) in sorted(newest.items()) if value is not None]

    def everything(self) -> list[tuple[bytes, int, T | None]]:
        """Every key, sequence number and value that the files still hold, superseded ones too."""
        for _ in range(_ATTEMPTS - 1):
            with suppress(FileNotFoundError):  # compacted away while we read
                return self._read()
        try:
            return self._read()
        except FileNotFoundError as error:
            raise Unreadable(f"the store's file {error} is missing") from None

    def _read(self) -> list[tuple[bytes, int, T | None]]:
        name = self._files.read("CURRENT").strip()
        if not _MANIFEST.fullmatch(name):
            raise Unreadable("the store's CURRENT file names no manifest")
        manifest = leveldb.read_manifest(self._files.read(name.decode()))
        logs, tables = self._numbered_files()
        if manifest.log_number and manifest.log_number not in logs:
            raise FileNotFoundError(f"{manifest.log_number:06}.log")
        # Logs first: they are the files that go soonest.
        recent = [self._files.read(logs[number].name) for number in sorted(logs) if number >= manifest.log_number]
        live = {}
        for number, (smallest, largest) in manifest.tables.items():
            if smallest[: len(self._prefix)] <= self._prefix <= largest:
                if number not in tables:
                    raise FileNotFoundError(f"{number:06}.ldb")
                live[tables[number]] = self._table(tables[number])
        self._tables = live
        entries = [entry for table in live.values() for entry in table]
        for log in recent:
            entries.extend(self._wanted(leveldb.log_entries(log)))
        return entries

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
            if key.startswith(self._prefix):
                yield key, sequence, None if value is None else self._convert(value)
