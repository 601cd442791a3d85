"""One folder while it is being turned into records."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import Place, locate
from ovtui.formats.records import Problem, Record
from ovtui.formats.values import Json, load_object
from ovtui.sources.source import Source
from ovtui.sources.tree import Listing, OldSession, child, too_large

T = TypeVar("T")

LARGEST_DOCUMENT = 64 * 2**20  # a memory, a summary or a JSON file


class Folder:
    """Reads its own files and no others, and turns each failure into a problem."""

    def __init__(self, source: Source, path: str, listing: Listing, add: Callable[[Record], None]) -> None:
        self.path = path
        self.old_session = listing.old_session
        self.place = _owned(locate(path), listing.old_session)
        self.files = {entry.name: entry for entry in listing.files}
        self.add = add
        self._source = source

    def uri(self, name: str) -> str:
        return uris.join(self.place.uri, name)

    def parse(self, name: str, parser: Callable[[bytes], T], largest: int = LARGEST_DOCUMENT) -> T | None:
        """`None` if the file is not there or cannot be read."""
        if name not in self.files:
            return None
        try:
            if self.files[name].size > largest:
                raise too_large(largest)
            return parser(self._source.read(child(self.path, name)))
        except FileNotFoundError:
            return None  # removed since it was listed
        except Unreadable as error:
            self.report(name, error)
        except RecursionError:
            self.report(name, Unreadable("nested too deeply"))
        except MemoryError:
            self.report(name, Unreadable("too large for the memory that is free"))
        return None

    def object(self, name: str) -> Json | None:
        return self.parse(name, load_object)

    def report(self, name: str, error: Unreadable) -> None:
        path = "/".join(filter(None, ("viking", self.path, name)))
        uri = self.uri(name) if name else self.place.uri
        self.add(Problem(self.place.account, self.place.user, uri, path, error.line, str(error)))


def _owned(place: Place, session: OldSession | None) -> Place:
    return replace(place, user=session.owner) if session else place
