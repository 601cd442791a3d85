"""Driving the explorer with keys, and reading its screen."""

import asyncio
from contextlib import asynccontextmanager

from rich.cells import cell_len

from ovtui.config import Config
from ovtui.render.lines import Destination
from ovtui.scope import Scope
from ovtui.sources.opening import open_source
from ovtui.tui.app import Explorer
from tests.support import SAMPLE


class Driver:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def footer(self):
        return self.screen.splitlines()[-1]

    async def go(self, pane, selection=None):
        self.app.go(Destination(pane, selection))
        await self.idle()

    async def click(self, text, *, below="", times=1):
        """On the first place that shows it, or the first under the row that shows `below`."""
        rows = self.screen.splitlines()
        start = next(y + 1 for y, row in enumerate(rows) if below in row) if below else 0
        y = next(y for y in range(start, len(rows)) if text in rows[y])
        await self.pilot.click(offset=(cell_len(rows[y].partition(text)[0]), y), times=times)
        await self.idle()

    async def idle(self):
        """Until every answer has arrived and been drawn."""
        async with asyncio.timeout(120):
            calm, sizes = 0, []
            while calm < 2:
                await self.pilot.pause(0.005)
                is_busy = (
                    not self.app.is_open
                    or self.app.jobs.is_busy()
                    or self.app.keyboard.is_holding
                    or self.app.is_behind
                )
                is_laying_out = self.app.screen._layout_required or self.app.screen._callbacks
                widgets, before = self.app.screen.query("*"), sizes
                sizes = [widget.size for widget in widgets]
                is_resizing = sizes != before or any(w._layout_required or w.message_queue_size for w in widgets)
                calm = 0 if is_busy or is_laying_out or is_resizing else calm + 1
        if self.app.faults:
            raise self.app.faults[0]

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.idle()

    async def type(self, text):
        await self.pilot.press(*("space" if char == " " else char for char in text))
        await self.idle()

    async def sees(self, text):
        """For what arrives by itself."""
        try:
            async with asyncio.timeout(30):
                while text not in self.screen:
                    await self.pilot.pause(0.02)
        except TimeoutError:
            raise AssertionError(f"never saw {text!r} on:\n{self.screen}") from None


@asynccontextmanager
async def exploring(pane="overview", selection=None, *, workspace=SAMPLE, size=(160, 50), config=None, view=None):
    app = Explorer(open_source(str(workspace)), Scope(), config or Config(), Destination(pane, selection, view))
    async with app.run_test(size=size, notifications=True) as pilot:
        driver = Driver(pilot)
        await driver.idle()
        yield driver
