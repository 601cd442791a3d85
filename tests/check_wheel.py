"""Run by the Python of an environment that has the wheel installed: is it whole, and does the demo start?"""

import asyncio
import filecmp
import sys
from pathlib import Path

from ovtui.assets import asset
from ovtui.config import Config
from ovtui.scope import Scope
from ovtui.sources.opening import open_source
from ovtui.tui.app import Explorer

CHECKOUT = Path(__file__).resolve().parents[1]


async def start_the_demo():
    app = Explorer(open_source(str(asset("sample_data"))), Scope(), Config())
    async with app.run_test() as pilot, asyncio.timeout(60):
        while not app.is_open or app.jobs.is_busy():
            await pilot.pause(0.05)
        assert not app.faults, app.faults
        assert app.world.table("index_records").num_rows and not app.world.table("problems").num_rows


for name in ("queries", "themes", "thesaurus", "sample_data"):
    assert asset(name).is_relative_to(sys.prefix), f"{name} is not in the wheel"
    for path in (CHECKOUT / name).rglob("*"):
        assert path.is_dir() or filecmp.cmp(path, asset(name) / path.relative_to(CHECKOUT / name), shallow=False), path
asyncio.run(start_the_demo())
print("The wheel is whole, and the demo starts.")
