"""An `.ovpack` export or backup, read in place. It names no account, so its files are the default account's."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats import ovpack, uris
from ovtui.formats.layout import DEFAULT_ACCOUNT, paths_of
from ovtui.formats.records import Label
from ovtui.scope import Scope
from ovtui.sources.secrets import redact_record
from ovtui.sources.source import Source
from ovtui.sources.tree import LARGEST_FILE, Entry, IndexContent, Listing, child, is_plain, steps_up, too_large

# Text shrinks about fivefold. What expands by more than this, and is not small anyway, is refused unread.
LARGEST_EXPANSION = 200
_SMALL_MEMBER = 16 * 2**20
_SMALL_PACK = 256 * 2**20
_LONGEST_RECORD = 16 * 2**20
_LONGEST_VECTOR = 2**18  # in bytes
_DEEPEST = 128
_FAILURES = (BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError)


class _Pack:
    """The members under the zip's one top folder."""

    def __init__(self, path: Path) -> None:
        try:
            self._zip = ZipFile(path)
            status = path.stat()
        except _FAILURES:
            raise Unreadable("it is not a zip file, or it is cut short") from None
        self.stamp = Entry(path.name, status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
        everything = self._zip.infolist()
        tops = [top for top, _, rest in (m.filename.partition("/") for m in everything) if rest == ovpack.MANIFEST]
        if not tops:
            raise Unreadable(f"it has no {ovpack.MANIFEST}")
        top = f"{tops[0]}/"
        self.members = {m.filename.removeprefix(top): m for m in everything if m.filename.startswith(top)}
        expanded = sum(member.file_size for member in self.members.values() if not _expands_too_far(member))
        if expanded > max(_SMALL_PACK, LARGEST_EXPANSION * status.st_size):
            raise Unreadable(f"it expands past the limit of {LARGEST_EXPANSION} times its size")
        self.manifest = ovpack.read_manifest(self.read(self.members[ovpack.MANIFEST]))

    def read(self, member: ZipInfo) -> bytes:
        if member.file_size > LARGEST_FILE:
            raise too_large(LARGEST_FILE)
        with self.open(member) as stream:
            return stream.read(member.file_size)  # with no size, a member that lies about its own would expand whole

    @contextmanager
    def open(self, member: ZipInfo) -> Iterator[IO[bytes]]:
        if _expands_too_far(member):
            raise Unreadable(f"expands past the limit of {LARGEST_EXPANSION} times its packed size")
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Unreadable("packed by a method other than deflate")  # the others cannot be stopped halfway
        try:
            with self._zip.open(member) as stream:
                yield stream
        except _FAILURES:
            raise Unreadable("damaged in the zip file") from None


class PackTree:
    def __init__(self, pack: _Pack, root: str) -> None:
        self._pack = pack
        self._files: dict[str, ZipInfo] = {}
        self._listings: dict[str, Listing] = {}
        top = self._folder(root)
        for name, member in pack.members.items():
            if not name.startswith(ovpack.FILES) or not (inside := name.removeprefix(ovpack.FILES)):
                continue
            path = child(root, inside.removesuffix("/"))
            if not is_plain(path) or path.count("/") > _DEEPEST:
                top.refused.append(("", f"the member {inside[:200]!r} has a name that is not safe to follow"))
            elif member.is_dir():
                self._folder(path)
            else:
                folder, _, name = path.rpartition("/")
                self._files[path] = member
                # A zip's own times are the export's, so the file has none. The pack's change time keeps a cache true.
                self._folder(folder).files.append(Entry(name, member.file_size, 0, pack.stamp.ctime_ns, member.CRC))

    def list(self, folder: str, *, with_files: bool = True) -> Listing | None:
        return self._listings.get(folder)

    def read(self, path: str) -> bytes:
        if path not in self._files:
            raise FileNotFoundError(path)
        return self._pack.read(self._files[path])

    def encloses(self, path: str) -> bool:
        return True

    def _folder(self, path: str) -> Listing:
        """Its listing, which is begun, with those above it, if this is its first mention."""
        if path not in self._listings:
            self._listings[path] = Listing([], [], [])
            if above := next(steps_up(path), None):
                self._folder(above[0]).folders.append(above[1])
        return self._listings[path]


class PackIndex:
    path = ovpack.RECORDS

    def __init__(self, pack: _Pack) -> None:
        self._pack = pack

    def stamp(self) -> list[Entry]:
        return [self._pack.stamp]

    def content(self) -> IndexContent:
        packed, lines = self._records()
        records = [redact_record(each.record) for each in packed]
        has_new_rows = any(each.is_new_style for each in packed)
        return IndexContent(self._pack.manifest.collection, records, has_new_rows, lines - len(packed))

    def vectors(self) -> Iterator[tuple[Label, bytes]]:
        if ovpack.VECTORS not in self._pack.members:
            return
        spans = sorted((each.vector, each.record.label) for each in self._records()[0] if each.vector)
        with self._pack.open(member := self._pack.members[ovpack.VECTORS]) as stream:
            for (offset, length), label in spans:
                # Never backwards, which in a zip member means starting again.
                if 0 < length <= _LONGEST_VECTOR and stream.tell() <= offset <= member.file_size - length:
                    stream.seek(offset)
                    yield label, stream.read(length)

    def _records(self) -> tuple[list[ovpack.PackedRecord], int]:
        """The good records, and how many there were with the bad."""
        records, count = [], 0
        with self._pack.open(self._pack.members[ovpack.RECORDS]) as stream:
            while line := stream.readline(_LONGEST_RECORD):
                if not line.isspace():
                    count += 1
                    with suppress(Unreadable):
                        records.append(ovpack.read_record(line, self._pack.manifest.root_uri))
        return records, count


def open_pack(path: Path, scope: Scope) -> Source:
    try:
        pack = _Pack(path)
        root = paths_of(DEFAULT_ACCOUNT, pack.manifest.root_uri)[0]
        if not is_plain(root) or root.count("/") > _DEEPEST:
            raise Unreadable("its root is not a plain URI")
    except Unreadable as error:
        raise CannotAnswer(f"{path} cannot be read as an .ovpack: {error}") from None
    return Source(
        label=str(path),
        tree=PackTree(pack, root),
        index=PackIndex(pack) if ovpack.RECORDS in pack.members else None,
        cache_key=str(path),
        scope=scope,
        notes=(_what_is_absent(pack.manifest),),
        extent=pack.manifest.extent,
    )


def _what_is_absent(manifest: ovpack.Manifest) -> str:
    absent = f"{'' if manifest.has_vectors else 'vectors, '}git snapshots, tasks or file times"
    if manifest.root_uri == uris.ROOT:
        return f"This is a backup: it has no {absent}."
    return f"This is an export of {manifest.root_uri} alone: it has no {absent}."


def _expands_too_far(member: ZipInfo) -> bool:
    return member.file_size > max(_SMALL_MEMBER, LARGEST_EXPANSION * member.compress_size)
