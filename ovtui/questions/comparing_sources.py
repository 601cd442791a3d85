"""What differs between two copies of a workspace: two backups, or a backup and today?"""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Literal

import pyarrow as pa
from msgspec import Struct

from ovtui.catalog.history.snapshots import Key
from ovtui.catalog.history.traces import keys_of
from ovtui.catalog.where import Under, where
from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.formats.layout import DEFAULT_ACCOUNT
from ovtui.formats.ovpack import MADE_UP
from ovtui.formats.records import File, IndexRecord, Memory, Record
from ovtui.formats.values import load_object
from ovtui.questions.comparing import Difference, Side
from ovtui.questions.selection import owners
from ovtui.scope import Scope


class IndexDifference(Struct, frozen=True):
    """`before` and `after` are the indexed texts."""

    account: str
    uri: str
    level: int
    change: Literal["added", "removed", "re-embedded"]
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Copy:
    """The part of a source that can be compared: what is in scope and under one of `tops`."""

    world: World
    scope: Scope
    tops: list[str]

    def rows(self, record: type[Record]) -> pa.Table:
        """A pack names no account, so it is taken to be of the one that is asked about."""
        is_pack = bool(self.world.source.extent)
        table = self.world.select(record, Scope(None if is_pack else self.scope.account, self.scope.user))
        table = pa.concat_tables([table[:0], *(where(table, uri=Under(top)) for top in self.tops)])
        return (
            table.set_column(0, "account", pa.repeat(self.scope.account or DEFAULT_ACCOUNT, table.num_rows))
            if is_pack
            else table
        )


def copies(old: World, new: World, scope: Scope, top: str) -> tuple[Copy, Copy]:
    """An export says nothing of what lies outside it, nor a pack or a snapshot of other accounts."""
    tops = [top]
    for extent in filter(None, (old.source.extent, new.source.extent)):
        pairs = [(one, other) for one in tops for other in extent]
        tops = [max(pair, key=len) for pair in pairs if uris.is_under(max(pair, key=len), min(pair, key=len))]
    for world in (old, new):
        if world.source.folder is None and len(accounts := {owner.account for owner in owners(world)}) == 1:
            scope = Scope(scope.account or accounts.pop(), scope.user)
    return Copy(old, scope, tops), Copy(new, scope, tops)


def diff_sources(old: Copy, new: Copy) -> list[Difference]:
    """The memories whose text differs. One that either source has but cannot read is left out."""
    before, after = _memories(old), _memories(new)
    unread = {*(set(keys_of(old.rows(File))) - before.keys()), *(set(keys_of(new.rows(File))) - after.keys())}
    found = []
    for account, uri in sorted((before.keys() | after.keys()) - unread):
        (was, old_fields), (now, new_fields) = (side.get((account, uri), (None, None)) for side in (before, after))
        if was != now:
            sides = (Side(uri, fields=load_object(fields)) if fields else None for fields in (old_fields, new_fields))
            found.append(Difference(account, uri, was, now, *sides))
    return found


def diff_indexes(old: Copy, new: Copy) -> list[IndexDifference] | None:
    """`None` unless both have an index. Vectors are compared where both have them, and otherwise indexed texts."""
    if not (old.world.index.facts.collection and new.world.index.facts.collection):
        return None
    before, after = _indexed(old), _indexed(new)
    found = []
    for key in sorted(before.keys() | after.keys()):
        (was, old_vector), (now, new_vector) = (side.get(key, (None, None)) for side in (before, after))
        if was is None or now is None:
            found.append(IndexDifference(*key, "added" if was is None else "removed", was, now))
        elif old_vector != new_vector if old_vector and new_vector else was != now:
            found.append(IndexDifference(*key, "re-embedded", was, now))
    return found


def _memories(copy: Copy) -> dict[Key, tuple[str | None, str | None]]:
    table = copy.rows(Memory)
    return dict(zip(keys_of(table), zip(table["body"].to_pylist(), table["fields"].to_pylist())))


def _indexed(copy: Copy) -> dict[tuple[str, str, int], tuple[str | None, bytes | None]]:
    """Each record's text, and a digest of its vector."""
    index = copy.world.index.source
    digests = {label: blake2b(vector, digest_size=8).digest() for label, vector in (index.vectors() if index else ())}
    columns = copy.rows(IndexRecord).select(["account", "uri", "level", "abstract", "label", "extra"])
    return {
        (account, uri, level): (text, digests.get(label))
        for account, uri, level, text, label, extra in zip(*(column.to_pylist() for column in columns.columns))
        if MADE_UP not in (extra or "")
    }
