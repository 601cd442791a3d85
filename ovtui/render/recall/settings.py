"""The list of a recall's settings, and setting one from what was typed."""

import shlex
from datetime import datetime

import msgspec
from msgspec.structs import asdict, replace

from ovtui.errors import CannotAnswer
from ovtui.render.lines import Line, line
from ovtui.render.recall.options import (
    IN_CONTEXT,
    IN_LISTS,
    OF_BOT,
    OPTIONS,
    REPEATABLE,
    SHARED,
    Option,
    field_texts,
    field_value,
    planned_query,
    planned_text,
)
from ovtui.rules.recall.asking import Ask
from ovtui.rules.recall.request import Request
from ovtui.rules.times import parse_time

_OF_CALLER = {
    "role": Option("role", "user|admin|root", "The caller's role."),
    "peer": Option("peer", "PEER", "The actor peer; for the bot, the sender."),
    "groups": Option("group", "NAME …", "The caller's groups, for access lists."),
}
_OF_ASK = {
    "release": Option("server", "0.4|0.5", "Whose rules to follow. Default: told from the workspace."),
    "now": Option("now", "TIME", "The time of the request, for decay and ages."),
    "planned": Option("planned", "'QUERY' …", "Queries of the planner's, each in quotes."),
    "messages_later": Option("messages-later", "N", "Ask after N more messages."),
}
_LISTS = (*REPEATABLE, "groups", "planned")


def settings_for(ask: Ask) -> dict[str, Option]:
    if ask.consumer == "bot":
        return {"quotas": OPTIONS["quotas"]} | OF_BOT | _OF_CALLER | _OF_ASK
    return (IN_LISTS if ask.consumer == "find" else IN_CONTEXT) | SHARED | _OF_CALLER | _OF_ASK


def setting_lines(ask: Ask) -> list[Line]:
    return [
        line((f"{option.flag:<16}", "strong"), (f"{typed_setting(ask, name):<8} ", "changed"), option.help, item=name)
        for name, option in settings_for(ask).items()
    ]


def typed_setting(ask: Ask, name: str) -> str:
    value = (asdict(ask) | asdict(ask.caller) | asdict(ask.bot) | ask.request.body).get(name)
    if name in _LISTS:
        return shlex.join(map(planned_text, ask.planned) if name == "planned" else field_texts(name, value or ()))
    return "" if value is None else field_texts(name, value)[0]


def with_setting(ask: Ask, name: str, typed: str, now: datetime) -> Ask:
    """Nothing typed puts the default back. Lists are split as a shell would."""
    try:
        words = shlex.split(typed) if name in _LISTS else [typed.strip()] if typed.strip() else []
        if name in OPTIONS:
            others = {key: value for key, value in ask.request.body.items() if key != name}
            return replace(ask, request=Request.parse(others | ({name: field_value(name, words)} if words else {})))
        if name == "planned":
            return replace(ask, planned=tuple(map(planned_query, words)), vectors=(), embedded_by=None)
        if name == "now":
            return replace(ask, now=parse_time(typed, now) if words else None)
        whole = msgspec.to_builtins(ask)
        part = whole["caller"] if name in _OF_CALLER else whole["bot"] if name in OF_BOT else whole
        part.pop(name, None)
        part |= {name: words if name in _LISTS else words[0]} if words else {}
        return msgspec.convert(whole, Ask, strict=False)
    except ValueError as error:
        raise CannotAnswer(f"{settings_for(ask)[name].flag}: {str(error).partition(' - at ')[0]}") from None
