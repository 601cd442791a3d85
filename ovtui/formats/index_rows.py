"""The rows of the vector store, and the metadata of its collection."""

import struct
from contextlib import suppress

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import DEFAULT_ACCOUNT, place_of
from ovtui.formats.records import IndexRecord, Label
from ovtui.formats.values import Json, as_integer, as_object, as_text, as_texts, as_time, dump_json, load_object

_PREFIX = b"\x00\x01"  # since 0.5; an upgraded store keeps rows without it
_RECORD = struct.Struct("<BQIIII")
_DELTA = struct.Struct("<BQQIIIII")
_EMBEDDING_MARK = "[openviking.embedding]"
_COLUMNS = frozenset(IndexRecord.__struct_fields__) | {"account_id", "content"}


class Row(Struct, frozen=True, gc=False):
    """A current record. `vector` is little-endian float32 and `fields` is JSON."""

    label: Label
    fields: bytes
    vector: bytes
    is_new_style: bool


class Delta(Struct, frozen=True, gc=False):
    """One upsert or deletion, which the store holds until its next compaction."""

    label: Label
    is_deletion: bool
    fields: bytes
    old_fields: bytes


class Collection(Struct, frozen=True):
    """How the index was made. `distance` is cosine, ip or l2."""

    name: str = "context"
    dimension: int | None = None
    distance: str = "cosine"
    is_hybrid: bool = False
    provider: str | None = None
    model: str | None = None


def read_row(value: bytes) -> Row:
    base = _base(value)
    _, label, vector, _, _, fields = _header(_RECORD, value, base)
    return Row(label, _json_at(value, base, fields), _sized(value, base + vector, 2, 4), bool(base))


def read_delta(value: bytes) -> Delta:
    base = _base(value)
    _, kind, label, _, _, _, fields, old_fields = _header(_DELTA, value, base)
    return Delta(label, kind == 1, _json_at(value, base, fields), _json_at(value, base, old_fields))


def index_record(label: Label, fields: Json) -> IndexRecord:
    """A record from its fields, in any of the schemas that servers have written."""
    get = fields.get
    account = as_text(get("account_id")) or DEFAULT_ACCOUNT
    uri = uris.ROOT + (as_text(get("uri")) or "").removeprefix(uris.ROOT).strip("/")
    level = as_integer(get("level"))
    if level is None:
        level = 0 if get("is_leaf") is False else 2
    if (name := uris.name(uri)) in uris.SIDECARS:
        uri, level = uris.parent(uri), uris.SIDECARS.index(name)
    extra = fields.keys() - _COLUMNS
    return IndexRecord(
        account=account,
        user=place_of(account, uri).user,
        uri=uri,
        level=level,
        context_type=as_text(get("context_type")) or "",
        abstract=as_text(get("abstract")) or "",
        id=as_text(get("id")) or "",
        label=label,
        type=as_text(get("type")),
        name=as_text(get("name")),
        description=as_text(get("description")),
        tags=as_text(get("tags")),
        search_tags=as_texts(get("search_tags")),
        md5=as_text(get("md5")),
        owner_user_id=as_text(get("owner_user_id")),
        active_count=as_integer(get("active_count")),
        created_at=as_time(get("created_at")),
        updated_at=as_time(get("updated_at")),
        acl_mode=as_text(get("acl_mode")),
        acl_direct_grants=as_texts(get("acl_direct_grants")),
        acl_inherited_grants=as_texts(get("acl_inherited_grants")),
        extra=dump_json({key: fields[key] for key in sorted(extra)}) if extra else None,
    )


def read_collection(collection_meta: Json, index_meta: Json) -> Collection:
    embedding: Json = {}
    with suppress(Unreadable):  # old collections do not say
        embedding = load_object((as_text(collection_meta.get("Description")) or "").partition(_EMBEDDING_MARK)[2])
    vectors = as_object(index_meta.get("VectorIndex"))
    distance = as_text(vectors.get("Distance")) or "cosine"
    return Collection(
        name=as_text(collection_meta.get("CollectionName")) or "context",
        dimension=as_integer(collection_meta.get("Dimension")),
        distance="cosine" if distance == "ip" and vectors.get("NormalizeVector") else distance,
        is_hybrid=bool(vectors.get("EnableSparse")) or "hybrid" in str(vectors.get("IndexType")).lower(),
        provider=as_text(embedding.get("provider")),
        model=as_text(embedding.get("model")),
    )


def _base(value: bytes) -> int:
    """Where the row proper starts. Its offsets count from there."""
    if value.startswith(_PREFIX):
        return len(_PREFIX)
    if value.startswith(b"\x00"):
        raise Unreadable("an index row has an unknown format version")
    return 0


def _header(layout: struct.Struct, value: bytes, base: int) -> tuple[Label, ...]:
    if len(value) < base + layout.size:
        raise Unreadable("an index row is cut short")
    return layout.unpack_from(value, base)


def _json_at(value: bytes, base: int, offset: int) -> bytes:
    return _sized(value, base + offset, 4 if base else 2, 1)


def _sized(value: bytes, position: int, width: int, item_size: int) -> bytes:
    start = position + width
    end = start + item_size * int.from_bytes(value[position:start], "little")
    if end > len(value):
        raise Unreadable("an index row is cut short")
    return value[start:end]
