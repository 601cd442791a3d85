"""What differs between two revisions, two memories or two times?"""

import re
from datetime import datetime

import pyarrow as pa
from msgspec import Struct

from ovtui.catalog.history.recent import changed_since
from ovtui.catalog.world import World
from ovtui.errors import CannotAnswer
from ovtui.formats.values import Json
from ovtui.questions.history import timeline
from ovtui.questions.past import held_at, moment_of
from ovtui.rules.history.model import Revision, Timeline
from ovtui.scope import Scope
from ovtui.selection import Selection

_NUMBER = re.compile(r"r?([0-9]{1,9})")


class Side(Struct, frozen=True):
    """Where one of two texts comes from. Only snapshots and files have `fields`."""

    uri: str
    revision: int | None = None
    time: datetime | None = None
    fields: Json | None = None


class Difference(Struct, frozen=True):
    """A text is `None` where there was no such memory."""

    account: str
    uri: str
    before: str | None
    after: str | None
    old: Side | None
    new: Side | None


def difference(account: str, uri: str, old: Revision | None, new: Revision | None) -> Difference:
    sides = (Side(one.uri, one.number, one.time, one.fields_at()) if one else None for one in (old, new))
    return Difference(account, uri, old.body if old else None, new.body if new else None, *sides)


def diff_revisions(world: World, selection: Selection, first: str | None, second: str | None) -> Difference:
    """Each end is a revision's number or a time. With neither it is the last change, and with one, all since."""
    found = _timeline_of(world, selection)
    old = _revision(world, found, first or str(len(found.revisions) - 1))
    return difference(found.account, found.uri, old, _revision(world, found, second or str(len(found.revisions))))


def diff_memories(world: World, one: Selection, other: Selection) -> Difference:
    """A deleted memory counts with its last text."""
    return difference(one.account, one.uri, *(_timeline_of(world, side).last_text for side in (one, other)))


def diff_times(world: World, scope: Scope, top: str, since: datetime, until: datetime | None) -> list[Difference]:
    if until is not None and until < since:
        raise CannotAnswer("--until is earlier than --since")
    differences = []
    for found in changed_since(world, scope, since, top):
        old, new = held_at(world, found, since), held_at(world, found, until)
        if (old and old.body) != (new and new.body):
            differences.append(difference(found.account, found.uri, old, new))
    return differences


def differences_table(found: list[Difference]) -> pa.Table:
    names = ("account", "uri", "before", "after")
    return pa.table({name: pa.array([getattr(one, name) for one in found], pa.string()) for name in names})


def _timeline_of(world: World, selection: Selection) -> Timeline:
    found = timeline(world, selection)
    if not found.revisions:
        raise CannotAnswer(f"{selection.uri} is not a memory. For what changed under a directory, add --since TIME")
    return found


def _revision(world: World, found: Timeline, typed: str) -> Revision | None:
    """Revision 0 is the time before there was a file."""
    number = _NUMBER.fullmatch(typed.strip())
    if number and int(number[1]) <= len(found.revisions):
        return [None, *found.revisions][int(number[1])]
    try:
        moment = moment_of(world, typed)
    except CannotAnswer:
        if number:
            raise CannotAnswer(f"There is no revision {typed}: the last is {len(found.revisions)}") from None
        raise
    past = found.until(moment) if moment < world.now else found
    return past.revisions[-1] if past.revisions else None
