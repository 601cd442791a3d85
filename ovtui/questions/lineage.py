"""Where did this come from, and what came of it?"""

from collections.abc import Collection, Iterator
from datetime import datetime

import pyarrow as pa
from msgspec import Struct
from msgspec.structs import replace

from ovtui.catalog.background import Background
from ovtui.catalog.columns import to_table
from ovtui.catalog.history.traces import all_changes, known_memories
from ovtui.catalog.lineage.edges import descent, edges
from ovtui.catalog.lineage.ends import Ends
from ovtui.catalog.lineage.use import notices
from ovtui.catalog.where import Under
from ovtui.catalog.world import World, remembered
from ovtui.errors import CannotAnswer
from ovtui.formats.records import Archive, Directory, File, LedgerEntry, Link, Memory, Message, ResourceRef
from ovtui.formats.values import as_text, load_object
from ovtui.questions.selection import resolve
from ovtui.rules.blame.attribution import BlamedLine, attribute
from ovtui.rules.lineage.model import USE, Edge, message_uri, selection_of, type_of, uri_of
from ovtui.scope import Scope
from ovtui.selection import Selection

DEPTH = 3
_EXCERPT = 120
_NAMES = ["account", "user", "uri"]


class Node(Struct, frozen=True, omit_defaults=True):
    """`state` is an archive's, or "gone". `outcome` is a trajectory's, as the model that extracted it judged."""

    account: str
    uri: str
    kind: str
    state: str | None = None
    memory_type: str | None = None
    outcome: str | None = None
    time: datetime | None = None
    role: str | None = None
    speaker: str | None = None
    excerpt: str | None = None


class Lineage(Struct, frozen=True):
    """`unfollowed` are nodes whose own edges were not looked for, because a step was too wide. For a
    trajectory, `lessons` are the lines that experiences gained from its archive."""

    account: str
    uri: str
    nodes: list[Node]
    edges: list[Edge]
    unfollowed: list[str]
    lessons: list[BlamedLine]


@remembered
def lineage(world: World, selection: Selection, depth: int = DEPTH, width: int | None = None) -> Lineage:
    """Every edge of the selection; from there on, only its ancestors' ancestors and its descendants' descendants.
    At each step, at most `width` nodes are followed in each direction."""
    account, centre = selection.account, uri_of(selection)
    found = dict.fromkeys(_own_edges(world, selection))
    flowing = [edge for edge in found if edge.kind not in ("link", "used_in", "waits_in", *USE)]
    inner = {centre} | {edge.to_uri for edge in found if edge.kind == "contains"}
    above = {edge.from_uri for edge in flowing if edge.to_uri == centre and edge.kind not in ("said", "archived_in")}
    below = {edge.to_uri for edge in flowing if edge.from_uri in inner} - inner
    seen_above, seen_below = {centre}, set(inner)
    unfollowed: set[str] = set()
    for _ in range(depth - 1):
        above, below = (
            _narrowed(above - seen_above, width, unfollowed),
            _narrowed(below - seen_below, width, unfollowed),
        )
        if not (above or below):
            break
        seen_above, seen_below = seen_above | above, seen_below | below
        upward, downward = descent(world, account, above, below)
        found |= dict.fromkeys(upward + downward)
        above, below = {edge.from_uri for edge in upward}, {edge.to_uri for edge in downward}
    found |= dict.fromkeys(_homes(world, account, found))
    others = {uri for edge in found for uri in (edge.from_uri, edge.to_uri)} - {centre}
    nodes = _nodes(world, account, [centre, *sorted(others)])
    lessons = _lessons(world, account, centre, found)
    return Lineage(account, centre, nodes, _in_order(found, nodes), sorted(unfollowed), lessons)


def has_lineage(selection: Selection) -> bool:
    """A folder of memories has none, and nor has the top of an area."""
    place = selection.place
    return selection.kind == "memory" or place.area == "sessions" or (selection.kind != "other" and bool(place.inside))


def resolve_node(world: World, scope: Scope, typed: str, message_id: str | None = None) -> Selection:
    """As `resolve`, but it also knows messages, and deleted resources and sessions that something still names."""
    named = selection_of("", typed)

    def candidates() -> Iterator[pa.Table]:
        yield pa.concat_tables(world.table(record.table).select(_NAMES) for record in (File, Directory))
        yield known_memories(world)
        for table, column in (
            (all_changes(world), "session_uri"),
            (all_changes(world), "archive_uri"),
            (world.table(ResourceRef.table), "resource_uri"),
            (world.table(Link.table), "to_uri"),
            (world.table(LedgerEntry.table), "uri"),
            (to_table(Edge, notices(world)), "from_uri"),
        ):
            yield table.select(["account", "user", column]).rename_columns(_NAMES)

    found = resolve(world, scope, named.uri, candidates)
    if not (message_id := message_id or named.message_id):
        return found
    if not world.row(Message, id=message_id, session_uri=found.place.root_uri, account=found.account):
        raise CannotAnswer(f"There is no message {message_id} in {found.uri}")
    return Selection(found.account, found.place.root_uri, message_id)


