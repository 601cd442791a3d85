"""What a deletion does to the summaries of the directory above it."""

import re

from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.sidecar import read_sidecar
from ovtui.formats.values import Json, as_object
from ovtui.rules.withdrawal.draft import Draft

_LABEL_FIELDS = {"events": "summary", "entities": "name", "preferences": "topic", "cases": "case_name"}
_ALWAYS_REFRESHED = 32  # entries
_STALE_SHARE = 0.1
_PENDING = re.compile(r"(?<=pending_child_changes: )[0-9]+")


def rebuild_overview(draft: Draft, directory: str) -> str | None:
    """List a memory directory's files again, as the server does without a model. Gives the new body, if any."""
    place, names = place_of("", directory), draft.names(directory)
    memory_type = place.inside.partition("/")[0]
    if names is None or place.area != "memories" or memory_type not in _LABEL_FIELDS:
        return None
    overview = uris.join(directory, uris.OVERVIEW)
    listed = sorted(
        (name for name in names if name.endswith(".md") and not name.endswith(uris.SIDECARS)), key=str.lower
    )
    if not listed:
        draft.remove(overview if set(names) - {uris.OVERVIEW} else directory)
        return None
    items = draft.fields(directory, listed)
    if not items:
        return None
    body = _listing(memory_type, uris.name(directory), items)
    draft.write(overview, f"---\n{_front_matter(directory, len(listed), len(items))}---\n\n{body}\n")
    return body


def defer_summary(draft: Draft, directory: str) -> bool:
    """Count one more change against a wide directory's summaries. False if a model is asked for new ones instead."""
    texts = {uri: draft.text(uri) or "" for uri in (uris.join(directory, name) for name in uris.SIDECARS)}
    counters = [_freshness(text) for text in texts.values()]
    if not all(counters):
        return False
    total = max(counter["total_entries"] for counter in counters)
    pending = max(counter["pending_child_changes"] for counter in counters) + 1
    if total <= _ALWAYS_REFRESHED or pending / total >= _STALE_SHARE:
        return False
    for uri, text in texts.items():
        draft.write(uri, _PENDING.sub(str(pending), text, count=1))
    return True


def _freshness(text: str) -> Json:
    try:
        return as_object(read_sidecar(text)[0].get("freshness"))
    except Unreadable:
        return {}


def _listing(memory_type: str, directory_name: str, items: dict[str, Json]) -> str:
    labels = {name: fields.get(_LABEL_FIELDS[memory_type]) or name for name, fields in items.items()}
    first, first_fields = next(iter(items.items()))
    header = [f"# {memory_type.title()} Overview"]
    if memory_type == "entities":
        header.append(f"**Category:** {first_fields.get('category') or directory_name}")
    elif memory_type == "preferences":
        header += [f"**User:** {first_fields.get('user') or directory_name}", f"**Topic:** {labels[first]}"]
    paragraphs = ["\n".join(header)]
    for name, fields in items.items():
        signature = memory_type == "cases" and fields.get("task_signature")
        paragraphs.append(f"- [{labels[name]}](./{name})" + (f" — {signature}" if signature else ""))
    return "\n\n".join(paragraphs).strip()


def _front_matter(directory: str, total: int, read: int) -> str:
    import yaml  # slow to import

    front = {
        "directory": f"{directory}/",
        "generated_by": {"component": "MemoryUpdater", "trigger": "memory_update"},
        "freshness": {
            "total_entries": total,
            "sampled_entries": read,
            "unsampled_entries": total - read,
            "pending_child_changes": 0,
        },
    }
    return yaml.safe_dump(front, allow_unicode=True, sort_keys=False)
