"""Which memory became which. The server records no rename and no merge, so all of this is inferred."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from urllib.parse import unquote

from msgspec import Struct
from msgspec.structs import replace

from ovtui.formats import uris
from ovtui.formats.layout import memory_type_of, place_of
from ovtui.formats.markdown_links import LINK
from ovtui.formats.records import MemoryChange
from ovtui.rules.history.model import DAWN, UNSIGNED, Revision, are_close
from ovtui.rules.history.ordering import wording
from ovtui.rules.history.replay import change_between
from ovtui.rules.words import terms

_MERGED_SHARE = 0.4  # of a deleted memory's terms, which the memory that took it in must hold


class Rename(Struct, frozen=True):
    """A file that was moved by hand has no archive."""

    account: str
    old: str
    new: str
    time: datetime | None
    archives: tuple[str, ...]


class Merge(Struct, frozen=True):
    account: str
    old: str
    new: str
    archive: str
    supersedes: bool


def find_renames(vanished: Iterable[list[Revision]], others: Iterable[list[Revision]]) -> Iterator[Rename]:
    """Pairs of a file that went with no delete entry, and one that came from nowhere with its last text."""
    departures: dict[tuple[str, str | None], list[Revision]] = defaultdict(list)
    for revisions in vanished:
        if revisions[1:] and revisions[-1].body is None and revisions[-1].author in UNSIGNED:
            departures[revisions[-1].account, wording(revisions[-2].body)].append(revisions[-1])
    arrivals = (revisions for revisions in others if revisions and revisions[0].author in UNSIGNED)
    for revisions in sorted(arrivals, key=lambda revisions: (revisions[0].time or DAWN, revisions[0].uri)):
        arrival = revisions[0]
        candidates = departures.get((arrival.account, wording(arrival.body)), [])
        if possible := [departure for departure in candidates if arrival.body and _may_become(departure, revisions)]:
            departure = max(possible, key=lambda found: (uris.name(found.uri) == uris.name(arrival.uri), found.uri))
            candidates.remove(departure)
            yield _rename(departure, revisions)


def _may_become(departure: Revision, revisions: list[Revision]) -> bool:
    arrival = revisions[0]
    is_later = arrival.evidence == "inferred" or (arrival.time or DAWN) >= (departure.not_before or DAWN)
    return (
        is_later and place_of("", departure.uri).user == place_of("", arrival.uri).user and departure.uri != arrival.uri
    )


def _rename(departure: Revision, revisions: list[Revision]) -> Rename:
    arrival = revisions[0]
    time = min(filter(None, (arrival.time, departure.time)), default=None)
    # Extraction renames only entities, and lists that as an update of the new name from the old text.
    for update in revisions[1:2] if "/memories/entities/" in arrival.uri and arrival.evidence == "derived" else ():
        if update.archives and are_close(update.time, time):
            return Rename(arrival.account, departure.uri, arrival.uri, update.time, update.archives)
    return Rename(arrival.account, departure.uri, arrival.uri, time and max(time, departure.not_before or time), ())


def departed(revisions: list[Revision], rename: Rename) -> list[Revision]:
    """The revisions under the old name, now that the last one has a cause."""
    last = replace(revisions[-1], time=rename.time, archives=rename.archives, evidence="inferred", gap=None)
    return [*revisions[:-1], replace(last, author="archive", not_before=None) if rename.archives else last]


def joined(earlier: list[Revision], later: list[Revision]) -> list[Revision]:
    """One run of revisions across a rename. `earlier` ends with the old name's going."""
    *kept, last = earlier[:-1]
    arrival, *rest = later
    if arrival.body == last.body:
        kept.append(replace(last, sightings=last.sightings + arrival.sightings))
    else:
        kept += [last, replace(arrival, change=change_between(last.body, arrival.body), gap=None)]
    return [replace(revision, number=number) for number, revision in enumerate([*kept, *rest], 1)]


def find_merges(entries: Sequence[MemoryChange]) -> Iterator[Merge]:
    """In one diff: each deleted memory, with the written one of its type that holds most of its words."""
    written = [entry for entry in entries if entry.after]
    for deleted in {entry.uri: entry for entry in entries if entry.operation == "delete"}.values():
        family, words = _family(deleted), set(terms(wording(deleted.before) or ""))
        supersedes = family[1] == "experiences"
        shares = [
            (supersedes and entry.operation == "add", len(words.intersection(terms(entry.after or ""))), entry.uri)
            for entry in written
            if entry.uri != deleted.uri and _family(entry) == family
        ]
        is_successor, shared, uri = max(shares, default=(False, 0, ""))
        if is_successor or shared >= max(1, _MERGED_SHARE * len(words)):
            yield Merge(deleted.account, deleted.uri, uri, deleted.archive_uri, is_successor)


def _family(entry: MemoryChange) -> tuple[str, str]:
    folder = place_of(entry.account, uris.parent(entry.uri))
    return folder.root_uri, memory_type_of(folder, uris.name(entry.uri))


def newly_linked(before: Revision, after: Revision) -> set[str]:
    """The file names that a revision newly links to, if links are all that it changed.

    The server rewrites links with no diff entry: when their target is renamed, and when a case gains an experience.
    """
    old, new = before.body or "", after.body or ""
    added = new.removeprefix(old) if "/memories/cases/" in after.uri else new
    if after.change != "relinked" and LINK.sub("", added).strip("-\n "):
        return set()
    targets = {link[2] for link in LINK.finditer(new)} - {link[2] for link in LINK.finditer(old)}
    return {uris.name(unquote(target)) for target in targets}
