from ovtui.formats.records import Memory
from ovtui.selection import Selection
from tests.support import EDITOR, MIRA
from tests.tui.driving import exploring

POSTGRES = Selection("default", f"{MIRA}/memories/entities/system/postgres.md")


async def test_from_a_memory_to_two_routes_the_plan_and_the_world_after():
    async with exploring("memories", POSTGRES) as driver:
        await driver.press("w")
        assert "could still recall it from" in driver.screen and "- - [postgres](./postgres.md)" in driver.screen
        await driver.press("}")
        assert "by low-level rm" in driver.screen and "by rm or forget" in driver.screen
        await driver.press("v")
        assert f"# ov --account default --user mira rm --wait {POSTGRES.uri}" in driver.screen
        assert driver.app.pane.command().endswith("--script")
        await driver.press("escape", "a")
        assert "without entities/system/postgres.md" in driver.screen and "Removed  1 file" in driver.screen
        assert driver.app.world.row(Memory, uri=POSTGRES.uri) is None
        await driver.press("X")
        assert driver.app.world.row(Memory, uri=POSTGRES.uri)


async def test_marking_several_and_looking_for_a_text_on_a_small_screen():
    async with exploring("whatif", size=(80, 24)) as driver:
        assert "Choose what to delete" in driver.screen
        await driver.press("down", "down", "space", "down", "enter")
        assert "Delete peers/tomas" in driver.screen and "Delete peers/solveig" in driver.screen
        await driver.press("-", "e")
        await driver.type("Magit")
        await driver.press("enter")
        assert "Look for “Magit”" in driver.screen and "preferences/mira/editor.md" in driver.screen


async def test_a_refusal_and_a_recall_before_and_after():
    async with exploring("whatif", Selection("default", EDITOR)) as driver:
        await driver.press("d")
        await driver.type("Emacs")
        await driver.press("enter")
        assert "Recall of “Emacs”" in driver.screen and f"- {EDITOR}" in driver.screen
        await driver.press("]", "]")
        assert "would refuse" in driver.screen and "session delete takes only a session" in driver.screen
