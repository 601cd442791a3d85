"""Timelines, commits and lists of revisions."""

from collections.abc import Hashable, Sequence
from typing import Any

from msgspec import to_builtins

from ovtui.formats import uris
from ovtui.questions.comparing import difference
from ovtui.questions.history import Activity, CommitView, History, Step, steps_in
from ovtui.questions.past import PastReading, Stop
from ovtui.render.comparing import difference_detail_lines
from ovtui.render.diff import Layout, diff_lines, tally_text
from ovtui.render.lines import BLANK, Destination, Lazy, Line, Span, chain, field, line, muted, text
from ovtui.render.markdown import markdown_lines
from ovtui.render.words import count, short, when
from ovtui.rules.history.model import UNSIGNED, Relation, Revision, Timeline
from ovtui.selection import Selection

_CHANGE_ROLES = {"added": "added", "changed": "changed", "relinked": "muted", "deleted": "removed"}
_AUTHORS = {
    "compile": "a memory compile",
    "api": "changed outside extraction, through the API",
    "seed": "the server's template",
    "outside": "changed outside extraction",
}
_KINSHIPS = {
    "renamed_from": "renamed from",
    "renamed_to": "renamed to",
    "merged_from": "took in",
    "merged_into": "merged into",
    "supersedes": "supersedes",
    "superseded_by": "superseded by",
}
_NO_CHANGES = {
    "pending": "This commit has not finished, or its server wrote no diffs.",
    "failed": "This commit failed and left no diff, though it may have written memories first.",
    "reset": "This is a context reset, which extracts nothing.",
    "completed": "This commit left no diff, so what it extracted is unknown.",
}


def author_of(revision: Revision) -> Span:
    if revision.archives:
        return ", ".join(map(short, revision.archives)), "uri"
    if revision.author == "snapshot":
        snapshot = revision.sightings[0].snapshot if revision.sightings else None
        return f"changed outside extraction, seen in {f'snapshot {snapshot[:7]}' if snapshot else 'a snapshot'}", ""
    return _AUTHORS[revision.author], ""


def time_of(revision: Revision) -> str:
    """Where nobody logged a change, the time is when it was first seen."""
    is_bound = revision.author in UNSIGNED and revision.time is not None
    return f"{'≤' if is_bound else ' '}{when(revision.time):<16}"


def step_line(step: Step, among: type[History], names_owner: bool) -> Line:
    """In a timeline it leaves out the memory's name, and in a commit the time and the author."""
    revision = step.revision
    change = "renamed" if any(r.kind == "renamed_to" for r in step.relations) else revision.change
    number = (f"{f'r{revision.number}':<{3 + len(str(revision.number)) // 3}}", "strong")
    time = "" if among is CommitView else (time_of(revision), "time")
    gutter = text(number, time, (f" {change:<9}", _CHANGE_ROLES[revision.change]))
    owner = f"{step.selection.place.user or revision.account} " if names_owner else ""
    name, author = text((owner, "muted"), (short(step.uri), "strong")), author_of(revision)
    middle = {Timeline: text(author), CommitView: name, Activity: text(name, "  ", author)}[among]
    right = text(tally_text(step.before, revision.body), (f" {revision.evidence:<8}", revision.evidence))
    return Line(middle, Destination("history", step.selection, revision.number), gutter, right, item=step.key)


def source_of(revision: Revision) -> Selection | Destination | None:
    if revision.archives:
        return Destination("history", Selection(revision.account, revision.archives[0]))
    return Selection(revision.account, revision.task) if revision.task else None


def relation_line(account: str, relation: Relation) -> Line:
    return line(
        f"{_KINSHIPS[relation.kind]} ",
        (short(relation.uri), "uri"),
        ("" if relation.archives or not relation.time else f"  by {when(relation.time)}", "time"),
        gutter=("  ↳ ", "muted"),
        right=(relation.evidence, relation.evidence),
        target=Destination("history", Selection(account, relation.uri)),
    )


def gap_line(revision: Revision) -> Line:
    since = f" since {when(revision.not_before)}" if revision.not_before else ""
    return line((f"Gap{since}. {revision.gap}", "warning"), gutter=("  ┆ ", "warning"))


def history_title(history: History) -> str:
    if isinstance(history, Timeline):
        state = "" if history.exists else " · no longer exists"
        return f"{short(history.uri)} · {count(len(history.revisions), 'revision')}{state}"
    if isinstance(history, CommitView):
        totals = (f"{len(names)} {kind}" for kind, names in history.by_change.items())
        return f"{short(history.uri)} · {', '.join(totals)}, {len(history.skipped)} skipped"
    place = "All memories" if history.uri == uris.ROOT else short(history.uri)
    return f"{place} · {'' if history.is_whole else 'the latest '}{count(len(history.steps), 'revision')}"


