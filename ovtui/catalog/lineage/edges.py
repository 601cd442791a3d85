"""Every edge that touches some things."""

from collections.abc import Callable, Collection, Iterable, Iterator, Set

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
_OTHERS = (writing.sayings, learning.experiences_used, use.uses, use.mentions)


def edges(world: World, account: str, wanted: Collection[str] | None) -> Iterator[Edge]:
    """Those with an end among `wanted`, and uses within a wanted archive or message; with `None`, all. Each once."""
    ends = Ends(world, account, wanted)
    found = [edge for edge in _found(ends, _OF_DESCENT + _OTHERS) if ends.is_all or _touches(edge, ends.uris)]
    yield from found
    yield from _enclosures(ends, found)
    # These outnumber the rest ten to one, so they are not gathered.
    yield from (edge for edge in writing.messages(ends) if ends.is_all or _touches(edge, ends.uris))


def descent(world: World, account: str, above: Set[str], below: Set[str]) -> tuple[list[Edge], list[Edge]]:
    """The edges by which some things were made, and those by which others made something."""
    ends = Ends(world, account, above | below, makers=below)
    found = [edge for edge in _found(ends, _OF_DESCENT) if edge.kind in DESCENT]
    return [edge for edge in found if edge.to_uri in above], [edge for edge in found if edge.from_uri in below]


def _found(ends: Ends, finders: Iterable[Callable[[Ends], Iterator[Edge]]]) -> Iterable[Edge]:
    return dict.fromkeys(edge for find in finders for edge in find(ends))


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
