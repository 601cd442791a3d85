"""Shortening a group of messages that must be kept."""

from msgspec.structs import replace

from ovtui.formats.values import Json
from ovtui.rules.context.messages import BODY, body_of, costed, total
from ovtui.rules.context.turns import Group
from ovtui.rules.tokens import cut

Slot = tuple[int, int]  # a message, and one of its parts


def shrunk(group: Group, budget: int) -> Group | None:
    """The group within the budget, or `None` if even its tool names do not fit. The newest text is served first."""
    if total(group) <= budget:
        return group
    if budget <= 0:
        return None
    draft = _Draft(group)
    for slot, part in draft.originals.items():
        if draft.tokens > budget and part.get("tool_input"):
            draft.put(slot, _without(draft.part(slot), "tool_input"))
    if draft.tokens > budget:
        return None
    for slot, part in reversed(draft.originals.items()):
        room = budget - draft.tokens
        draft.put(slot, _with_body(draft.part(slot), cut(body_of(part), room)))
    for slot, part in draft.originals.items():
        if part["type"] == "tool" and (shown := body_of(draft.part(slot))) != body_of(part):
            marks = {"tool_output_truncated": True, "tool_output_preview_chars": len(shown)}
            draft.put(slot, {"tool_output_original_chars": len(body_of(part))} | draft.part(slot) | marks)
    return draft.messages


def floor(group: Group) -> int:
    """The smallest budget to which the group can be shrunk."""
    bare = (
        costed(
            replace(message.said, parts=[_without(_with_body(part, ""), "tool_input") for part in message.said.parts])
        )
        for message in group
    )
    return max(total(bare), 1) if total(group) else 0


class _Draft:
    """A copy of a group with every body blanked, whose cost is kept up to date."""

    def __init__(self, group: Group) -> None:
        self.originals = {
            (index, position): part
            for index, message in enumerate(group)
            for position, part in enumerate(message.said.parts)
        }
        self.messages = [
            costed(replace(message.said, parts=[_with_body(part, "") for part in message.said.parts]))
            for message in group
        ]
        self.tokens = total(self.messages)

    def part(self, slot: Slot) -> Json:
        return self.messages[slot[0]].said.parts[slot[1]]

    def put(self, slot: Slot, part: Json) -> None:
        index, position = slot
        before = self.messages[index]
        before.said.parts[position] = part
        self.messages[index] = costed(before.said)
        self.tokens += self.messages[index].tokens - before.tokens


def _with_body(part: Json, body: str) -> Json:
    if part["type"] == "tool" and not body:
        return _without(part, "tool_output")
    return part | {BODY[part["type"]]: body} if part["type"] in BODY else part


def _without(part: Json, key: str) -> Json:
    return {name: value for name, value in part.items() if name != key}
