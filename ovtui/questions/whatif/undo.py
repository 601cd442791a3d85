"""What a deleted session did to memories, and what taking that back would give."""

from typing import Literal

from msgspec import Struct

from ovtui.catalog.history.timelines import timelines
from ovtui.catalog.world import World
from ovtui.formats.records import MemoryChange
from ovtui.questions.whatif.outcome import Outcome
from ovtui.questions.whatif.trail import diffs_among, with_other_names
from ovtui.rules.history.model import Revision, Timeline
from ovtui.rules.withdrawal.undoing import undone

Change = Literal["created", "changed", "deleted"]


class Undo(Struct, frozen=True):
    """Bodies are `None` where there is no file. `later` are the revisions that others made since, and `conflicts` the
    lines of its own that they changed. `lost` are the revisions whose text only its diffs hold."""

    uri: str
    change: Change
    revisions: list[int]
    now: str | None
    undone: str | None
    later: list[int]
    conflicts: list[str]
    lost: list[int]


def undos(world: World, found: Outcome) -> list[Undo]:
    """The server undoes none of this. Memories that go too are left out."""
    archives = diffs_among(found.removed)
    if not archives or found.account is None:
        return []
    account = found.account
    names = set(world.select(MemoryChange, account=account, archive_uri=archives)["uri"].to_pylist())
    names = set(with_other_names(world, account, names, later=True)).difference(found.removed)
    lines = timelines(world, [(account, uri) for uri in sorted(names)]).values()
    latest = [line for line in lines if not any(relation.kind == "renamed_to" for relation in line.relations)]
    return [undo for line in sorted(latest, key=lambda line: line.uri) if (undo := _undo(line, archives))]


def _undo(line: Timeline, archives: set[str]) -> Undo | None:
    revisions = line.revisions
    own = [n for n, one in enumerate(revisions) if one.change != "relinked" and archives.intersection(one.archives)]
    if not own:
        return None
    now = revisions[-1].body
    text, conflicts = now or "", []
    for position in reversed(own):
        before = revisions[position - 1].body if position else None
        text, clashes = undone(before or "", revisions[position].body or "", text)
        conflicts += clashes if now is not None else []
    is_created = not own[0] or revisions[own[0] - 1].body is None
    later = [one.number for n, one in enumerate(revisions) if n > own[0] and n not in own and one.change != "relinked"]
    change: Change = "deleted" if revisions[own[-1]].body is None else "created" if is_created else "changed"
    lost = [
        one.number for position, one in enumerate(revisions[:-1]) if _is_lost(one, revisions[position + 1], archives)
    ]
    numbers = [revisions[position].number for position in own]
    return Undo(
        line.uri,
        change,
        numbers,
        now,
        _left(text, now, revisions[own[-1]]),
        later,
        list(dict.fromkeys(conflicts)),
        lost,
    )


def _left(text: str, now: str | None, last_own: Revision) -> str | None:
    """What someone else has deleted since stays deleted."""
    return None if now is None and last_own.body is not None else text.strip() or None


def _is_lost(revision: Revision, following: Revision, archives: set[str]) -> bool:
    """A diff holds the text that it wrote and the text that it replaced."""
    holders = {*revision.archives, *(following.archives if following.change != "relinked" else ())}
    return revision.body is not None and not revision.sightings and bool(holders) and holders <= archives
