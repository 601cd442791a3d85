"""One account's files, with the changes made so far laid over them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Protocol

from ovtui.formats import uris
from ovtui.formats.memory import read_as_server
from ovtui.formats.values import Json


class Files(Protocol):
    def text(self, uri: str) -> str | None:
        """`None` unless it is a file that can be read as text."""

    def names(self, directory: str) -> list[str] | None:
        """The files and directories directly inside. `None` unless it is a directory."""

    def known_fields(self, directory: str) -> dict[str, Json]:
        """The MEMORY_FIELDS of those memories in a directory that need not be read again, by URI."""

    def memories_holding(self, root: str, needle: str) -> Iterable[str]:
        """At least those memory files under `root` whose text contains `needle`."""


class Draft:
    """`removed` holds files and the tops of whole directories."""

    def __init__(self, files: Files) -> None:
        self.written: dict[str, str] = {}
        self.removed: set[str] = set()
        self._files = files
        self._created: dict[str, set[str]] = defaultdict(set)

    def text(self, uri: str) -> str | None:
        if uri in self.written:
            return self.written[uri]
        return None if self.is_removed(uri) else self._files.text(uri)

    def names(self, directory: str) -> list[str] | None:
        stored = None if self.is_removed(directory) else self._files.names(directory)
        if stored is None and directory not in self._created:
            return None
        kept = {name for name in stored or () if uris.join(directory, name) not in self.removed}
        return sorted(kept | self._created.get(directory, set()))

    def fields(self, directory: str, names: list[str]) -> dict[str, Json]:
        """Of these files in a directory, by name. One that cannot be read is left out."""
        known, found = self._files.known_fields(directory), {}
        for name in names:
            uri = uris.join(directory, name)
            if uri in known and uri not in self.written:
                found[name] = known[uri]
            elif (text := self.text(uri)) is not None:
                found[name] = read_as_server(text).fields
        return found

    def memories_holding(self, root: str, needle: str) -> dict[str, str]:
        """Their texts, by URI."""
        texts = {uri: self.text(uri) for uri in sorted(self._files.memories_holding(root, needle))}
        return {uri: text for uri, text in texts.items() if text and needle in text}

    def is_removed(self, uri: str) -> bool:
        return any(step in self.removed for step in (uri, *ancestors(uri)))

    def write(self, uri: str, text: str) -> None:
        self.written[uri] = text
        for directory in ancestors(uri):
            self._created[directory].add(uris.name(uri))
            uri = directory

    def remove(self, uri: str) -> None:
        self.removed.add(uri)
        self.written = {name: text for name, text in self.written.items() if not uris.is_under(name, uri)}
        for directory in [name for name in self._created if uris.is_under(name, uri)]:
            del self._created[directory]
        self._created.get(uris.parent(uri), set()).discard(uris.name(uri))


def ancestors(uri: str) -> list[str]:
    """Nearest first."""
    found = []
    while uri != uris.ROOT:
        found.append(uri := uris.parent(uri))
    return found
