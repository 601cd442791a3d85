"""LevelDB's log, manifest and table files, as its own documentation describes them."""

import struct
from collections.abc import Iterator

from google_crc32c import value as crc32c
from msgspec import Struct

from ovtui.errors import Unreadable

# A key, its sequence number, and its value or `None` for a deletion.
Entry = tuple[bytes, int, bytes | None]

_LOG_BLOCK = 32_768
_FRAGMENT = struct.Struct("<IHB")
_FULL, _FIRST, _MIDDLE, _LAST = 1, 2, 3, 4
_FOOTER = 48
_MAGIC = (0xDB4775248B80FB57).to_bytes(8, "little")
_LARGEST_BLOCK = 256 * 2**20


class Manifest(Struct, frozen=True):
    log_number: int  # the oldest log still needed
    last_sequence: int  # no table holds a later write
    tables: dict[int, tuple[bytes, bytes]]  # the live ones, with their smallest and largest keys


class _Cursor:
    __slots__ = ("data", "position")

    def __init__(self, data: bytes, position: int = 0) -> None:
        self.data = data
        self.position = position

    def number(self) -> int:
        """A base-128 varint."""
        result = 0
        for shift in range(0, 70, 7):
            if self.position >= len(self.data):
                break
            byte = self.data[self.position]
            self.position += 1
            result |= (byte & 0x7F) << shift
            if byte < 0x80:
                return result
        raise Unreadable("a number in the store is cut short")

    def take(self, length: int) -> bytes:
        start, self.position = self.position, self.position + length
        if self.position > len(self.data):
            raise Unreadable("a value in the store is cut short")
        return self.data[start : self.position]

    def sized(self) -> bytes:
        return self.take(self.number())


def log_entries(data: bytes) -> Iterator[Entry]:
    for batch in _log_records(data):
        cursor = _Cursor(batch)
        sequence, count = struct.unpack("<QI", cursor.take(12))
        for offset in range(count):
            is_put = cursor.take(1) == b"\x01"
            yield cursor.sized(), sequence + offset, cursor.sized() if is_put else None


def read_manifest(data: bytes) -> Manifest:
    log_number, last_sequence = None, 0
    tables: dict[tuple[int, int], tuple[bytes, bytes]] = {}  # a table can move between levels
    for edit in _log_records(data):
        cursor = _Cursor(edit)
        while cursor.position < len(edit):
            match cursor.number():
                case 1:  # the comparator's name
                    cursor.sized()
                case 2:
                    log_number = cursor.number()
                case 3 | 9:  # next file, previous log
                    cursor.number()
                case 4:
                    last_sequence = cursor.number()
                case 5:  # where compaction goes on
                    cursor.number()
                    cursor.sized()
                case 6:
                    tables.pop((cursor.number(), cursor.number()), None)
                case 7:
                    level, number, _size = cursor.number(), cursor.number(), cursor.number()
                    tables[level, number] = cursor.sized()[:-8], cursor.sized()[:-8]
                case _:
                    raise Unreadable("the store's manifest has an unknown kind of entry")
    if log_number is None:
        raise Unreadable("the store's manifest is empty or damaged")
    return Manifest(log_number, last_sequence, {number: keys for (_, number), keys in tables.items()})


def table_entries(data: bytes) -> Iterator[Entry]:
    if len(data) < _FOOTER or not data.endswith(_MAGIC):
        raise Unreadable("a table of the store is cut short")
    footer = _Cursor(data, len(data) - _FOOTER)
    footer.number()  # the handle of the filter index
    footer.number()
    for _, handle in _block_entries(_block(data, footer)):
        for key, value in _block_entries(_block(data, _Cursor(handle))):
            tag = int.from_bytes(key[-8:], "little")
            yield key[:-8], tag >> 8, value if tag & 0xFF else None


def _log_records(data: bytes) -> Iterator[bytes]:
    """Whole records. A short or bad fragment at the end is a write in progress; further up it is damage."""
    position = 0
    pieces: list[bytes] = []
    while True:
        if (room := -position % _LOG_BLOCK) < _FRAGMENT.size:
            position += room
        if position + _FRAGMENT.size > len(data):
            return
        checksum, length, kind = _FRAGMENT.unpack_from(data, position)
        start, position = position + _FRAGMENT.size, position + _FRAGMENT.size + length
        if checksum != masked_crc(data[start - 1 : position]):
            if data[position:].strip(b"\0"):
                raise Unreadable("a log of the store fails its checksum")
            return
        if kind in (_FULL, _FIRST):
            pieces = []
        pieces.append(data[start:position])
        if kind in (_FULL, _LAST):
            yield b"".join(pieces)


def _block(data: bytes, handle: _Cursor) -> bytes:
    cursor = _Cursor(data, handle.number())
    block = cursor.take(handle.number() + 1)  # the last byte names the compression
    if int.from_bytes(cursor.take(4), "little") != masked_crc(block):
        raise Unreadable("a table of the store fails its checksum")
    return _decompress(block[:-1]) if block[-1] else block[:-1]


def _decompress(block: bytes) -> bytes:
    import pyarrow  # for Snappy, which the server's Linux build never writes

    size = _Cursor(block).number()
    if size > _LARGEST_BLOCK:
        raise Unreadable("a block of the store is implausibly large")
    try:
        return bytes(pyarrow.decompress(block, size, codec="snappy"))
    except (OSError, pyarrow.ArrowException):
        raise Unreadable("a block of the store cannot be decompressed") from None


def _block_entries(block: bytes) -> Iterator[tuple[bytes, bytes]]:
    end = len(block) - 4 * (int.from_bytes(block[-4:], "little") + 1)  # restart points follow the entries
    cursor, key = _Cursor(block), b""
    while cursor.position < end:
        shared, unshared, length = cursor.number(), cursor.number(), cursor.number()
        key = key[:shared] + cursor.take(unshared)
        yield key, cursor.take(length)


def masked_crc(data: bytes) -> int:
    crc: int = crc32c(data)
    return ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF
