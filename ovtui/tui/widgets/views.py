"""The list and the document that every pane is made of. Both lay out only the lines that are on screen."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence

from rich.text import Text
from textual import events
from textual.content import Content
from textual.strip import Strip

from ovtui.render import layout
from ovtui.render.lines import Lazy, Line, muted, text
from ovtui.render.safety import one_line
from ovtui.tui.actions import action
from ovtui.tui.widgets.painting import ExplorerWidget

Position = tuple[int, int]  # a line, and one of its rows

_READING = muted("Reading…")
_PAN = 20  # characters
_NEARBY = 500  # how far a refresh looks for the cursor's item, among lines that are made on demand


class LinesView(ExplorerWidget, can_focus=True):
    """Lines with a cursor. `on_move` hears where it comes to rest, and `on_enter` replaces following the target.
    `on_header` hears how many cells from its start the header was clicked."""

    group = "view"
    wraps = False
    ALLOW_MAXIMIZE = True

    DEFAULT_CSS = """
    LinesView {
        width: 1fr; height: 1fr;
        border: round $frame; border-title-color: $foreground; border-subtitle-color: $foreground 60%;
        &:focus { border: round $accent; border-title-color: $accent; border-title-style: bold; }
    }
    """

    def __init__(
        self,
        title: str = "",
        *,
        on_move: Callable[[Line], object] | None = None,
        on_enter: Callable[[Line], object] | None = None,
        on_header: Callable[[int], object] | None = None,
        id: str | None = None,
    ) -> None:
        super().__init__(id=id)
        self.lines: Sequence[Line] = ()
        self.header: Line | None = None
        self.index = 0
        self._moved, self._entered, self._header_clicked = on_move, on_enter, on_header
        self._top: Position = 0, 0
        self._offset = 0
        self._placeholder = _READING
        self._rows: dict[int, list[Text]] = {}
        self._strips: dict[tuple[Position, str], Strip] = {}
        self._screen: list[Position] | None = None
        self.set_title(title)

    @property
    def current(self) -> Line | None:
        return self.lines[self.index] if self.lines else None

    @property
    def is_unused(self) -> bool:
        return self._placeholder is _READING

    def set_title(self, title: str) -> None:
        self.border_title = Content(one_line(title))

    def show(
        self,
        lines: Sequence[Line],
        title: str | None = None,
        *,
        cursor: int | None = None,
        keep: bool = False,
        header: Line | None = None,
        empty: str = "Nothing here.",
    ) -> None:
        """Replace the lines. The cursor goes to `cursor`; else with `keep` it stays on its item, at the same height."""
        keep = keep or self.explorer.is_refreshing
        previous, identity = self.index, self.current.identity if keep and self.current else None
        self.lines, self.header, self._placeholder = lines, header, muted(empty)
        if title is not None:
            self.set_title(title)
        if keep:
            found = None if identity is None else self.find(identity)
            self.index = self._clamped(previous if found is None else found)
            self._top = self._clamped(self._top[0] + self.index - previous), self._top[1]
        else:
            self.index, self._top, self._offset = 0, (0, 0), 0
        self.repaint()
        if cursor is not None and not (self.explorer.is_refreshing and identity is not None):
            self.index = self._clamped(cursor)
            if self.lines and not self._is_in_sight(self.index):
                self._top = self._back((self.index, 0), self._height // 3)
        self._settle()

    def say(self, message: str, title: str | None = None) -> None:
        """Show why there is nothing to show."""
        self.show((), title, empty=message)

    def clear(self, message: str, title: str | None = None) -> None:
        """The same, and drop any answer that is on its way here."""
        self.explorer.jobs.drop(self)
        self.say(message, title)

    def mark_if_waiting(self) -> None:
        """Until the answer comes, what is on show is the one before."""
        if self.is_attached and self.explorer.jobs.is_unanswered(self):
            self.border_subtitle = Content("working…")

    def find(self, identity: Hashable) -> int | None:
        if isinstance(self.lines, Lazy) and self.lines.find:
            return self.lines.find(identity)
        reach = _NEARBY if isinstance(self.lines, Lazy) else len(self.lines) + self.index
        nearest_first = (self.index + sign * step for step in range(reach) for sign in (1, -1))
        return next((i for i in nearest_first if 0 <= i < len(self.lines) and self.lines[i].identity == identity), None)

    def move_to(self, index: int) -> None:
        if (index := self._clamped(index)) != self.index:
            self.index = index
            self._settle()

    def repaint(self) -> None:
        self._rows.clear()
        self._strips.clear()
        self._set_top(self._top)

    @action("down j")
    def down(self) -> None:
        """Move down."""
        screen = self._positions()
        if screen and screen[-1][0] == self.index and screen[-1][1] < len(self._rows_of(self.index)) - 1:
            self._set_top(screen[min(3, len(screen) - 1)])  # through a line that is taller than the screen
        else:
            self.move_to(self.index + 1)

    @action("up k")
    def up(self) -> None:
        """Move up."""
        if self._top[0] == self.index and self._top[1]:
            self._set_top(self._back(self._top, 3))
        else:
            self.move_to(self.index - 1)

    @action("pagedown ctrl+d")
    def page_down(self) -> None:
        """Move down a page."""
        screen = self._positions()
        if len(screen) < self._height or not self._scroll(self._height - 1):
            self.move_to(len(self.lines))

    @action("pageup ctrl+u")
    def page_up(self) -> None:
        """Move up a page."""
        if not self._scroll(1 - self._height):
            self.move_to(0)

    @action("home g")
    def first(self) -> None:
        """Go to the top."""
        self.move_to(0)

    @action("end G")
    def last(self) -> None:
        """Go to the end."""
        self.move_to(len(self.lines))

    @action("shift+right")
    def pan_right(self) -> None:
        """Scroll a wide list to the right."""
        shown = [self.lines[index] for index, _ in self._positions()]
        if any(layout.is_cut(one, self.size.width - 2, self._offset) for one in (self.header, *shown) if one):
            self._offset += _PAN
            self.repaint()

    @action("shift+left")
    def pan_left(self) -> None:
        """Scroll a wide list to the left."""
        self._offset = max(0, self._offset - _PAN)
        self.repaint()

    @action("enter")
    def enter(self) -> None:
        """Open or follow what is under the cursor."""
        if (line := self.current) is not None:
            (self._entered or self.explorer.follow_line)(line)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        screen = self._positions()
        if offset and offset.y == 0 and self.header is not None and self._header_clicked:
            self._header_clicked(offset.x - 1 + self._offset)
        elif offset and 0 <= (y := offset.y - (self.header is not None)) < len(screen):
            self.move_to(screen[y][0])
            if event.chain == 2:
                self.enter()

    def on_mouse_scroll_down(self) -> None:
        self._scroll(3)

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-3)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips.clear()

    def on_resize(self) -> None:
        self.repaint()
        self._reveal()
        self._show_position()

    def render_line(self, y: int) -> Strip:
        width, paint = self.size.width, self.explorer.painter.strip
        if self.header is not None:
            if y == 0:
                return paint(text(" ", layout.row(self.header, width - 1, self._offset)), width, self.rich_style)
            y -= 1
        if not self.lines:
            rows = layout.rows(self._placeholder, width - 2)
            return paint(text(" ", rows[y] if y < len(rows) else ""), width, self.rich_style)
        screen = self._positions()
        return self._strip(screen[y]) if y < len(screen) else Strip.blank(width, self.rich_style)

    def _strip(self, position: Position) -> Strip:
        index, row = position
        is_cursor = index == self.index and (self.has_focus or not self.wraps)
        role = ("cursor" if self.has_focus else "cursor_blurred") if is_cursor else ""
        if (position, role) not in self._strips:
            painter = self.explorer.painter
            # The cursor has a mark as well as a colour, and so has what changed a moment ago.
            is_changed = not self.wraps and self.explorer.live.is_changed(self.lines[index].selection)
            mark = ("◉" if role else "●", "changed") if is_changed else ("▌", "info") if role else " "
            base = self.rich_style + painter.roles.get(role)
            self._strips[position, role] = painter.strip(text(mark, self._rows_of(index)[row]), self.size.width, base)
        return self._strips[position, role]

    @property
    def _height(self) -> int:
        return max(1, self.size.height - (self.header is not None)) if self.size.height else 20

    def _is_in_sight(self, index: int) -> bool:
        """The last row does not count, as it shows nothing of what follows."""
        return self._top[0] <= index < self._positions()[-1][0]

    def _clamped(self, index: int) -> int:
        return max(0, min(index, len(self.lines) - 1))

    def _rows_of(self, index: int) -> list[Text]:
        if index not in self._rows:
            if len(self._rows) > 2000:
                self._rows.clear()
                self._strips.clear()
            line, width = self.lines[index], max(8, (self.size.width or 80) - 2)
            self._rows[index] = layout.rows(line, width) if self.wraps else [layout.row(line, width, self._offset)]
        return self._rows[index]

    def _from(self, start: Position, count: int) -> Iterator[Position]:
        for index in range(start[0], len(self.lines)):
            for row in range(start[1] if index == start[0] else 0, len(self._rows_of(index)) if self.wraps else 1):
                if (count := count - 1) < 0:
                    return
                yield index, row

    def _back(self, start: Position, count: int) -> Position:
        index, row = start[0], start[1] - count
        while row < 0 and index > 0:
            index -= 1
            row += len(self._rows_of(index)) if self.wraps else 1
        return index, max(0, row)

    def _positions(self) -> list[Position]:
        if self._screen is None:
            self._screen = list(self._from(self._top, self._height))
        return self._screen

    def _set_top(self, top: Position) -> None:
        """Never past the end: a screen that can be full is full."""
        self._top, self._screen = top, None
        if self.lines and (missing := self._height - len(self._positions())) > 0:
            self._top, self._screen = self._back((top[0], min(top[1], len(self._rows_of(top[0])))), missing), None
        self.refresh()

    def _scroll(self, rows: int) -> bool:
        """Scroll, taking the cursor along. False at an end."""
        before = self._top
        if self.lines:
            self._set_top(self._back(before, -rows) if rows < 0 else [before, *self._from(before, rows + 1)][-1])
            screen = self._positions()
            moved = max(screen[0][0], min(self.index + self._top[0] - before[0], screen[-1][0]))
            if moved != self.index:
                self.index = moved
                self._announce()
        return self._top != before

    def _settle(self) -> None:
        self._reveal()
        self._announce()

    def _reveal(self) -> None:
        if self.lines and self.index < self._top[0]:
            self._set_top((self.index, 0))
        elif self.lines and self._positions()[-1] < (end := (self.index, len(self._rows_of(self.index)) - 1)):
            self._set_top(max(self._top, min((self.index, 0), self._back(end, self._height - 1))))
        self.refresh()

    def _show_position(self) -> None:
        is_long = self._top != (0, 0) or len(list(self._from(self._top, self._height + 1))) > self._height
        self.border_subtitle = Content(f"{self.index + 1:,}/{len(self.lines):,}") if is_long else None

    def _announce(self) -> None:
        self.explorer.show_keys()
        self._show_position()
        if self._moved and (line := self.current) is not None:
            self._moved(line)


class ListView(LinesView):
    """One row to a line."""


class DocumentView(LinesView):
    """Wraps its lines, and shows its cursor only when it has the focus."""

    wraps = True
