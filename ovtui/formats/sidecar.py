"""YAML front matter, and the `.abstract.md` and `.overview.md` summaries that use it."""

import re

from ovtui.errors import Unreadable
from ovtui.formats.uris import ROOT
from ovtui.formats.values import Json

_OPENING = re.compile(r"---(?:\r?\n|\Z)")
_CLOSING = re.compile(r"^---(?:\r?\n(?:\r?\n)?|\Z)", re.MULTILINE)
_COUNTERS = ("total_entries", "sampled_entries", "unsampled_entries", "pending_child_changes")
_LONGEST_FRONT_MATTER = 65_536
_MOST_ALIASES = 20
_LONGEST_LABEL = 128
_LONGEST_URI = 4096


def split_front_matter(text: str) -> tuple[str | None, str]:
    """The unparsed front matter, if there is any, and the body."""
    opening = _OPENING.match(text)
    if not opening:
        return None, text
    closing = _CLOSING.search(text, opening.end())
    if not closing:
        raise Unreadable("front matter is never closed", 1)
    return text[opening.end() : closing.start()], text[closing.end() :].rstrip("\r\n")


def load_front_matter(source: str) -> Json:
    import yaml  # slow to import, and a load of summaries never needs it

    if len(source) > _LONGEST_FRONT_MATTER:
        raise Unreadable(f"front matter is longer than {_LONGEST_FRONT_MATTER:,} characters", 1)
    try:
        # Aliases that merge each other double at every step.
        aliases = sum(isinstance(token, yaml.AliasToken) for token in yaml.scan(source)) if "*" in source else 0
        value = yaml.safe_load(source) if aliases <= _MOST_ALIASES else None
    except Exception:  # beside its own errors, PyYAML lets out whatever a tag's constructor raises
        raise Unreadable("front matter is not valid YAML", 1) from None
    if aliases > _MOST_ALIASES:
        raise Unreadable(f"front matter has more than {_MOST_ALIASES} aliases", 1)
    if not isinstance(value, dict):
        raise Unreadable("front matter is not a mapping", 1)
    return value


def read_sidecar(text: str) -> tuple[Json, str]:
    """A summary's front matter and body. Raises `Unreadable` where the server would refuse it."""
    source, body = split_front_matter(text)
    if source is None:
        return {}, body
    front = load_front_matter(source)
    directory = front.get("directory")
    if not isinstance(directory, str) or not directory.strip().startswith(ROOT):
        raise Unreadable("front matter has no viking:// directory", 1)
    for key, is_valid in (("source", _is_source), ("generated_by", _is_author), ("freshness", _is_freshness)):
        if front.get(key) is not None and not (isinstance(front[key], dict) and is_valid(front[key])):
            raise Unreadable(f"front matter has a malformed {key}", 1)
    return front, body


def _is_source(value: Json) -> bool:
    return _is_text(value.get("kind"), _LONGEST_LABEL) and _is_text(value.get("uri"), _LONGEST_URI)


def _is_author(value: Json) -> bool:
    return all(_is_text(value.get(key), _LONGEST_LABEL) for key in ("component", "trigger"))


def _is_text(value: object, longest: int) -> bool:
    return isinstance(value, str) and 0 < len(value.strip()) <= longest


def _is_freshness(value: Json) -> bool:
    counts = [*map(value.get, _COUNTERS), value.get("missing_summary_entries", 0)]
    if not all(type(count) is int and count >= 0 for count in counts):
        return False
    return bool(value["sampled_entries"] + value["unsampled_entries"] == value["total_entries"])
