"""The Overview's numbers. Each line leads to the rows that it counts."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from rich.cells import set_cell_size

from ovtui.questions.overview.counts import Counts, Moment, Series, Stage
from ovtui.questions.overview.figures import Figure
from ovtui.questions.overview.owners import Owner
from ovtui.render.bars import score_bar, stacked_bar
from ovtui.render.charts import binned, columns
from ovtui.render.lines import BLANK, Destination, Lazy, Line, Span, chain, heading, line, muted, text
from ovtui.render.words import count, short, size, when
from ovtui.selection import Selection

_SERIES_ROLES = {"commits": "series1", "failures": "error", "writes": "series3"}
_STAGE_WIDTH = 16
_LAST_WIDTH = 13


def rows_of(figure: Figure | Owner) -> Destination:
    return Destination("sql", view=figure.sql)


def funnel_lines(stages: Sequence[Stage], index_note: str | None, width: int, *, losses: bool) -> list[Line]:
    """`index_note` stands in for a last stage that is not known."""
    digits = max(len(f"{stage.value:,}") for stage in stages)
    room = max(4, min(30, width - digits - _STAGE_WIDTH - 8))
    lines = []
    for stage in stages:
        share: list[Span] = []
        if stage.of:
            percent = max(stage.value > 0, stage.value * 100 // stage.of)  # 0% and 100% mean just that
            share = [" ", stacked_bar([stage.value], stage.of, room), (f" {percent:>3}%", "muted")]
        number = (f"{stage.value:>{digits},} ", "strong")
        lines.append(line(number, stage.name.ljust(_STAGE_WIDTH), *share, target=rows_of(stage)))
        for lost in stage.lost if losses else []:
            note = (f"{lost.value:,} {lost.name}", "error" if lost.name == "failed" else "muted")
            lines.append(line(note, gutter=(" " * digits + " └ ", "muted"), target=rows_of(lost)))
    if index_note:
        note = (f"{'?':>{digits}} indexed: {index_note}", "muted")
        lines.append(line(note, target=Destination("index")))
    return lines


def activity_lines(counts: Counts, width: int, height: int) -> list[Line]:
    """The charts, each `height` rows high, and the last message against the last memory written."""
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
        *upper, lowest = columns(bins[series.name], height, peak)
        role, target = _SERIES_ROLES[series.name], rows_of(series)
        lines += [line((row, role), gutter=" " * indent, target=target) for row in upper]
        chart = text((lowest, role))
        chart.highlight_regex("·+", "not bold dim")
        lines.append(line((f"{series.value:>{digits},} ", "strong"), f"{series.name:<9}", chart, target=target))
    first, last = (when(end) for end in (start, end))
    cut = slice(5, None) if end - start < timedelta(days=2) and room > 23 else slice(0, 10)
    return [*lines, line((first[cut] + last[cut].rjust(room - len(first[cut])), "time"), gutter=" " * indent)]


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
    note = f"  {duration(lag)} before the last message" if lag >= timedelta(hours=1) else ""
    return [last("last message", said, "sessions", "none"), last("last write", written, "history", "none logged", note)]


def duration(span: timedelta) -> str:
    return count(span.days, "day") if span.days >= 2 else count(span // timedelta(hours=1), "hour")


def owner_lines(owners: Sequence[Owner]) -> Sequence[Line]:
    def make(index: int) -> Line:
        owner = owners[index]
        name = (f"    {owner.peer}", "") if owner.peer else (f"  {owner.user}", "user")
        sessions = "peer" if owner.peer else f"{owner.sessions:,}"
        written = when(owner.last_write)[:10] if owner.last_write else "-"
        numbers = text(
            (f"{sessions:>8} ", "muted" if owner.peer else ""), f"{owner.memories:>8,} ", (f"{written:>10}", "time")
        )
        return line(name if owner.user else (owner.account, "strong"), right=numbers, target=rows_of(owner))

    title = line(("Owners", "heading"), right=("sessions memories last write", "muted"))
    return chain([title], Lazy(len(owners), make))


def holding_lines(counts: Counts, width: int) -> list[Line]:
    return [
        *_ranked(heading("Memories by type"), counts.memory_types, "{:,}".format, width, "series2"),
        BLANK,
        *_ranked(heading("Disk use", "under viking/"), counts.disk, size, width, "series4"),
        BLANK,
        *_ranked(heading("Tokens", "as sessions count them"), counts.tokens, "{:,}".format, width, "series5"),
    ]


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
