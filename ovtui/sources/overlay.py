"""A tree as it would be after some edits, which never reach the tree beneath."""

from collections import defaultdict
from collections.abc import Mapping

from ovtui.sources.tree import Entry, Listing, Tree, child, steps_up


class OverlayTree:
    """`edits` maps a path to its new content, or to `None` to remove that file or that whole folder."""

    def __init__(self, base: Tree, edits: Mapping[str, bytes | None]) -> None:
        self._base = base
        self._edits = dict(edits)
        self._removed = {path for path, data in edits.items() if data is None}
        self._files: dict[str, list[Entry]] = defaultdict(list)
        self._folders: dict[str, set[str]] = defaultdict(set)
        for path, data in edits.items():
            if data is not None:
                (folder, name), *above = steps_up(path)
                self._files[folder].append(Entry(name, len(data)))
                for folder, name in above:
                    self._folders[folder].add(name)

    def list(self, folder: str, *, with_files: bool = True) -> Listing | None:
        base = None if self._is_removed(folder) else self._base.list(folder, with_files=with_files)
        if base is None and folder not in self._files and folder not in self._folders:
            return None
        base = base or Listing([], [], [])
        files = [entry for entry in base.files if child(folder, entry.name) not in self._edits]
        folders = {name for name in base.folders if child(folder, name) not in self._edits}
        folders |= self._folders.get(folder, set())
        return Listing(files + self._files.get(folder, []), sorted(folders), base.refused)

    def read(self, path: str) -> bytes:
        if (data := self._edits.get(path)) is not None:
            return data
        if self._is_removed(path):
            raise FileNotFoundError(path)
        return self._base.read(path)

    def encloses(self, path: str) -> bool:
        return self._base.encloses(path)

    def _is_removed(self, path: str) -> bool:
        return bool(self._removed) and any(child(folder, name) in self._removed for folder, name in steps_up(path))
