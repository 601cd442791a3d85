"""What `recall` and `find` share: their options, and making an ask of them."""

from __future__ import annotations

from codecs import BOM_UTF8
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, BinaryIO

import click
import msgspec
from msgspec.structs import replace

from ovtui.cli.call import Call, Decorator
from ovtui.cli.release import server_option
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats.uris import ROOT
from ovtui.formats.values import Json, load_object
from ovtui.render.recall.options import OPTIONS, Option, field_value, planned_query
from ovtui.rules.recall.asking import Ask, Consumer, Vector
from ovtui.rules.recall.plugins import PLUGINS, plugin_body
from ovtui.rules.recall.request import Request
from ovtui.rules.times import parse_time
from ovtui.scope import Scope

if TYPE_CHECKING:
    from ovtui.questions.recall.answer import Recall
    from ovtui.selection import Selection

FILE = click.File("rb")


def asking_options(fields: Mapping[str, Option]) -> Decorator:
    option = click.option
    options: list[Decorator] = [
        click.argument("query", nargs=-1),
        option("--why", metavar="URI", help="Give the verdict on this file, and the change that would serve it."),
        option("--vector", type=FILE, multiple=True, help="The query's embedding, a JSON list. One for each query."),
        option("--like", metavar="URI", help="Use this file's stored vector as the query."),
        option("--embed", is_flag=True, help="Send the query to the embedding endpoint in your own ov.conf."),
        option("--planned", metavar="[TYPE:]QUERY", multiple=True, help="A query of the planner's. Repeatable."),
        option("--request", type=FILE, help="The server's JSON request body. Options overrule its fields."),
        option("--role", type=click.Choice(["user", "admin", "root"]), default="user", help="The caller's role."),
        option("--group", metavar="NAME", multiple=True, help="A group of the caller's, for access lists. Repeatable."),
        option("--no-acl", is_flag=True, help="Ignore access lists, as an account does that has them off."),
        option("--now", metavar="TIME", help="The time of the request, for decay and ages. Default: now."),
        server_option,
        options_of(fields),
    ]
    return _together(options)


def options_of(fields: Mapping[str, Option]) -> Decorator:
    return _together(
        [
            click.option(
                f"--{flag}", name, metavar=metavar or None, is_flag=not metavar, multiple=bool(metavar), help=help
            )
            for name, (flag, metavar, help) in fields.items()
        ]
    )


def _together(options: list[Decorator]) -> Decorator:
    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        for add in reversed(options):
            function = add(function)
        return function

    return decorate


def ask_of(call: Call, consumer: Consumer, given: Json) -> tuple[Ask, Selection | None]:
    """The ask, and the file that a verdict is wanted on."""
    from ovtui.questions.recall.asking import resolve_subject, sole_caller

    if sum(map(bool, (given["vector"], given["like"], given["embed"]))) > 1:
        raise CannotAnswer("Use only one of --vector, --like and --embed")
    request, world, scope = _request(call, consumer, given), call.world, call.scope
    like = None if given["like"] is None else resolve_subject(world, scope, given["like"])
    near = Scope(like.account, like.place.user) if like and not scope.user else scope
    subject = None if given["why"] is None else resolve_subject(world, near, given["why"])
    session = call.resolve_session(request.session_id) if request.session_id and not scope.user else None
    caller = sole_caller(world, scope, session or like or subject)
    if like and like.account != caller.account:
        raise CannotAnswer(f"{like.uri} is in the account {like.account}, not in {caller.account}")
    ask = Ask(
        replace(caller, role=given["role"], groups=given["group"], ignores_acl=given["no_acl"]),
        request,
        consumer,
        vectors=tuple(map(_vector, given["vector"])),
        like=like.uri if like else None,
        planned=tuple(planned_query(_decoded(typed)) for typed in given["planned"]),
        release=given["server"],
        now=None if given["now"] is None else parse_time(given["now"], world.now),
    )
    return _embedded(call, ask) if given["embed"] else ask, subject


def answered(call: Call, ask: Ask, subject: Selection | None) -> Recall:
    from ovtui.questions.recall.answer import recall, why

    answer = recall(call.world, ask)
    for note in answer.notes:
        call.note(note)
    return replace(answer, why=why(call.world, ask, subject)) if subject else answer


def _request(call: Call, consumer: Consumer, given: Json) -> Request:
    try:
        body = load_object(given["request"].read()) if given["request"] else {}
    except Unreadable as error:
        raise CannotAnswer(f"--request: {error}") from None
    for name in OPTIONS:
        if typed := given.get(name):
            if name in ("exclude_uris", "target_uri"):
                typed = [uri if uri.startswith(ROOT) else call.resolve(uri).uri for uri in typed]
            body[name] = True if typed is True else field_value(name, typed)
    if given["query"]:
        body["query"] = _decoded(" ".join(given["query"]))
    if consumer in PLUGINS:  # a plugin turns its limit into quotas
        limit = Request.parse({"limit": body.pop("limit", None)}).limit
        body = plugin_body(limit) | body
    return Request.parse(body)


def _decoded(typed: str) -> str:
    """Bytes that are not UTF-8 reach Python as surrogates, which no JSON can hold."""
    return typed.encode(errors="replace").decode()


def _vector(file: BinaryIO) -> Vector:
    try:
        return msgspec.json.decode(file.read().removeprefix(BOM_UTF8), type=Vector)
    except msgspec.DecodeError as error:
        raise CannotAnswer(f"--vector must be a JSON list of numbers: {error}") from None


def _embedded(call: Call, ask: Ask) -> Ask:
    from ovtui.questions.recall.asking import embedded, embedding_endpoint

    endpoint = embedding_endpoint(call.world)
    call.note(f"Sending the query to {endpoint.host}, for the model {endpoint.model}.")
    return embedded(ask, endpoint)
