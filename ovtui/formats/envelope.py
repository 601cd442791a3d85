"""The envelope in which a server with encryption at rest stores each file."""

import struct

from msgspec import Struct

from ovtui.errors import Unreadable

MAGIC = b"OVE1\x01"  # with the only version there is
LOCAL_PROVIDER = 1

_HEADER = struct.Struct(">5sBHHH")
_SALT = b"openviking-kek-salt-v1"
_PURPOSE = b"openviking:kek:v1:"


class Envelope(Struct, frozen=True, gc=False):
    """The content is sealed with a key of its own, and that key with its account's."""

    provider: int
    sealed_key: bytes
    key_nonce: bytes
    content_nonce: bytes
    sealed_content: bytes


def read_envelope(data: bytes) -> Envelope:
    if len(data) < _HEADER.size or not data.startswith(MAGIC):
        raise Unreadable("the encrypted file is cut short")
    _, provider, *lengths = _HEADER.unpack_from(data)
    pieces, position = [], _HEADER.size
    for length in lengths:
        pieces.append(data[position : position + length])
        position += length
    if position >= len(data):
        raise Unreadable("the encrypted file is cut short")
    sealed_key, key_nonce, content_nonce = pieces
    return Envelope(provider, sealed_key, key_nonce, content_nonce, data[position:])


def account_key(root_key: bytes, account: str) -> bytes:
    # Slow to import, and most workspaces are not encrypted.
    from cryptography.hazmat.primitives.hashes import SHA256
    from cryptography.hazmat.primitives.kdf.hkdf import HKDF

    return HKDF(SHA256(), 32, _SALT, _PURPOSE + account.encode()).derive(root_key)


def open_envelope(envelope: Envelope, key: bytes) -> bytes:
    """The plain content, given the key of the file's account."""
    file_key = _unseal(key, envelope.key_nonce, envelope.sealed_key, "encrypted with another key")
    return _unseal(file_key, envelope.content_nonce, envelope.sealed_content, "the encrypted content is damaged")


def _unseal(key: bytes, nonce: bytes, sealed: bytes, failure: str) -> bytes:
    from cryptography.exceptions import InvalidTag
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    try:
        return AESGCM(key).decrypt(nonce, sealed, None)
    except (InvalidTag, ValueError):
        raise Unreadable(failure) from None
