"""The cache: immutable files named by a fingerprint of what they were made from, so nothing needs a lock."""

import mmap
import os
import shutil
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

import msgspec
from google_crc32c import extend as crc32c

from ovtui.assets import PACKAGE
from ovtui.sources.tree import Entry

_SETTLE_NS = 2 * 10**9  # the coarsest clock that file systems use
_CHUNK = 2**18


def cache_home() -> Path:
    from platformdirs import user_cache_path  # loaders are told their folder, and skip this import

    return user_cache_path("ovtui", appauthor=False)


def clear_cache() -> None:
    with suppress(FileNotFoundError):
        shutil.rmtree(cache_home())


def fingerprint(state: Any) -> str:
    """Changes with the state of some files, and with the code that reads them."""
    return blake2b(_reader_version() + msgspec.msgpack.encode(state), digest_size=16).hexdigest()


def is_settled(entries: Iterable[Entry]) -> bool:
    """A file this young could change again without its times showing it, so it must not be cached."""
    now = time.time_ns()
    return all(min(abs(now - entry.mtime_ns), abs(now - entry.ctime_ns)) > _SETTLE_NS for entry in entries)


class Cache:
    """One source's files, named `<slot>.<fingerprint>`. With no folder, or an unwritable one, it keeps nothing."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder

    @classmethod
    def of(cls, key: str | None, workspace: Path | None) -> "Cache":
        home = cache_home()
        if key is None or (workspace and home.resolve().is_relative_to(workspace / "viking")):
            return cls()
        return cls(home / blake2b(os.fsencode(key), digest_size=8).hexdigest())

    def names(self, pattern: str) -> list[str]:
        return sorted(path.name for path in self.folder.glob(pattern)) if self.folder else []

    def holds(self, name: str) -> bool:
        """Whether the file is there and whole."""
        if self.folder is None:
            return False
        try:
            with open(self.folder / name, "rb", buffering=0) as file:
                expected, checksum = file.read(8), 0
                while chunk := file.read(_CHUNK):
                    checksum = crc32c(checksum, chunk)
        except OSError:
            return False
        return expected == checksum.to_bytes(8, "little")

    def open(self, name: str) -> memoryview | None:
        """Map a file that `holds` has checked. It stays readable if another process deletes it."""
        if self.folder is None:
            return None
        try:
            with open(self.folder / name, "rb") as file:
                return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))[8:]
        except (OSError, ValueError):
            return None

    def fetch(self, name: str) -> memoryview | None:
        return self.open(name) if self.holds(name) else None

    def store(self, name: str, data: bytes) -> bool:
        if self.folder is None:
            return False
        draft = self.folder / f"{name}.{os.urandom(4).hex()}"
        try:
            self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.folder.mkdir(mode=0o700, exist_ok=True)
            with open(draft, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                file.write(crc32c(0, data).to_bytes(8, "little"))
                file.write(data)
            draft.replace(self.folder / name)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            return False
        return True

    def keep_only(self, fingerprints: Collection[str]) -> None:
        """Delete what was made from files that have since changed. This is how deleted text leaves the cache."""
        if self.folder is None:
            return
        with suppress(OSError):
            for path in list(self.folder.iterdir()):
                if not any(part in fingerprints for part in path.name.split(".")):
                    with suppress(OSError):  # Windows keeps a file that another process has mapped
                        path.unlink()


@cache
def _reader_version() -> bytes:
    folders = (found for layer in ("formats", "rules", "sources", "catalog") for found in os.walk(PACKAGE / layer))
    modules = sorted(os.path.join(top, name) for top, _, names in folders for name in names if name.endswith(".py"))
    files = [(path, status.st_size, status.st_mtime_ns) for path, status in zip(modules, map(os.stat, modules))]
    return blake2b(repr(files).encode(), digest_size=16).digest()
