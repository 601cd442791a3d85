"""Why each thing that was said, or summarised, is not in the answer."""

from typing import Literal

from msgspec import Struct

from ovtui.rules.context.fit import Verdict
from ovtui.rules.context.messages import total
from ovtui.rules.context.reconstruction import Reconstruction, Scan
from ovtui.rules.context.stored import StoredArchive

OVERVIEW = "overview"

Cause = Literal["summarised", "checkpointed", "forgotten", "failed", "reset", "budget"]

_ENDINGS = {
    "failed": "{} failed, which hides everything before it",
    "reset": "{} reset the context",
    "no_working_memory": "{} has no overview, because working memory was off",
    "no_overview": "{} has no readable overview",
}


class Omission(Struct, frozen=True, gc=False):
    """`id` is a message's, a checkpoint's or `overview`."""

    id: str
    reason: str
    cause: Cause


def omissions(reconstruction: Reconstruction) -> list[Omission]:
    """The overview first, then messages in the order in which they were said."""
    gathered = reconstruction.gathered
    replayed = {message.id for message in gathered.merged}
    found = {omission.id: omission for omission in _archived(reconstruction) if omission.id not in replayed}
    dropped = {
        message.id: reason
        for verdict in reconstruction.verdicts
        if not verdict.kept and (reason := _why_dropped(verdict))
        for message in verdict.group
    }
    unfit = [Omission(one.id, dropped[one.id], "budget") for one in gathered.messages if one.id in dropped]
    return [*_overview(reconstruction), *found.values(), *unfit]


def why_history_ends(scan: Scan) -> str | None:
    """Why no overview stands in for the archived messages."""
    return _ENDINGS[scan.ending].format(scan.closed[-1].name) if scan.ending in _ENDINGS else None


def _overview(reconstruction: Reconstruction) -> list[Omission]:
    gathered, scan = reconstruction.gathered, reconstruction.gathered.scan
    if gathered.overview and not reconstruction.has_overview:
        left = reconstruction.budget - total(reconstruction.messages)
        reason = f"it needs {gathered.overview_tokens:,} tokens, and the messages leave {left:,}"
        return [Omission(OVERVIEW, reason, "budget")]
    newest = next((archive for archive in reversed(scan.closed) if archive.overview_file.strip()), None)
    if newest and (why := why_history_ends(scan)):
        return [Omission(OVERVIEW, f"the overview of {newest.name} is not used: {why}", _cause(scan))]
    return []


def _archived(reconstruction: Reconstruction) -> list[Omission]:
    gathered, scan = reconstruction.gathered, reconstruction.gathered.scan
    kept = {message.id for message in reconstruction.messages}
    checkpoints = (message for message in gathered.checkpoints.values() if message and message.id in kept)
    covered = {source for message in checkpoints for source in message.said.source_message_ids or ()}
    reset = max((archive.number for archive in scan.closed if archive.state == "reset"), default=-1)
    found = []
    for archive in scan.closed:
        reason, cause = _fate(archive, reconstruction, is_before_reset=archive.number < reset)
        found += [
            Omission(message.id, f"in {archive.name}; a checkpoint stands in for it", "checkpointed")
            if message.id in covered
            else Omission(message.id, reason, cause)
            for message in archive.log.messages
        ]
    return found


def _fate(archive: StoredArchive, reconstruction: Reconstruction, *, is_before_reset: bool) -> tuple[str, Cause]:
    scan, place = reconstruction.gathered.scan, f"in {archive.name}"
    if archive.state == "failed":
        return f"{place}, which failed: it was never summarised and is not replayed", "failed"
    if archive.state == "pending":
        return f"{place}, which never finished and is behind a newer archive", "forgotten"
    if is_before_reset:
        return f"{place}, before the context was reset", "reset"
    if why := why_history_ends(scan):
        return f"{place}; {why}", _cause(scan)
    if not archive.overview_file.strip():
        return f"{place}, which was not summarised", "forgotten"
    if not reconstruction.has_overview:
        return f"{place}; the overview that stands in for it does not fit", "forgotten"
    return f"{place}; the overview stands in for it", "summarised"


def _cause(scan: Scan) -> Cause:
    return "failed" if scan.ending == "failed" else "reset" if scan.ending == "reset" else "forgotten"


def _why_dropped(verdict: Verdict) -> str:
    if verdict.claim == "everything":
        return "the budget is 0"
    if verdict.room is None:
        return f"over budget: the search stopped at another {verdict.claim} that did not fit"
    if verdict.claim in ("step", "turn"):
        return f"over budget: its {verdict.claim} needs {total(verdict.group):,} tokens, with {verdict.room:,} left"
    return f"over budget: it cannot be shortened to the {verdict.room:,} tokens left"
