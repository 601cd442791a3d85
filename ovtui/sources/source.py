"""The one interface through which the rest of ovtui reads a workspace."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ovtui.formats.layout import locate
from ovtui.scope import Scope
from ovtui.sources.overlay import OverlayTree
from ovtui.sources.secrets import redact
from ovtui.sources.tree import IndexSource, Listing, Tree, child

_BOOKKEEPING = (".path.ovlock", ".exact.ovlock.", ".redirect.json", ".sync_log.json")


@dataclass(frozen=True)
class Source:
    """A tree of files with its credentials hidden, narrowed to a scope, and the stores that lie beside it."""

    label: str  # what the user would type to open it again
    tree: Tree
    index: IndexSource | None = None
    workspace: Path | None = None  # the directory that holds `vectordb/`, `.ovgit/`, `_system/` and `bot/`
    folder: Path | None = None  # the tree on disk, if it can be watched
    cache_key: str | None = None  # `None` keeps everything off the disk
    scope: Scope = field(default_factory=Scope)
    notes: tuple[str, ...] = ()  # what this source lacks, in words for the user

    def list(self, folder: str, *, with_files: bool = True) -> Listing | None:
        listing = self.tree.list(folder, with_files=with_files)
        if listing is None:
            return None
        files = [entry for entry in listing.files if not is_bookkeeping(entry.name)]
        folders = listing.folders
        if self.scope.account:
            folders = [name for name in folders if self.covers(child(folder, name))]
        return Listing(files, folders, listing.refused)

    def read(self, path: str) -> bytes:
        """The content of a listed file."""
        return redact(path, self.tree.read(path))

    def fetch(self, path: str) -> bytes | None:
        """The content at a path that may be anything, or `None` if no file of this source is there."""
        try:
            return self.read(path) if self.holds(path) else None
        except FileNotFoundError:
            return None

    def holds(self, path: str) -> bool:
        is_plain = not path or all(segment not in ("", ".", "..") for segment in path.split("/"))
        return is_plain and self.covers(path.rpartition("/")[0]) and self.tree.encloses(path)

    def covers(self, folder: str) -> bool:
        place = locate(folder)
        return not folder or self.scope.covers(place.account, place.user)

    def edited(self, edits: Mapping[str, bytes | None]) -> Source:
        return replace(self, tree=OverlayTree(self.tree, edits))


def is_bookkeeping(name: str) -> bool:
    """The server's locks and sync state, which come and go beside any file."""
    return name.startswith(_BOOKKEEPING)
