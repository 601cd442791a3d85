"""Every edge that touches some things."""

from collections.abc import Collection, Iterator

from ovtui.catalog.lineage import learning, use, writing
from ovtui.catalog.lineage.ends import Ends
from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.rules.lineage.model import DESCENT, USE, Edge, message_uri

_OF_DESCENT = (
    writing.commits,
    writing.revisions,
    writing.skills,
    learning.links,
    learning.runs,
    learning.lessons_in_snapshots,
    use.announcements,
)
_OTHERS = (writing.messages, writing.sayings, learning.experiences_used, use.uses, use.mentions)


def edges(world: World, account: str, wanted: Collection[str] | None, *, descent_only: bool = False) -> list[Edge]:
    """Those with an end among `wanted`, and uses within a wanted archive or message; with `None`, all."""
    ends = Ends(world, account, wanted)
    found = dict.fromkeys(edge for find in _OF_DESCENT + (() if descent_only else _OTHERS) for edge in find(ends))
    kept = [
        edge
        for edge in found
        if (ends.is_all or _touches(edge, ends.uris)) and (edge.kind in DESCENT or not descent_only)
    ]
    return kept if descent_only else [*kept, *_enclosures(ends, kept)]


def _touches(edge: Edge, wanted: frozenset[str]) -> bool:
    if edge.from_uri in wanted or edge.to_uri in wanted:
        return True
    return edge.kind in USE and (
        edge.archive_uri in wanted or message_uri(edge.to_uri, edge.message_id or "") in wanted
    )


def _enclosures(ends: Ends, found: list[Edge]) -> Iterator[Edge]:
    """To each part of a resource or a skill that has edges, from the folders around it."""
    for uri in {edge.from_uri for edge in found if "/resources/" in edge.from_uri or "/skills/" in edge.from_uri}:
        place, folder = place_of(ends.account, uri), uris.parent(uri)
        while place.area in ("resources", "skills") and len(folder) > len(place.root_uri):
            if ends.is_all or not ends.uris.isdisjoint((folder, uri)):
                yield ends.edge(folder, uri, "contains")
            folder = uris.parent(folder)
