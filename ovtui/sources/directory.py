"""A tree of files on disk."""

import os
import stat
import sys
from pathlib import Path

from ovtui.errors import Unreadable
from ovtui.sources.tree import LARGEST_FILE, Entry, Listing, too_large

# Never follow a link or wait on a FIFO that took a file's place after it was listed.
_READ_FLAGS = os.O_RDONLY | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


class DirectoryTree:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._prefix = os.path.join(self.root, "")

    def list(self, folder: str, *, with_files: bool = True) -> Listing | None:
        listing = Listing([], [], [])
        try:
            with os.scandir(self._prefix + folder) as items:
                for item in items:
                    _add(listing, item, with_files)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            listing.refused.append(("", _cause(error)))
        return listing

    def read(self, path: str) -> bytes:
        try:
            descriptor = os.open(self._prefix + path, _READ_FLAGS)
            try:
                return _read_all(descriptor)
            finally:
                os.close(descriptor)
        except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
            raise FileNotFoundError(path) from None
        except OSError as error:
            if os.path.isdir(self._prefix + path) and not os.path.islink(
                self._prefix + path
            ):  # Windows will not open one
                raise FileNotFoundError(path) from None
            raise Unreadable(_cause(error)) from None

    def encloses(self, path: str) -> bool:
        """True only of a path with no link and no `..` in it."""
        spelled = self._prefix + path.replace("/", os.sep) if path else str(self.root)
        try:
            return os.path.realpath(spelled) == spelled
        except ValueError:
            return False


def _add(listing: Listing, item: os.DirEntry[str], with_files: bool) -> None:
    name = item.name
    if not name.isascii() and (shown := name.encode("utf-8", "replace").decode()) != name:
        listing.refused.append((shown, "the name is not UTF-8"))
    elif item.is_file(follow_symlinks=False):
        if with_files:
            try:
                status = item.stat(follow_symlinks=False)
            except FileNotFoundError:
                return
            listing.files.append(Entry(name, status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino))
    elif _is_link(item):
        listing.refused.append((name, "a link, which is not followed"))
    elif item.is_dir(follow_symlinks=False):
        listing.folders.append(name)
    else:
        listing.refused.append((name, "not a regular file"))


def _is_link(item: os.DirEntry[str]) -> bool:
    if sys.platform == "win32" and item.stat(follow_symlinks=False).st_reparse_tag == stat.IO_REPARSE_TAG_MOUNT_POINT:
        return True  # a junction, which passes for a folder
    return item.is_symlink()


def _read_all(descriptor: int) -> bytes:
    status = os.fstat(descriptor)
    if stat.S_ISDIR(status.st_mode):
        raise IsADirectoryError
    if not stat.S_ISREG(status.st_mode):
        raise Unreadable("not a regular file")
    if status.st_size > LARGEST_FILE:
        raise too_large(LARGEST_FILE)
    data = os.read(descriptor, status.st_size)
    while len(data) < status.st_size and (more := os.read(descriptor, status.st_size - len(data))):
        data += more
    return data


def _cause(error: OSError) -> str:
    return (error.strerror or "cannot be read").lower()
