"""Workspaces that are encrypted at rest: telling them, finding their key, and decrypting in memory."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats.envelope import LOCAL_PROVIDER, MAGIC, account_key, open_envelope, read_envelope
from ovtui.sources.source import Source
from ovtui.sources.tree import BACKEND_META, Listing, Tree, child

_KEY_BYTES = 32
_FILES_TO_PROBE = 8
_SMALL = 2**16
_READABLE = "Only names, the index and git snapshots are readable."


class DecryptingTree:
    """Files written before encryption was turned on stay plain, so each is told by its first bytes."""

    def __init__(self, base: Tree, root_key: bytes) -> None:
        self._base = base
        self._root_key = root_key
        self._account_keys: dict[str, bytes] = {}

    def list(self, folder: str, *, with_files: bool = True) -> Listing | None:
        return self._base.list(folder, with_files=with_files)

    def read(self, path: str) -> bytes:
        data = self._base.read(path)
        if not data.startswith(MAGIC):
            return data
        account = path.partition("/")[0] if "/" in path else "_system"
        if account not in self._account_keys:
            self._account_keys[account] = account_key(self._root_key, account)
        return open_envelope(read_envelope(data), self._account_keys[account])

    def encloses(self, path: str) -> bool:
        return self._base.encloses(path)


def unlocked(source: Source, key_file: Path | None, usual_key_files: Iterable[Path]) -> Source:
    """The source decrypted, with the given key or the first of the usual ones that fits. It is then never cached."""
    sample = _encrypted_file(source.tree)
    if key_file:
        tree = DecryptingTree(source.tree, _read_key(key_file))
        if sample and not _opens(tree, sample):
            raise CannotAnswer(f"The key in {key_file} is not the one that {source.label} is encrypted with")
        return replace(source, tree=tree, cache_key=None, is_decrypted=sample is not None)
    if sample is None:
        return source
    for path in filter(os.path.isfile, usual_key_files):
        with suppress(CannotAnswer):
            if _opens(tree := DecryptingTree(source.tree, _read_key(path)), sample):
                return replace(source, tree=tree, cache_key=None, is_decrypted=True)
    if source.tree.read(sample)[len(MAGIC) :][:1] == bytes([LOCAL_PROVIDER]):
        why = "no key that fits was found: give the root key with --key-file."
    else:
        why = "a key service holds its key: open an .ovpack backup instead, or give the root key with --key-file."
    notes = f"This workspace is encrypted, and {why} {_READABLE}", *source.notes
    return replace(source, cache_key=None, notes=notes, is_locked=True)


def _read_key(path: Path) -> bytes:
    """The path may be a pipe, so that the key need not be on disk."""
    try:
        with path.expanduser().open(encoding="utf-8-sig") as file:
            key = bytes.fromhex(file.read(1024))
    except OSError as error:
        raise CannotAnswer(f"The key file {path} cannot be read: {error.strerror}") from None
    except ValueError:
        key = b""
    if len(key) != _KEY_BYTES:
        raise CannotAnswer(f"{path} does not hold a root key, which is {2 * _KEY_BYTES} hex digits")
    return key


def _opens(tree: DecryptingTree, path: str) -> bool:
    try:
        tree.read(path)
    except Unreadable:
        return False
    return True


def _encrypted_file(tree: Tree) -> str | None:
    """The server's marker tells. Old servers and partial copies have none, so there a few files are tried."""
    top = tree.list("")
    has_marker = top is not None and any(entry.name == BACKEND_META for entry in top.files)
    for path in [BACKEND_META] if has_marker else islice(_small_files(tree), _FILES_TO_PROBE):
        with suppress(FileNotFoundError, Unreadable):
            if tree.read(path).startswith(MAGIC):
                return path
    return None


def _small_files(tree: Tree) -> Iterator[str]:
    pending = [""]
    while pending:
        if listing := tree.list(folder := pending.pop()):
            pending += (child(folder, name) for name in sorted(listing.folders))
            yield from (child(folder, entry.name) for entry in listing.files if folder and 0 < entry.size < _SMALL)
