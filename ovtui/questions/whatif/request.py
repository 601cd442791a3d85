"""What is to be deleted, by which route and by whom."""

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.where import Containing, where
from ovtui.catalog.world import World, remembered
from ovtui.errors import CannotAnswer
from ovtui.formats.records import Directory, Memory
from ovtui.questions.search import LONGEST_PHRASE
from ovtui.rules.release import Release
from ovtui.rules.withdrawal.deletion import Deletion, Role, Route, needs_root
from ovtui.scope import Scope
from ovtui.selection import Selection

_DEFAULT_USER = "default"


class Request(Struct, frozen=True):
    """`targets` go by `route`, and `sessions` by session delete. With `text`, that is what is looked for afterwards.

    What `actor` and `role` leave open is chosen so that the server would accept the deletion.
    """

    targets: tuple[Selection, ...] = ()
    sessions: tuple[Selection, ...] = ()
    text: str | None = None
    route: Route = "rm"
    recursive: bool = False
    replacement: str | None = None
    actor: Scope = Scope()
    role: Role | None = None
    server: Release | None = None
    is_masked: bool = False
    recall: str | None = None  # a query to run before and after
    context: Selection | None = None  # a session whose context to build before and after


def deletions_of(world: World, request: Request) -> tuple[Deletion, ...]:
    _check(request)
    routes: dict[Selection, Route] = dict.fromkeys(request.targets, request.route)
    routes.update((session, "session") for session in request.sessions)
    actor = request.actor
    return tuple(
        Deletion(
            account=target.account,
            uri=target.uri,
            user=actor.user or likely_user(world, target),
            peer=actor.peer,
            role=request.role or ("root" if needs_root(target.uri) and not actor.user else "user"),
            route=route,
            recursive=request.recursive,
            replacement=request.replacement,
        )
        for target, route in routes.items()
    )


@remembered
def likely_user(world: World, target: Selection) -> str:
    """Its owner. For what is shared, whoever has the most memories that name it, since only theirs are cleaned."""
    if owner := target.place.user:
        return owner
    memories, uri = world.select(Memory, account=target.account), Containing(target.uri)
    naming = pa.concat_tables([where(memories, body=uri), where(memories, fields=uri)])
    for table in (naming, memories, world.select(Directory, account=target.account)):
        if counts := pc.value_counts(table["user"].drop_null()).to_pylist():
            return str(min(counts, key=lambda one: (-one["counts"], one["values"]))["values"])
    return _DEFAULT_USER


def _check(request: Request) -> None:
    targets = request.targets + request.sessions
    if not targets and request.text is None:
        raise CannotAnswer("Name what to delete: a URI, --session ID or --text TEXT")
    if request.text is not None and not request.text.strip():
        raise CannotAnswer("The text to look for is empty")
    if len(request.text or "") > LONGEST_PHRASE:
        raise CannotAnswer(f"The text can have at most {LONGEST_PHRASE:,} characters. Look for a part of it")
    if len({target.account for target in targets}) > 1:
        raise CannotAnswer("The targets are in several accounts. Ask about one account at a time")
    if request.replacement and request.route != "updater":
        raise CannotAnswer("Only the updater deletes with a replacement: add --route updater")
