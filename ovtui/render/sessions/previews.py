"""What the query planner would be shown, and what a commit would do."""

from collections.abc import Sequence

from ovtui.render.code import text_lines
from ovtui.render.lines import BLANK, Line, chain, heading, line, muted
from ovtui.render.markdown import markdown_lines
from ovtui.render.sessions.context import message_lines
from ovtui.render.sessions.messages import Showing, without_images
from ovtui.render.words import count
from ovtui.rules.context.messages import total
from ovtui.rules.context.planner import PlannerView
from ovtui.rules.context.retention import Plan, Retention


def planner_lines(view: PlannerView) -> Sequence[Line]:
    if not view.is_called:
        return [line("With no overview and no messages the planner is not called: the query is searched as it is.")]
    slots = (
        text_lines(without_images(slot.line))
        if slot.line
        else [muted(f"({slot.role}, with no text: it uses a slot and shows nothing)")]
        for slot in view.slots
    )
    return chain(
        [muted("Beside the query, the planner sees this. No budget applies."), BLANK],
        [heading("Last 5 messages", "" if view.slots else "none")],
        *slots,
        [BLANK, heading("Overview", "" if view.overview else "none")],
        markdown_lines(view.overview) if view.overview else [],
    )


def retention_words(retention: Retention) -> str:
    """As it is typed."""
    if retention.mode == "turn_budget":
        return f"turns={retention.turns} tokens={retention.tokens} tail={retention.tail}"
    return "reset" if retention.mode == "reset" else f"keep={retention.keep}"


def plan_lines(plan: Plan, retention: Retention, showing: Showing) -> Sequence[Line]:
    notes = [f"A commit with {retention_words(retention)}."]
    if not plan.archived:
        notes.append("There is nothing to archive.")
    if plan.sources:
        sources = count(len(plan.sources), "message")
        notes.append(f"It splits the last turn: the query is archived and kept, and {sources} go into a checkpoint.")
    if retention.mode == "reset":
        notes.append("The model then starts with an empty context.")
    over = f"▲ What stays is over the budget of {retention.tokens:,}: the query and the last steps are never cut."
    sections = (
        chain(
            [BLANK, heading(title, f"{count(len(messages), 'message')}, {count(total(messages), 'token')}")],
            message_lines(messages, showing, sign),
        )
        for title, messages, sign in (
            ("Archived", plan.archived, ("○ ", "warning")),
            ("Kept", plan.retained, ("● ", "ok")),
        )
    )
    return chain([line(" ".join(notes))], [line((over, "warning"))] if plan.is_over_budget else [], *sections)
