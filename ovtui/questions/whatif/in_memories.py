"""Residue that recall can serve: in memories, in summaries and in the index."""

from collections.abc import Iterator

from ovtui.catalog.where import Matching, mask_of
from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.markdown_links import strip_links
from ovtui.formats.records import IndexRecord, Link, Memory, Summary
from ovtui.questions.whatif.outcome import Unindexed
from ovtui.questions.whatif.sifting import Row, sift, sift_links
from ovtui.questions.whatif.trail import Lead, Place, Trail
from ovtui.rules.phrases import snippet
from ovtui.rules.staleness import is_stale
from ovtui.rules.withdrawal.clues import NAMES, Sign, spread
from ovtui.rules.withdrawal.draft import ancestors

_MOST_COMPARED = 1000


def in_memories(world: World, trail: Trail) -> Iterator[Lead]:
    linked = list(_stored_links(world, trail))
    yield from linked
    for row, link in sift_links(world.table(Memory.table), "body", trail):
        yield Lead(row["account"], row["uri"], "dead_link", link, "recall")
    near = {*trail.near, *trail.ties, *(lead.uri for lead in linked), *_sharing_names(world, trail)}
    unquoted = dict(trail.ties)
    for row, sign in sift(world.table(Memory.table), ["body", "fields"], trail, uri=near):
        if tie := unquoted.pop(row["uri"], None):
            sign = Sign("recorded", tie, sign.snippet)
        yield _in_memory(row, sign, trail)
    for row in world.select(Memory, trail.scope, uri=list(unquoted)).to_pylist():
        yield _in_memory(row, Sign("recorded", unquoted[row["uri"]], snippet(_opening(row["body"]), 0, 0)), trail)


def in_summaries(world: World, trail: Trail) -> Iterator[Lead]:
    """Of directories. Those of archives are served another way."""
    above = {directory for target in trail.targets for directory in ancestors(target)}
    for row, sign in sift(world.table(Summary.table), ["body"], trail, directory_uri=above):
        if row["area"] != "sessions":
            yield Lead(row["account"], row["uri"], "summary", sign, "recall")
    for row, link in sift_links(world.table(Summary.table), "body", trail):
        yield Lead(row["account"], row["uri"], "summary", link, "recall")


def in_index(world: World, trail: Trail, reported: set[tuple[str, str]]) -> Iterator[Lead]:
    """A record that only mirrors a reported file is no news: it goes when the file does."""
    hits = list(sift(world.table(IndexRecord.table), ["abstract", "description", "uri"], trail))
    memories = world.select(Memory, uri={row["uri"] for row, _ in hits}).select(["account", "uri", "body"]).to_pydict()
    bodies = dict(zip(zip(memories["account"], memories["uri"]), memories["body"]))
    for row, sign in hits:
        account, uri = row["account"], row["uri"]
        file = Unindexed(uri, row["level"]).file
        is_behind = (account, uri) in bodies and is_stale(row["abstract"], bodies[account, uri])
        if is_behind or (account, file) not in reported:
            yield Lead(account, uri, "index", sign, "recall")


def _sharing_names(world: World, trail: Trail) -> list[str]:
    """Memories are what recall serves, so any that shares a name or a number is compared word by word."""
    if not trail.clues.wide_sieve:
        return []
    memories = world.table(Memory.table)
    is_sharing = mask_of(memories, trail.scope, body=Matching(f"(?-i:{trail.clues.wide_sieve})"))
    return spread(sorted(memories["uri"].filter(is_sharing).to_pylist()), _MOST_COMPARED)


def _in_memory(row: Row, sign: Sign, trail: Trail) -> Lead:
    return Lead(row["account"], row["uri"], _place_of_memory(row, sign, trail), sign, "recall")


def _place_of_memory(row: Row, sign: Sign, trail: Trail) -> Place:
    if sign.why == NAMES:
        areas = {place_of(row["account"], target).area for target in trail.targets}
        return "unscanned_reference" if "resources" in areas else "dead_link"
    _, heading, chat = row["body"].partition("ChatLog:")
    return "event_quote" if heading and trail.clues.sign_in(chat) else "memory"


def _opening(body: str) -> str:
    return next((line for line in strip_links(body).split("\n") if line and not line.startswith("#")), "")


def _stored_links(world: World, trail: Trail) -> Iterator[Lead]:
    for end in ("to_uri", "from_uri") if trail.gone else ():
        for link in world.rows(Link, trail.scope, **{end: trail.gone}):
            shown = (
                f"{link.link_type or 'link'}: {link.description or link.match_text or uris.name(getattr(link, end))}"
            )
            if link.link_type == "derived_from" and end == "to_uri":
                yield Lead(
                    link.account, link.memory_uri, "memory", Sign("recorded", "is derived from it", shown), "recall"
                )
            else:
                sign = Sign("recorded", f"keeps a {link.side} to it", shown, 150)
                yield Lead(link.account, link.memory_uri, "dead_link", sign, "recall")
