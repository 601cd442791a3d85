"""The whole overview, in the order in which its parts can be known."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec import Struct, structs

from ovtui.catalog.index_past import index_bytes
from ovtui.catalog.world import World
from ovtui.questions.overview.counts import Counts, Stage, counts, indexed_stage
from ovtui.questions.overview.extraction import Extraction, extraction
from ovtui.questions.overview.owners import Owner, holdings
from ovtui.scope import Scope


class Overview(Struct, frozen=True):
    """Everything from `extraction` on is `None` until the index has been read."""

    counts: Counts
    owners: list[Owner]
    is_locked: bool
    extraction: Extraction | None = None
    indexed: Stage | None = None
    index_bytes: int | None = None
    index_error: str | None = None

    def filled_from(self, earlier: Overview | None) -> Overview:
        """With an earlier answer's facts about the index, if it has none of its own yet."""
        if self.extraction or earlier is None:
            return self
        return structs.replace(earlier, counts=self.counts, owners=self.owners)


def overview_in_steps(world: World, scope: Scope) -> Iterator[Overview]:
    first = Overview(counts(world, scope), holdings(world, scope), world.source.is_locked)
    yield first
    yield structs.replace(
        first,
        extraction=extraction(world, scope),
        indexed=indexed_stage(world, scope),
        index_bytes=index_bytes(world),
        index_error=world.index.facts.error,
    )


def overview(world: World, scope: Scope) -> Overview:
    *_, whole = overview_in_steps(world, scope)
    return whole
