"""The footer, the tabs, the mouse, and keys in any order."""

import random
import shlex

from ovtui.selection import Selection
from ovtui.tui.panes import TABS, UNDER_TABS
from tests.support import EDITOR, MIRA, ovtui
from tests.tui.driving import exploring

SELECTED = Selection("default", EDITOR)
STORM = Selection("default", f"{MIRA}/sessions/storm-incident")


async def test_the_footer_offers_only_what_works_where_the_focus_is():
    async with exploring("memories", SELECTED, size=(80, 24)) as driver:
        assert "enter read" in driver.footer
        assert "b blame" in driver.footer
        await driver.press("slash")
        assert "esc stop typing" in driver.footer
        assert "blame" not in driver.footer
        await driver.press("escape", "b")
        assert "enter message  [ ] revision" in driver.footer
        assert "b blame" not in driver.footer
        await driver.press("o")
        assert "enter choose" in driver.footer
        await driver.press("escape")
        assert "[ ] revision" in driver.footer


async def test_a_panes_own_key_leads_back_to_its_list():
    async with exploring("sessions", STORM) as driver:
        await driver.press("5")
        assert "Sessions · 13" in driver.screen
        await driver.press("slash")
        await driver.type("magit")
        await driver.press("enter", "2")
        assert "Index record" in driver.screen
        assert driver.app.selection == SELECTED


async def test_the_mouse_switches_sorts_and_opens():
    async with exploring("sql", view="SELECT range AS up, -range AS down FROM range(3)") as driver:
        await driver.click("down", below="rows in")
        assert "by down ↑" in driver.screen
        assert driver.app.focused.current.text.plain.split() == ["2", "-2"]
        await driver.click("Sessions")
        await driver.click("messages", below="Sessions · ")
        assert "by size" in driver.screen
        await driver.click("storm-incident", times=2)
        assert "Everything said" in driver.screen


async def test_the_zoom_goes_with_the_focus():
    async with exploring("memories", SELECTED) as driver:
        await driver.press("z", "enter")
        assert "Edits code in Emacs" in driver.screen
        assert "Files ·" not in driver.screen


async def test_raw_leaves_a_directory_readable():
    async with exploring("memories", Selection("default", f"{MIRA}/memories/preferences/mira")) as driver:
        await driver.press("R")
        assert "is not a file" not in driver.screen
        assert "deploys" in driver.screen


async def test_no_key_of_any_pane_has_a_fault():
    """Each pane's own keys, shuffled, on a selection chosen at random. The driver raises any fault."""
    rng = random.Random(1)
    selections = [None, SELECTED, STORM, Selection("default", "viking://resources/gauge-api")]
    async with exploring(size=(80, 24)) as driver:
        for pane in (*TABS, *UNDER_TABS):
            await driver.go(pane, rng.choice(selections))
            own = [found.action for found in driver.app.bound() if found.action.group == pane]
            for action in rng.sample(own, len(own)):
                if action.id != "recall.embed":  # which reads the user's own ov.conf
                    await driver.press(action.keys[0])
                if "esc " in driver.footer[-20:]:
                    await driver.press("escape")
            assert "? help" in driver.footer


async def test_the_copied_command_gives_the_answer_on_show():
    places = [
        ("overview", None, "The monthly spending limit"),
        ("memories", SELECTED, "Formats on save with ruff"),
        ("history", SELECTED, "tooling-cleanup#2"),
        ("blame", SELECTED, "tidewatch-kickoff#1"),
        ("lineage", SELECTED, "wrote r3"),
        ("sessions", None, "wind-model-idea"),
        ("sessions", STORM, "hides everything before it"),
        ("recall", SELECTED, "The model gets its abstract"),
        ("whatif", SELECTED, "1 file, 1 index record"),
        ("index", SELECTED, "Formats on save with ruff"),
    ]
    async with exploring() as driver:
        for pane, selection, words in places:
            await driver.go(pane, selection)
            assert words in driver.screen
            await driver.press("c")
            _, command, _, workspace, *arguments = shlex.split(driver.app.clipboard)
            assert words in ovtui(command, *arguments, workspace=workspace).out
