"""What was last seen of a tree on disk, so that looking again finds what changed."""

import os
from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from ovtui.sources.source import Source
from ovtui.sources.tree import Listing, OldSession, child


class Hints(Struct, frozen=True):
    """What the watcher tells its parent. Any part may be news, and none is to be trusted over the files."""

    touched: dict[str, set[str] | None]  # folders, with the files in them that changed; `None` where any may have
    folders: list[str] | None = None  # every folder. Sent once, as soon as later writes are sure to be told
    sweeping: str | None = None  # why file events cannot be relied on
    is_there: bool = True
    stores: tuple[int, int] = (0, 0)  # these change with the index, and with the snapshots


class _Seen(Struct, gc=False):
    files: dict[str, int]  # a hash of each one's size and times
    folders: frozenset[str]
    old_session: OldSession | None = None


_NOTHING = _Seen({}, frozenset())


class Survey:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._seen: dict[str, _Seen] = {}
        self._touched: dict[str, set[str]] = defaultdict(set)

    def begin(self, since_ns: int) -> Hints:
        """Look at everything. Tells the folders that may have changed since a time."""
        touched: dict[str, set[str] | None] = {}
        for folder, listing in self._walk("", deep=True):
            times = [self._changed_at(folder), *(max(file.mtime_ns, file.ctime_ns) for file in listing.files)]
            if max(times) >= since_ns:
                touched[folder] = None
            self._touched.clear()
        return Hints(touched, self.folders())

    def folders(self) -> list[str]:
        return list(self._seen)

    def knows(self, folder: str) -> bool:
        return folder in self._seen

    def look(self, folder: str, *, deep: bool = False) -> None:
        """At one folder and at any new ones below it; if `deep`, at all below it."""
        for _ in self._walk(folder, deep=deep):
            pass

    def suspect(self, folder: str, name: str) -> None:
        """Tell a file whatever its times say: two writes can fall within one tick of the clock."""
        if name in self._seen.get(folder, _NOTHING).files:
            self._touched[folder].add(name)

    def take(self) -> dict[str, set[str]]:
        """What has been found changed since this was last asked."""
        touched, self._touched = self._touched, defaultdict(set)
        return dict(touched)

    def _walk(self, top: str, *, deep: bool) -> Iterator[tuple[str, Listing]]:
        pending = [top] if self._source.holds(top) else []
        while pending:
            folder = pending.pop()
            if (listing := self._source.list(folder)) is None:
                self._forget(folder)
                continue
            files = {file.name: hash(file) for file in listing.files} | {no[0]: hash(no) for no in listing.refused}
            old = self._seen.get(folder)
            new = self._seen[folder] = _Seen(files, frozenset(listing.folders) or _NOTHING.folders, listing.old_session)
            has_new_owner = old is not None and old.old_session != new.old_session
            if old is None or old.files != files or has_new_owner:
                self._touched[folder].update(name for name, _ in (old or _NOTHING).files.items() ^ files.items())
            for name in (old or _NOTHING).folders - new.folders:
                self._forget(child(folder, name))
            below = (child(folder, name) for name in listing.folders)
            pending += [path for path in below if deep or has_new_owner or path not in self._seen]
            yield folder, listing

    def _forget(self, top: str) -> None:
        pending = [top]
        while pending:
            if seen := self._seen.pop(folder := pending.pop(), None):
                self._touched[folder].update(seen.files)
                pending += [child(folder, name) for name in seen.folders]

    def _changed_at(self, folder: str) -> int:
        """A deletion shows only in its folder's own times."""
        try:
            status = os.lstat(self._source.file_of(folder))
        except OSError:
            return 0
        return max(status.st_mtime_ns, status.st_ctime_ns)
