"""What a deleted session did to memories, and what taking that back would give."""

from typing import Literal

from msgspec import Struct

from ovtui.catalog.history.timelines import renames, timelines
from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.formats.records import MemoryChange
from ovtui.questions.whatif.outcome import Outcome
from ovtui.rules.history.model import Revision, Timeline
from ovtui.rules.withdrawal.undoing import undone


class Undo(Struct, frozen=True):
    """Bodies are `None` where there is no file. `conflicts` are its lines that later edits changed, or that they added
    to a memory which it created. `lost` are the revisions whose text only its diffs hold."""

    uri: str
    change: Literal["created", "changed", "deleted"]
    revisions: list[int]
    now: str | None
    undone: str | None
    conflicts: list[str]
    lost: list[int]


def undos(world: World, found: Outcome) -> list[Undo]:
    """The server undoes none of this. Memories that go too are left out."""
    archives = {uris.parent(uri) for uri in found.removed if uri.endswith("/memory_diff.json")}
    if not archives or found.account is None:
        return []
    account = found.account
    names = set(world.select(MemoryChange, account=account, archive_uri=archives)["uri"].to_pylist())
    moves = [move for move in renames(world) if move.account == account]
    while later := {move.new for move in moves if move.old in names} - names:
        names |= later
    names -= {*found.removed, *(move.old for move in moves)}
    lines = timelines(world, [(account, uri) for uri in sorted(names)])
    return [undo for _, line in sorted(lines.items()) if (undo := _undo(line, archives))]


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
        conflicts += clashes
    is_created = not own[0] or revisions[own[0] - 1].body is None
    if is_created:
        conflicts += [kept for kept in text.split("\n") if kept.strip()]
    change = "deleted" if revisions[own[-1]].body is None else "created" if is_created else "changed"
    lost = [
        one.number for position, one in enumerate(revisions[:-1]) if _is_lost(one, revisions[position + 1], archives)
    ]
    numbers = [revisions[position].number for position in own]
    return Undo(line.uri, change, numbers, now, text.strip() or None, list(dict.fromkeys(conflicts)), lost)


def _is_lost(revision: Revision, following: Revision, archives: set[str]) -> bool:
    """A diff holds the text that it wrote and the text that it replaced."""
    holders = {*revision.archives, *(following.archives if following.change != "relinked" else ())}
    return revision.body is not None and not revision.sightings and bool(holders) and holders <= archives
