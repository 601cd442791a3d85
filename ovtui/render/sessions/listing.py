"""The list of sessions, the list of a session's steps, and what a host has yet to send."""

from collections.abc import Hashable, Sequence
from itertools import accumulate

from ovtui.formats.opencode import HostSession
from ovtui.questions.conversation import Conversation
from ovtui.questions.sessions import Order, SessionRow, Sessions
from ovtui.render.lines import BLANK, Lazy, Line, Span, chain, heading, line, muted, text
from ovtui.render.sessions.messages import gist, speaker, without_images
from ovtui.render.sessions.transcript import STATES
from ovtui.render.words import count, when
from ovtui.rules.context.messages import Costed

EMPTY_ONES = "empty sessions"

_COLUMNS: dict[Order, str] = {
    "activity": "last activity    ",
    "size": "messages ",
    "trouble": "commits  ",
    "name": "session",
}

SESSIONS_HEADER = muted("".join(_COLUMNS.values()))


def order_at(cell: int) -> Order:
    """The order that the header stands for, that many cells from its start. Commits go by their trouble."""
    ends = accumulate(map(len, _COLUMNS.values()))
    return next((order for order, end in zip(_COLUMNS, ends) if cell < end), "name")


def session_lines(sessions: Sessions, *, with_empty: bool) -> Lazy:
    rows, empty = sessions.rows, sessions.empty
    shown = empty if with_empty else []
    has_owners = len({(row.account, row.user) for row in (*rows, *empty)}) > 1
    fold = line((f"{'▾' if with_empty else '▸'} {count(len(empty), 'empty session')}", "muted"), item=EMPTY_ONES)
    lines = chain(
        Lazy(len(rows), lambda index: _session_line(rows[index], has_owners=has_owners)),
        [fold] if empty else [],
        Lazy(len(shown), lambda index: _session_line(shown[index], has_owners=has_owners)),
        [_stray_line(host) for host in sessions.strays],
    )

    def find(identity: Hashable) -> int | None:
        listed = (*(row.selection for row in rows), EMPTY_ONES, *(row.selection for row in shown))
        return listed.index(identity) if identity in listed else None

    lines.find = find
    return lines


def host_lines(host: HostSession) -> list[Line]:
    times = (("active", host.last_activity_at), ("committed", host.last_commit_at), ("compacted", host.compacted_at))
    facts = [f"{count(host.sent, 'message')} uploaded", *(f"{name} {when(time)}" for name, time in times if time)]
    lines = [heading(f"OpenCode session {host.id}"), muted(", ".join(facts))]
    for message in host.unsent:
        said = without_images(message.text)[:2000]
        lines.append(line(("not uploaded ", "warning"), (f"{message.role or 'unknown'} ", "strong"), said, gutter="▲ "))
    return [*lines, BLANK]


def step_lines(conversation: Conversation) -> Sequence[Line]:
    steps = conversation.timeline.steps

    def make(index: int) -> Line:
        step, event = steps[index], steps[index].event
        number = (f"{step.number:>{len(str(len(steps)))}}  ", "muted")
        if isinstance(event, Costed):
            recalled = len(conversation.recalls.get(step.messages, ()))
            note = (f"{recalled} recalled", "muted") if recalled else None
            return line(speaker(event.said), " ", gist(event.said), gutter=number, right=note)
        changed = len({change.uri for change in conversation.changes.get(event.uri, ())})
        note = (f"{count(changed, 'memory', 'memories')} changed", "muted") if changed else None
        return line((f"commit {event.name} ", "heading"), STATES[event.state], gutter=number, right=note)

    return Lazy(len(steps), make)


def _session_line(row: SessionRow, *, has_owners: bool) -> Line:
    troubles = ((row.failed, "✗ {} failed", "error"), (row.pending, "… {} pending", "warning"))
    flags: list[Span] = [
        (f"  {words.format(number)}", role)
        for number, words, role in (*troubles, (row.not_uploaded, "▲ {} not uploaded", "warning"))
        if number
    ]
    owner = "/".join(filter(None, [row.account, row.user])) if has_owners else None
    about = " · ".join(filter(None, [row.client, row.host_session, owner]))
    gutter = text((f"{when(row.last_activity_at):<16}", "time"), f" {row.messages:>8,} {row.archives:>7,}  ")
    return line(row.id, *flags, right=(about, "muted") if about else None, gutter=gutter, target=row.selection)


def _stray_line(host: HostSession) -> Line:
    unsent = f", {len(host.unsent):,} not uploaded" if host.unsent else ""
    note = f"  only in OpenCode{unsent}", "warning"
    return line(host.session_id or host.id, note, gutter=(f"{when(host.last_activity_at):<35}", "time"), item=host.id)
