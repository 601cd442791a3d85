"""The little that a local index keeps of its past: dumps of its search engine, and deltas not yet compacted away."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.formats.index_rows import Delta, read_delta
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.index import DELTAS, LocalIndex
from ovtui.sources.store import StoreReader
from ovtui.sources.tree import child

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_VERSIONS = "index/default/versions"
_VECTORS = "vector_index/index_flat.data"


class Dump(Struct, frozen=True):
    """`path` is relative to the collection."""

    path: str
    time_ns: int
    size: int


class HeldDelta(Struct, frozen=True, gc=False):
    """A delta is waiting until a dump includes it. Then it is deleted, but stays in the files for a while."""

    time_ns: int
    delta: Delta
    is_waiting: bool


def dumps(index: LocalIndex) -> list[Dump]:
    """The finished ones, oldest first."""
    tree = DirectoryTree(index.directory)
    listing = tree.list(_VERSIONS) if tree.encloses(_VERSIONS) else None
    if listing is None:
        return []
    markers = {entry.name for entry in listing.files}
    names = [name for name in listing.folders if name.isdecimal() and f"{name}.write_done" in markers]
    paths = {f"{_VERSIONS}/{name}": int(name) for name in sorted(names, key=int)}
    return [Dump(path, time_ns, sum(_sizes(tree, path))) for path, time_ns in paths.items()]


def used_slots(index: LocalIndex, dump: Dump, distance: str) -> NDArray[np.void]:
    """The `values`, `scale` and `label` of each record in a dump. The file is not read past them."""
    import numpy as np

    from ovtui.formats.index_dump import HEADER, slot_layout

    path = index.directory / dump.path / _VECTORS
    try:
        if not (DirectoryTree(index.directory).encloses(f"{dump.path}/{_VECTORS}") and path.is_file()):
            raise Unreadable("its vector file is missing")
        with path.open("rb", buffering=0) as file:
            layout, count = slot_layout(file.read(HEADER.size), path.stat().st_size, distance)
            return np.fromfile(file, layout, count)
    except OSError as error:
        raise Unreadable(f"its vector file cannot be read: {error.strerror}") from None


def held_deltas(index: LocalIndex) -> list[HeldDelta]:
    """Oldest first. A damaged one is left out."""
    deltas: dict[int, Delta] = {}
    deleted: set[int] = set()
    for key, _, delta in StoreReader(index.store, DELTAS, _delta).everything():
        if not (digits := key[len(DELTAS) :]).isdigit():
            continue
        if delta:
            deltas[int(digits)] = delta
        else:
            deleted.add(int(digits))
    return [HeldDelta(time_ns, delta, time_ns not in deleted) for time_ns, delta in sorted(deltas.items())]


def size_on_disk(index: LocalIndex) -> int:
    return sum(_sizes(DirectoryTree(index.directory), ""))


def _delta(value: bytes) -> Delta | None:
    try:
        return read_delta(value)
    except Unreadable:
        return None


def _sizes(tree: DirectoryTree, folder: str) -> Iterator[int]:
    if listing := tree.list(folder):
        yield from (entry.size for entry in listing.files)
        for name in listing.folders:
            yield from _sizes(tree, child(folder, name))
