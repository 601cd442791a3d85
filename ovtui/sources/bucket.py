"""A synced or mounted copy of the prefix in which a server with the S3 backend keeps its files."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from ovtui.sources.directory import DirectoryTree
from ovtui.sources.tree import BACKEND_META, Listing, child

_AWKWARD = re.compile(r"[?#%+@]")
_ESCAPE = re.compile(r"!(3F|23|25|2B|40)", re.IGNORECASE)
_SIGNS_OF_AN_ACCOUNT = (
    "_system/users.json",
    "resources/.abstract.md",
    "user/*/memories",
    "user/*/sessions",
    "user/memories",
    "session/*/messages.jsonl",
)
_IN_ANY_ACCOUNT = ("user", "resources", "agent", "session", "_system")


class BucketTree:
    """Names as the server shows them: its keys spell some characters as `!` and two hex digits.

    Unless the copy `is_alone` in its folder, whatever lies beside the accounts is none of our business.
    """

    def __init__(self, root: Path, is_alone: bool) -> None:
        self._disk = DirectoryTree(root)
        self._is_alone = is_alone

    def list(self, folder: str, *, with_files: bool = True) -> Listing | None:
        listing = self._disk.list(self._stored(folder), with_files=with_files) if self._is_ours(folder) else None
        if listing is None:
            return None
        files = [replace(entry, name=unescaped(entry.name)) if "!" in entry.name else entry for entry in listing.files]
        folders = [name for name in dict.fromkeys(map(unescaped, listing.folders)) if folder or self._is_ours(name)]
        return Listing(files, folders, listing.refused if folder or self._is_alone else [])

    def read(self, path: str) -> bytes:
        return self._disk.read(self._stored(path))

    def encloses(self, path: str) -> bool:
        return self._is_ours(path) and self._disk.encloses(self._stored(path))

    def _is_ours(self, path: str) -> bool:
        if self._is_alone or not path:
            return True
        account = os.path.join(self._disk.root, self._stored(path.partition("/")[0]))
        return any(os.path.isdir(os.path.join(account, name)) for name in _IN_ANY_ACCOUNT)

    def _stored(self, path: str) -> str:
        return stored_path(self._disk.root, path)


def stored_path(root: Path, path: str) -> str:
    """Escaping can be turned off, so each name is taken in the spelling that is there."""
    if not _AWKWARD.search(path):
        return path
    stored = ""
    for name in path.split("/"):
        plain, *escaped = (child(stored, spelling) for spelling in _spellings(name))
        stored = next((each for each in escaped if os.path.lexists(root / each)), plain)
    return stored


def unescaped(path: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), path) if "!" in path else path


def is_account(folder: Path) -> bool:
    """Stricter than it need be: a project's own `resources/` or `user/` must not pass."""
    return any(next(folder.glob(sign), None) for sign in _SIGNS_OF_AN_ACCOUNT)


def holds_accounts(folder: Path) -> bool:
    return (folder / BACKEND_META).is_file() or any(map(is_account, folder.glob("[!.]*/")))


def _spellings(name: str) -> Iterable[str]:
    upper = _AWKWARD.sub(lambda found: f"!{ord(found[0]):02X}", name)
    return dict.fromkeys((name, upper, _ESCAPE.sub(lambda escape: escape[0].lower(), upper)))
