"""One commit: its stages, its settings, its task and what it wrote."""

from collections.abc import Sequence

from ovtui.formats import uris
from ovtui.questions.archive import Commit, Stage
from ovtui.render.diff import diff_lines
from ovtui.render.lines import BLANK, Line, Span, chain, field, heading, line
from ovtui.render.markdown import markdown_lines
from ovtui.render.sessions.transcript import STATES, change_line
from ovtui.render.words import command_line, count, short, when
from ovtui.selection import Selection

_WIDTH = 8
_OUTCOMES = {
    "done": ("✓ ", "ok"),
    "skipped": ("- ", "muted"),
    "waiting": ("… ", "warning"),
    "not reached": ("✗ ", "error"),
    "unknown": ("? ", "muted"),
}


def commit_lines(commit: Commit) -> Sequence[Line]:
    archive = Selection(commit.account, commit.uri)
    lines = [line((short(commit.uri), "heading"), " ", STATES[commit.state], target=archive)]
    lines += map(_stage_line, commit.stages)
    if commit.state == "reset":
        return lines
    lines.append(BLANK)
    if commit.state == "failed":
        error = commit.error or "none was recorded"
        rescue = command_line("transcript", uris.name(archive.place.root_uri), archive=commit.number, format="jsonl")
        lines.append(field("Error", (error, "error"), width=_WIDTH))
        lines.append(field("Stage", commit.failed_stage or "unknown", width=_WIDTH))
        lines.append(field("Rescue", (rescue, "code"), width=_WIDTH))
    lines += [_task_line(commit), _queue_line(commit)]
    if commit.retention:
        lines += [BLANK, heading("Retention")]
        lines += [line((f"{name} ", "muted"), _setting(value), gutter="  ") for name, value in commit.retention.items()]
    if commit.changes or commit.skipped:
        lines += [BLANK, heading("Memories"), *(change_line(commit.account, change) for change in commit.changes)]
        lines += [
            line(f"skipped {one.memory_type}: {one.reason or one.reason_code}", gutter="  ") for one in commit.skipped
        ]
    return chain(lines, _overview_lines(commit, archive))


def _stage_line(stage: Stage) -> Line:
    outcome = "" if stage.outcome == "done" else stage.outcome
    notes = ", ".join(filter(None, [outcome, stage.detail, when(stage.time, seconds=True) if stage.time else ""]))
    return line(stage.name, (f"  {notes}" if notes else "", "muted"), gutter=_OUTCOMES[stage.outcome])


def _task_line(commit: Commit) -> Line:
    if not (task := commit.task):
        return field(
            "Task", ("no record: the server keeps one for a day, or a week if it failed", "muted"), width=_WIDTH
        )
    state = " at ".join(dict.fromkeys(filter(None, [task.status, task.stage])))
    spans: list[Span] = [state, (f", {when(task.updated_at, seconds=True)}  ", "time"), (task.id, "uri")]
    return field("Task", *spans, width=_WIDTH, target=Selection(task.account, task.uri))


def _queue_line(commit: Commit) -> Line:
    if not (entry := commit.queue_entry):
        return field("Queue", (commit.queue_note or "", "muted"), width=_WIDTH)
    return field(
        "Queue", f"{entry.status} since {when(entry.started_at or entry.created_at, seconds=True)}", width=_WIDTH
    )


def _setting(value: object) -> str:
    if isinstance(value, list):
        return count(len(value), "message")
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else "none" if value is None else str(value)


def _overview_lines(commit: Commit, archive: Selection) -> Sequence[Line]:
    if not commit.overview:
        return []
    if commit.previous is None:
        return chain([BLANK, heading("Overview", "the session's first")], markdown_lines(commit.overview, archive))
    previous = uris.name(commit.previous)
    if commit.previous_overview == commit.overview:
        return [BLANK, heading("Overview", f"the same as that of {previous}")]
    return chain(
        [BLANK, heading("Overview", f"against {previous}")], diff_lines(commit.previous_overview, commit.overview)
    )
