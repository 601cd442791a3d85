"""The records that a session's folders yield: the session itself, an archive or a stored tool result."""

from datetime import datetime

from ovtui.catalog.folder import Folder
from ovtui.catalog.scan_messages import MESSAGES, scan_messages
from ovtui.formats import uris
from ovtui.formats.records import (
    Archive,
    Checkpoint,
    LedgerEntry,
    MemoryChange,
    Session,
    SkippedOperation,
    ToolResult,
)
from ovtui.formats.values import (
    Json,
    as_integer,
    as_object,
    as_objects,
    as_text,
    as_texts,
    as_time,
    dump_json,
    load_object,
)

_META = ".meta.json"
_DIFF = "memory_diff.json"
_OPERATIONS = {"adds": "add", "updates": "update", "deletes": "delete"}


def scan_session_folder(folder: Folder) -> None:
    if folder.old_session and folder.old_session.is_superseded:
        return  # its files are listed, since they are still there, but its messages would count twice
    inside = folder.place.inside
    if not inside:
        _scan_session(folder)
    elif (number := folder.place.archive_number) is not None:
        _scan_archive(folder, number)
    elif inside == "manual_extract":
        _scan_diff(folder)
    elif inside.rpartition("/")[0] == "tool-results":
        _scan_tool_result(folder)


def _scan_session(folder: Folder) -> None:
    place = folder.place
    if place.user is None and MESSAGES not in folder.files and _META not in folder.files:
        return  # in an old layout, a user's folder of sessions
    stored = folder.object(_META)
    meta = stored or {}
    count, last_message_at = scan_messages(folder, None)
    folder.add(
        Session(
            account=place.account,
            user=place.user,
            uri=place.uri,
            id=uris.name(place.uri),
            created_at=as_time(meta.get("created_at")),
            last_message_at=as_time(meta.get("last_message_at")) or last_message_at,
            live_messages=count,
            total_messages=as_integer(meta.get("total_message_count")),
            llm_tokens=as_integer(as_object(meta.get("llm_token_usage")).get("total_tokens")),
            embedding_tokens=as_integer(as_object(meta.get("embedding_token_usage")).get("total_tokens")),
            meta=_encoded(stored),
        )
    )
    for uri, served in as_object((folder.object(".recall_log.json") or {}).get("entries")).items():
        turn, detail = as_integer(as_object(served).get("turn")), as_text(as_object(served).get("detail"))
        folder.add(LedgerEntry(place.account, place.user, place.uri, uri, turn, detail))


def _scan_archive(folder: Folder, number: int) -> None:
    place = folder.place
    stored = folder.object(_META)
    commit = as_object((stored or {}).get("phase1"))
    state, marker = _state(folder)
    failure = marker if marker and state == "failed" else {}
    count, last_message_at = scan_messages(folder, number)
    extracted_at = _scan_diff(folder)
    folder.add(
        Archive(
            account=place.account,
            user=place.user,
            uri=place.uri,
            session_uri=place.root_uri,
            number=number,
            state=state,
            committed_at=as_time(commit.get("created_at")) or extracted_at,
            last_message_at=last_message_at,
            message_count=count,
            has_overview=uris.OVERVIEW in folder.files,
            has_diff=_DIFF in folder.files,
            task_id=as_text(as_object(commit.get("queue_message")).get("task_id")),
            stage=as_text(failure.get("stage")),
            error=as_text(failure.get("error")),
            failed_at=as_time(failure.get("failed_at")),
            meta=_encoded(stored),
            marker=_encoded(marker),
        )
    )
    for position, checkpoint in enumerate(as_objects((stored or {}).get("checkpoints"))):
        folder.add(
            Checkpoint(
                account=place.account,
                user=place.user,
                session_uri=place.root_uri,
                archive_uri=place.uri,
                position=position,
                version=as_integer(checkpoint.get("checkpoint_version")) or 1,
                anchor_message_id=as_text(checkpoint.get("turn_anchor_message_id")),
                source_message_ids=as_texts(checkpoint.get("source_message_ids")),
                abstract=as_text(checkpoint.get("abstract")) or "",
            )
        )


def _state(folder: Folder) -> tuple[str, Json | None]:
    """A marker counts by being there, whatever it holds."""
    if ".done" in folder.files:
        marker = folder.parse(".done", lambda data: load_object(data) if data.strip() else None)
        return "reset" if marker and marker.get("context_reset") is True else "completed", marker
    if ".failed.json" in folder.files:
        return "failed", folder.object(".failed.json")
    return "pending", None


def _scan_diff(folder: Folder) -> datetime | None:
    """Returns when the diff was saved. Its place is trusted over the archive that it names."""
    diff, place = folder.object(_DIFF) or {}, folder.place
    extracted_at, trace_id = as_time(diff.get("extracted_at")), as_text(diff.get("trace_id"))
    operations = as_object(diff.get("operations"))
    entries = ((name, entry) for key, name in _OPERATIONS.items() for entry in as_objects(operations.get(key)))
    for position, (operation, entry) in enumerate(entries):
        if uri := as_text(entry.get("uri")):
            folder.add(
                MemoryChange(
                    account=place.account,
                    user=place.user,
                    uri=_owners_uri(folder, uri),
                    session_uri=place.root_uri,
                    archive_uri=place.uri,
                    position=position,
                    operation=operation,
                    memory_type=as_text(entry.get("memory_type")),
                    before=as_text(entry.get("deleted_content" if operation == "delete" else "before")),
                    after=as_text(entry.get("after")),
                    extracted_at=extracted_at,
                    trace_id=trace_id,
                )
            )
    for skipped in as_objects(diff.get("skipped_operations")):
        memory_type, code, reason = (as_text(skipped.get(key)) for key in ("memory_type", "reason_code", "reason"))
        folder.add(
            SkippedOperation(
                place.account, place.user, place.root_uri, place.uri, memory_type, code, reason, extracted_at
            )
        )
    return extracted_at


def _owners_uri(folder: Folder, uri: str) -> str:
    """Old diffs name no owner. Their memories may lie under one all the same, or may not."""
    if folder.old_session is None:
        return uris.expand(uri, folder.place.user)
    moved = (new + uri[len(old) :] for old, new in folder.old_session.memory_roots.items() if uris.is_under(uri, old))
    return next(moved, uri)


def _scan_tool_result(folder: Folder) -> None:
    meta, output = folder.object("metadata.json") or {}, folder.files.get("output.txt")
    folder.add(
        ToolResult(
            account=folder.place.account,
            user=folder.place.user,
            session_uri=folder.place.root_uri,
            uri=folder.place.uri,
            message_id=as_text(meta.get("message_id")),
            tool_id=as_text(meta.get("tool_id")),
            tool_name=as_text(meta.get("tool_name")),
            created_at=as_time(meta.get("created_at")),
            original_chars=as_integer(meta.get("original_chars")),
            sha256=as_text(meta.get("sha256")),
            size=output.size if output else None,
        )
    )


def _encoded(value: Json | None) -> str | None:
    return None if value is None else dump_json(value)
