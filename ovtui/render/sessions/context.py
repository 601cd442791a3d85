"""What the model gets, and what it costs."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from ovtui.questions.context import DEFAULT_BUDGET, Context, ContextRequest
from ovtui.render.bars import legend, stacked_bar
from ovtui.render.lines import BLANK, Lazy, Line, Span, chain, heading, line, muted
from ovtui.render.markdown import markdown_lines
from ovtui.render.sessions.messages import Row, Showing, gist, part_rows, rows_as_lines, speaker
from ovtui.render.sessions.transcript import Marks
from ovtui.render.words import command_line, count, short
from ovtui.rules.context.messages import Costed
from ovtui.rules.context.omissions import OVERVIEW, Omission, why_history_ends
from ovtui.rules.context.timeline import Step
from ovtui.selection import Selection

_CAUSES: dict[str, tuple[str, str, str]] = {
    "summarised": ("≈ ", "in overview", "info"),
    "checkpointed": ("≈ ", "in checkpoint", "info"),
    "forgotten": ("○ ", "forgotten", "warning"),
    "failed": ("✗ ", "lost", "error"),
    "reset": ("○ ", "reset", "warning"),
    "budget": ("○ ", "over budget", "warning"),
}


def context_command(request: ContextRequest, **options: object) -> str:
    budget = None if request.budget == DEFAULT_BUDGET else request.budget
    session = request.session
    return command_line(
        "context", session.uri, as_=session.account, budget=budget, step=request.step, server=request.server, **options
    )


def summary_lines(context: Context, width: int = 72) -> list[Line]:
    """The moment, the bar and its key, and what became of the overview."""
    found = context.reconstruction
    moment = f"step {context.step:,} of {context.last_step:,}" if context.is_past else f"now, step {context.step:,}"
    used = f" {found.tokens:,} of {found.budget:,} tokens"
    # A budget far beyond the session would make the shares too thin to see, so the bar then breaks off.
    scale = min(found.budget, max(1, found.whole_at) * 2)
    more = "⋯" if scale < found.budget else ""
    bar = stacked_bar([amount for _, amount in context.shares], scale, max(10, width - len(more + used)))
    return [
        line(
            (short(context.conversation.session.uri), "heading"),
            f"  {moment}",
            ("  derived" if context.is_past else "", "derived"),
            right=(f"rules of {context.rules.release}", "muted"),
        ),
        line(bar, (more, "muted"), (used, "strong")),
        line(legend(context.shares)),
        line(_overview_verdict(context)),
    ]


def model_lines(context: Context, showing: Showing) -> Sequence[Line]:
    """The answer itself, then what it leaves out."""
    found, terminal = context.reconstruction, context.gathered.scan.terminal
    overview: Sequence[Line] = []
    if found.has_overview and terminal:
        archive = Selection(showing.session.account, terminal.uri)
        cost = (f"{found.overview_tokens:,}", "muted")
        title = line(("overview", "series1"), (f" of {terminal.name}", "muted"), right=cost, target=archive)
        overview = chain([title], markdown_lines(context.gathered.overview, archive), [BLANK])
    rows: list[Row] = []
    for message in found.messages:
        rows += [partial(_header, context, message, showing), *part_rows(message.said, showing)]
    nothing = [] if rows or overview else [muted("Nothing: the model starts with an empty context.")]
    return chain(warning_lines(context), overview, rows_as_lines(rows), nothing, _omitted_lines(context, showing))


def warning_lines(context: Context) -> list[Line]:
    lines = [line((warning, "error"), gutter=("✗ ", "error")) for warning in context.warnings]
    return [*lines, muted("This is what the readable part would give."), BLANK] if lines else []


def rules_line(context: Context) -> Line:
    derived = " This past step is derived from today's files." if context.is_past else ""
    return muted(f"By the {context.rules}.{derived}")


def marks_of(context: Context, *, before_fit: bool = False) -> Marks:
    """What became of each message, for the transcript's margin."""
    causes = {one.id: one.cause for one in context.omitted if not (before_fit and one.cause == "budget")}

    def marks(step: Step) -> tuple[Span, Span | None, bool]:
        event = step.event
        if step.number > context.step:
            return "  ", ("later", "muted"), True
        if not isinstance(event, Costed):
            return ("━ ", "heading"), None, False
        if event.id in causes:
            sign, word, role = _CAUSES[causes[event.id]]
            return (sign, role), (word, role), False
        if event.id in context.shortened and not before_fit:
            return ("◐ ", "changed"), ("shortened", "changed"), False
        return ("● ", "ok"), None, False

    return marks


def message_line(message: Costed, showing: Showing, sign: Span = "  ") -> Line:
    """A message on one line."""
    said = message.said
    spans = speaker(said), " ", gist(said)
    return line(*spans, gutter=sign, right=(f"{message.tokens:,}", "muted"), target=showing.target(said))


def message_lines(messages: Sequence[Costed], showing: Showing, sign: Span = "  ") -> Sequence[Line]:
    return Lazy(len(messages), lambda index: message_line(messages[index], showing, sign))


def _header(context: Context, message: Costed, showing: Showing) -> Line:
    said, whole = message.said, context.shortened.get(message.id)
    cost: Span = (f"{message.tokens:,}", "muted") if whole is None else (f"{message.tokens:,} of {whole:,}", "changed")
    sources = f" for {count(len(said.source_message_ids), 'message')}" if said.source_message_ids else ""
    return line(speaker(said), (sources, "muted"), right=cost, target=showing.target(said))


def _overview_verdict(context: Context) -> Span:
    found, scan = context.reconstruction, context.gathered.scan
    if context.gathered.failures:
        return "✗ The server would fail this request.", "error"
    if found.overview_returns_at is not None:
        stays = "" if found.overview_returns_at == found.whole_at else f", and stays from {found.whole_at:,}"
        return f"▲ The overview is crowded out. It returns at {found.overview_returns_at:,}{stays}.", "warning"
    if why := why_history_ends(scan):
        return ("✗ " + why, "error") if scan.ending == "failed" else ("▲ " + why, "warning")
    if scan.pending:
        return f"▲ {count(len(scan.pending), 'pending archive')}, replayed in full", "warning"
    if found.tokens < found.whole_at:
        return f"▲ Everything fits from {found.whole_at:,} tokens.", "warning"
    return "✓ The overview and all live messages fit." if found.has_overview else "✓ Everything said fits.", "ok"


def _omitted_lines(context: Context, showing: Showing) -> Sequence[Line]:
    """Neighbours that share a reason share a line, which leads to the first of them."""
    runs = [list(run) for _, run in groupby(context.omitted, lambda one: (one.id == OVERVIEW, one.reason))]
    if not runs:
        return []
    return chain([BLANK, heading("Left out")], Lazy(len(runs), lambda index: _omitted_line(runs[index], showing)))


def _omitted_line(run: list[Omission], showing: Showing) -> Line:
    first, session = run[0], showing.session
    sign, _, role = _CAUSES[first.cause]
    if first.id == OVERVIEW:
        return line(("overview: ", "strong"), first.reason, gutter=(sign, role))
    target = Selection(session.account, session.uri, first.id)
    return line((f"{count(len(run), 'message')}: ", "strong"), first.reason, gutter=(sign, role), target=target)
