"""Whatever is selected, to be read beside a list."""

from collections.abc import Sequence

from ovtui.catalog.world import World
from ovtui.questions.deleted import is_deleted
from ovtui.questions.history import timeline
from ovtui.questions.reading import read, read_raw
from ovtui.questions.search import surroundings
from ovtui.render.history import last_text_lines
from ovtui.render.lines import Line
from ovtui.render.memories import marked, raw_lines, reading_lines, said_lines
from ovtui.selection import Selection


def preview_lines(
    world: World, selected: Selection, pattern: str | None, *, is_raw: bool
) -> tuple[Sequence[Line], int]:
    """With the position of the message, or of the pattern's first match."""
    if selected.message_id:
        return marked(said_lines(surroundings(world, selected)), pattern, selected)
    if is_deleted(world, selected):
        return marked(last_text_lines(timeline(world, selected)), pattern)
    reading = read(world, selected)
    if is_raw and reading.kind != "directory":
        return marked(raw_lines(selected.uri, read_raw(world, selected)), pattern)
    return marked(reading_lines(reading), pattern)
