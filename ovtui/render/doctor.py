"""Findings, grouped by their cause."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rich.text import Text

from ovtui.formats import uris
from ovtui.render.lines import BLANK, Destination, Lazy, Line, Span, chain, field, line, muted, text
from ovtui.render.words import count, short, when
from ovtui.selection import Selection

if TYPE_CHECKING:  # the Overview draws itself before DuckDB is imported
    from ovtui.questions.doctor.checks import Check, Severity
    from ovtui.questions.doctor.findings import Group, Report

_MARKS = {"error": "✗", "warning": "▲", "info": "·"}
_BEST_PANES = {  # by a check's name or area; otherwise a finding opens where its URI is at home
    "index": "index",
    "assistant_only": "blame",
    **dict.fromkeys(("unlogged_change", "update_overwritten", "update_dropped_lines"), "history"),
}
_FEW = 4
_NAMES = {"error": "error", "warning": "warning", "info": "note"}


def tally(report: Report, severities: Sequence[Severity] = ("error", "warning", "info")) -> Text:
    """`✗ 3 errors  ▲ 1 warning  · 4 notes`."""
    counts = {severity: report.count(severity) for severity in severities}
    parts = [text((f"{_MARKS[s]} {count(n, _NAMES[s])}", s)) for s, n in counts.items() if n]
    if not counts["error"] and not report.waiting:
        parts.insert(0, text(("✓ no errors", "ok")))
    return text("  ").join(parts)


def group_line(group: Group) -> Line:
    check, number = group.check, group.findings.num_rows
    cause = (f"  {group.cause}" if group.cause else "", "muted")
    title: Span = (check.title, "error" if check.severity == "error" else "strong")
    times = f" ×{number:,}" if number > 1 else ""
    return line(title, times, cause, gutter=(f"{_MARKS[check.severity]} ", check.severity), item=group.key)


def summary_lines(report: Report) -> Lazy:
    """A line for each cause. One that has a single finding names its file or archive."""

    def make(index: int) -> Line:
        group = report.groups[index]
        summary = group_line(group)
        if group.findings.num_rows > 1:
            return summary
        account, uri = (group.findings[name][0].as_py() for name in ("account", "uri"))
        name = text((short(uri), "uri")) if uri != uris.ROOT else None
        return replace(summary, right=name, target=Selection(account, uri))

    return Lazy(len(report.groups), make)


def finding_lines(group: Group, *, full_uris: bool, limit: int | None = None) -> Sequence[Line]:
    findings = group.findings.slice(0, limit)
    pane = _BEST_PANES.get(group.check.name) or _BEST_PANES.get(group.check.area)

    def make(index: int) -> Line:
        (found,) = findings.slice(index, 1).to_pylist()
        uri, user = found["uri"], found["user"]
        selection = Selection(found["account"], uri)
        name = uri if full_uris else short(uri)
        owner = found["account"] if full_uris or not user else user
        return line(
            (f"{owner} ", "muted"),
            ("" if uri == uris.ROOT else f"{name}  ", "uri"),
            found["detail"] if full_uris else uris.IN_TEXT.sub(lambda named: short(named[0]), found["detail"]),
            (f"  {when(found['time'])}" if found["time"] else "", "time"),
            gutter="    " if full_uris else "",
            target=Destination(pane, selection) if pane else selection,
        )

    return Lazy(findings.num_rows, make)


def advice_lines(check: Check, indent: str = "") -> list[Line]:
    entries = (("Means", check.means), ("Fix", check.fix))
    return [field(indent + name, _with_code(words), width=len(indent) + 7) for name, words in entries if words]


def detail_lines(group: Group) -> Sequence[Line]:
    """A few findings stand above what they mean, and many below, so that the advice is always in sight."""
    cause = [field("Cause", group.cause, width=7)] if group.cause else []
    advice, findings = [*cause, *advice_lines(group.check)], finding_lines(group, full_uris=False)
    return chain(findings, [BLANK], advice) if len(findings) <= _FEW else chain(advice, [BLANK], findings)


def report_lines(report: Report, limit: int | None) -> Sequence[Line]:
    """At most `limit` findings of each group. What a check means is said once, after its last group."""
    sections: list[Sequence[Line]] = []
    for group, following in zip(report.groups, [*report.groups[1:], None]):
        header = group_line(group)
        sections.append([line(header.text, (f"  [{group.check.name}]", "muted"), gutter=header.gutter)])
        sections.append(finding_lines(group, full_uris=True, limit=limit))
        if limit is not None and (more := group.findings.num_rows - limit) > 0:
            sections.append([muted(f"    and {more:,} more, which --all lists")])
        if following is None or following.check is not group.check:
            sections.append([*advice_lines(group.check, "  "), BLANK])
    return chain(*sections, [line(tally(report), (f"  ({count(report.checks, 'check')})", "muted"))])


def roster_lines(checks: Sequence[Check]) -> list[Line]:
    widest = max((len(check.name) for check in checks), default=0)
    return [
        line(
            check.title,
            gutter=text(f"{check.name:<{widest}}  ", (f"{check.severity:<9}", check.severity), f"{check.area:<10}"),
        )
        for check in checks
    ]


def _with_code(words: str) -> Text:
    shown = Text(words)
    shown.highlight_regex("`[^`]+`", "code")
    return shown
