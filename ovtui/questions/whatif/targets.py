"""From what was typed or selected to what the server would be asked to delete."""

from contextlib import suppress

from msgspec.structs import replace

from ovtui.catalog.world import World
from ovtui.errors import CannotAnswer
from ovtui.formats import uris
from ovtui.formats.layout import DEFAULT_ACCOUNT
from ovtui.questions.selection import resolve
from ovtui.questions.whatif.outcome import outcome
from ovtui.questions.whatif.request import Request
from ovtui.scope import Scope
from ovtui.selection import Selection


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


def _missing(world: World, request: Request, typed: str) -> Selection | None:
    segments = typed.removeprefix(uris.ROOT).split("/")
    if not typed.startswith(uris.ROOT) or "\0" in typed or {".", ".."} & set(segments):
        return None
    target = Selection(request.actor.account or DEFAULT_ACCOUNT, uris.trimmed(typed))
    found = outcome(world, replace(request, targets=(target,)))
    return target if not found.removed and (found.rewritten or found.unindexed or found.stopped) else None
