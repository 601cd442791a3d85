"""The manifest and the index records of an `.ovpack` export or backup."""

from hashlib import md5

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.index_rows import Collection, index_record
from ovtui.formats.layout import DEFAULT_ACCOUNT
from ovtui.formats.records import IndexRecord, Label
from ovtui.formats.values import as_integer, as_object, as_text, as_texts, load_object

MANIFEST = "_ovpack/manifest.json"
RECORDS = "_ovpack/index_records.jsonl"
VECTORS = "_ovpack/dense.f32"
FILES = "files/"

# The field, kept in `extra`, that marks a record which the export made up for a summary that had none.
MADE_UP = "made_up_by_export"

_VERSION = 3
_FLOAT = 4


class Manifest(Struct, frozen=True):
    root_uri: str
    extent: tuple[str, ...]  # an export's root, or a backup's scopes
    has_vectors: bool
    collection: Collection


class PackedRecord(Struct, frozen=True, gc=False):
    record: IndexRecord
    vector: tuple[int, int] | None  # its offset and its length, in bytes
    is_new_style: bool


def read_manifest(data: bytes) -> Manifest:
    manifest = load_object(data)
    if manifest.get("kind") != "openviking.ovpack":
        raise Unreadable("its manifest is not that of an .ovpack")
    if (version := as_integer(manifest.get("format_version"))) != _VERSION:
        raise Unreadable(f"its format version is {version or 'not stated'}, and only version {_VERSION} can be read")
    root = as_object(manifest.get("root"))
    root_uri = as_text(root.get("uri")) or ""
    if not root_uri.startswith(uris.ROOT):
        raise Unreadable("its manifest names no viking:// root")
    dense = as_object(as_object(manifest.get("index")).get("dense"))
    embedding = as_object(dense.get("embedding"))
    collection = Collection(
        dimension=as_integer(dense.get("dimensions")),
        provider=as_text(embedding.get("provider")),
        model=as_text(embedding.get("model")),
    )
    root_uri = uris.trimmed(root_uri)
    scopes = as_texts(manifest.get("scopes")) if root_uri == uris.ROOT else []
    return Manifest(root_uri, tuple(uris.ROOT + scope for scope in scopes) or (root_uri,), bool(dense), collection)


def read_record(line: bytes, root_uri: str) -> PackedRecord:
    """A pack keeps no id, so it is the one that the server would give the record in the default account."""
    entry = load_object(line)
    path, level, scalars = as_text(entry.get("path")), as_integer(entry.get("level")), as_object(entry.get("scalars"))
    if path is None or level not in (0, 1, 2):
        raise Unreadable("an index record has no path or no level")
    uri = uris.trimmed(uris.join(root_uri, path))
    stands_for = uris.join(uri, uris.SIDECARS[level]) if level < 2 else uri
    digest = md5(f"{DEFAULT_ACCOUNT}:{stands_for}".encode(), usedforsecurity=False).digest()
    fields = scalars | {"id": digest.hex(), "uri": uri, "level": level, "account_id": DEFAULT_ACCOUNT}
    fields["owner_user_id"] = entry.get("user_id")
    if level < 2 and scalars.keys() == {"abstract", "context_type", "level"}:
        fields[MADE_UP] = True
    dense = as_object(as_object(entry.get("vector")).get("dense"))
    offset, length = as_integer(dense.get("offset")), as_integer(dense.get("dimensions"))
    vector = (offset * _FLOAT, length * _FLOAT) if offset is not None and offset >= 0 and length else None
    return PackedRecord(index_record(Label(int.from_bytes(digest[:8])), fields), vector, "md5" in scalars)
