"""The answer and its plan as a report to hand on. Stored text appears only as code, so it is never markup."""

import re
from collections.abc import Iterable, Iterator

from ovtui.questions.whatif.answer import WhatIf
from ovtui.questions.whatif.plan import Plan
from ovtui.questions.whatif.trail import Residue
from ovtui.questions.whatif.undo import Undo
from ovtui.render.diff import diff_lines
from ovtui.render.layout import plain
from ovtui.render.safety import one_line, visible
from ovtui.render.whatif.script import script
from ovtui.render.whatif.wording import PLACES, ROUTES, SAMPLED, grounds, removal, revision_names, undo_summary, verdict


def markdown_report(answer: WhatIf, plan: Plan) -> str:
    found = answer.outcome
    asked = [f"- Delete {_code(one.uri)} by {ROUTES[one.route]}, as {_code(one.actor)}" for one in found.deletions]
    asked += [f"- Look for {_code(answer.text)}"] if answer.text is not None else []
    removed = [f"- {_code(uri)}" for uri in found.removed]
    removed += [f"- Index record {_code(one.uri)}, level {one.level}" for one in found.unindexed]
    sections = {
        "Refused": [f"- {_code(one.uri)}: {_code(one.reason)}" for one in found.refused],
        verdict(answer): [_residue(one) for one in answer.residue if one.recallable]
        or ["See below for what stays on disk."],
        "Before and after": [f"{_code(one.title)}\n\n{_diff(one.before, one.after)}\n" for one in answer.differences],
        f"Removed: {removal(answer)}": removed,
        "Rewritten": [f"{_code(one.uri)}\n\n{_diff(one.before, one.after)}\n" for one in found.rewritten],
        "Added": [f"- {_code(uri)}, where the server notes the deletion" for uri in found.added],
        "Stopped": [f"- The watch on {_code(watch.uri or '')}" for watch in found.stopped],
        "May change": [f"- {_code(one.uri)}: {one.reason}" for one in found.may_change],
        "Stays on disk, but is not served": [_residue(one) for one in answer.residue if not one.recallable],
        "What it did to memories": [part for undo in answer.undos for part in _undo(undo)],
        "Plan": [_fenced("bash", (f"{row}\n" for row in script(plan)))],
    }
    notes = [f"Nothing has been deleted. This is a prediction, by the {found.rules}.", *[SAMPLED] * answer.is_sampled]
    blocks = ["# What remains after a deletion", "\n".join(asked), " ".join(notes)]
    blocks += [f"## {title}\n\n" + "\n".join(rows).rstrip() for title, rows in sections.items() if rows]
    return "\n\n".join(blocks) + "\n"


def _residue(residue: Residue) -> str:
    where = _code(residue.uri) + (f", of {_code(residue.about)}" if residue.about else "")
    item = f"- **{PLACES[residue.place]}** {where} ({residue.evidence}: {grounds(residue)})"
    return item + (f"\n  - {_code(residue.snippet)}" if residue.snippet else "")


def _undo(undo: Undo) -> Iterator[str]:
    yield f"{_code(undo.uri)}: {undo_summary(undo)}\n"
    if undo.undone != undo.now:
        yield _diff(undo.now, undo.undone) + "\n"
    yield from (f"- Conflict, as a later edit changed: {_code(text)}\n" for text in undo.conflicts)
    if undo.lost:
        yield f"- The text of {revision_names(undo.lost)} is lost with its diffs\n"


def _diff(before: str | None, after: str | None) -> str:
    return _fenced("diff", plain(diff_lines(before, after, context=1)))


def _fenced(language: str, rows: Iterable[str]) -> str:
    content = visible("".join(rows))
    fence = _ticks(content, 3)
    return f"{fence}{language}\n{content}{fence}"


def _code(text: str) -> str:
    ticks, space = _ticks(text, 1), " " * ("`" in text)
    return f"{ticks}{space}{one_line(text)}{space}{ticks}"


def _ticks(text: str, fewest: int) -> str:
    return "`" * max([fewest, *(len(run) + 1 for run in re.findall("`+", text))])
