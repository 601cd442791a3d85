"""What goes into a timeline, and what comes out."""

from datetime import UTC, datetime, timedelta
from typing import Literal

from msgspec import Struct

from ovtui.formats.values import Json, load_object

Evidence = Literal["recorded", "derived", "inferred"]
Author = Literal["archive", "manual_extract", "compile", "api", "seed", "snapshot", "outside"]
Change = Literal["added", "changed", "relinked", "deleted"]
Kinship = Literal["renamed_from", "renamed_to", "merged_from", "merged_into", "supersedes", "superseded_by"]

EXTRACTIONS: tuple[Author, ...] = ("archive", "manual_extract")
UNSIGNED: tuple[Author, ...] = ("snapshot", "outside")  # the text is known, but not who wrote it

DAWN = datetime.min.replace(tzinfo=UTC)
# How long a commit may take from reading a memory to saving its diff.
ONE_COMMIT = timedelta(minutes=10)


class Trace(Struct, frozen=True, gc=False):
    """One piece of evidence about one file. `body` is `None` where the file was not there.

    A `write` made the file hold `body`. A `touch` changed its links at most. A `claim` wrote a text that it did not
    keep. A `sighting` only saw it, and a `witness` saw it change.
    `source` is the archive's or task's URI, or the snapshot's id.
    """

    kind: Literal["write", "touch", "claim", "sighting", "witness"]
    author: Author
    time: datetime | None
    body: str | None = None
    before: str | None = None
    source: str | None = None
    fields: str | None = None
    started: datetime | None = None  # of a task, whose write came between this and `time`


class Sighting(Struct, frozen=True, gc=False):
    """A revision's whole file, as a snapshot holds it or, with no `snapshot`, as it is now. `fields` is JSON."""

    uri: str
    time: datetime | None
    snapshot: str | None
    fields: str


class Revision(Struct, gc=False):
    """A text that the file held, or with no `body` its deletion. `uri` is the name that it had then.

    Where no writer left a time, `time` is when the text was first seen and it came after `not_before`. `gap` says
    what may be missing just before it. `evidence` grades the author and the time; the text is never a guess.
    """

    number: int
    account: str
    uri: str
    change: Change
    body: str | None
    time: datetime | None
    author: Author
    evidence: Evidence
    archives: tuple[str, ...] = ()
    task: str | None = None
    not_before: datetime | None = None
    gap: str | None = None
    sightings: tuple[Sighting, ...] = ()

    @property
    def held_from(self) -> datetime | None:
        """A snapshot may catch a text before its diff is saved."""
        first = self.sightings[0] if self.sightings else None
        return min(self.time, first.time) if self.time and first and first.snapshot and first.time else self.time

    @property
    def is_undated_deletion(self) -> bool:
        """The file is gone and nothing says since when, so it counts as having only just gone."""
        return self.body is None and self.time is None and not self.archives

    def sighting_at(self, moment: datetime | None = None) -> Sighting | None:
        """The last one by a moment, or else the first. Fields can change while the text does not."""
        seen = [s for s in self.sightings if not moment or (s.time or DAWN) <= moment] or self.sightings[:1]
        return seen[-1] if seen else None

    def fields_at(self, moment: datetime | None = None) -> Json | None:
        """Its MEMORY_FIELDS, where a snapshot or the file has them. Diffs keep none."""
        seen = self.sighting_at(moment)
        return load_object(seen.fields) if seen else None


class Relation(Struct, frozen=True):
    """Another memory that this one came from or went into, at one of this one's revisions. Always inferred."""

    kind: Kinship
    uri: str
    revision: int
    time: datetime | None
    archives: tuple[str, ...] = ()
    evidence: Evidence = "inferred"


class Timeline(Struct, frozen=True):
    """A memory's revisions, oldest first, starting with those that it had under earlier names."""

    account: str
    uri: str
    revisions: list[Revision]
    relations: list[Relation] = []

    @property
    def exists(self) -> bool:
        return bool(self.revisions) and self.revisions[-1].body is not None

    @property
    def last_text(self) -> Revision | None:
        return next((revision for revision in reversed(self.revisions) if revision.body is not None), None)

    def until(self, moment: datetime) -> "Timeline":
        """As far as it had got by a past moment."""
        count = 0
        for revision in self.revisions:
            time = revision.held_from
            if time > moment if time else revision.is_undated_deletion:
                break
            count += 1
        relations = [r for r in self.relations if r.revision <= count and (r.time or DAWN) <= moment]
        return Timeline(self.account, self.uri, self.revisions[:count], relations)

    def at(self, moment: datetime) -> Revision | None:
        """What the file of this name held at a past moment, or `None` if there was no such file."""
        renamed = max((r.time or DAWN for r in self.relations if r.kind == "renamed_from"), default=DAWN)
        past = self.until(moment)
        return past.revisions[-1] if past.exists and renamed <= moment else None


def are_close(one: datetime | None, other: datetime | None) -> bool:
    """Whether two moments may belong to one commit."""
    return one is not None and other is not None and abs(one - other) <= ONE_COMMIT