def _own_edges(world: World, selection: Selection) -> Iterator[Edge]:
    """Those of a resource's files count as its own. A use leads to the very archive or message that was named."""
    account, centre = selection.account, uri_of(selection)
    wanted = {centre}
    if selection.kind in ("resource", "skill") and selection.place.inside:
        for record, column in ((File, "uri"), (Directory, "uri"), (ResourceRef, "resource_uri")):
            wanted.update(world.select(record, Scope(account), **{column: Under(centre)})[column].to_pylist())
    for edge in edges(world, account, wanted):
        if edge.kind in USE and selection.is_conversation:
            yield replace(edge, to_uri=centre)
        elif edge.kind != "contains" or centre in (edge.from_uri, edge.to_uri):
            yield edge


def _narrowed(nodes: set[str], width: int | None, left_out: set[str]) -> set[str]:
    kept = set(sorted(nodes)[:width])
    left_out |= nodes - kept
    return kept


def _homes(world: World, account: str, found: Collection[Edge]) -> Iterator[Edge]:
    """Each message that said a line is shown in its archive."""
    ends = Ends(world, account, ())
    return (ends.edge(e.from_uri, e.archive_uri, "archived_in") for e in found if e.kind == "said" and e.archive_uri)


def _lessons(world: World, account: str, run: str, found: Collection[Edge]) -> list[BlamedLine]:
    archives = {edge.from_uri for edge in found if edge.kind in ("ran", "wrote") and edge.to_uri == run}
    taught = sorted({edge.to_uri for edge in found if edge.kind == "taught" and edge.from_uri == run})
    background = Background(world, account, taught)
    return [
        line
        for timeline in map(background.timeline, taught)
        for revision in timeline.revisions
        if not archives.isdisjoint(revision.archives)
        for line in attribute(background, timeline, revision.number, archives)
        if line.revision == revision.number and line.verdict != "structure" and not line.moved_from
    ]


def _nodes(world: World, account: str, names: Collection[str]) -> list[Node]:
    ends = Ends(world, account, names)
    runs = [uri for uri in names if type_of(uri) == "trajectories"]
    outcomes = {
        run.uri: as_text(load_object(run.fields).get("outcome")) or "unknown" for run in ends.rows(Memory, uri=runs)
    }
    archives = {archive.uri: archive for archive in ends.rows(Archive, uri=ends.of_kind("archive"))}
    messages = {message_uri(said.session_uri, said.id): said for said in ends.rows(Message, id=ends.message_ids)}
    listed = pa.concat_tables(world.table(record.table).select(["account", "uri"]) for record in (File, Directory))
    present = set(ends.select(listed, uri=ends.uris)["uri"].to_pylist())

    def node(uri: str) -> Node:
        selection, state = selection_of(account, uri), None if uri in present else "gone"
        if said := messages.get(uri):
            words = " ".join(said.text[: 4 * _EXCERPT].split())
            excerpt = words if len(words) <= _EXCERPT else words[: _EXCERPT - 1] + "…"
            spoken = {"role": said.role, "speaker": said.peer or said.role, "excerpt": excerpt}
            return Node(account, uri, "message", time=said.created_at, **spoken)
        if archive := archives.get(uri):
            return Node(account, uri, "archive", archive.state, time=archive.committed_at or archive.last_message_at)
        if selection.kind != "memory":
            return Node(account, uri, selection.kind, state)
        if selection.uri != uri:
            return Node(account, uri, "revision")
        return Node(account, uri, "memory", state, type_of(uri), outcomes.get(uri))

    return list(map(node, names))


def _in_order(found: Collection[Edge], nodes: list[Node]) -> list[Edge]:
    """By kind and revision, then as things happened. The order in which they were found means nothing."""
    times = {node.uri: node.time.isoformat() if node.time else "" for node in nodes}

    def order(edge: Edge) -> tuple[object, ...]:
        ends = times[edge.from_uri], edge.from_uri, times[edge.to_uri], edge.to_uri
        return edge.kind, edge.revision or 0, *ends, edge.message_id or "", edge.detail or "", edge.archive_uri or ""

    return sorted(found, key=order)
