"""Text that lies beside `viking/`, where no deletion reaches: the bot's files, and the index store's old rows."""

from collections.abc import Iterator, Set
from contextlib import suppress
from pathlib import Path

from ovtui.errors import Unreadable
from ovtui.formats.index_rows import index_record, read_delta, read_row
from ovtui.formats.records import IndexRecord, Label
from ovtui.formats.values import load_object
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.index import DELTAS, RECORDS, LocalIndex
from ovtui.sources.secrets import redact, redact_record
from ovtui.sources.store import StoreReader

_Stored = tuple[Label, bytes]  # a row's label, and its fields as JSON


def bot_files(workspace: Path) -> Iterator[tuple[str, bytes]]:
    """VikingBot's own memory and transcripts, by their paths in the workspace."""
    tree = DirectoryTree(workspace)
    rooms = tree.list("bot/workspace", with_files=False)
    for folder in [
        "bot/sessions",
        *(f"bot/workspace/{room}/memory" for room in sorted(rooms.folders if rooms else [])),
    ]:
        listing = tree.list(folder) if tree.encloses(folder) else None
        for path in sorted(f"{folder}/{entry.name}" for entry in (listing.files if listing else [])):
            if path.endswith((".md", ".jsonl")):
                with suppress(FileNotFoundError, Unreadable):
                    yield path, redact(path, tree.read(path))


def superseded_records(index: LocalIndex, labels: Set[Label] | None = None) -> tuple[list[IndexRecord], bool]:
    """Records that were replaced or deleted, which the store holds until it is next compacted, and whether all of it
    could be read. With `labels`, only those are looked for."""
    if labels is not None and not labels:
        return [], True
    row_reader, change_reader = StoreReader(index.store, RECORDS, _in_row), StoreReader(index.store, DELTAS, _in_delta)
    rows = sorted(row_reader.everything(), key=lambda entry: entry[1])
    newest = {key: stored for key, _, stored in rows}
    current = {one for stored in newest.values() for one in stored or ()}
    held = (one for _, _, stored in [*rows, *change_reader.everything()] for one in stored or ())
    records = []
    for label, fields in dict.fromkeys(held):
        if fields and (label, fields) not in current and (labels is None or label in labels):
            with suppress(Unreadable):  # old servers cut long rows short
                records.append(redact_record(index_record(label, load_object(fields))))
    return records, not (row_reader.damage or change_reader.damage)


def _in_row(value: bytes) -> list[_Stored]:
    with suppress(Unreadable):
        row = read_row(value)
        return [(row.label, row.fields)]
    return []


def _in_delta(value: bytes) -> list[_Stored]:
    with suppress(Unreadable):
        delta = read_delta(value)
        return [(delta.label, delta.old_fields), (delta.label, delta.fields)]
    return []
