"""Timelines: a memory's own revisions, and what only other memories' traces can tell about them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from itertools import pairwise

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog.columns import to_rows
from ovtui.catalog.history.snapshots import DIFF, Key
from ovtui.catalog.history.traces import all_changes, keys_of, known_memories, own_revisions, vanished_memories
from ovtui.catalog.where import Under, where
from ovtui.catalog.world import World, remembered
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.records import File, MemoryChange
from ovtui.rules.history.kinship import Merge, Rename, departed, find_merges, find_renames, joined, newly_linked
from ovtui.rules.history.model import DAWN, ONE_COMMIT, UNSIGNED, Relation, Revision, Timeline
from ovtui.scope import Scope

BATCH = 5000  # memories
SEEDED = ("/identity.md", "/soul.md")


def timelines(world: World, keys: Collection[Key]) -> dict[Key, Timeline]:
    """For one memory or for all of them: each table is filtered once."""
    if world.present:
        return {key: found.until(world.now) for key, found in timelines(world.present, keys).items()}
    if not keys:
        return {}
    own = own_revisions(world, keys)
    is_loose = any(revision.author in UNSIGNED for found in own.values() for revision in found[:1] + found[-1:])
    moves = renames(world) if is_loose else []
    came_from, went_to = {(m.account, m.new): m for m in moves}, {(m.account, m.old): m for m in moves}
    while earlier := {(m.account, m.old) for m in moves if (m.account, m.new) in own} - own.keys():
        own |= own_revisions(world, earlier)
    _credit_links(world, own.values())
    _credit_seeds(world, own.values())
    merges = _merges(world, {archive for found in own.values() for one in found for archive in one.archives})

    def build(key: Key, later: frozenset[Key] = frozenset()) -> Timeline:
        revisions, relations = departed(own[key], went_to[key]) if key in went_to else own[key], []
        if (move := came_from.get(key)) and (move.account, move.old) not in later:
            before = build((move.account, move.old), later | {key})
            relations = [relation for relation in before.relations if relation.kind != "renamed_to"]
            relations.append(Relation("renamed_from", move.old, len(before.revisions) - 1, move.time, move.archives))
            revisions = joined(before.revisions, revisions)
        relations += _merge_relations(key, revisions, merges.get(key, ()))
        if move := went_to.get(key):
            relations.append(Relation("renamed_to", move.new, len(revisions), move.time, move.archives))
        return Timeline(*key, revisions, relations)

    return {key: build(key) for key in keys}


def kept_timelines(world: World, keys: Collection[Key]) -> list[Timeline]:
    """In the order of their keys. Each is made once for a world, however many panes and steps through time want it."""
    kept = _kept(world)
    if missing := [key for key in keys if key not in kept]:
        kept.update(timelines(world, missing))
    return [kept[key] for key in sorted(keys)]


@remembered
def _kept(world: World) -> dict[Key, Timeline]:
    return {}


def every_timeline(world: World, account: str | None = None) -> Iterator[Timeline]:
    """In the order of their keys, and made some at a time: all at once would hold every text twice."""
    keys = sorted(keys_of(where(known_memories(world), Scope(account))))
    for start in range(0, len(keys), BATCH):
        yield from timelines(world, keys[start : start + BATCH]).values()


@remembered
def renames(world: World) -> list[Rename]:
    """Only a memory that went with no diff entry can have been renamed, and only to one that no diff added."""
    gone = set(keys_of(vanished_memories(world)))
    if not gone:
        return []
    changes = all_changes(world).select(["account", "uri", "operation"])
    added, unadded = where(changes, operation="add"), set[Key]()
    for account in {account for account, _ in gone}:
        known = where(known_memories(world), account=account)
        unadded.update(keys_of(known.filter(pc.invert(pc.is_in(known["uri"], where(added, account=account)["uri"])))))
    own = own_revisions(world, gone | unadded)
    return list(find_renames((own[key] for key in sorted(gone)), (own[key] for key in unadded)))


def _merges(world: World, archives: set[str]) -> dict[Key, list[Merge]]:
    deleting = archives.intersection(_deleting_archives(world))
    diffs: dict[Key, list[MemoryChange]] = defaultdict(list)
    for entry in to_rows(MemoryChange, where(all_changes(world), archive_uri=deleting)) if deleting else ():
        diffs[entry.account, entry.archive_uri].append(entry)
    merges: dict[Key, list[Merge]] = defaultdict(list)
    for merge in (merge for key in sorted(diffs) for merge in find_merges(diffs[key])):
        merges[merge.account, merge.old].append(merge)
        merges[merge.account, merge.new].append(merge)
    return merges


@remembered
def _deleting_archives(world: World) -> frozenset[str]:
    entries = all_changes(world).select(["archive_uri", "operation"])
    return frozenset(where(entries, operation="delete")["archive_uri"].to_pylist())


def _merge_relations(key: Key, revisions: list[Revision], merges: Iterable[Merge]) -> Iterator[Relation]:
    for merge in merges:
        for revision in [revision for revision in revisions if merge.archive in revision.archives][-1:]:
            at = revision.number, revision.time, (merge.archive,)
            if merge.new == key[1]:
                yield Relation("supersedes" if merge.supersedes else "merged_from", merge.old, *at)
            else:
                yield Relation("superseded_by" if merge.supersedes else "merged_into", merge.new, *at)


def _credit_links(world: World, histories: Iterable[list[Revision]]) -> None:
    """An unlogged change of links alone goes to the commit that, in the meantime, wrote what it now links to."""
    relinked = [
        (after, names)
        for revisions in histories
        for before, after in pairwise(revisions)
        if after.author in UNSIGNED and after.not_before and (names := newly_linked(before, after))
    ]
    if not relinked:
        return
    wanted = where(_named_changes(world), name=set().union(*(names for _, names in relinked)))
    writes: dict[str, list[MemoryChange]] = defaultdict(list)
    for entry in to_rows(MemoryChange, wanted):
        writes[uris.name(entry.uri)].append(entry)
    for revision, names in relinked:
        owner, earliest = (revision.account, place_of("", revision.uri).user), revision.not_before or DAWN
        causes = [
            (entry.extracted_at, entry.archive_uri)
            for name in names
            for entry in writes[name]
            if (entry.account, entry.user) == owner and entry.extracted_at and entry.before != ""
            if earliest <= entry.extracted_at and entry.extracted_at - ONE_COMMIT <= (revision.time or earliest)
        ]
        if causes:
            revision.time, archive = min(causes)
            revision.author, revision.archives, revision.evidence = "archive", (archive,), "inferred"
            revision.gap = revision.not_before = None


@remembered
def _named_changes(world: World) -> pa.Table:
    changes = all_changes(world)
    return changes.append_column("name", pc.replace_substring_regex(changes["uri"], "^.*/", ""))


def _credit_seeds(world: World, histories: Iterable[list[Revision]]) -> None:
    """The server writes two memories from templates at their owner's first extraction, with no diff entry."""
    for first in (revisions[0] for revisions in histories if revisions and revisions[0].uri.endswith(SEEDED)):
        place = place_of(first.account, first.uri)
        if first.author not in UNSIGNED or f"/{place.inside}" not in SEEDED:
            continue
        extracted, modified = _first_extraction(world, first.account, place.root_uri)
        # A copy of a workspace has new file times, so a file's time is only compared with another's.
        is_edited = first.evidence == "inferred" and first.time and modified and first.time - modified > ONE_COMMIT
        if extracted and not is_edited:
            time = extracted if first.evidence == "inferred" else min(extracted, first.time or extracted)
            first.author, first.evidence, first.time, first.gap = "seed", "inferred", time, None


@remembered
def _first_extraction(world: World, account: str, root: str) -> tuple[datetime | None, datetime | None]:
    """When the first diff of a memory tree was saved: by its own word, and by its file's time."""
    entries = all_changes(world).select(["account", "uri", "archive_uri", "extracted_at"])
    entries = where(entries, account=account, uri=Under(root))
    if not entries.num_rows:
        return None, None
    (first,) = entries.take(pc.sort_indices(entries["extracted_at"])[:1]).to_pylist()
    file = world.row(File, account=account, uri=uris.join(first["archive_uri"], DIFF))
    return first["extracted_at"], file.modified_at if file else None
