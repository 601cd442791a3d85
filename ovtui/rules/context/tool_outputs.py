"""Tool output that was moved out of its message, leaving a stub."""

from collections.abc import Callable
from hashlib import sha256

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.formats.values import Json, as_integer, as_text, load_object

# Gives a file of the session, by its path there.
ReadFile = Callable[[str], bytes | None]


class StoredOutput(Struct, frozen=True):
    """`span` is set where the text is a slice. `is_intact` is `None` where no hash was recorded."""

    name: str
    text: str
    span: tuple[int, int] | None
    is_intact: bool | None
    is_extracted: bool  # whether extraction reads this in place of the stub


def stored_name(part: Json) -> str | None:
    """The directory under `tool-results/` that a part points to."""
    ref = as_text(part.get("tool_output_source_ref") or part.get("tool_output_ref"))
    return ref.rstrip("/").rpartition("/")[2] if ref and part.get("tool_output_ref") else None


def stored_output(part: Json, read: ReadFile) -> StoredOutput | None:
    """What stands behind a stub, if anything does."""
    name = stored_name(part)
    if not name or (data := read(f"tool-results/{name}/output.txt")) is None:
        return None
    text, span = data.decode(errors="replace"), None
    metadata = _metadata(read(f"tool-results/{name}/metadata.json"))
    hashes = [(metadata or {}).get("sha256")]
    if part.get("tool_output_source_ref"):
        start, length = max(0, as_integer(part.get("tool_output_source_offset")) or 0), _slice_length(part)
        text = text[start:] if length < 0 else text[start : start + length]
        span = start, start + len(text)
    else:
        hashes.append(part.get("tool_output_sha256"))
    recorded, actual = [found for found in hashes if found], sha256(data).hexdigest()
    is_intact = all(found == actual for found in recorded) if recorded else None
    is_extracted = metadata is not None and bool(span or part.get("tool_output_truncated"))
    return StoredOutput(name, text, span, is_intact, is_extracted)


def _slice_length(part: Json) -> int:
    lengths = (as_integer(part.get(key)) for key in ("tool_output_source_limit", "tool_output_original_chars"))
    return next((length for length in lengths if length is not None), -1)


def _metadata(data: bytes | None) -> Json | None:
    try:
        return None if data is None else load_object(data)
    except Unreadable:
        return None
