"""Messages grouped as the server keeps or drops them: a turn is a user's query and the steps that answer it."""

from collections.abc import Iterable

from msgspec import Struct

from ovtui.rules.context.messages import Costed, Said

Group = list[Costed]


class Turn(Struct, frozen=True):
    """`anchor` holds the query, or nothing before a session's first one. A step is a reply with its tool results."""

    anchor: Group
    steps: list[Group]

    @property
    def messages(self) -> Group:
        return self.anchor + joined(self.steps)


def joined(groups: Iterable[Group]) -> Group:
    return [message for group in groups for message in group]


def turns_of(messages: Iterable[Costed]) -> list[Turn]:
    turns: list[Turn] = []
    for message in messages:
        role = _role_in_turn(message.said)
        if role == "anchor":
            turns.append(Turn([message], []))
        elif not turns:
            turns.append(Turn([], [[message]]))
        elif role == "result" and turns[-1].steps:
            turns[-1].steps[-1].append(message)
        else:
            turns[-1].steps.append([message])
    return turns


def _role_in_turn(said: Said) -> str:
    if said.message_kind == "user_query":
        return "anchor"
    if said.message_kind == "tool_transport":
        return "result"
    if said.role != "user":
        return "reply"
    return "result" if {part["type"] for part in said.parts} == {"tool"} else "anchor"
