"""Writes a vector store in LevelDB's formats, one step at a time, as a running server would."""

import json
import struct

from google_crc32c import value as crc32c

_LOG_BLOCK = 32_768


class Store:
    """A write is a key, its sequence number, and its value or `None` for a deletion."""

    def __init__(self, directory):
        directory.mkdir(parents=True)
        self._directory, self._manifest = directory, directory / "MANIFEST-000002"
        self._number, self._sequence = 2, 0
        self._logged, self.tables = [], {}
        self._log = self._new_file("log")
        self._edit(b"\x01" + _sized(b"leveldb.BytewiseComparator"))
        (directory / "CURRENT").write_text(f"{self._manifest.name}\n")

    def write(self, key, value):
        self._sequence += 1
        self._logged.append((key, self._sequence, value))
        log_write(self._log, key, self._sequence, value)

    def flush(self):
        """The log becomes a table, superseded writes and all."""
        old, self._log = self._log, self._new_file("log")
        self._edit(self._add_table(self._logged))
        self._logged = []
        old.unlink()

    def compact(self):
        """All tables become one, with no deletion and no superseded write."""
        old, self.tables = self.tables, {}
        newest = {write[0]: write for write in sorted((w for table in old.values() for w in table), key=lambda w: w[1])}
        added = self._add_table([write for write in newest.values() if write[2] is not None])
        self._edit(b"".join(b"\x06\x03" + _varint(int(path.stem)) for path in old) + added)
        for path in old:
            path.unlink()

    def load(self, pairs):
        """Straight into a table, which is then forgotten."""
        writes = [(key, sequence, value) for sequence, (key, value) in enumerate(pairs, self._sequence + 1)]
        self._sequence += len(writes)
        self._edit(self._add_table(writes))
        self.tables.popitem()

    def _add_table(self, writes):
        if not writes:
            return b""
        entries = [
            (key + struct.pack("<Q", sequence << 8 | (value is not None)), value or b"")
            for key, sequence, value in sorted(writes, key=lambda write: (write[0], -write[1]))
        ]
        path = self._new_file("ldb")
        size, self.tables[path] = path.write_bytes(_table(entries)), writes
        return b"\x07\x03" + _varint(self._number) + _varint(size) + _sized(entries[0][0]) + _sized(entries[-1][0])

    def _edit(self, edit):
        numbers = {2: int(self._log.stem), 3: self._number + 1, 4: self._sequence}
        _append(self._manifest, edit + b"".join(bytes([tag]) + _varint(number) for tag, number in numbers.items()))

    def _new_file(self, suffix):
        self._number += 1
        path = self._directory / f"{self._number:06}.{suffix}"
        path.touch()
        return path


def log_write(log, key, sequence, value):
    operation = b"\x00" + _sized(key) if value is None else b"\x01" + _sized(key) + _sized(value)
    _append(log, struct.pack("<QI", sequence, 1) + operation)


def _append(path, record):
    """In fragments, none of which crosses a block."""
    with path.open("ab") as file:
        is_first = True
        while record:
            if (room := _LOG_BLOCK - file.tell() % _LOG_BLOCK) < 7:
                file.write(bytes(room))
                continue
            piece, record = record[: room - 7], record[room - 7 :]
            kind = bytes([(2 if is_first else 3) if record else (1 if is_first else 4)])
            file.write(_crc(kind + piece) + struct.pack("<H", len(piece)) + kind + piece)
            is_first = False


def row(label, record, vector):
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
