"""Reading files that a server may be half way through writing."""

import os
import time
from collections.abc import Callable
from threading import Lock

from ovtui.catalog.cache import is_settled
from ovtui.errors import Unreadable
from ovtui.formats.wholeness import looks_whole
from ovtui.recent import Recent
from ovtui.sources.tree import Entry, Listing, Tree, child

SETTLE_SECONDS = 2.05  # by then `is_settled` holds of a file that was left alone

_GLANCE_SECONDS = 0.02


class SteadyTree:
    """A tree on disk that never gives a half-written file.

    In its place comes the last good copy, or with none at hand the read waits. A file that has been left alone for
    two seconds is taken as it is.
    """

    def __init__(self, base: Tree, file_of: Callable[[str], str]) -> None:
        self._base = base
        self._file_of = file_of
        self._lock = Lock()
        self._good: Recent[str, bytes] = Recent(2_000, 16 * 2**20, len)

    def list(self, folder: str, *, with_files: bool = True) -> Listing | None:
        return self._base.list(folder, with_files=with_files)

    def encloses(self, path: str) -> bool:
        return self._base.encloses(path)

    def read(self, path: str) -> bytes:
        deadline = time.monotonic() + SETTLE_SECONDS
        while (data := self._whole(path)) is None and (data := self._last_good(path)) is None:
            if time.monotonic() > deadline:
                return self._base.read(path)
            time.sleep(_GLANCE_SECONDS)
        return data

    def is_settling(self, path: str) -> bool:
        try:
            return self._is_young(path) and self._whole(path) is None
        except (FileNotFoundError, Unreadable):
            return False

    def _whole(self, path: str) -> bytes | None:
        try:
            data = self._base.read(path)
        except Unreadable:  # as half of an encrypted file is
            if self._is_young(path):
                return None
            raise
        folder = path.rpartition("/")[0]
        # Its age is asked after the read, so that a write during the read shows.
        if self._is_young(path) and not looks_whole(path, data, lambda name: self._fetch(child(folder, name))):
            return None
        with self._lock:
            self._good.put(path, data)
        return data

    def _last_good(self, path: str) -> bytes | None:
        with self._lock:
            return self._good.get(path)

    def _fetch(self, path: str) -> bytes | None:
        try:
            return self._base.read(path)
        except FileNotFoundError:
            return None

    def _is_young(self, path: str) -> bool:
        try:
            status = os.lstat(self._file_of(path))
        except OSError as error:
            return isinstance(error, FileNotFoundError)  # removed since it was read, which the next read will say
        return not is_settled([Entry(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)])
