"""Each reader as a function of arbitrary bytes, with real inputs to start from. Only `Unreadable` may come out."""

import struct
from contextlib import suppress
from zipfile import ZipFile

from ovtui.errors import Unreadable
from ovtui.formats import leveldb, ovpack
from ovtui.formats.envelope import open_envelope, read_envelope
from ovtui.formats.index_rows import index_record, read_delta, read_row
from ovtui.formats.memory import read_as_server, read_memory
from ovtui.formats.messages import read_messages
from ovtui.formats.sidecar import read_sidecar
from ovtui.formats.values import decode_text, dump_json, load_object
from ovtui.sources.secrets import redact

_MAGIC = struct.pack("<Q", 0xDB4775248B80FB57)


def _checksum(data):
    return struct.pack("<I", leveldb.masked_crc(data))


def _in_log(record):
    """With a checksum that holds, which chance would never find."""
    record = record[:32_000]
    return _checksum(b"\x01" + record) + struct.pack("<HB", len(record), 1) + record


def _in_table(block):
    """A table whose index is this block, last byte and all. It is its own only data block, if it points at itself."""
    block = block[:16_000] or b"\0"
    size = len(block) - 1
    return block + _checksum(block) + bytes([0, 0, 0, size & 127 | 128, size >> 7]).ljust(40, b"\0") + _MAGIC


def _row(data):
    row = read_row(data)
    repr(index_record(row.label, load_object(row.fields))).encode()


def _memory(data):
    for memory in (read_memory(text := decode_text(data)), read_as_server(text)):
        (memory.body + dump_json(memory.fields)).encode()


READERS = {
    "log": lambda data: list(leveldb.log_entries(data)),
    "batch": lambda data: list(leveldb.log_entries(_in_log(data))),
    "manifest": lambda data: leveldb.read_manifest(_in_log(data)),
    "table": lambda data: list(leveldb.table_entries(data)),
    "block": lambda data: list(leveldb.table_entries(_in_table(data))),
    "row": _row,
    "delta": read_delta,
    "envelope": lambda data: open_envelope(read_envelope(data), bytes(32)),
    "memory": _memory,
    "messages": read_messages,
    "sidecar": lambda data: read_sidecar(decode_text(data)),
    "pack_manifest": ovpack.read_manifest,
    "pack_record": lambda data: ovpack.read_record(data, "viking://"),
    "task": lambda data: redact("default/_system/tasks/mira/a.json", data),
}


def read(name, data):
    with suppress(Unreadable):
        READERS[name](data)


def seeds(stores, workspace):
    """For each reader, what a real server wrote: `stores` is the unpacked store samples."""

    def files(folder, pattern):
        return [path.read_bytes() for path in sorted(folder.rglob(pattern))[:3]]

    logs, tables = files(stores, "*.log"), files(stores, "*.ldb")
    entries = [entry for log in logs for entry in leveldb.log_entries(log)]
    with ZipFile(stores / "notes.ovpack") as pack:
        manifest, records = (pack.read(f"notes/{name}") for name in (ovpack.MANIFEST, ovpack.RECORDS))
    return {
        "log": [log[:4000] for log in logs],
        "batch": [log[7:4000] for log in logs],
        "manifest": [data[7 : 7 + int.from_bytes(data[4:6], "little")] for data in files(stores, "MANIFEST-*")],
        "table": [min(tables, key=len)],
        "block": [table[:300] + struct.pack("<IIB", 0, 1, 0) for table in tables] + [b"\x04\x0c\0\0\0\0\x01"],
        "row": [value for key, _, value in entries if key[:1] == b"C" and value][:3],
        "delta": [value for key, _, value in entries if key[:1] == b"D" and value][:3],
        "envelope": files(stores / "encrypted/viking", "*.md"),
        "memory": files(workspace, "entities/*/[!.]*.md") + files(workspace, "profile.md"),
        "messages": [data[:2000] for data in files(workspace, "archive_001/messages.jsonl")],
        "sidecar": files(workspace, "resources/.abstract.md"),
        "pack_manifest": [manifest],
        "pack_record": records.splitlines(),
        "task": files(workspace, "_system/tasks/*/*.json"),
    }
