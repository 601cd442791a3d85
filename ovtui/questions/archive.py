"""How did this commit go?"""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from ovtui.catalog.world import World, remembered
from ovtui.errors import Unreadable
from ovtui.formats.records import Archive, SkippedOperation, Task
from ovtui.formats.values import Json, as_object, as_texts, as_time
from ovtui.questions.conversation import Change, commits, numbered
from ovtui.rules.context.stored import StoredArchive
from ovtui.selection import Selection
from ovtui.sources.queue import QueueEntry, read_queue

Outcome = Literal["done", "skipped", "waiting", "not reached", "unknown"]

_SETTINGS = ("keep_recent_turn_count", "retained_message_token_budget", "min_raw_tail_steps")


class Stage(Struct, frozen=True):
    name: str
    outcome: Outcome
    detail: str = ""
    time: datetime | None = None


class Commit(Struct, frozen=True):
    """`previous` is the last archive before this one that has an overview. `queue_note` says why there is no entry."""

    account: str
    uri: str
    number: int
    state: str
    stages: list[Stage]
    failed_stage: str | None
    error: str | None
    retention: Json
    task: Task | None
    queue_entry: QueueEntry | None
    queue_note: str | None
    changes: list[Change]
    skipped: list[SkippedOperation]
    overview: str
    previous: str | None
    previous_overview: str | None


def commit(world: World, session: Selection, number: int) -> Commit:
    found = commits(world, session)
    archive, account = numbered(found.archives, session, number), session.account
    [row] = world.rows(Archive, account=account, uri=archive.uri)
    earlier = (one for one in reversed(found.archives) if one.number < number and one.overview.text)
    previous = next(earlier, None)
    task = world.row(Task, account=account, id=row.task_id) if row.task_id else None
    entry, queue_note = _queue_entry(world, row)
    return Commit(
        account=account,
        uri=archive.uri,
        number=number,
        state=archive.state,
        stages=_stages(archive, row),
        failed_stage=row.stage,
        error=row.error,
        retention=_retention(archive.meta),
        task=task or world.row(Task, account=account, archive_uri=archive.uri),
        queue_entry=entry,
        queue_note=queue_note,
        changes=found.changes.get(archive.uri, []),
        skipped=world.rows(SkippedOperation, account=account, archive_uri=archive.uri),
        overview=archive.overview.text,
        previous=previous.uri if previous else None,
        previous_overview=previous.overview.text if previous else None,
    )


def _stages(archive: StoredArchive, row: Archive) -> list[Stage]:
    if archive.state == "reset":
        return [Stage("reset", "done", "nothing before this reaches the model")]
    phase = as_object(archive.meta.get("phase1"))
    # Early servers wrote no markers, so their archives only look unfinished.
    is_early = archive.state == "pending" and row.meta is None and row.has_overview
    undone: Outcome = (
        "skipped"
        if archive.is_done
        else "not reached"
        if archive.state == "failed"
        else "unknown"
        if is_early
        else "waiting"
    )
    is_archived = phase.get("status", "ready") == "ready"
    why_no_overview = archive.overview.flaw or ("working memory was off" if archive.working_memory() is False else "")
    is_extracted = row.has_diff or bool(archive.meta.get("completed_memory_steps"))
    extracted_at = None if archive.state == "failed" else archive.finished_at
    time = as_time(phase.get("ready_at")) or archive.committed_at
    size = f"{row.message_count:,} message{'s' * (row.message_count != 1)}"
    return [
        Stage("archived", "done" if is_archived else undone, size, time),
        Stage("summarised", "done") if archive.overview.text else Stage("summarised", undone, why_no_overview),
        Stage("extracted", "done", time=extracted_at) if is_extracted else Stage("extracted", undone),
        Stage("done", "done" if archive.is_done else undone, "this server wrote no markers" if is_early else ""),
    ]


def _retention(meta: Json) -> Json:
    """The settings and their outcome, under the server's own names."""
    phase = as_object(meta.get("phase1"))
    names = _SETTINGS if phase.get("retention_mode") else ("keep_recent_count",)
    kept = {"retained_message_ids": as_texts(phase["retained_message_ids"])} if "retained_message_ids" in phase else {}
    return {name: phase[name] for name in names if name in phase} | as_object(meta.get("retention_plan")) | kept


def _queue_entry(world: World, row: Archive) -> tuple[QueueEntry | None, str | None]:
    backlog = _backlog(world)
    if isinstance(backlog, str):
        return None, backlog
    for entry in backlog:
        account = as_object(entry.payload.get("user")).get("account_id", row.account)
        if (account, entry.payload.get("archive_uri")) == (row.account, row.uri):
            return entry, None
    return None, "not in the queue, so no worker will take it up" if row.state == "pending" else "no longer queued"


@remembered
def _backlog(world: World) -> list[QueueEntry] | str:
    if world.source.workspace is None:
        return "this source has no queue"
    try:
        return read_queue(world.source.workspace, "SessionCommit")
    except Unreadable as error:
        return str(error)
