"""Links between memories, and the way from a case through a trajectory to an experience."""

import re
from collections.abc import Iterator

import pyarrow as pa

from ovtui.catalog.history.snapshots import logs
from ovtui.catalog.lineage.ends import Ends
from ovtui.catalog.lineage.use import uses
from ovtui.catalog.where import Containing, where
from ovtui.catalog.world import World, remembered
from ovtui.errors import Unreadable
from ovtui.formats.layout import place_of
from ovtui.formats.records import IndexRecord, Link, Memory
from ovtui.formats.values import as_text, as_texts, load_object
from ovtui.rules.lineage.model import Edge, type_of
from ovtui.rules.lineage.reads import tagged_experiences

# By the types at the two ends of a link: its kind of edge, and whether that runs against the link.
_MEANINGS = {
    ("cases", "trajectories"): ("tried_in", False),
    ("cases", "experiences"): ("led_to", False),
    ("experiences", "trajectories"): ("taught", True),
}
_MAP = re.compile(r"^OpenViking-Experience-Trajectory-Map: (.+)$", re.MULTILINE)
_MOST_SEARCHES = 4  # for more URIs than this, it is quicker to read every trajectory's fields


def links(ends: Ends) -> Iterator[Edge]:
    """Either file's copy of a link is enough."""
    memories = ends.of_kind("memory")
    for link in ends.rows(Link, from_uri=memories, to_uri=memories):
        yield ends.edge(link.from_uri, link.to_uri, "link", detail=link.link_type)
        if meaning := _MEANINGS.get((type_of(link.from_uri), type_of(link.to_uri))):
            kind, is_reversed = meaning
            yield ends.edge(*((link.to_uri, link.from_uri) if is_reversed else (link.from_uri, link.to_uri)), kind)


def runs(ends: Ends) -> Iterator[Edge]:
    """What trajectories, and old experiences, say of themselves."""
    named = ends.of_kind("archive") | _of_types(ends, "cases", "trajectories")
    if not (ends.is_all or named or _of_types(ends, "experiences")):
        return
    table = _learned(ends.world)
    mentions = [table] if len(named) > _MOST_SEARCHES else [where(table, fields=Containing(uri)) for uri in named]
    for memory in {
        *ends.rows(Memory, table, uri=ends.uris),
        *ends.rows(Memory, pa.concat_tables([table[:0], *mentions]), account=ends.account),
    }:
        fields = load_object(memory.fields)
        if archive := as_text(fields.get("source_archive_uri")):
            yield ends.edge(archive, memory.uri, "ran")
        yield from (ends.edge(case, memory.uri, "tried_in") for case in as_texts(fields.get("case_uris")))
        yield from (ends.edge(run, memory.uri, "taught") for run in as_texts(fields.get("source_trajectories")))


def lessons_in_snapshots(ends: Ends) -> Iterator[Edge]:
    """The message of an automatic snapshot outlives the links of a deleted experience."""
    log = logs(ends.world).get(ends.account) if ends.is_all or _of_types(ends, "trajectories", "experiences") else None
    for stated in (found[1] for commit in (log.commits if log else ()) for found in _MAP.finditer(commit.message)):
        try:
            lessons = load_object(stated)
        except Unreadable:
            continue
        for experience, trajectories in lessons.items():
            if ends.world.source.scope.covers(ends.account, place_of(ends.account, experience).user):
                yield from (ends.edge(run, experience, "taught") for run in as_texts(trajectories))


def experiences_used(ends: Ends) -> Iterator[Edge]:
    """To each trajectory from the experiences that were read in its archive."""
    world, runs_wanted, lessons = ends.world, _of_types(ends, "trajectories"), _of_types(ends, "experiences")
    if not (ends.is_all or runs_wanted or lessons):
        return
    tags = ends.select(_tags(world), uri=runs_wanted, experience=lessons)
    tagged = set(zip(tags["experience"].to_pylist(), tags["uri"].to_pylist()))
    yield from (ends.edge(experience, run, "used_in") for experience, run in tagged)

    def around(uris: set[str]) -> Ends:
        return ends if ends.is_all else Ends(world, ends.account, uris)

    archives = {edge.from_uri for edge in runs(around(runs_wanted)) if edge.kind == "ran"}
    read: dict[str, set[str]] = {}
    for edge in uses(around(archives | lessons)):
        if edge.kind == "read_in" and edge.archive_uri and type_of(edge.from_uri) == "experiences":
            read.setdefault(edge.archive_uri, set()).add(edge.from_uri)
    for edge in runs(around(set(read))):
        for experience in read.get(edge.from_uri, ()) if edge.kind == "ran" else ():
            if (experience, edge.to_uri) not in tagged:
                yield ends.edge(experience, edge.to_uri, "used_in", "derived")


def _of_types(ends: Ends, *types: str) -> set[str]:
    return {uri for uri in ends.of_kind("memory") if type_of(uri) in types}


@remembered
def _learned(world: World) -> pa.Table:
    return world.select(Memory, memory_type=("trajectories", "experiences"))


@remembered
def _tags(world: World) -> pa.Table:
    records = world.table(IndexRecord.table).select(["account", "uri", "search_tags"])
    runs = where(records, uri=Containing("/memories/trajectories/"))
    rows = [
        {"account": account, "uri": uri, "experience": experience}
        for account, uri, tags in zip(*(column.to_pylist() for column in runs.columns))
        for experience in tagged_experiences(tags or ())
    ]
    return pa.Table.from_pylist(rows, pa.schema([(name, pa.string()) for name in ("account", "uri", "experience")]))
