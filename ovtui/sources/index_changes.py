"""What has been written to a local index since it was last read, whether that is still in a log or in new tables."""

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.formats.index_rows import read_row
from ovtui.formats.records import IndexRecord, Label
from ovtui.sources.index import RECORDS, LocalIndex, record_of
from ovtui.sources.store import Bookmark, StoreReader, comes_and_goes, may_grow
from ovtui.sources.tree import Entry


class Changes(Struct, frozen=True):
    """`records` has the last word on each that was written: `None` for a deletion or an unreadable row.

    A compaction drops a deletion together with what it deleted. Where one may have, and where some rows cannot be
    read, `survivors` names every row of the store.
    """

    bookmark: Bookmark
    records: dict[Label, IndexRecord | None]
    has_new_rows: bool
    unreadable_rows: int
    survivors: list[Label] | None


def is_same_run(old: list[Entry], new: list[Entry]) -> bool:
    """Whether two stamps differ only as a store's files do while it stays open, so that bookmarks still hold."""
    before, after = ({entry.name: entry for entry in stamp} for stamp in (old, new))
    return all(map(comes_and_goes, before.keys() ^ after.keys())) and all(
        before[name] == after[name] or _has_grown(before[name], after[name]) for name in before.keys() & after.keys()
    )


class ChangeReader:
    """A lost or damaged file is `Unreadable`."""

    def __init__(self, index: LocalIndex) -> None:
        self._store = index.store
        self._keys = StoreReader(index.store, RECORDS, lambda value: True)  # kept, since it parses each table once

    def since(self, bookmark: Bookmark, *, with_survivors: bool = False) -> Changes:
        reader = StoreReader(self._store, b"", bytes, bookmark)  # under any key, or a gap would not show
        writes = sorted(reader.everything(), key=lambda write: write[1])
        if reader.damage:
            raise Unreadable(reader.damage[0])
        newest = {_label(key): value for key, _, value in writes if key.startswith(RECORDS)}
        records: dict[Label, IndexRecord | None] = dict.fromkeys(newest)
        has_new_rows, unreadable = False, 0
        for label, value in newest.items():
            try:
                if value is not None:
                    row = read_row(value)
                    has_new_rows |= row.is_new_style
                    records[label] = record_of(row)
            except Unreadable:
                unreadable += 1
        has_gap = len({sequence for _, sequence, _ in writes}) < reader.bookmark.sequence - bookmark.sequence
        survivors = self._survivors() if has_gap or unreadable or with_survivors else None
        return Changes(reader.bookmark, records, has_new_rows, unreadable, survivors)

    def _survivors(self) -> list[Label]:
        newest = {key: is_there for key, _, is_there in sorted(self._keys.everything(), key=lambda write: write[1])}
        if self._keys.damage:
            raise Unreadable(self._keys.damage[0])
        return [_label(key) for key, is_there in newest.items() if is_there]


def _has_grown(old: Entry, new: Entry) -> bool:
    return may_grow(old.name) and old.inode == new.inode and old.size < new.size


def _label(key: bytes) -> Label:
    digits = key.removeprefix(RECORDS)
    if not (digits.isdigit() and len(digits) <= 20 and int(digits) < 2**64):
        raise Unreadable("a key of the store is damaged")
    return Label(int(digits))
