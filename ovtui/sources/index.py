"""The vector index that a server keeps in its workspace."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ovtui.errors import Unreadable
from ovtui.formats.index_rows import Collection, Row, index_record, read_collection, read_row
from ovtui.formats.records import IndexRecord, Label
from ovtui.formats.values import Json, load_object
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.secrets import redact_record
from ovtui.sources.store import StoreReader
from ovtui.sources.tree import Entry, IndexContent

RECORDS = b"C"
DELTAS = b"D"


class LocalIndex:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.store = directory / "store"
        self.path = f"vectordb/{directory.name}"
        self._files = DirectoryTree(directory)

    @classmethod
    def find(cls, workspace: Path) -> LocalIndex | None:
        """The workspace's collection, whose name can be configured."""
        tree = DirectoryTree(workspace)
        listing = tree.list("vectordb") if tree.encloses("vectordb") else None
        names = sorted(listing.folders if listing else [], key=lambda name: (name != "context", name))
        return next((cls(tree.root / "vectordb" / n) for n in names if tree.encloses(f"vectordb/{n}/store")), None)

    def stamp(self) -> list[Entry]:
        listings = filter(None, (self._files.list(folder) for folder in ("", "store", "index/default")))
        # LOG is LevelDB's own diary.
        entries = (entry for listing in listings for entry in listing.files if not entry.name.startswith("LOG"))
        return sorted(entries, key=lambda entry: entry.name)

    def collection(self) -> Collection:
        return read_collection(self._meta("collection_meta.json"), self._meta("index/default/index_meta.json"))

    def content(self) -> IndexContent:
        reader = StoreReader(self.store, RECORDS, _row_without_vector)
        rows, damage = reader.current(), "; ".join(reader.damage[:3])
        if damage and not rows:
            raise Unreadable(f"the store cannot be read: {damage}")
        records = []
        for row in rows:
            try:
                records.append(record_of(row))
            except Unreadable:
                continue  # old servers cut long rows short
        has_new_rows = any(row.is_new_style for row in rows)
        partly = f"records may be missing or out of date: {damage}" if damage else None
        return IndexContent(self.collection(), records, has_new_rows, len(rows) - len(records), partly)

    def vectors(self) -> Iterator[tuple[Label, bytes]]:
        for row in StoreReader(self.store, RECORDS, _row).current():
            yield row.label, row.vector

    def _meta(self, path: str) -> Json:
        """The records are of use without it."""
        try:
            return load_object(self._files.read(path)) if self._files.encloses(path) else {}
        except (FileNotFoundError, Unreadable):
            return {}


def record_of(row: Row) -> IndexRecord:
    return redact_record(index_record(row.label, load_object(row.fields)))


def _row(value: bytes) -> Row:
    """A damaged row costs only itself: it comes back empty, and is counted."""
    try:
        return read_row(value)
    except Unreadable:
        return Row(Label(0), b"", b"", False)


def _row_without_vector(value: bytes) -> Row:
    row = _row(value)
    return Row(row.label, row.fields, b"", row.is_new_style)
