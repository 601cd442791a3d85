"""Traces in order, to revisions. Every text comes from a trace; only authors and times are ever inferred."""

from collections.abc import Iterable
from datetime import datetime
from itertools import takewhile

from msgspec.structs import replace

from ovtui.rules.history.model import (
    EXTRACTIONS,
    UNSIGNED,
    Change,
    Evidence,
    Revision,
    Sighting,
    Trace,
    are_close,
)
from ovtui.rules.history.ordering import wording

UNLOGGED = "Not logged, so texts may be missing"
UNKNOWN_START = "Its creation was not logged, so earlier texts may be missing"


def replay(account: str, uri: str, traces: Iterable[Trace], current: Trace | None) -> list[Revision]:
    """The revisions that a file had under this name. `current` is the file as it is now, if it can be read."""
    history = _History(account, uri)
    for trace in traces:
        history.take(trace)
    if current:
        history.finish(current)
    return history.revisions


class _History:
    def __init__(self, account: str, uri: str) -> None:
        self.revisions: list[Revision] = []
        self._account = account
        self._uri = uri
        self._claims: list[Trace] = []  # writers whose text has not been seen yet
        self._confirmed: datetime | None = None  # when the latest text was last seen
        # In these types, diffs reduce some links to their labels.
        self._loses_links = "/memories/trajectories/" in uri or "/memories/experiences/" in uri

    @property
    def _held(self) -> str | None:
        return self.revisions[-1].body if self.revisions else None

    def take(self, trace: Trace) -> None:
        if trace.kind == "sighting":
            self._see(trace, "recorded")
        elif trace.kind == "witness":
            self._witness(trace)
        elif trace.kind == "write":
            self._write(trace)
        elif trace.kind == "claim":
            self._recover_before(trace)
            self._claims.append(trace)
        elif trace.before is None and trace.body != self._held and wording(trace.body) == wording(self._held):
            self._write(trace)  # the touch put a link into the text
        else:
            self._see(Trace("sighting", "outside", trace.time, trace.body), "derived")

    def finish(self, current: Trace) -> None:
        is_credible = current.time and (not self._confirmed or current.time >= self._confirmed)
        time = current.time if is_credible or current.body is None else self._confirmed
        self._see(Trace("sighting", "outside", time, current.body, fields=current.fields), "inferred")

    def _write(self, trace: Trace) -> None:
        last = self.revisions[-1] if self.revisions else None
        if trace.author in EXTRACTIONS and (seen := self._seen_early(trace)):
            self._sign(seen, trace)
        elif last and last.archives and last.body == trace.body and are_close(last.time, trace.time):
            if trace.author in EXTRACTIONS and trace.source:  # commits that were merged into one write
                last.archives = tuple(dict.fromkeys((*last.archives, trace.source)))
        else:
            self._recover_before(trace)
            if trace.body != self._held:
                self._add(trace, trace.body, trace.time, "recorded")

    def _witness(self, trace: Trace) -> None:
        """A change seen as it happened, which a task that has just run may have made."""
        if trace.body == self._held:
            return
        fresh = [claim for claim in self._claims if are_close(claim.time, trace.time)]
        self._claims = [claim for claim in self._claims if claim not in fresh]
        self._recover_before(trace)
        self._add(fresh[-1] if fresh and trace.body is not None else trace, trace.body, trace.time, "recorded")

    def _seen_early(self, trace: Trace) -> Revision | None:
        """A file is written, and may be seen, before the diff that says who wrote it is saved."""
        for revision in reversed(self.revisions):
            is_recent = are_close(revision.time, trace.time)
            if revision.author not in UNSIGNED or (revision.body == trace.before and trace.before is not None):
                return None
            if self._is_same(revision.body, trace.body) and (is_recent or trace.body is not None):
                return revision
            if not is_recent:
                return None
        return None

    def _sign(self, seen: Revision, trace: Trace) -> None:
        later = self.revisions[seen.number :]
        del self.revisions[seen.number - 1 :]
        self._confirmed = seen.not_before
        # A commit may write a file several times, and its diff has only one of the texts.
        drafts = takewhile(lambda draft: _is_draft(draft, trace), reversed(self.revisions))
        for draft in list(drafts):
            draft.author, draft.archives, draft.evidence = trace.author, (trace.source or "",), "inferred"
        self._recover_before(Trace("write", trace.author, seen.time, before=trace.before), trace.time)
        self._add(trace, seen.body, seen.time if later else trace.time, "recorded").sightings = seen.sightings
        self.revisions += [replace(revision, number=n) for n, revision in enumerate(later, len(self.revisions) + 1)]

    def _recover_before(self, trace: Trace, saved: datetime | None = None) -> None:
        """What a writer found, unless it read that before another writer's turn."""
        if trace.before is None:
            return
        for position in range(len(self.revisions) - 1, -1, -1):
            revision = self.revisions[position]
            if self._is_same(revision.body, trace.before):
                self._settle(trace.time)
                return
            if not are_close(revision.time, saved or trace.time):
                break
        self._see(Trace("sighting", "outside", trace.time, trace.before), "derived")

    def _is_same(self, held: str | None, stated: str | None) -> bool:
        return held == stated or (self._loses_links and wording(held) == wording(stated))

    def _see(self, trace: Trace, evidence: Evidence) -> None:
        if self._restores_links(trace):
            self.revisions[-1].body = trace.body
        if trace.body == self._held:
            self._settle(trace.time)
        elif self._claims and trace.body is not None:
            claim = self._claims.pop()
            time = min(filter(None, (claim.time, trace.time if trace.source else None)), default=trace.time)
            self._add(claim, trace.body, time, "inferred")
        else:
            confirmed, revision = self._confirmed, self._add(trace, trace.body, trace.time, evidence)
            revision.not_before = confirmed
            revision.gap = revision.gap or (UNLOGGED if revision.number > 1 else UNKNOWN_START)
        if trace.fields is not None and self.revisions:
            self.revisions[-1].sightings += (Sighting(self._uri, trace.time, trace.source, trace.fields),)

    def _restores_links(self, trace: Trace) -> bool:
        """Whether a whole file shows the links that the diff of the latest revision left out."""
        if not self.revisions or not self._is_same(self._held, trace.body):
            return False
        return "/trajectories/" in self._uri and trace.fields is not None and not self.revisions[-1].sightings

    def _settle(self, time: datetime | None) -> None:
        """The text is still the same, so the writers that had finished by now changed nothing."""
        if time:
            self._confirmed = max(time, self._confirmed or time)
            self._claims = [claim for claim in self._claims if claim.time and claim.time > time]

    def _add(self, writer: Trace, body: str | None, time: datetime | None, evidence: Evidence) -> Revision:
        number, change = len(self.revisions) + 1, change_between(self._held, body)
        revision = Revision(number, self._account, self._uri, change, body, time, writer.author, evidence)
        if writer.author in EXTRACTIONS and writer.source:
            revision.archives = (writer.source,)
        elif writer.author not in UNSIGNED:
            revision.task = writer.source
        if self._claims:
            lost = len(self._claims)
            revision.gap = f"{lost} earlier writes left no text" if lost > 1 else "An earlier write left no text"
        self.revisions.append(revision)
        self._claims, self._confirmed = [], time or self._confirmed
        return revision


def change_between(before: str | None, after: str | None) -> Change:
    if before is None or after is None:
        return "deleted" if after is None else "added"
    return "relinked" if wording(before) == wording(after) else "changed"


def _is_draft(revision: Revision, write: Trace) -> bool:
    is_witnessed = (revision.author, revision.evidence) == ("outside", "recorded")
    return is_witnessed and revision.body not in (None, write.before) and are_close(revision.time, write.time)
