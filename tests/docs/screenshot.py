"""Writes the README's picture from the running explorer: `python -m tests.docs.screenshot`."""

import asyncio
import os
import re
from dataclasses import replace

from ovtui.selection import Selection
from tests.docs.reference import DOCS
from tests.support import MIRA
from tests.tui.driving import exploring


async def main():
    memory = Selection("default", f"{MIRA}/memories/entities/project/tidewatch.md")
    async with exploring("blame", memory, size=(120, 30)) as driver:
        driver.app.source = replace(driver.app.source, label="sample_data")
        await driver.sees("live")
        driver.app.show_status()
        await driver.press(*"jjjjjjjj")
        picture = driver.app.export_screenshot(title="ovtui demo")
    # Without its web fonts, the picture asks no host for anything.
    picture = picture.replace("<text ", '<text xml:space="preserve" ')
    (DOCS / "screenshot.svg").write_text(re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL), encoding="utf-8")


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    asyncio.run(main())
