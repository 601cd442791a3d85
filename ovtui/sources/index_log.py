"""The newest changes to the index, which its store holds in a log until there are enough for a table."""

from ovtui.errors import Unreadable
from ovtui.formats import leveldb
from ovtui.formats.index_rows import index_record, read_row
from ovtui.formats.records import IndexRecord, Label
from ovtui.formats.values import load_object
from ovtui.sources.index import RECORDS, LocalIndex
from ovtui.sources.secrets import redact_record
from ovtui.sources.store import StoreReader
from ovtui.sources.tree import Entry


class _LogReader(StoreReader[bytes]):
    def _live_tables(self, manifest: leveldb.Manifest) -> list[int]:
        return []


def only_log_grew(old: list[Entry], new: list[Entry]) -> bool:
    """Whether two stamps differ by nothing but what `logged` tells."""
    return len(old) == len(new) and all(
        a == b or (a.name.endswith(".log") and (a.name, a.inode) == (b.name, b.inode) and a.size < b.size)
        for a, b in zip(old, new)
    )


def logged(index: LocalIndex) -> dict[Label, IndexRecord | None]:
    """The last word on each record that the log names: `None` if that is its deletion. Any damage is `Unreadable`."""
    reader = _LogReader(index.directory / "store", RECORDS, bytes)
    newest = {key.removeprefix(RECORDS): value for key, _, value in sorted(reader.everything(), key=lambda e: e[1])}
    if reader.damage or not all(key.isdigit() and int(key) < 2**64 for key in newest):
        raise Unreadable("the store's log is damaged")
    return {Label(int(key)): None if value is None else _record(value) for key, value in newest.items()}


def _record(value: bytes) -> IndexRecord:
    row = read_row(value)
    return redact_record(index_record(row.label, load_object(row.fields)))
