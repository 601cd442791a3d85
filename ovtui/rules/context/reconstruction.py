"""The five stages from a stored session to the server's answer, each with what it kept and dropped."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ovtui.formats.values import Json
from ovtui.rules.context.checkpoints import anchors_in, checkpoint_after
from ovtui.rules.context.fit import Fitter, Verdict
from ovtui.rules.context.messages import Costed, total
from ovtui.rules.context.stored import StoredArchive, StoredSession, coerced
from ovtui.rules.context.turns import Group
from ovtui.rules.release import Release
from ovtui.rules.tokens import estimate

# What the newest archive that is not pending leaves of the history before it.
Ending = Literal["none", "overview", "failed", "reset", "no_working_memory", "no_overview"]


class Scan(Struct, frozen=True):
    """The archives, split at the terminal one: the newest that is not pending."""

    closed: list[StoredArchive]  # the terminal and all before it, which are never replayed
    pending: list[StoredArchive]
    ending: Ending
    counts_as_failed: bool

    @property
    def terminal(self) -> StoredArchive | None:
        return self.closed[-1] if self.closed else None


class Gathered:
    """The scan, the merge and the checkpoints: all that does not depend on the budget."""

    def __init__(self, session: StoredSession, release: Release) -> None:
        self.session = session
        self.scan = scan = _scan(session.archives, release)
        merged: dict[str, Costed] = {}
        self.repeats: Group = []
        for log in (*(archive.log for archive in scan.pending), session.live):
            for message in log.messages:
                if merged.setdefault(message.id, message) is not message:
                    self.repeats.append(message)
        self.merged = list(merged.values())

        terminal = scan.terminal
        has_checkpoints = terminal and terminal.is_done and not (scan.ending == "reset" and release == "0.5")
        self.checkpoints = {
            anchor: checkpoint_after(merged[anchor].said, scan.closed, release) if anchor in merged else None
            for anchor in (anchors_in(terminal) if terminal and has_checkpoints else ())
        }
        self.messages = [
            found for message in self.merged for found in (message, self.checkpoints.get(message.id)) if found
        ]
        self.overview = terminal.overview.text if terminal and scan.ending == "overview" else ""
        recorded = coerced(terminal.meta.get("overview_tokens")) if terminal and self.overview else 0
        self.overview_tokens = max(estimate(self.overview), recorded)

    @cached_property
    def fitter(self) -> Fitter:
        return Fitter(self.messages)

    @property
    def failures(self) -> list[str]:
        """Why the server would answer with an error instead."""
        flaws = [(f"{archive.name}/messages.jsonl, ", archive.log.flaw) for archive in self.scan.pending]
        flaws.append(("messages.jsonl, ", self.session.live.flaw))
        if (terminal := self.scan.terminal) and terminal.is_done:
            flaws.append((f"{terminal.name}/.overview.md: ", terminal.overview.flaw))
        return [place + flaw for place, flaw in flaws if flaw]


@dataclass(frozen=True)
class Reconstruction:
    """The fit and the overview's admission, under one budget."""

    gathered: Gathered
    budget: int
    verdicts: list[Verdict]
    messages: Group
    has_overview: bool

    @property
    def overview_tokens(self) -> int:
        return self.gathered.overview_tokens if self.has_overview else 0

    @property
    def tokens(self) -> int:
        return total(self.messages) + self.overview_tokens

    @cached_property
    def overview_returns_at(self) -> int | None:
        """The smallest larger budget that admits an overview which this one does not."""
        if self.has_overview or not self.gathered.overview:
            return None
        return self.gathered.fitter.next_budget_sparing(self.gathered.overview_tokens, self.budget)

    @property
    def whole_at(self) -> int:
        """From this budget up nothing is dropped. Below it, the overview can come and go."""
        return self.gathered.fitter.tokens + self.gathered.overview_tokens

    def result(self, now: datetime) -> Json:
        """The `result` of the server's response."""
        archives, failed = len(self.gathered.session.archives), int(self.gathered.scan.counts_as_failed)
        said = (message.said for message in self.messages)
        return {
            "latest_archive_overview": self.gathered.overview if self.has_overview else "",
            "pre_archive_abstracts": [],
            "messages": [one if one.created_at else replace(one, created_at=now.isoformat()) for one in said],
            "estimatedTokens": self.tokens,
            "stats": {
                "totalArchives": archives,
                "includedArchives": 0,
                "droppedArchives": archives - failed,
                "failedArchives": failed,
                "activeTokens": total(self.messages),
                "archiveTokens": self.overview_tokens,
            },
        }


def reconstruct(gathered: Gathered, budget: int) -> Reconstruction:
    verdicts = gathered.fitter.verdicts(budget)
    kept = {message.id: message for verdict in verdicts for message in verdict.kept}
    messages = [kept[message.id] for message in gathered.messages if message.id in kept]
    has_overview = bool(gathered.overview) and total(messages) + gathered.overview_tokens <= budget
    return Reconstruction(gathered, budget, verdicts, messages, has_overview)


def _scan(archives: list[StoredArchive], release: Release) -> Scan:
    split = len(archives)
    while split and archives[split - 1].state == "pending":
        split -= 1
    ending = _ending(archives[split - 1]) if split else "none"
    # 0.4 knows no good reason for an archive to have no overview.
    excused = ("none", "overview") if release == "0.4" else ("none", "overview", "reset", "no_working_memory")
    return Scan(archives[:split], archives[split:], ending, ending not in excused)


def _ending(terminal: StoredArchive) -> Ending:
    if terminal.state == "failed":
        return "failed"
    if terminal.overview.text:
        return "overview"
    if terminal.state == "reset":
        return "reset"
    return "no_working_memory" if terminal.working_memory() is False else "no_overview"
