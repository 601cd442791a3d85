"""What remains after some deletions, and whether the agent can still be served it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec.structs import replace

from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.questions.whatif.contexts import Contexts
from ovtui.questions.whatif.in_files import in_files
from ovtui.questions.whatif.in_memories import in_index, in_memories, in_summaries
from ovtui.questions.whatif.in_sessions import in_sessions
from ovtui.questions.whatif.in_stores import in_bot_files, in_cache, in_index_store, in_queue, in_snapshots
from ovtui.questions.whatif.outcome import by_account, effects_of, world_after
from ovtui.questions.whatif.trail import Lead, Place, Residue, Trail
from ovtui.rules.release import Release
from ovtui.rules.withdrawal.deletion import Deletion

_ORDER = {place: rank for rank, place in enumerate(get_args(Place))}


def residue_in_steps(
    world: World, trail: Trail, deletions: tuple[Deletion, ...], release: Release
) -> Iterator[list[Residue]]:
    """Each step adds places: memories, sessions, the other files, the stores. What can be recalled leads."""
    after = world_after(world, deletions, release)
    contexts, resummarised = Contexts(after, release), _resummarised(world, deletions, release)
    leads = [*in_memories(after, trail), *in_summaries(after, trail)]
    yield _gathered(leads, resummarised)
    leads += in_sessions(after, trail, contexts)
    is_cached = bool(leads or deletions)
    yield _gathered(leads, resummarised)
    leads += in_files(after, trail, contexts, _files_of(leads))
    leads += in_index(after, trail, _files_of(leads))
    yield _gathered(leads, resummarised)
    leads += [*in_snapshots(world, trail), *in_index_store(world, after, trail)]
    leads += [*in_queue(world, trail), *in_bot_files(world, trail)]
    yield _gathered([*leads, *(in_cache(world, trail) if is_cached else ())], resummarised)


def _files_of(leads: list[Lead]) -> set[tuple[str, str]]:
    return {(lead.account, lead.uri) for lead in leads}


def _resummarised(world: World, deletions: tuple[Deletion, ...], release: Release) -> dict[tuple[str, str], bool]:
    """The summaries that a model will write afresh from what is left, and their records: for certain, or perhaps."""
    return {
        (own[0].account, uri): is_certain
        for own in by_account(deletions)
        for directory, is_certain in effects_of(world, own, release).resummarised.items()
        for uri in (directory, *(uris.join(directory, name) for name in uris.SIDECARS))
    }


def _gathered(leads: Iterable[Lead], resummarised: dict[tuple[str, str], bool]) -> list[Residue]:
    """A row for each file and place. The versions of one file in the snapshots share a row."""
    groups: dict[tuple[str, str, Place], list[Lead]] = defaultdict(list)
    for lead in leads:
        is_certain = resummarised.get((lead.account, lead.uri))
        if is_certain is False:
            lead = replace(lead, sign=replace(lead.sign, why=f"{lead.sign.why} unless a model rewrites it"))
        if not is_certain:
            groups[lead.account, lead.about or lead.uri, lead.place].append(lead)
    rows = map(_residue, groups.values())
    return sorted(rows, key=lambda row: (not row.recallable, _ORDER[row.place], row.account, row.about or row.uri))


def _residue(leads: list[Lead]) -> Residue:
    best = max(leads, key=lambda lead: (lead.served_by is not None, lead.sign.strength))
    return Residue(
        account=best.account,
        uri=best.uri,
        place=best.place,
        evidence=best.sign.evidence,
        why=best.sign.why,
        snippet=best.sign.snippet,
        recallable=best.served_by is not None,
        served_by=best.served_by,
        about=best.about,
        message_id=best.message_id,
        matches=len({(lead.uri, lead.message_id or lead.sign.snippet) for lead in leads}),
    )
