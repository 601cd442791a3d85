"""The answer as lines: what could still be recalled, then what changes, then what stays on disk."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ovtui.formats import uris
from ovtui.questions.whatif.answer import WhatIf
from ovtui.questions.whatif.difference import Difference
from ovtui.questions.whatif.outcome import Outcome, Rewrite
from ovtui.questions.whatif.trail import Residue
from ovtui.questions.whatif.undo import Undo
from ovtui.render.diff import diff_lines, tally_text
from ovtui.render.lines import BLANK, Destination, Lazy, Line, chain, heading, line, muted
from ovtui.render.whatif.wording import (
    PLACES,
    SAMPLED,
    asked_by,
    grounds,
    removal,
    revision_names,
    undo_summary,
    verdict,
)
from ovtui.render.words import count, short
from ovtui.selection import Selection

T = TypeVar("T")
Namer = Callable[[str], str]

_LABEL = max(map(len, PLACES.values())) + 1

_MOST_DIFF_LINES = 60  # of one rewritten file, so that it does not bury the rest of the report


def target_lines(targets: Sequence[Selection], marked: Sequence[Selection] = (), opens: str | None = None) -> Lazy:
    """Things to choose from. Enter leads to the pane that `opens` names."""

    def make(target: Selection) -> Line:
        place = target.place
        kind = target.kind if target.kind != "other" else "peer" if place.peer else "user" if place.user else "other"
        owner = f"{kind} · {'/'.join(filter(None, (target.account, place.user)))}"
        leads_to = Destination(opens, target) if opens else target
        mark = ("✓ ", "ok") if target in marked else "  "
        return line(short(target.uri), gutter=mark, right=(owner, "muted"), target=leads_to, item=target)

    return _each(targets, make)


def _subject_lines(answer: WhatIf, name: Namer, marked: Sequence[Selection]) -> list[Line]:
    """What was asked, and whatever part of it the server would refuse."""
    found, lines = answer.outcome, []
    reasons = {one.uri: one.reason for one in found.refused}
    for deletion in found.deletions:
        target = Selection(deletion.account, deletion.uri)
        replaced = f", replaced by {name(deletion.replacement)}" if deletion.replacement else ""
        about = (
            (name(deletion.uri), "uri"),
            (f"  {asked_by(deletion)}{replaced}", "muted"),
            ("  ✓ marked" * (target in marked), "ok"),
        )
        lines.append(line(*about, gutter=("Delete ", "strong"), target=target, item=("target", target)))
        if deletion.uri in reasons:
            lines.append(line((f"▲ The server would refuse: {reasons[deletion.uri]}", "warning"), gutter="  "))
    if answer.text is not None:
        where = f"  in the account {found.account}" if found.account else "  in every account"
        lines.append(line(f"“{answer.text}”", (where, "muted"), gutter=("Look for ", "strong")))
    return lines


def report_lines(answer: WhatIf, *, full_uris: bool = False, marked: Sequence[Selection] = ()) -> Sequence[Line]:
    found, name = answer.outcome, str if full_uris else _brief
    served = [one for one in answer.residue if one.recallable]
    stored = answer.residue[len(served) :]
    sign, role = ("▲", "warning") if served else ("✓", "ok") if answer.is_complete else ("…", "muted")
    notes = [SAMPLED] * answer.is_sampled + [f"By the {found.rules}."] * answer.is_complete
    return chain(
        _subject_lines(answer, name, marked),
        [BLANK, line((f"{sign} {verdict(answer)}", role))],
        residue_lines(served, name),
        *(_section(one.title, "before and after", _difference_lines(one)) for one in answer.differences),
        _change_lines(answer, name) if found.deletions else [],
        _section("Stays on disk, but is not served", count(len(stored), "place"), residue_lines(stored, name)),
        _section(
            "What it did to memories",
            "the server undoes none of this",
            chain(*(_undo_lines(found, undo, name) for undo in answer.undos)),
        ),
        [BLANK, *map(muted, notes if answer.is_complete else ["Still looking…"])],
    )


def residue_lines(residue: Sequence[Residue], name: Namer) -> Sequence[Line]:
    """Each takes a line for where it is and, if it has one, another for its snippet."""
    rows = [(one, is_snippet) for one in residue for is_snippet in (False, True) if one.snippet or not is_snippet]
    has_accounts = len({one.account for one in residue}) > 1

    def make(row: tuple[Residue, bool]) -> Line:
        one, is_snippet = row
        target = _destination(one)
        if is_snippet:
            return line((one.snippet, "quote"), gutter=" " * _LABEL, target=target, item=row)
        where = name(one.about or one.uri) + (f" in {one.account}" if has_accounts else "")
        facts = (f"  {one.evidence}", one.evidence), (f": {grounds(one)}", "muted")
        return line((where, "uri"), *facts, gutter=f"{PLACES[one.place]:<{_LABEL}}", target=target, item=row)

    return _each(rows, make)


def _brief(uri: str) -> str:
    return short(uri) if uri.startswith(uris.ROOT) else uri


def _destination(residue: Residue) -> Selection | Destination | None:
    selection = residue.selection
    if selection and residue.place in ("index", "index_store"):
        return Destination("index", selection)
    if selection and residue.place == "snapshot" and selection.kind == "memory":
        return Destination("history", selection)
    if selection and residue.place in ("diff", "checkpoint"):
        archive = Selection(selection.account, uris.parent(selection.uri))
        return Destination("history" if residue.place == "diff" else "sessions", archive)
    return selection


def _change_lines(answer: WhatIf, name: Namer) -> Sequence[Line]:
    found = answer.outcome

    def entry(uri: str, sign: str, role: str, note: str = "", *, exists: bool = True) -> Line:
        target = Selection(found.account or "", uri) if exists else None
        return line((name(uri), role), (f"  {note}" if note else "", "muted"), gutter=(f"{sign} ", role), target=target)

    indexed = {one.file: one for one in found.unindexed}
    orphans = [indexed[file] for file in sorted(indexed.keys() - set(found.removed))]
    removed = chain(
        _each(found.removed, lambda uri: entry(uri, "-", "removed", "and its index record" * (uri in indexed))),
        _each(orphans, lambda one: entry(one.uri, "-", "removed", f"only an index record, of level {one.level}")),
    )
    rewritten = chain(*(_rewrite_lines(found, rewrite, name) for rewrite in found.rewritten))
    added = [entry(uri, "+", "added", "where the server notes the deletion", exists=False) for uri in found.added]
    stopped = [entry(watch.uri or "", "■", "changed", f"watches {watch.path}") for watch in found.stopped]
    return chain(
        _section("Removed", removal(answer), removed or [muted("There is nothing there to remove.")]),
        _section("Rewritten", count(len(found.rewritten), "file"), rewritten),
        _section("Added", count(len(added), "archive"), added),
        _section("Stopped", count(len(stopped), "watch", "watches"), stopped),
        _section("May change", "", [entry(one.uri, "?", "changed", one.reason) for one in found.may_change]),
    )


def _rewrite_lines(found: Outcome, rewrite: Rewrite, name: Namer) -> Sequence[Line]:
    target = Selection(found.account or "", rewrite.uri)
    title = line((name(rewrite.uri), "uri"), "  ", tally_text(rewrite.before, rewrite.after), target=target)
    lines = diff_lines(rewrite.before, rewrite.after, context=1, target=target)
    rest = max(0, len(lines) - _MOST_DIFF_LINES)
    more = [muted(f"⋯ {count(rest, 'more line')}. --format json has the whole text.")] if rest else []
    return chain([title], lines[:_MOST_DIFF_LINES], more)


def _difference_lines(difference: Difference) -> Sequence[Line]:
    is_same = difference.before == difference.after
    return [muted("No difference.")] if is_same else diff_lines(difference.before, difference.after, context=1)


def _undo_lines(found: Outcome, undo: Undo, name: Namer) -> Sequence[Line]:
    target = Destination("history", Selection(found.account or "", undo.uri))
    notes = [
        line(("▲ conflict, as a later edit changed: ", "warning"), text, gutter="  ", target=target)
        for text in undo.conflicts
    ]
    if undo.lost:
        lost = f"▲ the text of {revision_names(undo.lost)} is lost with its diffs"
        notes.append(line((lost, "warning"), gutter="  ", target=target))
    has_diff = undo.undone is not None and undo.undone != undo.now
    return chain(
        [line((name(undo.uri), "uri"), (f"  {undo_summary(undo)}", "muted"), target=target)],
        diff_lines(undo.now, undo.undone, context=0, target=target) if has_diff else [],
        notes,
    )


def _section(title: str, note: str, lines: Sequence[Line]) -> Sequence[Line]:
    return chain([BLANK, heading(title, note)], lines) if lines else []


def _each(items: Sequence[T], make: Callable[[T], Line]) -> Lazy:
    return Lazy(len(items), lambda index: make(items[index]))
