from datetime import datetime

from ovtui.catalog.index_past import Comparison, comparisons, unexplained
from ovtui.catalog.world import World
from ovtui.formats.layout import DEFAULT_ACCOUNT
from ovtui.formats.records import Record


class IndexSnapshot(Record, frozen=True):
    """The search engine's dumps, from which the server restarts, and the records that the store has `added`, `removed`
    or `re_embedded` since. `unexplained` counts those that no waiting change accounts for. A snapshot covers every
    account, whatever `account` says."""

    table = "index_snapshots"
    user: str | None
    path: str
    time: datetime | None
    size: int
    records: int | None
    added: int | None
    removed: int | None
    re_embedded: int | None
    unexplained: int | None
    error: str | None


RECORD = IndexSnapshot


def build(world: World) -> list[IndexSnapshot]:
    return [_row(world, comparison) for comparison in comparisons(world)]


def _row(world: World, comparison: Comparison) -> IndexSnapshot:
    counts = {difference: len(labels) for difference, labels in comparison.differences.items()}
    return IndexSnapshot(
        account=world.source.scope.account or DEFAULT_ACCOUNT,
        user=None,
        path=comparison.path,
        time=comparison.time,
        size=comparison.size,
        records=comparison.records,
        added=counts.get("added"),
        removed=counts.get("removed"),
        re_embedded=counts.get("re-embedded"),
        unexplained=unexplained(world, comparison),
        error=comparison.error,
    )
