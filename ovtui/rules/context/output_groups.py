"""Each tool output records the group with which it was measured: its own message, until a turn-budget commit
overwrites that with its turn. A past step needs the earlier record back."""

from collections.abc import Iterable

from msgspec.structs import replace

from ovtui.formats.values import Json, as_integer
from ovtui.rules.context.messages import Costed, body_of
from ovtui.rules.context.turns import Group

_GROUP = "tool_output_group_id"


def is_grouped(message: Costed) -> bool:
    return any(_GROUP in part for part in message.said.parts)


def group_records(groups: Iterable[Group]) -> dict[str, Json]:
    """What the outputs of each message record, by its id."""
    records: dict[str, Json] = {}
    for group in groups:
        size = sum(_size(part) for message in group for part in message.said.parts if part["type"] == "tool")
        record = {_GROUP: group[0].id, "tool_output_group_original_chars": size}
        records |= {message.id: record for message in group}
    return records


def regrouped(message: Costed, record: Json) -> Costed:
    parts = [part | record if _GROUP in part else part for part in message.said.parts]
    return Costed(replace(message.said, parts=parts), message.tokens)


def _size(part: Json) -> int:
    is_stub = part.get("tool_output_ref") and part.get("tool_output_truncated")
    return (as_integer(part.get("tool_output_original_chars")) if is_stub else None) or len(body_of(part))
