"""Several Arrow tables in one block of bytes, from which each is read only when wanted, without copying."""

from collections.abc import Iterator, Mapping

import msgspec
import pyarrow as pa

_ALIGNMENT = 8


def pack(tables: Mapping[str, pa.Table]) -> bytes:
    """IPC streams one after another, then where each starts and ends, then the length of that list."""
    sink, spans = pa.BufferOutputStream(), {}
    for name, table in tables.items():
        start = sink.tell()
        with pa.ipc.new_stream(sink, table.schema) as writer:
            writer.write_table(table)
        spans[name] = start, sink.tell()
        sink.write(bytes(-sink.tell() % _ALIGNMENT))
    contents = msgspec.msgpack.encode(spans)
    sink.write(contents + len(contents).to_bytes(4, "little"))
    return bytes(sink.getvalue())


class Segment(Mapping[str, pa.Table]):
    def __init__(self, data: bytes | memoryview) -> None:
        self._buffer = pa.py_buffer(data)
        length = int.from_bytes(data[-4:], "little")
        self._spans = msgspec.msgpack.decode(data[-4 - length : -4], type=dict[str, tuple[int, int]])
        self._tables: dict[str, pa.Table] = {}

    def __getitem__(self, name: str) -> pa.Table:
        if name not in self._tables:
            start, end = self._spans[name]
            self._tables[name] = pa.ipc.open_stream(self._buffer.slice(start, end - start)).read_all()
        return self._tables[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._spans)

    def __len__(self) -> int:
        return len(self._spans)
