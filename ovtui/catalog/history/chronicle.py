"""The latest revisions of many memories in time order, so that a step through time is a bisection."""

from bisect import bisect_right
from collections.abc import Iterator
from datetime import datetime
from operator import itemgetter

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.history.recent import changed_since, marks_under
from ovtui.catalog.world import World, remembered
from ovtui.rules.history.model import DAWN, Revision, Timeline
from ovtui.scope import Scope

Event = tuple[datetime, Timeline, Revision]

_GROWTH = 2


class Chronicle(Struct, frozen=True):
    """Every change from `since` on."""

    since: datetime
    events: list[Event]

    def count_by(self, moment: datetime) -> int:
        return bisect_right(self.events, moment, key=itemgetter(0))

    def between(self, start: datetime, end: datetime) -> list[Event]:
        return self.events[self.count_by(start) : self.count_by(end)]


def chronicles(world: World, scope: Scope, top: str, moment: datetime) -> Iterator[Chronicle]:
    """Ever longer ones, from the first that reaches back to a moment to the one that has everything."""
    later, length = pc.sum(pc.greater_equal(marks_under(world, scope, top)["time"], moment)).as_py() or 0, 64
    while length <= later:
        length *= _GROWTH
    while (found := _chronicle(world, scope, top, length)).since > DAWN:
        yield found
        length *= _GROWTH
    yield found


@remembered
def _chronicle(world: World, scope: Scope, top: str, length: int) -> Chronicle:
    times = _latest_first(world, scope, top)
    since = times[length].as_py() if length < len(times) else DAWN
    events = (event for found in changed_since(world, scope, since, top) for event in _events(found, world.now))
    return Chronicle(since, sorted((event for event in events if event[0] >= since), key=itemgetter(0)))


@remembered
def _latest_first(world: World, scope: Scope, top: str) -> pa.Array:
    return marks_under(world, scope, top)["time"].drop_null().combine_chunks().sort("descending")


def _events(timeline: Timeline, now: datetime) -> Iterator[Event]:
    for revision in timeline.revisions:
        if (time := revision.held_from) or revision.is_undated_deletion:
            yield min(time or now, now), timeline, revision
    for relation in timeline.relations:
        if relation.kind == "renamed_from" and relation.time:
            yield min(relation.time, now), timeline, timeline.revisions[relation.revision - 1]
