"""An index's snapshots against its store, and the recent changes that the store still holds."""

from __future__ import annotations

from datetime import datetime
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from ovtui.catalog.cache import fingerprint
from ovtui.catalog.world import World, remembered
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats.index_rows import index_record
from ovtui.formats.records import IndexRecord, Label
from ovtui.formats.values import as_time, load_object
from ovtui.sources.index import LocalIndex
from ovtui.sources.index_past import Dump, HeldDelta, dumps, held_deltas, size_on_disk, used_slots
from ovtui.sources.secrets import redact_record

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ovtui.catalog.vectors import Vectors

Difference = Literal["added", "removed", "re-embedded"]

_BLOCK = 1024  # vectors compared at a time


class Comparison(Struct, frozen=True):
    """A snapshot, and the labels by which the store differs from it. `error` says why they cannot be compared."""

    path: str
    time: datetime | None
    size: int
    records: int | None
    differences: dict[Difference, list[Label]]
    error: str | None = None


class Change(Struct, frozen=True):
    """A record's write or deletion. `before` is `None` for a new record and `after` for a deleted one."""

    time: datetime | None
    label: Label
    before: IndexRecord | None
    after: IndexRecord | None
    is_waiting: bool


def index_bytes(world: World) -> int | None:
    return size_on_disk(index) if (index := _local(world)) else None


@remembered
def comparisons(world: World) -> list[Comparison]:
    """Oldest first, and over the records of all accounts."""
    index = _local(world)
    return [_compare(world, index, dump) for dump in dumps(index)] if index else []


def unexplained(world: World, comparison: Comparison) -> int | None:
    """How many differences no waiting change accounts for. `None` if that cannot be told."""
    labels = {label for group in comparison.differences.values() for label in group}
    if labels:
        labels -= {held.delta.label for held in _deltas(world) if held.is_waiting}
    index, facts = _local(world), world.index.facts
    is_torn = labels and index and fingerprint(index.stamp()) != world.index.fingerprint  # it changed as we read
    return None if comparison.error or facts.error or facts.unreadable_rows or is_torn else len(labels)


@remembered
def changes(world: World) -> list[Change]:
    """Newest first. Compaction drops them in no set order, so any may be missing."""
    found = []
    for held in reversed(_deltas(world)):
        delta = held.delta
        before, after = _record(delta.label, delta.old_fields), _record(delta.label, delta.fields)
        if (record := after or before) and world.source.scope.covers(record.account, record.user):
            before, after = (record, None) if delta.is_deletion else (before, after)
            found.append(Change(as_time(held.time_ns / 1e9), delta.label, before, after, held.is_waiting))
    return found


def _local(world: World) -> LocalIndex | None:
    return world.index.source if isinstance(world.index.source, LocalIndex) else None


@remembered
def _deltas(world: World) -> list[HeldDelta]:
    try:
        return held_deltas(index) if (index := _local(world)) else []
    except Unreadable:
        return []  # the store is a row in `problems` already


def _record(label: Label, fields: bytes) -> IndexRecord | None:
    try:
        return redact_record(index_record(label, load_object(fields))) if fields else None
    except Unreadable:
        return None


def _compare(world: World, index: LocalIndex, dump: Dump) -> Comparison:
    import numpy as np

    from ovtui.catalog.vectors import vectors_of

    path, time = f"{index.path}/{dump.path}", as_time(dump.time_ns / 1e9)
    try:
        slots = used_slots(index, dump, index.collection().distance)
        if world.index.facts.collection is None:
            return Comparison(path, time, dump.size, len(slots), {}, "the store cannot be read")
        vectors = vectors_of(world.index)
    except (Unreadable, CannotAnswer) as error:
        return Comparison(path, time, dump.size, None, {}, str(error))
    then, now = slots["label"], vectors.labels if vectors else np.empty(0, np.uint64)
    differences: dict[Difference, list[Label]] = {
        "added": np.setdiff1d(now, then).tolist(),
        "removed": np.setdiff1d(then, now).tolist(),
        "re-embedded": _re_embedded(slots, vectors) if vectors else [],
    }
    return Comparison(path, time, dump.size, len(slots), differences)


def _re_embedded(slots: NDArray[np.void], vectors: Vectors) -> list[Label]:
    """The server rounds from doubles and we from the store's floats, so equal vectors can differ by one step."""
    import numpy as np

    labels: list[Label] = []
    for start in range(0, len(slots), _BLOCK):
        block = slots[start : start + _BLOCK]
        rows = vectors.rows_of(block["label"])
        differs = ~np.isclose(block["scale"], vectors.matrix.scales[rows], rtol=1e-4, atol=0)
        if block["values"].shape[1] == vectors.dimension:
            differs |= np.abs(block["values"].astype(np.int16) - vectors.matrix.values[rows]).max(axis=1) > 1
        labels += block["label"][differs & (rows >= 0)].tolist()
    return labels
