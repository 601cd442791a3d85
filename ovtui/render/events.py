"""Events, as a feed and one by one."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import pyarrow as pa
from msgspec.structs import asdict

from ovtui.formats import uris
from ovtui.questions.watch.events import KINDS, SUBJECTS, Event, Kind
from ovtui.render.diff import diff_lines, tally_text
from ovtui.render.lines import BLANK, Destination, Lazy, Line, Span, chain, field, heading, line, muted
from ovtui.render.words import count, short, when
from ovtui.selection import Selection

# A sign, so that no meaning rests on colour alone, the words, and their role.
_LOOKS: dict[Kind, tuple[str, str, str]] = {
    "ready": ("●", "watching", "ok"),
    "session_started": ("+", "session started", "info"),
    "session_reset": ("·", "context reset", "info"),
    "session_deleted": ("-", "session deleted", "removed"),
    "message_added": ("›", "message added", "user"),
    "commit_started": ("…", "commit started", "info"),
    "commit_completed": ("✓", "commit completed", "ok"),
    "commit_failed": ("✗", "commit failed", "error"),
    "memory_added": ("+", "memory added", "added"),
    "memory_changed": ("~", "memory changed", "changed"),
    "memory_renamed": ("→", "memory renamed", "changed"),
    "memory_deleted": ("-", "memory deleted", "removed"),
    "memory_attributed": ("←", "joined to commit", "derived"),
    "recall_served": ("‹", "recall served", "assistant"),
    "index_updated": ("·", "index updated", "muted"),
    "snapshot_taken": ("◆", "snapshot taken", "info"),
    "task_failed": ("✗", "task failed", "error"),
    "problem_found": ("▲", "problem found", "warning"),
    "watch_live": ("●", "live again", "ok"),
    "watch_sweeping": ("▲", "sweeping slowly", "warning"),
    "watch_stale": ("▲", "stale", "warning"),
}
_GLIMPSE = 200


def event_data(event: Event) -> dict[str, Any]:
    """Without the keys that say nothing. A memory's event always has `before` and `after`."""
    always = ("account", "before", "after") if _has_diff(event) else ("account",)
    return {name: value for name, value in asdict(event).items() if name in always or value not in (None, ())}


def events_table(events: Sequence[Event]) -> pa.Table:
    names = [name for name in Event.__struct_fields__ if name != "amends"]
    return pa.table({name: [getattr(event, name) for event in events] for name in names})


def headline(event: Event) -> str:
    what = ". ".join(filter(None, (None if event.uri == uris.ROOT else short(event.uri), event.detail)))
    return f"{_LOOKS[event.kind][1].capitalize()}: {what}"


def event_line(event: Event) -> Line:
    sign, words, role = _LOOKS[event.kind]
    return line(
        (when(event.time, seconds=True)[-8:], "time"),
        (f" {sign} {words:<16} ", role),
        *_what(event),
        right=(event.user or event.account or "", "muted"),
        target=_home(event),
        item=event.id,
    )


def feed_lines(events: Sequence[Event]) -> Lazy:
    def find(number: Hashable) -> int | None:
        return next((index for index in range(len(events) - 1, -1, -1) if events[index].id == number), None)

    return Lazy(len(events), lambda index: event_line(events[index]), find)


def stream_lines(event: Event) -> Iterator[Line]:
    """For a terminal that scrolls: the event, and under it what changed in a memory."""
    yield event_line(event)
    if _has_diff(event) and event.before != event.after:
        for found in diff_lines(event.before, event.after, context=0):
            yield replace(found, gutter=line(" " * 9, found.gutter or "").text)


def event_lines(event: Event) -> Sequence[Line]:
    """All that is known of one event."""
    account = event.account or ""
    top = [line((event.uri, "uri"), target=_home(event))] if event.uri != uris.ROOT else []
    if event.old_uri:
        top.append(field("was", (event.old_uri, "uri"), width=8, target=_history(account, event.old_uri)))
    if event.archive_uri:
        commit = Selection(account, event.archive_uri)
        top.append(field("commit", (short(commit.uri), "uri"), (" · derived", "derived"), width=8, target=commit))
    elif _has_diff(event):
        top.append(field("commit", ("none claims it yet; edits by hand, MCP or compile have none", "muted"), width=8))
    said = [line(text) for text in event.detail.split("\n")] if event.detail else []
    if event.kind == "ready":
        said.append(muted("Talk to your agent, and what it learns will appear here. p pauses; f follows."))
    named = [line((short(uri), "uri"), gutter="  ", target=Selection(account, uri)) for uri in event.uris]
    title = {"recall": "Served", "index": "Records", "commit": "Memories"}.get(event.subject, "")
    diff = diff_lines(event.before, event.after, target=_home(event)) if event.before != event.after else []
    parts = [part for part in (top, said, [heading(title), *named] if named else [], diff) if part]
    return chain(*[piece for part in parts for piece in ([BLANK], part)][1:]) or [muted("Nothing more is known.")]


def event_title(event: Event) -> str:
    owner = "/".join(filter(None, (event.account, event.user)))
    return " · ".join(filter(None, (_LOOKS[event.kind][1].capitalize(), owner, when(event.time, seconds=True))))


def _what(event: Event) -> Iterator[Span]:
    if event.old_uri:
        yield f"{short(event.old_uri)} → "
    if event.uri != uris.ROOT:
        yield f"{short(event.uri)} "
    if _has_diff(event) and event.before != event.after:
        yield from (tally_text(event.before, event.after), " ")
    if event.role:
        yield f"{event.role}: ", "assistant" if event.role == "assistant" else "user"
    if event.kind == "recall_served":
        yield count(len(event.uris), "entry", "entries"), "muted"
    if event.detail:
        yield " ".join(event.detail[:_GLIMPSE].split()) + " ", "muted"
    if event.archive_uri:
        yield f"← {short(event.archive_uri)}", "derived"


def _has_diff(event: Event) -> bool:
    return event.subject == "memory" and event.kind != "memory_attributed"


def _home(event: Event) -> Selection | Destination | None:
    """Where enter leads."""
    selection = event.selection if event.uri != uris.ROOT else None
    match event.kind:
        case "index_updated":
            return Destination("index", selection)
        case "snapshot_taken":
            return Destination("sql", view="SELECT * FROM git_snapshots")
        case "problem_found":
            return Destination("sql", view="SELECT * FROM problems")
        case "memory_changed" | "memory_deleted" | "memory_renamed":
            return Destination("history", selection)
        case "session_deleted":
            return None
    return selection


def _history(account: str, uri: str) -> Destination:
    return Destination("history", Selection(account, uri))


def kind_lines() -> list[Line]:
    """The kinds that a feed can be narrowed to, under their subjects."""
    kinds = [kind for kind in KINDS if kind not in ("ready", "memory_attributed") and not kind.startswith("watch")]
    lines = [line("everything")]
    for subject in SUBJECTS:
        own = [kind for kind in kinds if kind.startswith(subject)]
        lines += [line(subject, item=subject)] if len(own) > 1 else []
        lines += [line("  " * (len(own) > 1) + kind.replace("_", " "), item=kind) for kind in own]
    return lines
