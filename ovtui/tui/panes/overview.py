from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import pyarrow as pa
from textual.app import ComposeResult
from textual.containers import Horizontal

from ovtui.catalog.world import World
from ovtui.questions.overview.summary import Overview, overview_in_steps
from ovtui.render.doctor import detail_lines, summary_lines
from ovtui.render.extraction import extraction_lines
from ovtui.render.lines import BLANK, Line, chain
from ovtui.render.overview import activity_lines, funnel_lines, holding_lines, owner_lines, token_lines, verdict_line
from ovtui.render.words import command_line
from ovtui.selection import Selection
from ovtui.tui.actions import action
from ovtui.tui.pane import Pane
from ovtui.tui.widgets.bar import Bar
from ovtui.tui.widgets.views import DocumentView, LinesView, ListView

if TYPE_CHECKING:
    from ovtui.questions.doctor.findings import Group, Report
    from ovtui.questions.doctor.rounds import Rounds

_NO_FINDING = "The cause of a finding and its fix appear here."
_TALL = 36  # rows of the pane, from which the charts grow and the funnel shows its losses
_WIDE = 140  # columns, from which every box has a place of its own


class OverviewPane(Pane):
    """Is memory working at all? Tab moves between the boxes, and z lets one fill the screen.

    Enter on a number opens the rows that it counts. Enter on a finding explains it and lists its files.
    While the workspace changes, slow checks run again only now and then.
    """

    group = "overview"

    DEFAULT_CSS = """
    OverviewPane #flow { height: 8; }
    OverviewPane.-tall #flow { height: 12; }
    OverviewPane #health, OverviewPane #stock { height: 1fr; }
    OverviewPane #stock { max-height: 23; }
    OverviewPane.-tall #stock { height: 2fr; }
    OverviewPane #detail, OverviewPane #extraction { display: none; }
    OverviewPane #owners { width: 4fr; }
    OverviewPane #holdings { width: 3fr; }
    OverviewPane.-roomy #detail, OverviewPane.-roomy #extraction { display: block; }
    OverviewPane.-roomy #funnel { width: 3fr; }
    OverviewPane.-roomy #activity { width: 5fr; }
    OverviewPane.-roomy #owners { width: 3fr; }
    OverviewPane.-roomy #extraction { width: 4fr; }
    OverviewPane.-explaining #detail { display: block; }
    OverviewPane.-explaining #stock, OverviewPane.-explaining #flow { display: none; }
    OverviewPane.-explaining #health { layout: vertical; }
    OverviewPane.-explaining #findings { height: 30%; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._verdict = Bar()
        self._funnel = DocumentView("From talk to recall", id="funnel")
        self._activity = DocumentView("Over time", id="activity")
        self._findings = ListView("Findings", on_move=self._explain, on_enter=self._enter_finding, id="findings")
        self._detail = DocumentView(id="detail")
        self._owners = DocumentView(id="owners")
        self._holdings = DocumentView("What is stored", id="holdings")
        self._extraction = DocumentView("What governs extraction", id="extraction")
        self._overview: Overview | None = None
        self._report: Report | None = None
        self._rounds: Rounds | None = None
        self._subject: object = None  # the scope and the lens that the above are about
        self._explained: object = None

    def compose(self) -> ComposeResult:
        yield self._verdict
        with Horizontal(id="flow"):
            yield from (self._funnel, self._activity)
        with Horizontal(id="health"):
            yield from (self._findings, self._detail)
        with Horizontal(id="stock"):
            yield from (self._owners, self._holdings, self._extraction)

    def on_mount(self) -> None:
        self.set_interval(1, self._check)

    def on_resize(self) -> None:
        self.set_class(self.size.height >= _TALL, "-tall")
        self.set_class(self.size.width >= _WIDE, "-roomy")
        self.call_after_refresh(self._draw)

    @property
    def view(self) -> bool | None:
        """True while a finding's explanation fills the pane."""
        return self.has_class("-explaining") or None

    def open(self, selection: Selection | None, view: Any) -> None:
        self.set_class(bool(view), "-explaining")
        if view:
            self.screen.set_focus(self._detail)
        self.reload()

    def reload(self) -> None:
        scope = self.scope
        lens = None if self.is_in_the_past else self.explorer.lens
        if (subject := (scope, lens)) != self._subject:
            self._subject, self._overview, self._report, self._rounds = subject, None, None, None
            self._findings.clear("Checking…")
            self._detail.say(_NO_FINDING, "Explanation")
        self.ask_in_steps(lambda world: overview_in_steps(world, scope), self._show_overview, self._funnel)

    def enter_label(self, current: Line) -> str:
        return "explain" if self._findings.has_focus else super().enter_label(current)

    def focus_main(self) -> None:
        self.screen.set_focus(self._findings)

    def step_out(self) -> bool:
        is_inside = self._detail.has_focus or self.has_class("-explaining")
        if is_inside:
            self.remove_class("-explaining")
            self.focus_main()
            self.call_after_refresh(self._draw)
        return is_inside

    def command(self) -> str | None:
        if (group := self._group) and self._detail.has_focus:
            return command_line("doctor", check=group.origin, all=True, as_=str(self.scope) or None)
        return command_line("doctor" if self._findings.has_focus else "overview", as_=str(self.scope) or None)

    def table(self, world: World) -> pa.Table | None:
        return self._report.findings if self._report else None

    @action("i", "index")
    def index(self) -> None:
        """Open the Index view: records beside their files, snapshots and recent changes."""
        self.explorer.switch_to("index")

    @property
    def _group(self) -> Group | None:
        return self._report.groups[self._findings.index] if self._report and self._findings.lines else None

    def _show_overview(self, overview: Overview) -> None:
        # Until the index has been read again, what it said before stands.
        self._overview = overview.filled_from(self._overview)
        self._draw()
        if self._rounds and self._report:
            self._show_report(self._rounds, self._report)
        self._check()

    def _draw(self) -> None:
        if not (overview := self._overview):
            return
        is_tall, is_roomy = self.has_class("-tall"), self.has_class("-roomy")
        self._verdict.show([verdict_line(overview, self._report)])
        title = "Now, but the memories as of then" if self.is_in_the_past else "From talk to recall"
        self._funnel.show(funnel_lines(overview, _room(self._funnel), losses=is_tall), title, keep=True)
        self._activity.show(activity_lines(overview.counts, _room(self._activity), 3 if is_tall else 1), keep=True)
        self._holdings.show(holding_lines(overview, _room(self._holdings)), keep=True)
        owners = owner_lines(overview.owners, _room(self._owners))
        tokens = token_lines(overview.counts, _room(self._owners))
        extraction: Sequence[Line] = extraction_lines(overview.extraction) if overview.extraction else []
        if is_roomy:
            self._owners.show(chain(tokens, [BLANK], owners), "Who uses it", keep=True)
            self._extraction.show(extraction, keep=True, empty="Reading the index…")
        else:
            self._owners.show(
                chain(owners, [BLANK], tokens, [BLANK], extraction), "Owners, tokens, settings", keep=True
            )

    def _check(self) -> None:
        """A round is never replaced by the next change, or a busy workspace would keep a slow check from ending."""
        if not (self.display and self._overview) or self.explorer.jobs.is_busy(self._findings):
            return
        if self._overview.is_locked:
            self._findings.say("Nothing can be checked without the key. Give it with --key-file.")
            return
        scope, rounds = self.scope, self._rounds
        if rounds and not rounds.due(self.explorer.world):
            return

        def question(world: World) -> Iterator[tuple[Rounds, Report]]:
            from ovtui.questions.doctor.roster import all_checks
            from ovtui.questions.doctor.rounds import Rounds

            going = rounds or Rounds(scope, all_checks())
            for report in going.run(world):
                yield going, report
                if not self.display:
                    return  # another pane needs the processor: the rest can wait

        self.ask_in_steps(question, lambda answer: self._show_report(*answer), self._findings)

    def _show_report(self, rounds: Rounds, report: Report) -> None:
        # The cursor stays on the gravest finding until the user moves it.
        keep = self._findings.index > 0
        self._rounds, self._report = rounds, report
        if self._overview:
            self._verdict.show([verdict_line(self._overview, report)])
        done = report.checks - report.waiting
        title = (
            f"Findings · checking {done}/{report.checks}" if report.waiting else f"Findings · {len(report.groups):,}"
        )
        empty = "Checking…" if report.waiting else f"✓ All {report.checks} checks pass."
        self._findings.show(summary_lines(report), self.of_the_present(title), keep=keep, empty=empty)
        if not report.groups:
            self._detail.say(_NO_FINDING, "Explanation")

    def _explain(self, current: Line) -> None:
        if group := self._group:
            keep, self._explained = group.key == self._explained, group.key
            self._detail.show(detail_lines(group), group.check.title, keep=keep)

    def _enter_finding(self, chosen: Line) -> None:
        self.set_class(not self.has_class("-roomy"), "-explaining")
        self.screen.set_focus(self._detail)


def _room(view: LinesView) -> int:
    return max(30, view.size.width - 2)


PANE = OverviewPane
