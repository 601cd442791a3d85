"""The Overview's numbers. Each line leads to the rows that it counts."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from rich.cells import set_cell_size

from ovtui.questions.overview.counts import Counts, Moment, Series
from ovtui.questions.overview.figures import Figure
from ovtui.questions.overview.owners import Owner
from ovtui.questions.overview.summary import Overview
from ovtui.render.bars import score_bar, stacked_bar
from ovtui.render.charts import binned, columns
from ovtui.render.doctor import summary_lines, tally
from ovtui.render.extraction import extraction_lines
from ovtui.render.lines import BLANK, Destination, Lazy, Line, Span, chain, heading, line, muted, text
from ovtui.render.words import count, short, size, when
from ovtui.selection import Selection

if TYPE_CHECKING:
    from ovtui.questions.doctor.findings import Report

_SERIES_ROLES = {"commits": "series1", "failures": "error", "writes": "series3"}
_SNAPSHOTS = Destination("index", view="snapshots")
_SILENCES = ("nothing_stored", "extraction_silent")
_WORST = 8
_STAGE_WIDTH = 16
_LAST_WIDTH = 13


def rows_of(figure: Figure | Owner) -> Destination:
    return Destination("sql", view=figure.sql)


def overview_lines(overview: Overview, report: Report, width: int) -> Sequence[Line]:
    """All of it, one section after another."""
    worst, more = summary_lines(report)[:_WORST], len(report.groups) - _WORST
    return chain(
        [verdict_line(overview, report), BLANK, heading("From talk to recall")],
        [*funnel_lines(overview, width, losses=True), BLANK, heading("Over time")],
        [*activity_lines(overview.counts, width, 1), BLANK, heading("Findings", "" if worst else "none")],
        [*worst, *([muted(f"and {more:,} more, which `ovtui doctor` lists")] if more > 0 else []), BLANK],
        owner_lines(overview.owners, width),
        [BLANK, *holding_lines(overview, width), BLANK, *token_lines(overview.counts, width), BLANK],
        extraction_lines(overview.extraction) if overview.extraction else [],
    )


def verdict_line(overview: Overview, report: Report | None) -> Line:
    """The answer in a few words. It says that all is well only once every check has run."""
    stages = {stage.name: stage.value for stage in overview.counts.funnel}
    found = Counter[str]()
    for group in report.groups if report else ():
        found[group.check.name] += group.findings.num_rows
    if overview.is_locked:
        verdict = ("Encrypted, and there is no key: these counts are incomplete", "warning")
    elif silent := [group for group in (report.groups if report else ()) if group.check.name in _SILENCES]:
        users = sum(found[name] for name in _SILENCES)
        whom = silent[0].findings["user"][0].as_py() if users == 1 else count(users, "user")
        verdict = (f"No memory is being written for {whom}", "error")
    elif report and report.count("error"):
        losses = _losses(found)
        verdict = (f"Working, but {losses}" if stages["changed a memory"] else losses.capitalize(), "error")
    elif report is None or report.waiting:
        verdict = ("Checking…", "muted")
    elif stages["changed a memory"]:
        verdict = ("Memory is working", "ok")
    elif stages["memories"]:
        verdict = ("There are memories, but no commit logs one", "info")
    else:
        verdict = ("No memories yet" if stages["archives"] else "Nothing has been committed yet", "info")
    return line(verdict, right=tally(report, ("error", "warning")) if report else None)


def _label(figure: Figure) -> str:
    return re.sub(r"ies$", "y", figure.name).removesuffix("s") if figure.value == 1 else figure.name


def _losses(found: Counter[str]) -> str:
    failed, stuck = found["commit_failed"], found["commit_stuck"]
    are_stuck = f"{'is' if stuck == 1 else 'are'} stuck"
    if failed:
        return f"{count(failed, 'commit')} failed" + (f", {stuck:,} {are_stuck}" if stuck else "")
    return f"{count(stuck, 'commit')} {are_stuck}" if stuck else "some data is lost or unreadable"


def funnel_lines(overview: Overview, width: int, *, losses: bool) -> list[Line]:
    stages = [*overview.counts.funnel, *filter(None, [overview.indexed])]
    digits = max(len(f"{stage.value:,}") for stage in stages)
    room = max(4, min(40, width - digits - _STAGE_WIDTH - 8))
    lines = []
    for stage in stages:
        share: list[Span] = []
        if stage.of:
            percent = max(stage.value > 0, stage.value * 100 // stage.of)  # 0% and 100% mean just that
            share = [" ", stacked_bar([stage.value], stage.of, room), (f" {percent:>3}%", "muted")]
        number = (f"{stage.value:>{digits},} ", "strong")
        lines.append(line(number, _label(stage).ljust(_STAGE_WIDTH if share else 0), *share, target=rows_of(stage)))
        for lost in stage.lost if losses else []:
            note = (f"{lost.value:,} {lost.name}", "error" if lost.name == "failed" else "muted")
            lines.append(line(note, gutter=(" " * digits + " └ ", "muted"), target=rows_of(lost)))
    if not overview.indexed:
        why = "the index is unreadable" if overview.index_error else "no index" if overview.extraction else "reading…"
        lines.append(line((f"{'?':>{digits}} indexed: {why}", "muted"), target=Destination("index")))
    return lines


def activity_lines(counts: Counts, width: int, height: int) -> list[Line]:
    """The charts, up to `height` rows high, and the last message against the last memory written."""
    times = [hour for series in counts.activity for hour, _ in series.hours[:1] + series.hours[-1:]]
    charts = _charts(counts.activity, min(times), max(times), width, height) if times else [muted("No commits yet.")]
    return [*charts, *_last_lines(counts, width)]


def _charts(activity: Sequence[Series], start: datetime, end: datetime, width: int, height: int) -> list[Line]:
    digits = max(len(f"{series.value:,}") for series in activity)
    indent = digits + 10
    room = max(8, width - indent)
    bins = {series.name: binned(series.hours, start, end, room) for series in activity}
    lines = []
    for series in activity:
        is_failures = series.name == "failures"
        peak = max(bins["commits" if is_failures else series.name])  # failures are drawn as a share of commits
        *upper, lowest = columns(bins[series.name], 1 if is_failures else height, peak)
        role, target = _SERIES_ROLES[series.name], rows_of(series)
        lines += [line((row, role), gutter=" " * indent, target=target) for row in upper]
        chart = text((lowest, role))
        chart.highlight_regex("·+", "not bold dim")
        lines.append(line((f"{series.value:>{digits},} ", "strong"), f"{_label(series):<9}", chart, target=target))
    first, last = (when(end) for end in (start, end))
    cut = slice(5, None) if end - start < timedelta(days=2) and room > 23 else slice(0, 10)
    axis = f"{first[cut]} {last[cut]:>{max(0, room - len(first[cut]) - 1)}}"
    return [*lines, line((axis.rjust(indent + room), "time"))]


def _last_lines(counts: Counts, width: int) -> list[Line]:
    def last(name: str, moment: Moment | None, pane: str, absent: str, note: str = "") -> Line:
        gutter = (name.ljust(_LAST_WIDTH), "muted")
        if moment is None:
            return line(absent, gutter=gutter)
        details: list[Span] = [(f"  {short(moment.uri)}", "uri"), (note, "muted")] if width >= 60 else []
        target = Destination(pane, Selection(moment.account, moment.uri))
        return line(when(moment.time), *details, gutter=gutter, target=target)

    said, written = counts.last_message, counts.last_write
    lag = said.time - written.time if said and written else timedelta()
    note = f"  {_duration(lag)} earlier" if lag >= timedelta(hours=1) else ""
    return [last("last message", said, "sessions", "none"), last("last write", written, "history", "none logged", note)]


def _duration(span: timedelta) -> str:
    return count(span.days, "day") if span.days >= 2 else count(span // timedelta(hours=1), "hour")


def owner_lines(owners: Sequence[Owner], width: int) -> Sequence[Line]:
    longest = max((len(owner.peer or owner.user or owner.account) for owner in owners), default=0)
    room = max(8, min(longest + 6, width - 28))

    def make(index: int) -> Line:
        owner = owners[index]
        name, role = (f"    {owner.peer}", "") if owner.peer else (f"  {owner.user}", "user")
        sessions = "peer" if owner.peer else f"{owner.sessions:,}"
        written = when(owner.last_write)[:10] if owner.last_write else "-"
        numbers = text(
            (f"{sessions:>8} ", "muted" if owner.peer else ""), f"{owner.memories:>8,} ", (f"{written:>10}", "time")
        )
        name, role = (name, role) if owner.user else (owner.account, "strong")
        return line((set_cell_size(name, room), role), numbers, target=rows_of(owner))

    title = line(("Owners".ljust(room), "heading"), ("sessions memories last write", "muted"))
    return chain([title], Lazy(len(owners), make))


def holding_lines(overview: Overview, width: int) -> list[Line]:
    counts, index = overview.counts, overview.index_bytes
    beside = [line(f"{'index':<13}{size(index):>7}", (" all owners", "muted"), target=_SNAPSHOTS)] if index else []
    return [
        *_ranked(heading("Memories by type"), counts.memory_types, "{:,}".format, width, "series2"),
        BLANK,
        *_ranked(heading("Disk use"), counts.disk, size, width, "series4"),
        *beside,
    ]


def token_lines(counts: Counts, width: int) -> list[Line]:
    return _ranked(heading("Tokens", "as sessions count them"), counts.tokens, "{:,}".format, width, "series5")


def _ranked(title: Line, figures: Sequence[Figure], shown: Callable[[int], str], width: int, role: str) -> list[Line]:
    largest = max((figure.value for figure in figures), default=0)
    digits = max([7, *(len(shown(figure.value)) for figure in figures)])
    room = max(4, min(30, width - digits - 15))
    lines = [
        line(
            set_cell_size(figure.name, 13),
            f"{shown(figure.value):>{digits}} ",
            score_bar(figure.value / max(1, largest), room, role),
            target=rows_of(figure),
        )
        for figure in figures
    ]
    return [title, *(lines or [muted("None")])]
