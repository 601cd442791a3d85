from ovtui.selection import Selection
from tests.support import EDITOR
from tests.tui.driving import exploring

SELECTED = Selection("default", EDITOR)


async def test_from_a_revision_to_its_commit_to_a_deleted_memory_and_back():
    async with exploring("history", SELECTED, size=(80, 24)) as driver:
        assert "+ - Formats on save" in driver.screen
        await driver.press("j")
        assert "- - Edits code in Vim inside tmux." in driver.screen
        await driver.press("enter")
        assert "tooling-cleanup#1 · 1 added, 2 changed, 2 deleted" in driver.screen
        await driver.press("j", "j", "j")  # the memory that postgres.md took in
        assert "✗ Gone" in driver.screen
        await driver.press("G", "enter")
        assert "standup_summary.md · 2 revisions · no longer exists" in driver.screen
        await driver.press("escape", "escape")
        assert "r1 → r2 · unified" in driver.screen


async def test_comparing_any_two_revisions_two_memories_and_two_times():
    async with exploring("history", SELECTED) as driver:
        await driver.press("space", "G", "v")
        assert "r1 → r3 · side by side · r3 is marked" in driver.screen
        assert "- version: 1" in driver.screen
        assert driver.app.pane.command() == f"ovtui diff {EDITOR} 1 3 --as default --side-by-side"
        await driver.press("=")
        await driver.type("jonas editor")
        await driver.press("enter")
        assert "+ - Edits code in Helix." in driver.screen
        await driver.press("e")
        await driver.type("2026-11-22")
        await driver.press("enter")
        assert "Since 2026-11-22 · 3 memories: 1 added, 2 changed, 0 deleted" in driver.screen
        assert driver.app.pane.table(driver.app.world).num_rows == 3


async def test_stepping_the_memories_through_time():
    async with exploring("memories", SELECTED) as driver:
        await driver.press("[")
        assert "before winter-planning#1" in driver.screen
        await driver.press("{", "{")
        assert "Edits code in Vim inside tmux." in driver.screen
        assert "standup_summary" in driver.screen
        await driver.press("{", "}")  # to before it existed, and back
        assert "after tidewatch-kickoff#1" in driver.screen
        assert "Edits code in Vim inside tmux." in driver.screen
        await driver.press("h")
        assert "editor.md · 1 revision" in driver.screen
        await driver.press("X")
        assert "editor.md · 3 revisions" in driver.screen
        await driver.press("m", "@")
        await driver.type("2026-11-03")
        await driver.press("enter")
        assert "as of 2026-11-03 00:00" in driver.screen
        assert "Formats on save" not in driver.screen.partition("Index record")[0]


async def test_deleted_memories_stay_browsable():
    async with exploring("memories", size=(80, 24)) as driver:
        await driver.press("G", "enter", "j")
        assert "✗ Gone, 2026-11-02 09:33: tooling-cleanup#1" in driver.screen
        assert "merged into" in driver.screen
        await driver.press("h")
        assert "pg_main.md · 2 revisions" in driver.screen
