"""From what was typed or selected to what the server would be asked to delete."""

from contextlib import suppress

import pyarrow.compute as pc
from msgspec import Struct
from msgspec.structs import replace

from ovtui.catalog.world import World
from ovtui.errors import CannotAnswer
from ovtui.formats import uris
from ovtui.formats.layout import DEFAULT_ACCOUNT
from ovtui.formats.records import Directory, Memory, Session
from ovtui.questions.selection import owners, resolve
from ovtui.questions.whatif.outcome import outcome
from ovtui.questions.whatif.request import Request
from ovtui.rules.withdrawal.deletion import Route
from ovtui.scope import Scope
from ovtui.selection import Selection

_PACKAGE = r"^viking://(?:agent/|user/[^/]+/(?:peers/[^/]+/)?)?(?:resources|skills)/[^/]+$"
_SUGGESTED = 300  # of each kind


class Choices(Struct, frozen=True):
    """What the explorer's user has chosen beside the selection. With no `route`, each target takes its usual one."""

    marked: tuple[Selection, ...] = ()
    text: str | None = None
    route: Route | None = None
    beside: Route | None = None
    replacement: str | None = None
    recall: str | None = None
    context: Selection | None = None
    is_plan: bool = False

    def toggled(self, selection: Selection) -> "Choices":
        target = _deletable(selection)
        others = tuple(one for one in self.marked if one != target)
        return replace(self, marked=others if target in self.marked else (*others, target))


def request_about(world: World, scope: Scope, subject: Selection | None, choices: Choices) -> Request:
    """A directory is taken whole."""
    chosen = dict.fromkeys([*([_deletable(subject)] if subject else []), *choices.marked])
    sessions = tuple(one for one in chosen if one.kind == "session" and choices.route is None)
    targets = tuple(one for one in chosen if one not in sessions)
    return Request(
        targets=targets,
        sessions=sessions,
        text=choices.text,
        route=choices.route or "rm",
        recursive=bool(world.select(Directory, uri=[one.uri for one in targets]).num_rows),
        replacement=choices.replacement if choices.route == "updater" else None,
        actor=scope,
        recall=choices.recall,
        context=choices.context,
    )


def suggestions(world: World, scope: Scope) -> list[Selection]:
    """Users, peers, resources and skills, and then some of the sessions and memories."""
    tops = world.select(Directory, scope, area=("resources", "skills"))
    tops = tops.filter(pc.match_substring_regex(tops["uri"], _PACKAGE))
    found = [
        Selection(owner.account, f"{uris.ROOT}user/{owner.user}" + (f"/peers/{owner.peer}" if owner.peer else ""))
        for owner in owners(world)
        if owner.account and owner.user and scope.covers(owner.account, owner.user)
    ]
    for table in (tops, world.select(Session, scope), world.select(Memory, scope)):
        first = table.select(["account", "uri"]).sort_by([("account", "ascending"), ("uri", "ascending")])[:_SUGGESTED]
        found += map(Selection, first["account"].to_pylist(), first["uri"].to_pylist())
    return found


def find_target(world: World, request: Request, typed: str) -> Selection:
    """Another user's file counts, so that the refusal can be told. So does a missing one whose deletion has effects."""
    try:
        return resolve(world, request.actor, typed)
    except CannotAnswer:
        if request.actor.user:
            with suppress(CannotAnswer):
                return resolve(world, Scope(request.actor.account), typed)
        if missing := _missing(world, request, typed):
            return missing
        raise


def _deletable(selection: Selection) -> Selection:
    """The server cannot delete one message, only its session."""
    return Selection(selection.account, selection.uri)


def _missing(world: World, request: Request, typed: str) -> Selection | None:
    segments = typed.removeprefix(uris.ROOT).split("/")
    if not typed.startswith(uris.ROOT) or "\0" in typed or {".", ".."} & set(segments):
        return None
    target = Selection(request.actor.account or DEFAULT_ACCOUNT, uris.trimmed(typed))
    found = outcome(world, replace(request, targets=(target,)))
    return target if not found.removed and (found.rewritten or found.unindexed or found.stopped) else None
