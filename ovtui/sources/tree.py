"""What any kind of source must offer: a tree of files, and perhaps an index."""

from collections.abc import Iterator
from typing import Protocol

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.formats.index_rows import Collection
from ovtui.formats.records import IndexRecord, Label

LARGEST_FILE = 256 * 2**20
BACKEND_META = "backend_meta.json"  # beside the accounts: empty, or an envelope if they are encrypted


class Entry(Struct, frozen=True, gc=False, array_like=True):
    """A file. Together its numbers change whenever its content does; a source that has no times leaves them 0."""

    name: str
    size: int
    mtime_ns: int = 0
    ctime_ns: int = 0
    inode: int = 0


class OldSession(Struct, frozen=True):
    """What other folders say about a session from before 0.4, whose own path may not name its owner."""

    owner: str | None
    is_superseded: bool  # migration has copied it to its owner's folder
    memory_roots: dict[str, str]  # where the memories are that its diffs name with no owner


class Listing(Struct, frozen=True, gc=False, array_like=True):
    """One folder. `refused` pairs the name of what cannot be read with the cause; an empty name is the folder."""

    files: list[Entry]
    folders: list[str]
    refused: list[tuple[str, str]]
    old_session: OldSession | None = None  # the one that this folder is part of


class Tree(Protocol):
    """The files under `viking/`. Paths are relative to it, with `/` between segments; the top is the empty path."""

    def list(self, folder: str, *, with_files: bool = True) -> Listing | None:
        """`None` if there is no such folder. Leaving out the files saves asking for their sizes."""

    def read(self, path: str) -> bytes:
        """The content of a listed file. Raises `FileNotFoundError` if it has gone, else `Unreadable`."""

    def encloses(self, path: str) -> bool:
        """Whether a path that came from stored text or a user stays inside the tree."""


class IndexContent(Struct, frozen=True):
    collection: Collection
    records: list[IndexRecord]
    has_new_rows: bool  # written by 0.5 or later
    unreadable_rows: int = 0
    damage: str | None = None  # why these records may not be all of them


class IndexSource(Protocol):
    """A vector index. Reading it raises `Unreadable` if it is too damaged to give anything."""

    @property
    def path(self) -> str:
        """Where it is, relative to the workspace."""

    def stamp(self) -> list[Entry]:
        """Changes whenever the content does, and is cheap to take."""

    def content(self) -> IndexContent: ...

    def vectors(self) -> Iterator[tuple[Label, bytes]]:
        """Each record's label and its little-endian float32 vector."""


def child(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name


def steps_up(path: str) -> Iterator[tuple[str, str]]:
    """Each folder above a path, nearest first, with the name that leads down from it."""
    while path:
        path, _, name = path.rpartition("/")
        yield path, name


def is_plain(path: str) -> bool:
    """Whether a path leads straight down."""
    return not path or all(segment not in ("", ".", "..") for segment in path.split("/"))


def too_large(limit: int) -> Unreadable:
    return Unreadable(f"larger than the limit of {limit >> 20} MiB")
