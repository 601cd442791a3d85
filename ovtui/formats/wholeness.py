"""Whether a file looks completely written. The server truncates and rewrites in place, so a reader can meet any
prefix of a file, and many prefixes parse."""

from collections.abc import Callable

from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import locate
from ovtui.formats.memory import read_memory
from ovtui.formats.sidecar import split_front_matter
from ovtui.formats.values import as_integer, as_object, as_texts, decode_text, load_json, load_object

Beside = Callable[[str], bytes | None]  # another file of the same folder, by name


def looks_whole(path: str, data: bytes, beside: Beside) -> bool:
    """False also of what is whole but unusual, such as a memory with no fields: only waiting tells the two apart."""
    folder, _, name = path.rpartition("/")
    area = locate(folder).area
    try:
        if area == "sessions" and name == "messages.jsonl":
            return _has_every_message(data, beside)
        if name in (*uris.SIDECARS, "SKILL.md"):
            split_front_matter(decode_text(data))
            return not b"---\r".startswith(data)
        if area == "memories" and not name.startswith("."):
            flaw = read_memory(decode_text(data)).flaw
            return flaw not in ("missing", "unclosed", "unparsable") and data.rstrip().endswith(b"-->")
        if name.endswith((".json", ".done")) and (area in ("sessions", "tasks") or name.startswith(".")):
            load_json(data)
    except (Unreadable, RecursionError):
        return False
    return bool(data)


def _has_every_message(data: bytes, beside: Beside) -> bool:
    """A commit leaves the live file short or empty, as a rewrite does. The count in `.meta.json` says which it was."""
    lines = data.count(b"\n")
    if unended := data.rpartition(b"\n")[2].strip():
        load_object(unended)
        lines += 1
    stored = beside(".meta.json")
    meta = {} if stored is None else load_object(stored)
    archived = as_texts(as_object(meta.get("phase1")).get("archived_message_ids"))
    expected = len(archived) or as_integer(meta.get("message_count"))
    return lines >= (1 if expected is None else expected)
