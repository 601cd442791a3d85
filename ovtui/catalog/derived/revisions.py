from datetime import datetime

import pyarrow as pa

from ovtui.catalog.derived._batches import in_batches
from ovtui.catalog.world import World
from ovtui.formats.layout import place_of
from ovtui.formats.records import Record
from ovtui.rules.history.model import Revision


class RevisionRow(Record, frozen=True):
    """Every memory's timeline, as `log` gives it. `body` is null for a deletion, and `former_uri` is set for a text
    that the memory held before a rename. `change` is added, changed, relinked or deleted. `author` is archive,
    manual_extract, compile, api, seed, snapshot or outside."""

    table = "revisions"
    user: str | None
    uri: str
    number: int
    change: str
    body: str | None
    time: datetime | None
    author: str
    archives: list[str]
    evidence: str
    former_uri: str | None
    gap: str | None


RECORD = RevisionRow


def build(world: World) -> pa.Table:
    from ovtui.catalog.history.timelines import every_timeline

    rows = (row_of(one.uri, revision) for one in every_timeline(world) for revision in one.revisions)
    return in_batches(RevisionRow, rows)


def row_of(uri: str, revision: Revision) -> RevisionRow:
    return RevisionRow(
        account=revision.account,
        user=place_of(revision.account, uri).user,
        uri=uri,
        number=revision.number,
        change=revision.change,
        body=revision.body,
        time=revision.time,
        author=revision.author,
        archives=list(revision.archives),
        evidence=revision.evidence,
        former_uri=None if revision.uri == uri else revision.uri,
        gap=revision.gap,
    )
