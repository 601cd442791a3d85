"""Filling in an ask: who asks, about which file, with which preset, and with what embedding."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

import pyarrow as pa
import pyarrow.compute as pc
from msgspec.structs import replace

from ovtui.catalog.columns import to_rows
from ovtui.catalog.vectors import vectors_of
from ovtui.catalog.world import World, remembered
from ovtui.errors import CannotAnswer
from ovtui.formats import uris
from ovtui.formats.layout import DEFAULT_ACCOUNT
from ovtui.formats.records import Directory, File, IndexRecord, Memory, MemoryChange, Message, Session
from ovtui.formats.values import Json
from ovtui.questions.selection import owners, resolve
from ovtui.rules.recall.asking import Ask, Caller, Consumer
from ovtui.rules.recall.plugins import PLUGIN_DEDUP_TURNS, PLUGINS, plugin_body
from ovtui.rules.recall.request import LEAST_TOKENS, MOST_TOKENS, Request
from ovtui.scope import Scope
from ovtui.selection import Selection

if TYPE_CHECKING:
    from ovtui.sources.embedding import Endpoint

BUDGET_STEP = 100

_LONGEST_PROMPT = 2000


def callers(world: World, scope: Scope, about: Selection | None = None) -> list[Caller]:
    """Who may be meant, likeliest first. With no user in scope, that is the owner of what the question is about."""
    if scope.account and scope.user:
        return [Caller(scope.account, scope.user, scope.peer)]
    if about and about.place.user:
        return [Caller(about.account, about.place.user)]
    account = scope.account or (about.account if about else None)
    users = [Caller(o.account, o.user) for o in owners(world) if o.account and o.user and not o.peer]
    users = [user for user in users if account in (None, user.account)]
    active = [user for user in _active_users(world) if account in (None, user.account)]
    return active or users or [Caller(account or DEFAULT_ACCOUNT, "")]


def sole_caller(world: World, scope: Scope, about: Selection | None) -> Caller:
    first, *others = callers(world, scope, about)
    if others:
        names = ", ".join(map(str, [first, *others][:5]))
        raise CannotAnswer(f"Recall depends on who asks. Use --as with one of: {names}{', …' * (len(others) > 4)}")
    return first


def resolve_subject(world: World, scope: Scope, typed: str) -> Selection:
    """The caller's own files come first, but the question may be about anyone's, or one that only the index has."""

    def tables() -> Iterator[pa.Table]:
        columns = ["account", "user", "uri"]
        yield pa.concat_tables(world.table(record.table).select(columns) for record in (File, Directory))
        yield from (world.table(record.table).select(columns) for record in (IndexRecord, MemoryChange))
        yield world.index.records.select(columns)

    for wider in (scope, Scope(scope.account), Scope()):
        with suppress(CannotAnswer):
            return resolve(world, wider, typed, tables)
    return resolve(world, scope, typed, tables)


def ask_about(world: World, scope: Scope, selection: Selection | None, usual: Ask | None) -> Ask:
    """A file asks for more like itself, and a conversation for what its prompt would recall. Settings carry over."""
    caller = callers(world, scope, selection)[0]
    if usual is None or (usual.caller.account, usual.caller.user) != (caller.account, caller.user):
        usual = Ask(caller)
    ask = replace(reworded(usual, ""), caller=replace(usual.caller, peer=caller.peer), ledger=None, messages_later=0)
    if selection is None:
        return ask
    if not selection.is_conversation:
        return replace(ask, like=selection.uri)
    session = selection.place.root_uri
    named: Json = {"id": selection.message_id} if selection.message_id else {"role": "user"}
    said = _latest(world.select(Message, account=selection.account, session_uri=session, **named), 1)
    cooled = {"session_id": uris.name(session), "dedup_turns": ask.request.dedup_turns or PLUGIN_DEDUP_TURNS}
    ask = replace(ask, request=ask.request.amended(cooled))
    return reworded(ask, " ".join(said[0].text[:_LONGEST_PROMPT].split()) if said else "")


def recent_prompts(world: World, caller: Caller, count: int = 50) -> list[Message]:
    return _latest(world.select(Message, account=caller.account, user=caller.user, role="user"), count)


def reworded(ask: Ask, query: str) -> Ask:
    """Vectors and replies belong to the words that they were made from."""
    request = ask.request.amended({"query": query})
    return replace(ask, request=request, vectors=(), embedded_by=None, like=None, planned=(), reply=None)


def as_consumer(ask: Ask, consumer: Consumer) -> Ask:
    """The same question with that consumer's own settings."""
    kept = {"query": ask.request.query, "session_id": ask.request.session_id}
    return replace(ask, consumer=consumer, request=Request.parse(kept | (plugin_body() if consumer in PLUGINS else {})))


def with_budget(ask: Ask, changed: Callable[[int], int]) -> Ask:
    """Within what the server takes. The bot counts characters, and find has only a limit."""
    if ask.consumer == "bot":
        return replace(ask, bot=replace(ask.bot, max_chars=max(1, changed(ask.bot.max_chars))))
    if ask.consumer == "find":
        limit = changed(ask.request.width * BUDGET_STEP) // BUDGET_STEP
        return replace(ask, request=ask.request.amended({"limit": max(1, limit), "node_limit": None}))
    budget = min(MOST_TOKENS, max(LEAST_TOKENS, changed(ask.request.max_tokens)))
    return replace(ask, request=ask.request.amended({"max_tokens": budget}))


def embedding_endpoint(world: World) -> Endpoint:
    from ovtui.sources.embedding import own_endpoint  # slow to import, and rarely wanted

    if (collection := world.index.facts.collection) is None or vectors_of(world.index) is None:
        raise CannotAnswer("This source has no vectors to compare an embedding with")
    return own_endpoint(collection)


def embedded(ask: Ask, endpoint: Endpoint) -> Ask:
    """Sends the ask's queries, and nothing else, to the endpoint."""
    if not all(planned.query.strip() for planned in ask.queries):
        raise CannotAnswer("There is no question to embed")
    vectors = tuple(endpoint.embed(planned.query) for planned in ask.queries)
    return replace(ask, vectors=vectors, embedded_by=endpoint.host, like=None)


@remembered
def _active_users(world: World) -> list[Caller]:
    """Those with the most memories and sessions first. The server makes a user of its own that has none."""
    owned = pa.concat_tables(world.table(record.table).select(["account", "user"]) for record in (Memory, Session))
    counts = owned.drop_null().group_by(["account", "user"]).aggregate([([], "count_all")])
    ranked = counts.sort_by([("count_all", "descending"), ("account", "ascending"), ("user", "ascending")])
    return list(map(Caller, ranked["account"].to_pylist(), ranked["user"].to_pylist()))


def _latest(messages: pa.Table, count: int) -> list[Message]:
    spoken = messages.filter(pc.not_equal(messages["text"], ""))
    if not spoken.num_rows:
        return []
    order = [("created_at", "descending"), ("line", "descending")]
    return to_rows(Message, spoken.take(pc.select_k_unstable(spoken, count, order)))
