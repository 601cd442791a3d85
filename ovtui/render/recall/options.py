"""A request's fields as they are typed, on the command line and in the pane, and an ask as its command line."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import to_builtins

from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats.values import dump_json, load_object
from ovtui.render.words import command_line
from ovtui.rules.recall.asking import Ask, Planned
from ovtui.rules.recall.plugins import PLUGINS, plugin_body
from ovtui.rules.recall.request import CONTEXT_TYPES


class Option(NamedTuple):
    """One with no `metavar` is a flag."""

    flag: str
    metavar: str
    help: str


SHARED = {
    "limit": Option("limit", "N", "The most records to keep, where there are no quotas. Default: 10."),
    "node_limit": Option("node-limit", "N", "The same, and overrules --limit."),
    "score_threshold": Option("threshold", "SCORE", "Keep only scores above this. Default: 0.1."),
    "session_id": Option("session", "ID", "The session that asks."),
    "context_type": Option("context-type", "TYPE,…", "Only memory, resource or skill records."),
    "tags": Option("tag", "KEY=VALUE", "Only records with this tag. Repeatable."),
    "since": Option("since", "TIME", "Only records from this UTC date, ISO time or age, such as 7d."),
    "until": Option("until", "TIME", "Only records up to then."),
    "time_field": Option("time-field", "FIELD", "What those two look at: updated_at (default) or created_at."),
    "filter": Option("filter", "JSON", "A filter tree, as the server takes it."),
    "events_time_decay_protection": Option(
        "decay", "AGE", "Halve events' scores each week after this age: 0, 12h, 2d."
    ),
    "level": Option("level", "N,…", "Only abstracts (0), overviews (1) or files (2). Context ignores it."),
    "search_type": Option("search-type", "TYPE", "semantic. A local index refuses keywords."),
    "image_url": Option(
        "image-url", "URL", "An image as the query. It is not fetched: give its embedding as --vector."
    ),
}
IN_CONTEXT = {
    "max_tokens": Option("max-tokens", "N", "The budget, from 64 to 32000. Default: 1600."),
    "purpose": Option("purpose", "chat|coding", "Gather by that purpose's quotas."),
    "quotas": Option("quotas", "CATEGORY=N,…", "Gather by these quotas."),
    "detail": Option("detail", "TIER|CATEGORY=TIER,…", "Pin the tier: abstract, overview or full."),
    "dedup_turns": Option("dedup-turns", "N", "Do not serve again what the session got in its last N messages."),
    "exclude_uris": Option("exclude", "URI", "Leave this out, with all below it. Repeatable."),
    "peer_scope": Option("peer-scope", "actor|all", "Whether other peers' memories are searched. Default: all."),
    "other_peer_penalty": Option("peer-penalty", "X|CATEGORY=X,…", "How much lower other peers' records rank."),
    "query_expansion": Option("query-expansion", "auto|off", "Whether the server would ask its planner."),
    "rewrite": Option("rewrite", "", "Ask for a digest. The model is not run: see --reply."),
    "rewrite_max_bullets": Option("max-bullets", "N", "The most bullets that a digest keeps. Default: 6."),
}
IN_LISTS = {
    "target_uri": Option("target", "URI", "Search only this subtree. Repeatable."),
    "read_content": Option("read-content", "", "Add each hit's file."),
}
OF_BOT = {
    "max_chars": Option("max-chars", "N", "The bot's budget for memories, in characters. Default: 4000."),
    "extra_peers": Option("extra-peer", "PEER", "Another peer whose memories the bot searches. Repeatable."),
    "is_global": Option("global", "", "The bot's mode for legacy owner ids, which has no quotas."),
    "searches_cases": Option("cases", "", "Let the bot search for a case, and be reminded of its experiences."),
    "case": Option("case", "URI", "The case that the bot looks up, in place of that search."),
    "reminder_chars": Option("reminder-chars", "N", "The reminder's budget, in characters. Default: 10000."),
    "recalled": Option("recalled", "URI", "An experience that the bot has already recalled. Repeatable."),
}
OPTIONS = IN_CONTEXT | SHARED | IN_LISTS
REPEATABLE = ("tags", "exclude_uris", "target_uri", "extra_peers", "recalled")

_MAPPINGS = ("quotas", "detail", "other_peer_penalty")


def field_value(name: str, typed: Sequence[str]) -> Any:
    """Numbers stay text: the request converts and checks them."""
    if name in REPEATABLE:
        return list(typed)
    if name == "filter":
        try:
            return load_object(typed[-1])
        except Unreadable as error:
            raise CannotAnswer(f"The filter: {error}") from None
    if not OPTIONS[name].metavar:
        return typed[-1].lower() not in ("false", "no", "off")
    if name == "quotas" or (name in _MAPPINGS and "=" in typed[-1]):
        pairs = (pair.partition("=") for text in typed for pair in text.split(",") if pair.strip())
        return {key.strip(): value.strip() for key, _, value in pairs}
    return typed[-1]


def field_texts(name: str, value: Any) -> list[str]:
    if name == "filter":
        return [dump_json(value)]
    if isinstance(value, dict):
        return [",".join(f"{key}={item}" for key, item in value.items())]
    texts = list(map(str, value)) if isinstance(value, list | tuple) else [str(value)]
    return texts if name in REPEATABLE else [",".join(texts)]


def planned_query(typed: str) -> Planned:
    """`memory:text` is a query for that type of record."""
    kind, _, query = typed.partition(":")
    return Planned(query.strip(), kind) if kind in CONTEXT_TYPES else Planned(typed)


def planned_text(planned: Planned) -> str:
    return f"{planned.context_type}:{planned.query}" if planned.context_type else planned.query


def recall_command(ask: Ask, **more: object) -> str:
    caller, preset = ask.caller, plugin_body() if ask.consumer in PLUGINS else {}
    fields = {
        OPTIONS[name].flag: field_texts(name, value) if OPTIONS[name].metavar else bool(value)
        for name, value in ask.request.body.items()
        if name in OPTIONS and preset.get(name) != value
    }
    bot = to_builtins(ask.bot) if ask.consumer == "bot" else {}
    return command_line(
        "find" if ask.consumer == "find" else "recall",
        *filter(None, [ask.request.query]),
        as_=caller,
        role=caller.role != "user" and caller.role,
        group=caller.groups,
        no_acl=caller.ignores_acl,
        consumer=ask.consumer not in ("api", "find") and ask.consumer,
        like=ask.like,
        embed=ask.embedded_by is not None,
        planned=list(map(planned_text, ask.planned)),
        server=ask.release,
        now=ask.now and ask.now.isoformat(),
        messages_later=ask.messages_later or None,
        **fields,
        **{OF_BOT[name].flag: value for name, value in bot.items()},
        **more,
    )
