"""The server's snapshots: one git repository for each account, of loose objects, with no `HEAD` and no config."""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from functools import lru_cache
from hashlib import sha1
from pathlib import Path

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.secrets import redact
from ovtui.sources.tree import LARGEST_FILE, child, too_large

_BRANCH = "refs/heads/main"
_ID = re.compile(r"[0-9a-f]{40}")
_DEEPEST = 64
_TYPE_BITS, _FOLDER_MODE, _FILE_MODE = 0o170000, 0o040000, 0o100000

_TreeEntry = tuple[bytes, int, bytes]  # a name, a mode and an id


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

    def __init__(self, folder: Path, account: str) -> None:
        self.account = account
        self.path = f"{folder.name}/{account}"
        # Git's own stores follow links and `alternates` out of the workspace, and wait on a FIFO.
        self._disk = DirectoryTree(folder.parent)
        self._has_checked: set[str] = set()
        self._entries = lru_cache(256)(self._read_entries)
        self.folder = lru_cache(256)(lambda tree: _sorted_out(self._entries(tree)))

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
        from dulwich.errors import FileFormatException
        from dulwich.objects import Commit as Stored

        content, stored = self._object(name, b"commit"), Stored()
        try:
            stored.set_raw_string(content)
            parent = stored.parents[0].decode() if stored.parents else None
            time, author = datetime.fromtimestamp(stored.commit_time, UTC), _text(stored.author).partition(" <")[0]
            return Commit(name, parent, stored.tree.decode(), time, author, _text(stored.message or b"").strip())
        except (FileFormatException, AttributeError, TypeError, ValueError, OverflowError, OSError):
            raise Unreadable(f"object {name[:7]} is not a valid commit") from None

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
        return self._object(blob, b"blob")

    def changes(
        self, old: str | None, new: str | None, enters: Callable[[str], bool] = lambda path: True, path: str = ""
    ) -> Iterator[tuple[str, str | None]]:
        """The files that differ between two trees, each with its new id. Only folders that `enters` are compared."""
        if path.count("/") > _DEEPEST:
            raise Unreadable(f"folders are nested more than {_DEEPEST} deep")
        before, after = (self._entries(tree) if tree else frozenset() for tree in (old, new))
        was, now = _sorted_out(before - after), _sorted_out(after - before)
        for name in sorted(was.files | now.files):
            yield child(path, name), now.files.get(name)
        for name in sorted(was.folders | now.folders):
            if enters(child(path, name)):
                yield from self.changes(was.folders.get(name), now.folders.get(name), enters, child(path, name))

    def _read_entries(self, tree: str) -> frozenset[_TreeEntry]:
        from dulwich.errors import FileFormatException
        from dulwich.objects import parse_tree

        try:
            return frozenset(parse_tree(self._object(tree, b"tree"), sha_len=20))
        except (FileFormatException, ValueError):
            raise Unreadable(f"object {tree[:7]} is not a valid tree") from None

    def _object(self, name: str, kind: bytes) -> bytes:
        data = self._stored(f"objects/{name[:2]}/{name[2:]}") if _ID.fullmatch(name) else None
        if data is None:
            raise Unreadable(f"object {name[:7]} is missing")
        try:
            whole = zlib.decompressobj().decompress(data, LARGEST_FILE)
        except zlib.error:
            whole = b""
        if len(whole) == LARGEST_FILE:
            raise too_large(LARGEST_FILE)
        if sha1(whole, usedforsecurity=False).hexdigest() != name or not whole.startswith(kind):
            raise Unreadable(f"object {name[:7]} is damaged")
        return whole.partition(b"\0")[2]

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


def repositories_in(folder: Path | None) -> list[Repository]:
    """Those in a source's folder of `snapshots`."""
    if folder is None:
        return []
    listing = DirectoryTree(folder.parent).list(folder.name, with_files=False)
    return [Repository(folder, account) for account in sorted(listing.folders if listing else [])]


def _sorted_out(entries: Iterable[_TreeEntry]) -> GitFolder:
    folder = GitFolder({}, {})
    by_mode = {_FILE_MODE: folder.files, _FOLDER_MODE: folder.folders}
    for name, mode, entry in sorted(entries):
        if mode & _TYPE_BITS in by_mode and name not in (b"", b".", b"..") and b"/" not in name:
            by_mode[mode & _TYPE_BITS][_text(name)] = entry.decode()
    return folder


def _text(data: bytes) -> str:
    return data.decode("utf-8", "replace")
