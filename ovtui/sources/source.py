"""The one interface through which the rest of ovtui reads a workspace."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ovtui.errors import Unreadable
from ovtui.formats.envelope import MAGIC as ENCRYPTED
from ovtui.formats.layout import locate
from ovtui.scope import Scope
from ovtui.selection import Selection
from ovtui.sources.bucket import stored_path, unescaped
from ovtui.sources.old_sessions import old_session
from ovtui.sources.overlay import OverlayTree
from ovtui.sources.secrets import redact
from ovtui.sources.tree import IndexSource, Listing, Tree, child, is_plain

_BOOKKEEPING = (".path.ovlock", ".exact.ovlock.", ".redirect.json", ".sync_log.json")


@dataclass(frozen=True)
class Source:
    """A tree of files with its credentials hidden, narrowed to a scope, and the stores that lie beside it."""

    label: str  # what the user would type to open it again
    tree: Tree
    index: IndexSource | None = None
    workspace: Path | None = None  # the directory that holds `vectordb/`, `_system/` and `bot/`
    snapshots: Path | None = None  # the directory of git repositories, which need not exist yet
    folder: Path | None = None  # the tree on disk, if it can be watched
    cache_key: str | None = None  # `None` keeps everything off the disk
    scope: Scope = field(default_factory=Scope)
    notes: tuple[str, ...] = ()  # what this source lacks, in words for the user
    extent: tuple[str, ...] = ()  # of a pack, the URIs that it holds: it says nothing of the rest
    start: Selection | None = None  # what the user's path named, if that was inside the workspace
    has_escaped_names: bool = False  # names in `folder` are spelled as S3 keys
    is_locked: bool = False  # encrypted, with no key: its files have names and nothing else
    is_decrypted: bool = False  # its text must not reach the disk

    @property
    def implied_scope(self) -> Scope:
        """Naming an account, a user or something of theirs is as good as `--as`."""
        place = self.start.place if self.start else None
        return Scope(place.account, place.user, place.peer) if place else Scope()

    def narrowed(self, scope: Scope) -> Source:
        return replace(self, scope=scope)

    def list(self, folder: str, *, with_files: bool = True) -> Listing | None:
        listing = self.tree.list(folder, with_files=with_files)
        if listing is None:
            return None
        files = [entry for entry in listing.files if not is_bookkeeping(entry.name)]
        # No account's name starts with a dot, but `.git` and `.ovgit` may lie beside them.
        folders = listing.folders if folder else [name for name in listing.folders if not name.startswith(".")]
        if self.scope.account:
            folders = [name for name in folders if self.covers(child(folder, name))]
        return Listing(files, folders, listing.refused, old_session(self.tree, folder))

    def read(self, path: str) -> bytes:
        """The content of a listed file."""
        data = self.tree.read(path)
        if data.startswith(ENCRYPTED):
            raise Unreadable("encrypted, and there is no key: give it with --key-file")
        return redact(path, data)

    def fetch(self, path: str) -> bytes | None:
        """The content at a path that may be anything, or `None` if no file of this source is there."""
        try:
            return self.read(path) if self.holds(path) else None
        except FileNotFoundError:
            return None

    def holds(self, path: str) -> bool:
        return is_plain(path) and self.tree.encloses(path) and self.covers(path.rpartition("/")[0])

    def covers(self, folder: str) -> bool:
        if not folder or self.scope.account is None:
            return True
        place = locate(folder)
        session = old_session(self.tree, folder) if self.scope.user else None
        return self.scope.covers(place.account, session.owner if session else place.user)

    def path_of(self, file: Path) -> str | None:
        """The path in this source of something on disk, or `None` if that is not under `folder`."""
        if self.folder is None or not file.is_relative_to(self.folder):
            return None
        path = "/".join(file.relative_to(self.folder).parts)
        return unescaped(path) if self.has_escaped_names else path

    def file_of(self, path: str) -> str:
        """The other way: where a path of a source that has a `folder` is on disk."""
        return f"{self.folder}/{stored_path(self.folder, path) if self.folder and self.has_escaped_names else path}"

    def edited(self, edits: Mapping[str, bytes | None]) -> Source:
        return replace(self, tree=OverlayTree(self.tree, edits))


def is_bookkeeping(name: str) -> bool:
    """The server's locks and sync state, which come and go beside any file."""
    return name.startswith(_BOOKKEEPING)
