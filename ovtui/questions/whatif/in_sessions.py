"""Residue in sessions: their messages, summaries, diffs and ledgers."""

from collections.abc import Iterator
from itertools import chain

from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.markdown_links import strip_links
from ovtui.formats.records import (
    Archive,
    Checkpoint,
    LedgerEntry,
    MemoryChange,
    Message,
    Part,
    Session,
    SkippedOperation,
    Summary,
)
from ovtui.questions.whatif.contexts import Contexts
from ovtui.questions.whatif.sifting import Row, sift, sift_links
from ovtui.questions.whatif.trail import Lead, Place, Trail
from ovtui.rules.phrases import snippet
from ovtui.rules.withdrawal.clues import Sign
from ovtui.rules.withdrawal.routes import NOTICE_SESSION

MESSAGES, DIFF, LEDGER, META = "messages.jsonl", "memory_diff.json", ".recall_log.json", ".meta.json"


def in_sessions(world: World, trail: Trail, contexts: Contexts) -> Iterator[Lead]:
    yield from _in_messages(world, trail, contexts)
    yield from _in_summaries(world, trail, contexts)
    yield from _in_diffs(world, trail)
    for row, sign in sift(world.table(LedgerEntry.table), ["uri"], trail):
        yield Lead(row["account"], uris.join(row["session_uri"], LEDGER), "ledger", sign)
    for record in (Session, Archive):
        for row, sign in sift(world.table(record.table), ["meta"], trail):
            if '"checkpoints"' not in row["meta"]:  # a file with checkpoints is read whole
                yield Lead(row["account"], uris.join(row["uri"], META), "file", sign)


def _in_messages(world: World, trail: Trail, contexts: Contexts) -> Iterator[Lead]:
    unquoted = {uri: tie for uri, tie in trail.ties.items() if uri.endswith(MESSAGES)}
    for row, sign in sift(world.table(Message.table), ["text", "peer"], trail, session_uri=trail.near):
        unquoted.pop(_log_of(row), None)
        place: Place = "notice" if uris.name(row["session_uri"]) == NOTICE_SESSION else "message"
        yield Lead(row["account"], _log_of(row), place, sign, contexts.of_message(row), None, row["id"])
    owners = (place_of("", target) for target in trail.targets)
    for peer in (owner for owner in owners if owner.peer == uris.name(owner.uri)):
        for row in world.select(Message, trail.scope, user=peer.user, peer=peer.peer).to_pylist():
            own = Sign("recorded", "was said by or to this peer", snippet(row["text"], 0, 0), 250)
            yield Lead(row["account"], _log_of(row), "message", own, contexts.of_message(row), None, row["id"])
    firsts = world.select(Message, trail.scope, archive_uri=list(map(uris.parent, unquoted)), line=1)
    for row in firsts.to_pylist():
        tied = Sign("recorded", unquoted[_log_of(row)], snippet(row["text"], 0, 0))
        yield Lead(row["account"], _log_of(row), "message", tied, contexts.of_message(row), None, row["id"])
    parts = world.select(Part, type=("tool", "context", "image_url"))
    for row, sign in sift(parts, ["text", "tool_input", "uri"], trail):
        place = "tool_result" if row["type"] == "tool" else "message"
        yield Lead(row["account"], _log_of(row), place, sign, contexts.of_message(row), None, row["message_id"])


def _in_summaries(world: World, trail: Trail, contexts: Contexts) -> Iterator[Lead]:
    archives = world.select(Archive, trail.scope, session_uri=trail.near)["uri"].to_pylist()
    for row, sign in sift(world.select(Summary, area="sessions"), ["body"], trail, directory_uri=archives):
        yield Lead(row["account"], row["uri"], "overview", sign, contexts.of_overview(row))
    for row, sign in sift(world.table(Checkpoint.table), ["abstract"], trail, session_uri=trail.near):
        yield Lead(row["account"], f"{row['archive_uri']}/{META}", "checkpoint", sign, contexts.of_checkpoint(row))


def _in_diffs(world: World, trail: Trail) -> Iterator[Lead]:
    changes = world.table(MemoryChange.table)
    links = (sift_links(changes, side, trail) for side in ("after", "before"))
    for row, sign in chain(sift(changes, ["after", "before", "uri"], trail), *links):
        if row["uri"] not in trail.gone:
            yield Lead(row["account"], uris.join(row["archive_uri"], DIFF), "diff", sign)
    for change in world.rows(MemoryChange, trail.scope, uri=trail.gone):
        body = " ".join(strip_links((change.after or change.before or "")[:1000]).split())
        sign = Sign("recorded", "keeps a whole version of it", snippet(body, 0, 0), 300)
        yield Lead(change.account, uris.join(change.archive_uri, DIFF), "diff", sign)
    for row, sign in sift(world.table(SkippedOperation.table), ["reason"], trail):
        yield Lead(row["account"], uris.join(row["archive_uri"], DIFF), "diff", sign)


def _log_of(row: Row) -> str:
    return uris.join(row["archive_uri"] or row["session_uri"], MESSAGES)
