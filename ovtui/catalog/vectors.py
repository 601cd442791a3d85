"""The index's vectors as the search engine holds them: read at the first search, and cached with the index."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ovtui.catalog.cache import fingerprint
from ovtui.catalog.index import Index
from ovtui.catalog.segment import Segment, pack
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats.records import Label
from ovtui.rules.scores import Quantised, quantise

Labels = NDArray[np.uint64]

_BATCH = 64  # vectors quantised at a time: few enough to stay in the processor's cache


@dataclass(frozen=True, eq=False)
class Vectors:
    """`labels` ascend, and say whose each row of `matrix` is."""

    labels: Labels
    matrix: Quantised

    @property
    def dimension(self) -> int:
        return int(self.matrix.values.shape[1])

    def rows_of(self, labels: Labels) -> NDArray[np.intp]:
        """-1 for a record that has no vector."""
        rows = np.searchsorted(self.labels, labels).clip(max=len(self.labels) - 1)
        return np.where(self.labels[rows] == labels, rows, -1)


_loaded: WeakKeyDictionary[Index, Vectors | None] = WeakKeyDictionary()
_lock = Lock()


def vectors_of(index: Index) -> Vectors | None:
    """`None` where the source has no vectors. Worlds that share an index share these."""
    with _lock:
        if index not in _loaded:
            _loaded[index] = _load(index)
        return _loaded[index]


def _load(index: Index) -> Vectors | None:
    if index.source is None or (collection := index.facts.collection) is None:
        return None
    name = f"vectors.{index.fingerprint}"
    if not (data := index.cache.fetch(name)):
        try:
            packed = _pack(index.source.vectors(), collection.dimension, collection.distance)
        except Unreadable as error:
            raise CannotAnswer(f"The index's vectors cannot be read: {error}") from None
        if packed is None:
            return None
        # The store may have moved on since it was fingerprinted.
        if index.is_settled and fingerprint(index.source.stamp()) == index.fingerprint:
            index.cache.store(name, packed)
        data = memoryview(packed)
    segment = Segment(data)
    labels, scales, norms = (column.to_numpy() for column in segment["rows"].columns)
    return Vectors(labels, Quantised(segment["values"][0].to_numpy().reshape(len(labels), -1), scales, norms))


def _pack(stored: Iterator[tuple[Label, bytes]], dimension: int | None, distance: str) -> bytes | None:
    """A vector of another length than the collection's is damaged, and is left out."""
    labels: list[Label] = []
    batches: list[Quantised] = []
    while batch := list(islice(stored, _BATCH)):
        dimension = dimension or max(len(vector) for _, vector in batch) // 4
        if whole := {label: vector for label, vector in batch if vector and len(vector) == 4 * dimension}:
            labels += whole
            batches.append(quantise(np.frombuffer(b"".join(whole.values()), "<f4").reshape(-1, dimension), distance))
    if not labels:
        return None
    unsorted = np.array(labels, np.uint64)
    order = unsorted.argsort()
    values, scales, norms = (
        np.concatenate([getattr(batch, part) for batch in batches])[order]
        for part in ("values", "scales", "squared_norms")
    )
    rows = pa.table({"label": unsorted[order], "scale": scales, "squared_norm": norms})
    return pack({"rows": rows, "values": pa.table({"values": values.ravel()})})
