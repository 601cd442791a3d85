"""The server's snapshots: one git repository for each account, of loose objects, with no `HEAD` and no config."""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.secrets import redact
from ovtui.sources.tree import LARGEST_FILE, child

if TYPE_CHECKING:
    from dulwich.objects import ShaFile

FOLDER = ".ovgit"

_BRANCH = "refs/heads/main"
_ID = re.compile(r"[0-9a-f]{40}")
_DEEPEST = 64
_TYPE_BITS, _FOLDER_MODE, _FILE_MODE = 0o170000, 0o040000, 0o100000


class Commit(Struct, frozen=True):
    id: str
    parent: str | None
    tree: str
    time: datetime
    author: str
    message: str


class GitFolder(Struct, frozen=True):
    """A tree object: the ids of its files and of its folders, by name. Links are left out."""

    files: dict[str, str]
    folders: dict[str, str]


class Repository:
    """One account's snapshots. Paths are relative to the account. Whatever is damaged raises `Unreadable`."""

    def __init__(self, workspace: Path, account: str) -> None:
        self.account = account
        self.path = f"{FOLDER}/{account}"
        # Git's own stores follow links and `alternates` out of the workspace, and wait on a FIFO.
        self._disk = DirectoryTree(workspace)
        self._has_checked: set[str] = set()
        self.folder = lru_cache(256)(self._folder)

    def head(self) -> str | None:
        """The newest commit's id, or `None` before the first."""
        data = self._stored(_BRANCH)
        name = None if data is None else data.decode("ascii", "replace").strip()
        if name is not None and not _ID.fullmatch(name):
            raise Unreadable(f"{_BRANCH} does not hold a commit id")
        return name

    def commits(self) -> Iterator[Commit]:
        """Newest first. Those that are newer than a damaged one come before it raises."""
        name = self.head()
        while name:
            commit = self.commit(name)
            yield commit
            name = commit.parent

    def commit(self, name: str) -> Commit:
        from dulwich.objects import Commit as Stored

        stored = self._object(name)
        try:
            if isinstance(stored, Stored):
                parent = stored.parents[0].decode() if stored.parents else None
                time = datetime.fromtimestamp(stored.commit_time, UTC)
                author = _text(stored.author).partition(" <")[0]
                return Commit(name, parent, stored.tree.decode(), time, author, _text(stored.message or b"").strip())
        except (AttributeError, TypeError, ValueError, OverflowError, OSError):
            pass
        raise Unreadable(f"object {name[:7]} is not a valid commit")

    def find(self, tree: str, path: str) -> str | None:
        """The id of the file at a path."""
        above, _, name = path.rpartition("/")
        folder = self.folder_at(tree, above)
        return folder.files.get(name) if folder else None

    def folder_at(self, tree: str, path: str) -> GitFolder | None:
        folder = self.folder(tree)
        for name in path.split("/") if path else ():
            if name not in folder.folders:
                return None
            folder = self.folder(folder.folders[name])
        return folder

    def read(self, path: str, blob: str) -> bytes:
        """A file's content, without its credentials."""
        return redact(f"{self.account}/{path}", self.unredacted(blob))

    def unredacted(self, blob: str) -> bytes:
        """For this layer only: what leaves it goes through `read`."""
        return self._object(blob).as_raw_string()

    def changes(
        self, old: str | None, new: str | None, enters: Callable[[str], bool] = lambda path: True, path: str = ""
    ) -> Iterator[tuple[str, str | None]]:
        """The files that differ between two trees, each with its new id. Only folders that `enters` are compared."""
        if path.count("/") > _DEEPEST:
            raise Unreadable(f"folders are nested more than {_DEEPEST} deep")
        before, after = (self.folder(tree) if tree else GitFolder({}, {}) for tree in (old, new))
        for name in _differing(before.files, after.files):
            yield child(path, name), after.files.get(name)
        for name in _differing(before.folders, after.folders):
            if enters(child(path, name)):
                yield from self.changes(before.folders.get(name), after.folders.get(name), enters, child(path, name))

    def _folder(self, tree: str) -> GitFolder:
        from dulwich.objects import Tree

        stored, folder = self._object(tree), GitFolder({}, {})
        if not isinstance(stored, Tree):
            raise Unreadable(f"object {tree[:7]} is not a tree")
        by_mode = {_FILE_MODE: folder.files, _FOLDER_MODE: folder.folders}
        for name, mode, entry in stored.iteritems(name_order=True):
            if mode & _TYPE_BITS in by_mode and name not in (b"", b".", b"..") and b"/" not in name:
                by_mode[mode & _TYPE_BITS][_text(name)] = entry.decode()
        return folder

    def _object(self, name: str) -> ShaFile:
        from dulwich.errors import FileFormatException
        from dulwich.objects import ShaFile, object_class

        data = self._stored(f"objects/{name[:2]}/{name[2:]}") if _ID.fullmatch(name) else None
        if data is None:
            raise Unreadable(f"object {name[:7]} is missing")
        try:
            header, _, content = zlib.decompressobj().decompress(data, LARGEST_FILE).partition(b"\0")
            kind = object_class(header.partition(b" ")[0])
            stored = ShaFile.from_raw_string(kind.type_num, content) if kind else None
        except (zlib.error, FileFormatException, ValueError, IndexError):
            stored = None
        if stored is None or stored.id.decode() != name:
            raise Unreadable(f"object {name[:7]} is damaged, or larger than the limit of {LARGEST_FILE >> 20} MiB")
        return stored

    def _stored(self, name: str) -> bytes | None:
        path = f"{self.path}/{name}"
        folder = path.rpartition("/")[0]
        if folder not in self._has_checked and not self._disk.encloses(folder):
            raise Unreadable(f"{folder} is behind a link, which is not followed")
        self._has_checked.add(folder)
        try:
            return self._disk.read(path)
        except FileNotFoundError:
            return None


def repositories(workspace: Path) -> list[Repository]:
    listing = DirectoryTree(workspace).list(FOLDER, with_files=False)
    return [Repository(workspace, account) for account in sorted(listing.folders if listing else [])]


def _differing(old: dict[str, str], new: dict[str, str]) -> list[str]:
    return sorted({name for name, _ in old.items() ^ new.items()})


def _text(data: bytes) -> str:
    return data.decode("utf-8", "replace")
