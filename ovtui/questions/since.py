"""What has changed between a time that was typed and the moment that a world shows."""

from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.questions.comparing import Difference, diff_times
from ovtui.questions.past import moment_of
from ovtui.scope import Scope
from ovtui.selection import Selection


def changes_since(world: World, scope: Scope, directory: Selection | None, typed: str) -> list[Difference]:
    present, until = world.present or world, world.now if world.present else None
    scope = Scope(directory.account, scope.user, scope.peer) if directory else scope
    return diff_times(present, scope, directory.uri if directory else uris.ROOT, moment_of(present, typed), until)
