"""Checkpoints stand in for the archived steps of a turn that a commit split."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from ovtui.formats.values import Json, as_objects, as_text, as_texts
from ovtui.rules.context.messages import Costed, Said, costed
from ovtui.rules.context.stored import StoredArchive, coerced
from ovtui.rules.release import Release


class Note(Struct, frozen=True):
    """A summary of some messages. A cumulative one (version 2) replaces all before it; any other adds to them."""

    abstract: str
    sources: list[str]
    is_cumulative: bool


def anchors_in(archive: StoredArchive) -> list[str]:
    """The queries for which the archive has a usable checkpoint."""
    return list(dict.fromkeys(anchor for anchor, _ in _notes(archive)))


def checkpoint_after(anchor: Said, archives: Sequence[StoredArchive], release: Release) -> Costed | None:
    """The message that follows a query. `archives` end with the newest one that is not pending."""
    found: list[tuple[StoredArchive, Note]] = []
    for archive in reversed(archives):
        note = _note_on(anchor.id, archive) if archive.is_done else None
        is_final = note is not None and note.is_cumulative
        if note and ((is_final and archive is archives[-1]) or not _lost_its_overview(archive, release)):
            found.append((archive, note))
            if is_final:
                break
    if not found:
        return None
    abstracts: list[str] = []
    sources: list[object] = []
    for _, note in reversed(found):
        known = set(sources)
        if new := [source for source in note.sources if source not in known]:
            abstracts.append(note.abstract)
            sources += new
    newest = found[0][0]
    part = {"type": "context", "uri": newest.uri, "context_type": "memory", "abstract": "\n\n".join(abstracts)}
    name = f"checkpoint_{newest.name}_{anchor.id}"
    return costed(Said(name, "assistant", [part], anchor.created_at, None, anchor.turn_id, "checkpoint", sources))


def _lost_its_overview(archive: StoredArchive, release: Release) -> bool:
    return archive.working_memory(release) is True and not archive.overview.text


def _note_on(anchor: str, archive: StoredArchive) -> Note | None:
    """All that one archive says of a query."""
    notes = [note for about, note in _notes(archive) if about == anchor]
    if cumulative := [note for note in notes if note.is_cumulative]:
        return cumulative[-1]
    sources = list(dict.fromkeys(source for note in notes for source in note.sources))
    return Note("\n\n".join(note.abstract for note in notes), sources, False) if notes else None


def _notes(archive: StoredArchive) -> Iterator[tuple[str, Note]]:
    records = archive.meta.get("checkpoints")
    for record in as_objects(records) if isinstance(records, list) else ():
        anchor, note = as_text(record.get("turn_anchor_message_id")), _note(record)
        if anchor is not None and note.abstract and note.sources:
            yield anchor, note


def _note(record: Json) -> Note:
    sources = [source for source in as_texts(record.get("source_message_ids")) if source]
    return Note(
        (as_text(record.get("abstract")) or "").strip(), sources, coerced(record.get("checkpoint_version")) >= 2
    )
