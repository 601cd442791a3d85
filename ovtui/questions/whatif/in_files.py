"""Residue in the files whose text is in no table: resources, skills, stored tool output and the server's own."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog.where import Containing, where
from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.records import Archive, File, Problem, Session, Summary, ToolResult
from ovtui.questions.whatif.contexts import Contexts
from ovtui.questions.whatif.in_sessions import DIFF, LEDGER, MESSAGES, META
from ovtui.questions.whatif.sifting import Row, sift, sift_texts
from ovtui.questions.whatif.trail import RECALLED_AREAS, Lead, Place, Trail
from ovtui.rules.withdrawal.clues import Sign
from ovtui.selection import Selection

HIDDEN = Sign("recorded", "holds the text among values that ovtui never shows", "", -1)

_PLACES: dict[str, Place] = {
    "memory": "memory",
    "summary": "summary",
    "resource": "resource",
    "skill": "skill",
    "task": "task",
    "privacy": "privacy",
}
_IN_TABLES = rf"/(?:{'|'.join((MESSAGES, DIFF, LEDGER, META, '.done', '.failed.json'))})$"


def in_files(world: World, trail: Trail, contexts: Contexts, reported: set[tuple[str, str]]) -> Iterator[Lead]:
    signs = list(sift_texts(_texts(world, _untabled(world, trail).to_pylist()), trail))
    if trail.phrase:
        named = sift(world.table(File.table), ["uri"], trail)
        signs += [(row, Sign("recorded", "has the text in its path", "", -1)) for row, _ in named]
    for row, sign in sift(world.table(Archive.table), ["marker"], trail):
        marker = ".failed.json" if row["state"] == "failed" else ".done"
        signs.append((row | {"uri": uris.join(row["uri"], marker), "kind": "session"}, sign))
    guarded = world.select(File, uri=[one.uri for one in trail.hidden]).to_pylist()
    signs += [(row, HIDDEN) for row in guarded if Selection(row["account"], row["uri"]) in trail.hidden]
    stored = world.select(ToolResult, uri={uris.parent(row["uri"]) for row, _ in signs}).to_pylist()
    results = {(result["account"], result["uri"]): result for result in stored}
    for row, sign in signs:
        account, uri = row["account"], row["uri"]
        if (account, uri) in reported:
            continue
        if result := results.get((account, uris.parent(uri))):
            served_by = contexts.of_stored_output(result) if row["kind"] == "tool_output" else None
            yield Lead(account, uri, "tool_result", sign, served_by)
        else:
            is_content = place_of(account, uri).area in RECALLED_AREAS and row["kind"] != "internal"
            yield Lead(account, uri, _PLACES.get(row["kind"], "file"), sign, "recall" if is_content else None)


def _untabled(world: World, trail: Trail) -> pa.Table:
    """A damaged file is read whole too, since its bad lines reached no table."""
    files = where(world.table(File.table), trail.scope).select(["account", "uri", "kind"])
    if not trail.phrase:  # the templates that seeded some memories are no copy of them
        files = files.filter(pc.invert(pc.starts_with(files["uri"], f"{uris.ROOT}system/")))
    problems = (shard[Problem.table] for shard in world.shards.values() if Problem.table in shard)
    whole = [uri for table in problems for uri in table["uri"].to_pylist()]
    for record in (Session, Archive):
        whole += [f"{uri}/{META}" for uri in world.select(record, meta=Containing('"checkpoints"'))["uri"].to_pylist()]
    if trail.phrase:  # a resource's front matter tells where it came from
        whole += world.select(Summary, area="resources")["uri"].to_pylist()
    is_tabled = pc.or_(
        pc.is_in(files["kind"], pa.array(["memory", "summary"])),
        pc.and_(pc.equal(files["kind"], "session"), pc.match_substring_regex(files["uri"], _IN_TABLES)),
    )
    return files.filter(pc.or_(pc.invert(is_tabled), pc.is_in(files["uri"], pa.array(whole, pa.string()))))


def _texts(world: World, files: list[Row]) -> Iterator[tuple[Row, str]]:
    for row in files:
        for data in world.read_listed(row["account"], row["uri"]):
            yield row, data.decode(errors="replace")
