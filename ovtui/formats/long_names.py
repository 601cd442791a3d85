"""A name that is too long for a file system, as the server stores it. Diffs and links keep the name whole."""

from hashlib import sha256

LONGEST_NAME = 255  # in bytes


def stored_uri(uri: str) -> str:
    return "/".join(map(_stored_name, uri.split("/")))


def _stored_name(name: str) -> str:
    encoded = name.encode()
    if len(encoded) <= LONGEST_NAME:
        return name
    ending = f"_{sha256(encoded).hexdigest()[:8]}"
    return encoded[: LONGEST_NAME - len(ending)].decode(errors="ignore") + ending
