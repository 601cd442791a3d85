"""What did this say before, and who changed it?"""

from ovtui.catalog.history.timelines import timelines
from ovtui.catalog.world import World, remembered
from ovtui.rules.history.model import Timeline
from ovtui.selection import Selection


@remembered
def timeline(world: World, selection: Selection) -> Timeline:
    """A memory's revisions, oldest first. There are none if nothing remains of it, or it is not a memory."""
    key = selection.account, selection.uri
    return timelines(world, [key])[key]
