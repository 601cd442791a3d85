"""The text of whatever a list's cursor is on."""

from ovtui.render.preview import preview_lines
from ovtui.render.words import short
from ovtui.selection import Selection
from ovtui.tui.widgets.views import DocumentView


class Preview(DocumentView):
    def read(self, selected: Selection | None, pattern: str | None = None, *, is_raw: bool = False) -> None:
        if selected is None:
            self.clear("The text of what you select appears here.", "Text")
            return
        world = self.explorer.world
        self.set_title(short(selected.uri) + (" · raw" if is_raw else ""))
        self.explorer.work(
            self,
            lambda: [preview_lines(world, selected, pattern, is_raw=is_raw)],
            lambda answer: self.show(answer[0], cursor=answer[1] or None),
            self.say,
        )
