"""The words for routes, places and residue, which the report, the Markdown and the script share."""

import pyarrow as pa
from msgspec.structs import asdict

from ovtui.formats.values import Json
from ovtui.questions.whatif.answer import WhatIf
from ovtui.questions.whatif.request import Request
from ovtui.questions.whatif.trail import Place, Residue
from ovtui.questions.whatif.undo import Undo
from ovtui.render.words import command_line, count, short
from ovtui.rules.withdrawal.deletion import Deletion, Route

ROUTES: dict[Route, str] = {
    "rm": "rm or forget",
    "low-level": "low-level rm",
    "session": "session delete",
    "updater": "the memory updater",
}
PLACES: dict[Place, str] = {
    "memory": "memory",
    "event_quote": "chat in event",
    "unscanned_reference": "reference",
    "dead_link": "dead link",
    "index": "stale index",
    "summary": "summary",
    "resource": "resource",
    "skill": "skill",
    "message": "message",
    "overview": "overview",
    "checkpoint": "checkpoint",
    "tool_result": "tool result",
    "diff": "diff",
    "ledger": "ledger",
    "notice": "server's note",
    "task": "task",
    "privacy": "privacy value",
    "file": "other file",
    "snapshot": "git snapshot",
    "index_store": "old index row",
    "queue": "queued work",
    "bot": "bot's file",
    "cache": "ovtui's cache",
}
SAMPLED = "Much was deleted, so only a sample of its sentences was looked for. --text looks for one exactly."


def as_data(answer: WhatIf) -> Json:
    rest = {name: getattr(answer, name) for name in ("residue", "undos", "differences", "is_sampled")}
    return asdict(answer.outcome) | rest


def as_table(answer: WhatIf) -> pa.Table:
    return pa.table({name: [getattr(one, name) for one in answer.residue] for name in Residue.__struct_fields__})


def asked_by(deletion: Deletion) -> str:
    role = "" if deletion.role == "user" else f" ({deletion.role})"
    return f"by {ROUTES[deletion.route]}, as {deletion.actor}{role}"


def verdict(answer: WhatIf) -> str:
    served = sum(one.recallable for one in answer.residue)
    afterwards = "still " if answer.outcome.deletions else ""
    if served:
        return f"The agent could {afterwards}recall it from {count(served, 'place')}"
    if not answer.is_complete:
        return "Looking for what the agent could still recall…"
    return f"Nothing was found that the agent could {afterwards}recall"


def removal(answer: WhatIf) -> str:
    return f"{count(len(answer.outcome.removed), 'file')}, {count(len(answer.outcome.unindexed), 'index record')}"


def grounds(residue: Residue) -> str:
    """Why it counts, how often, and what serves it."""
    served = {"recall": "served by recall", "context": "served in session context", None: ""}[residue.served_by]
    return ", ".join(filter(None, [residue.why, f"{residue.matches:,} matches" * (residue.matches > 1), served]))


def undo_summary(undo: Undo) -> str:
    if undo.undone == undo.now:
        effect = "undoing it changes nothing now" if undo.now else "it is gone already"
    else:
        effect = "undoing it " + ("deletes it" if undo.undone is None else "gives this" if undo.now else "restores it")
    later = f", edited by others in {revision_names(undo.later)}" if undo.later else ""
    return f"{undo.change} in {revision_names(undo.revisions)}{later}; {effect}"


def revision_names(numbers: list[int]) -> str:
    return ", ".join(f"r{number}" for number in numbers)


def lens_label(request: Request, *, planned: bool) -> str:
    targets = request.targets + request.sessions
    named = short(targets[0].uri) if len(targets) == 1 else count(len(targets), "target")
    return "after the plan" if planned else f"without {named}"


def request_line(request: Request, *, script: bool = False) -> str:
    targets = request.targets + request.sessions
    owner = str(request.actor) if request.actor.user else targets[0].account if targets else None
    return command_line(
        "whatif",
        *(target.uri for target in request.targets),
        session=[session.uri for session in request.sessions],
        text="-" if request.is_masked else request.text,
        recursive=request.recursive,
        route=None if request.route == "rm" else request.route,
        replacement=request.replacement,
        recall=request.recall,
        context=request.context and request.context.uri,
        as_=owner,
        script=script,
    )