def history_lines(history: History, patch: Layout | None = None) -> Lazy:
    """Newest first, but a commit in its own order. With `patch`, each revision is followed by what it changed."""
    among, steps = type(history), steps_in(history)
    owners = {(one.account, one.place.user) for one in {step.selection for step in steps}}
    parts: list[Step | Line] = list(_commit_notes(history)) if isinstance(history, CommitView) else []
    for step in steps if among is CommitView else reversed(steps):
        revision = step.revision
        # A move by hand came after its revision, and has nothing to do with a commit.
        relations = [r for r in step.relations if among is Timeline or r.kind != "renamed_from" or r.archives]
        later = [r for r in relations if r.kind == "renamed_from" and r.revision == revision.number]
        parts += [*(relation_line(revision.account, relation) for relation in later), step]
        parts += [relation_line(revision.account, relation) for relation in relations if relation not in later]
        if patch:
            parts += [*diff_lines(step.before, revision.body, patch), BLANK]
        if revision.gap and among is Timeline:
            parts.append(gap_line(revision))
    parts += _commit_rest(history) if isinstance(history, CommitView) else []

    def make(index: int) -> Line:
        part = parts[index]
        return step_line(part, among, len(owners) > 1) if isinstance(part, Step) else part

    def find(identity: Hashable) -> int | None:
        found = (part.key if isinstance(part, Step) else part.identity for part in parts)
        return next((index for index, key in enumerate(found) if key == identity), None)

    return Lazy(len(parts), make, find)


def _commit_notes(commit: CommitView) -> list[Line]:
    archive = Selection(commit.account, commit.uri)
    if commit.state == "deleted":
        return [line(("▲ Its session was deleted. This diff survives in a snapshot.", "warning"))]
    notes = [line((f"✗ It failed: {commit.error or 'no cause was kept'}", "error"), target=archive)]
    notes = notes if commit.state == "failed" else []
    if not (commit.steps or commit.touched or commit.skipped):
        nothing = "Extraction ran and changed nothing." if commit.has_diff else _NO_CHANGES[commit.state]
        notes.append(line((nothing, "muted"), target=archive))
    return notes


def _commit_rest(commit: CommitView) -> list[Line]:
    touched = [
        line(
            (short(uri), "strong"),
            ("  links or fields only", "muted"),
            gutter=("touched  ", "muted"),
            target=Destination("history", Selection(commit.account, uri)),
        )
        for uri in commit.touched
    ]
    skipped = [
        line(
            (one.memory_type or "a memory", "strong"),
            f"  {': '.join(filter(None, (one.reason_code, one.reason))) or 'no reason was kept'}",
            gutter=("skipped  ", "warning"),
        )
        for one in commit.skipped
    ]
    return touched + skipped


def step_detail_lines(step: Step, old: Revision | None, layout: Layout | None) -> Sequence[Line]:
    """A revision against another, or with no `layout` its whole text; then what is known of it."""
    body = difference_detail_lines(difference(step.revision.account, step.uri, old, step.revision), layout)
    return chain(body, [BLANK], _facts(step))


def _facts(step: Step) -> list[Line]:
    revision, account = step.revision, step.revision.account
    lines = [
        field("archive", (short(uri), "uri"), width=10, target=Selection(account, uri)) for uri in revision.archives
    ]
    if not revision.archives:
        lines.append(field("author", author_of(revision), width=10, target=source_of(revision)))
    if revision.uri != step.uri:
        lines.append(field("named", (short(revision.uri), "uri"), width=10))
    if snapshots := [seen.snapshot[:7] for seen in revision.sightings if seen.snapshot]:
        lines.append(field("snapshots", " ".join(snapshots[-8:]), width=10))
    return [*lines, gap_line(revision)] if revision.gap else lines


def history_data(history: History) -> dict[str, Any]:
    """For JSON. Every form has `revisions`, oldest first."""
    data: dict[str, Any] = {"account": history.account, "uri": history.uri}
    if isinstance(history, Timeline):
        return data | {"revisions": list(map(_revision_data, history.revisions)), "relations": history.relations}
    data["revisions"] = [_revision_data(step.revision) | {"before": step.before} for step in history.steps]
    if isinstance(history, Activity):
        return data | {"is_whole": history.is_whole}
    return data | history.by_change | {"state": history.state, "touched": history.touched, "skipped": history.skipped}


def _revision_data(revision: Revision) -> dict[str, Any]:
    data: dict[str, Any] = to_builtins(revision)
    del data["sightings"]
    return data | {"snapshots": [s.snapshot for s in revision.sightings if s.snapshot], "fields": revision.fields_at()}


def past_note(reading: PastReading) -> str:
    """Where a past text comes from, and whether it may have been replaced by then."""
    revision, following = reading.revision, reading.next
    if revision is None:
        return f"From snapshot {(reading.snapshot or '')[:7]}, the last by then."
    note = f"Revision {revision.number}, of {when(revision.time)}: {text(author_of(revision)).plain}."
    if following and following.author in UNSIGNED:
        note += f" Revision {following.number} was not logged, and may have replaced it already."
    return note


def stop_label(stop: Stop) -> str:
    revision = stop.revision
    cause = revision and (short(revision.archives[0]) if revision.archives else uris.name(revision.uri))
    return f"as of {when(stop.time)}" + (f", {'before' if stop.is_before else 'after'} {cause}" if cause else "")


def last_text_lines(timeline: Timeline) -> Sequence[Line]:
    """What a memory said last, under how it went if it is gone."""
    last, selection = timeline.last_text, Selection(timeline.account, timeline.uri)
    if last is None:
        return [muted("No text of it remains.")]
    body, going = markdown_lines(last.body or "", selection), timeline.revisions[-1]
    if timeline.exists:
        return body
    target = Destination("history", selection, going.number)
    note = line((f"✗ Gone, {time_of(going).strip()}: ", "removed"), author_of(going), target=target)
    relations = [relation_line(timeline.account, r) for r in timeline.relations if r.revision == going.number]
    return chain([note, *relations, BLANK], body)
