"""One reconstruction, stage by stage."""

from collections.abc import Callable, Sequence

from ovtui.questions.context import Context
from ovtui.render.lines import BLANK, Lazy, Line, Span, chain, heading, line, muted
from ovtui.render.sessions.context import message_line, message_lines, warning_lines
from ovtui.render.sessions.messages import Showing, gist
from ovtui.render.sessions.transcript import STATES
from ovtui.render.words import count
from ovtui.rules.context.fit import Verdict
from ovtui.rules.context.messages import total
from ovtui.rules.context.omissions import why_history_ends
from ovtui.rules.context.stored import StoredArchive
from ovtui.selection import Selection

FIT = 3  # the first stage that the budget affects

_KEPT, _SHORTENED, _DROPPED = ("● ", "ok"), ("◐ ", "changed"), ("○ ", "warning")
_CLAIMS = {
    "everything": "all messages",
    "query": "last query",
    "answer": "last step",
    "checkpoint": "checkpoint",
    "step": "earlier step",
    "turn": "older turn",
}


def _scan(context: Context, showing: Showing) -> Sequence[Line]:
    scan = context.gathered.scan
    archives = context.gathered.session.archives[::-1]

    def archive_line(archive: StoredArchive, sign: Span, fate: str) -> Line:
        spans = archive.name, " ", STATES[archive.state], f": {count(len(archive.log.messages), 'message')} {fate}"
        return line(*spans, gutter=sign, target=Selection(showing.session.account, archive.uri))

    def make(index: int) -> Line:
        if index < len(scan.pending):
            return archive_line(archives[index], _KEPT, "replayed")
        fate = "dropped, and the scan stops" if index == len(scan.pending) else "dropped unread"
        return archive_line(archives[index], _DROPPED, fate)

    outcome = why_history_ends(scan) or ("Its overview is a candidate" if scan.terminal else "No archive ends the scan")
    return chain(Lazy(len(archives), make), [line(f"{outcome}.")])


def _merge(context: Context, showing: Showing) -> Sequence[Line]:
    gathered = context.gathered
    logs = [(archive.name, archive.log) for archive in gathered.scan.pending] + [
        ("the live file", gathered.session.live)
    ]
    sources = [line(f"{count(len(log.messages), 'message')} from {name}", gutter=_KEPT) for name, log in logs]
    outcome = f"{count(len(gathered.merged), 'message')} kept, {count(len(gathered.repeats), 'repeat')} dropped."
    return chain(sources, message_lines(gathered.repeats, showing, _DROPPED), [line(outcome)])


def _checkpoints(context: Context, showing: Showing) -> Sequence[Line]:
    said = {message.id: message.said for message in context.gathered.merged}
    lines = []
    for anchor, checkpoint in context.gathered.checkpoints.items():
        if checkpoint:
            lines += [
                message_line(checkpoint, showing, _KEPT),
                line((f"after: {gist(said[anchor])}", "muted"), gutter="  "),
            ]
        else:
            why = "its archive has lost its overview" if anchor in said else "that query is no longer live"
            lines.append(line(f"the checkpoint for {anchor}: {why}", gutter=_DROPPED))
    return lines or [line("There is none to insert.")]


def _fit(context: Context, showing: Showing) -> Sequence[Line]:
    found = context.reconstruction
    verdicts, messages = found.verdicts, context.gathered.messages
    outcome = (
        f"{len(found.messages):,} of {count(len(messages), 'message')} kept, for {total(found.messages):,} tokens."
    )
    listed = Lazy(len(verdicts) if messages else 0, lambda index: _verdict_line(verdicts[index], showing))
    return chain(listed, [line(outcome)])


def _verdict_line(verdict: Verdict, showing: Showing) -> Line:
    first = verdict.group[0].said
    offer = "not tried" if verdict.room is None else f"offered {verdict.room:,}"
    sign = _SHORTENED if verdict.is_shortened else _KEPT if verdict.kept else _DROPPED
    costs = f": needs {total(verdict.group):,}, {offer}" + (f", cut to {total(verdict.kept):,}" * verdict.is_shortened)
    spans = (_CLAIMS[verdict.claim], "strong"), costs, (f"  {gist(first, 28)}", "muted")
    return line(*spans, gutter=sign, target=showing.target(first))


def _admission(context: Context, showing: Showing) -> Sequence[Line]:
    found, gathered = context.reconstruction, context.gathered
    if not gathered.overview:
        return [line("There is no overview to admit.")]
    costs = f"needs {gathered.overview_tokens:,}, offered {found.budget - total(found.messages):,}"
    outcome = (
        "Admitted." if found.has_overview else f"Dropped. It returns at a budget of {found.overview_returns_at:,}."
    )
    return [line(("overview", "strong"), f": {costs}", gutter=_KEPT if found.has_overview else _DROPPED), line(outcome)]


STAGES: tuple[tuple[str, str, Callable[[Context, Showing], Sequence[Line]]], ...] = (
    ("Marker scan", "From the newest archive back to the first that is not pending.", _scan),
    ("Merge", "Pending archives, then the live file. The first copy of an id wins.", _merge),
    ("Checkpoints", "Each follows its query, in place of that turn's archived steps.", _checkpoints),
    ("Fit", "The last query, its last step and checkpoints may be cut. The rest is kept whole, newest first.", _fit),
    ("Overview", "It gets what the messages leave, whole or not at all.", _admission),
)


def stage_lines(context: Context, showing: Showing, stage: int) -> Sequence[Line]:
    name, rule, make = STAGES[stage]
    return chain([heading(f"{stage + 1}. {name}"), muted(rule)], make(context, showing))


def algorithm_lines(context: Context, showing: Showing) -> Sequence[Line]:
    stages = (chain(stage_lines(context, showing, stage), [BLANK]) for stage in range(len(STAGES)))
    return chain(warning_lines(context), *stages)
