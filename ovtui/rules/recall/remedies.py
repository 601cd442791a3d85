"""The smallest changes that would get a file served. Each is tried out, so none is a guess."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import ceil

from ovtui.errors import CannotAnswer
from ovtui.formats.layout import place_of
from ovtui.rules.recall.asking import Ask
from ovtui.rules.recall.changes import Change, Dial, setting
from ovtui.rules.recall.search import Hit
from ovtui.rules.recall.trial import MOST_SLOTS, Fate, Reason, Trial

Simulate = Callable[[Ask], Trial]

_MOST_STEPS = 12
_THRESHOLD_STEPS = 1000  # a suggested threshold has three decimals


def remedy(trial: Trial, uri: str, simulate: Simulate) -> list[Change]:
    """Changes that together get it served, one obstacle at a time. None if it is served, or if nothing would do."""
    start = trial.ask
    changes: dict[str, Change] = {}
    for _ in range(_MOST_STEPS):
        fate = trial.fate_of(uri)
        if fate.fate == "served":
            return _needed(list(changes.values()), start, uri, simulate)
        if (change := _way_past(trial, uri, fate, simulate)) is None:
            break
        changes[change.setting] = change
        trial = simulate(change.applied_to(trial.ask))
    return []


def applied(changes: Iterable[Change], ask: Ask) -> Ask:
    for change in changes:
        ask = change.applied_to(ask)
    return ask


def _needed(changes: list[Change], ask: Ask, uri: str, simulate: Simulate) -> list[Change]:
    """Without those that a later one made pointless."""
    for change in list(changes):
        others = [other for other in changes if other is not change]
        with suppress(CannotAnswer):
            if others and simulate(applied(others, ask)).fate_of(uri).fate == "served":
                changes = others
    return changes


def _way_past(trial: Trial, uri: str, fate: Fate, simulate: Simulate) -> Change | None:
    """The first change that ends this fate. Where it has several causes, none does alone, and the first is taken."""

    def outcome(change: Change) -> Reason | None:
        try:
            return simulate(change.applied_to(trial.ask)).fate_of(uri).fate
        except CannotAnswer:
            return None

    partial = None
    for option in _options(trial, fate, trial.hit_of(uri)):
        change = _least(option, lambda c: outcome(c) != fate.fate) if isinstance(option, Dial) else option
        if change and (after := outcome(change)) and change.applied_to(trial.ask) != trial.ask:
            if after != fate.fate:
                return change
            partial = partial or change
    return partial


def _options(trial: Trial, fate: Fate, hit: Hit | None) -> Iterator[Change | Dial]:
    if hit and fate.fate == "out_of_scope":
        yield from (setting(name, None) for name, mask in trial.search.conditions.items() if not mask[hit.row])
    yield from trial.changes_for(fate, hit)
    if hit is None:
        return
    match fate.fate:
        case "out_of_scope":
            yield from _other_callers(trial, hit)
        case "below_threshold" if trial.ask.consumer != "bot":
            yield setting("score_threshold", (ceil(hit.score * _THRESHOLD_STEPS) - 1) / _THRESHOLD_STEPS)
        case "outranked" if trial.standing(hit)[0] < MOST_SLOTS:
            yield trial.slots(hit)


def _other_callers(trial: Trial, hit: Hit) -> Iterator[Change]:
    caller, pool = trial.ask.caller, trial.search.pool
    place = place_of(caller.account, hit.uri)
    if place.user not in (None, caller.user):
        yield Change("user", place.user, f"needs {place.user} to ask")
    if place.peer != caller.peer:
        yield Change("peer", place.peer, f"needs the actor peer {place.peer}" if place.peer else "needs no actor peer")
    for grant in (*pool.cell("acl_direct_grants", hit.row), *pool.cell("acl_inherited_grants", hit.row)):
        if group := grant.partition(":group:")[2]:
            yield Change("groups", (*caller.groups, group), f"needs membership of the group {group}")
    yield from (setting("role", role) for role in ("admin", "root"))


def _least(dial: Dial, helps: Callable[[Change], bool]) -> Change | None:
    """Doubling, then halving, so that a small answer never costs a large simulation."""
    low, high = 0, 1
    while low < len(dial.stops):
        high = min(high, len(dial.stops))
        if helps(dial.change(dial.stops[high - 1])):
            first = bisect_left(dial.stops, True, low, high - 1, key=lambda stop: helps(dial.change(stop)))
            return dial.change(dial.stops[first])
        low, high = high, 2 * high
    return None
