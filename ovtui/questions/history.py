"""What did this say before, and who changed it?"""

from collections import defaultdict

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.columns import to_rows, to_table
from ovtui.catalog.derived.revisions import RevisionRow, row_of
from ovtui.catalog.history.recent import marks_under
from ovtui.catalog.history.timelines import kept_timelines
from ovtui.catalog.history.traces import all_changes, keys_of, with_lost
from ovtui.catalog.where import where
from ovtui.catalog.world import World
from ovtui.errors import CannotAnswer
from ovtui.formats import uris
from ovtui.formats.records import Archive, File, Message, SkippedOperation
from ovtui.rules.history.model import DAWN, Relation, Revision, Timeline
from ovtui.scope import Scope
from ovtui.selection import Selection


class Step(Struct, frozen=True):
    """A revision of the memory at `uri`, with the one before it."""

    uri: str
    revision: Revision
    previous: Revision | None
    relations: list[Relation]

    @property
    def selection(self) -> Selection:
        return Selection(self.revision.account, self.uri)

    @property
    def key(self) -> tuple[Selection, int]:
        return self.selection, self.revision.number

    @property
    def before(self) -> str | None:
        return self.previous.body if self.previous else None


class CommitView(Struct, frozen=True):
    """What one commit did to memory. `touched` are memories that it lists but whose text it left alone. `state` is
    the archive's, or deleted where only a snapshot still has its diff."""

    account: str
    uri: str
    state: str
    has_diff: bool
    error: str | None
    steps: list[Step]
    touched: list[str]
    skipped: list[SkippedOperation]

    @property
    def by_change(self) -> dict[str, list[str]]:
        """The memories that it added, changed and deleted, each once."""
        found: dict[str, list[str]] = {"added": [], "changed": [], "deleted": []}
        added = {step.uri for step in self.steps if step.before is None}
        for uri, body in {step.uri: step.revision.body for step in self.steps}.items():
            found["deleted" if body is None else "added" if uri in added else "changed"].append(uri)
        return found


class Activity(Struct, frozen=True):
    """Revisions of many memories, oldest first. Unless `is_whole`, they are only the latest."""

    account: str | None
    uri: str
    steps: list[Step]
    is_whole: bool


History = Timeline | CommitView | Activity


def history(world: World, scope: Scope, selection: Selection | None, limit: int = 200) -> History:
    """A memory's timeline, an archive's commit, or the latest revisions in a session, under a directory or at all."""
    if selection is None:
        return activity(world, scope, uris.ROOT, limit)
    whole = Selection(selection.account, _archive_of(world, selection) or selection.uri)
    place = whole.place
    if place.area == "sessions":
        is_commit = place.archive_number is not None or place.inside == "manual_extract"
        return commit_view(world, whole) if is_commit else _session_activity(world, place.account, place.root_uri)
    if (found := timeline(world, whole)).revisions:
        return found
    if world.row(File, account=selection.account, uri=selection.uri):
        cause = "cannot be read, and no diff or snapshot has it" if selection.kind == "memory" else "is not a memory"
        raise CannotAnswer(f"{selection.uri} {cause}, so it has no history")
    return activity(world, Scope(selection.account, scope.user, scope.peer), selection.uri, limit)


def timeline(world: World, selection: Selection) -> Timeline:
    """A memory's revisions, oldest first. There are none if nothing remains of it, or it is not a memory."""
    return kept_timelines(world, [(selection.account, selection.uri)])[0]


def steps_in(history: History) -> list[Step]:
    return _steps_of(history) if isinstance(history, Timeline) else history.steps


def steps_table(steps: list[Step]) -> pa.Table:
    return to_table(RevisionRow, [row_of(step.uri, step.revision) for step in steps])


def _steps_of(timeline: Timeline) -> list[Step]:
    revisions = timeline.revisions
    relations = defaultdict(list)
    for relation in timeline.relations:
        # A rename belongs with the first revision under the new name, if there is one.
        relations[min(len(revisions), relation.revision + (relation.kind == "renamed_from"))].append(relation)
    return [Step(timeline.uri, new, old, relations[new.number]) for old, new in zip([None, *revisions], revisions)]


def commit_view(world: World, selection: Selection) -> CommitView:
    world, account, uri = world.present or world, selection.account, selection.uri
    listed = set(keys_of(where(all_changes(world), account=account, archive_uri=uri)))
    steps = [step for step in _own_steps(kept_timelines(world, listed)) if uri in step.revision.archives]
    touched = sorted({name for _, name in listed} - {step.uri for step in steps})
    skipped = to_rows(SkippedOperation, where(with_lost(world, SkippedOperation), account=account, archive_uri=uri))
    if archive := world.row(Archive, account=account, uri=uri):
        return CommitView(account, uri, archive.state, archive.has_diff, archive.error, steps, touched, skipped)
    if not listed and not skipped:
        raise CannotAnswer(f"No diff of {uri} remains")
    state = "completed" if world.row(File, account=account, uri=f"{uri}/memory_diff.json") else "deleted"
    return CommitView(account, uri, state, True, None, steps, touched, skipped)


def activity(world: World, scope: Scope, top: str, limit: int) -> Activity:
    marks = marks_under(world.present or world, scope, top)
    undated = marks.filter(pc.is_null(marks["time"]))
    dated = marks.filter(pc.less_equal(marks["time"], world.now) if world.present else pc.is_valid(marks["time"]))
    # Diffs repeat their entries, and snapshots repeat the diffs.
    latest = dated.take(pc.sort_indices(dated, [("time", "descending")])[: 4 * limit])
    steps = _own_steps(kept_timelines(world, {*keys_of(latest), *keys_of(undated[:limit])}))
    return Activity(scope.account, top, steps[-limit:], len(steps) <= limit and latest.num_rows == dated.num_rows)


def _archive_of(world: World, selection: Selection) -> str | None:
    if selection.message_id is None:
        return None
    copies = world.rows(Message, account=selection.account, session_uri=selection.uri, id=selection.message_id)
    return min((copy.archive_uri for copy in copies if copy.archive_uri), default=None)


def _session_activity(world: World, account: str, session: str) -> Activity:
    world = world.present or world
    entries = where(all_changes(world), account=account, session_uri=session)
    archives = set(entries["archive_uri"].to_pylist())
    steps = _own_steps(kept_timelines(world, set(keys_of(entries))))
    return Activity(account, session, [step for step in steps if archives.intersection(step.revision.archives)], True)


def _own_steps(found: list[Timeline]) -> list[Step]:
    """In time order. What a memory held under an earlier name is listed under that name only."""
    steps = [step for timeline in found for step in _steps_of(timeline) if step.revision.uri == timeline.uri]
    return sorted(steps, key=lambda step: (step.revision.is_undated_deletion, step.revision.time or DAWN))
