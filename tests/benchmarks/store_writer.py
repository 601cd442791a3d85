"""Writes a vector store in LevelDB's table format, as a server leaves it after a compaction."""

import json
import struct
from itertools import islice

from google_crc32c import value as crc32c
from xxhash import xxh64_intdigest

ROWS_PER_TABLE = 400


def write_store(directory, records, vector_of):
    """`records` are field dictionaries; `vector_of(record)` gives float32 bytes."""
    directory.mkdir(parents=True)
    labelled = ((xxh64_intdigest(record["id"].encode()), record) for record in records)
    rows = enumerate(sorted(labelled, key=lambda pair: str(pair[0])), start=1)
    edit, number = b"\x01" + _sized(b"leveldb.BytewiseComparator"), 4
    while batch := list(islice(rows, ROWS_PER_TABLE)):
        entries = [
            (b"C%d" % label + struct.pack("<Q", sequence << 8 | 1), _row(label, record, vector_of(record)))
            for sequence, (label, record) in batch
        ]
        size = (directory / f"{number:06}.ldb").write_bytes(_table(entries))
        edit += b"\x07\x03" + _varint(number) + _varint(size) + _sized(entries[0][0]) + _sized(entries[-1][0])
        number += 1
    edit += b"\x02" + _varint(number) + b"\x03" + _varint(number + 1) + b"\x04" + _varint(len(records))
    assert len(edit) < 32_000, "the manifest must fit one log block"
    (directory / f"{number:06}.log").touch()
    (directory / "MANIFEST-000002").write_bytes(_crc(b"\x01" + edit) + struct.pack("<HB", len(edit), 1) + edit)
    (directory / "CURRENT").write_text("MANIFEST-000002\n")


def _row(label, record, vector):
    fields = json.dumps({**record, "uri": record["uri"].removeprefix("viking:/")}, ensure_ascii=False).encode()
    terms = 33 + 2 + len(vector)
    header = struct.pack("<BQIIIIQH", 6, label, 33, terms, terms + 2, terms + 4, 0, len(vector) // 4)
    return b"\x00\x01" + header + vector + struct.pack("<HHI", 0, 0, len(fields)) + fields


def _table(entries):
    """One row to a block, since a row is larger than LevelDB's block size."""
    data = bytearray()

    def block(pairs):
        body, restarts = bytearray(), []
        for key, value in pairs:
            restarts.append(len(body))
            body += b"\0" + _varint(len(key)) + _varint(len(value)) + key + value
        restarts = restarts or [0]
        body += struct.pack(f"<{len(restarts) + 1}I", *restarts, len(restarts))
        handle = _varint(len(data)) + _varint(len(body))
        data.extend(body + b"\0" + _crc(bytes(body) + b"\0"))
        return handle

    index = [(key, block([(key, value)])) for key, value in entries]
    handles = block([]) + block(index)
    return bytes(data) + handles.ljust(40, b"\0") + struct.pack("<Q", 0xDB4775248B80FB57)


def _crc(data):
    crc = crc32c(data)
    return struct.pack("<I", ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF)


def _varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _sized(data):
    return _varint(len(data)) + data
