"""The Memories and SQL panes, and the keys that work everywhere."""

import json
import threading

from ovtui.selection import Selection
from ovtui.tui.panes import memories_screen
from tests.support import EDITOR, MIRA, SAMPLE, plant
from tests.tui.driving import exploring

SELECTED = Selection("default", EDITOR)


async def test_a_memory_shows_its_body_fields_record_and_raw_file():
    async with exploring("memories", SELECTED) as driver:
        assert "• Edits code in Emacs" in driver.screen
        assert "topic" in driver.screen
        assert "✓ indexed" in driver.screen
        await driver.press("R")
        assert "<!-- MEMORY_FIELDS" in driver.screen


async def test_search_as_you_type_and_walk_back():
    async with exploring("memories", size=(80, 24)) as driver:
        await driver.press("slash")
        await driver.type("standup summary")
        assert "Said, but in no memory" in driver.screen
        await driver.press("ctrl+u")
        await driver.type("magit")
        await driver.press("enter", "enter")
        assert driver.app.selection == SELECTED
        assert "Found" not in driver.screen
        await driver.press("escape")
        assert "Found 1 memory" in driver.screen
        await driver.press("ctrl+f")
        assert "Found" not in driver.screen


async def test_go_to_follow_a_link_and_copy():
    async with exploring("memories") as driver:
        await driver.press("o")
        await driver.type("system gauge")
        await driver.press("enter", "enter", "j", "enter")
        assert "A service that tells Skerry Ferries dispatch" in driver.screen
        await driver.press("y")
        assert driver.app.clipboard == f"{MIRA}/memories/entities/project/tidewatch.md"
        await driver.press("c")
        assert driver.app.clipboard.startswith(f"ovtui show -w {SAMPLE} {MIRA}/memories/entities/project/tidewatch.md")


async def test_help_palette_owner_and_zoom():
    async with exploring("memories") as driver:
        await driver.press("question_mark")
        assert "Show the file as it is stored" in driver.screen
        await driver.press("escape", "colon")
        await driver.type("switch account")
        await driver.press("enter")
        await driver.type("wei")
        await driver.press("enter")
        assert "潮汐通" in driver.screen
        assert "mira" not in driver.screen
        await driver.press("z")
        assert "Index record" not in driver.screen
        await driver.press("escape")
        assert "Index record" in driver.screen


async def test_stored_text_stays_text_and_long_files_scroll(workspace):
    uri = f"{MIRA}/memories/habits/[red]x\x1b[2J.md"
    plant(workspace, uri, "\n".join(["[bold]a[/bold] \x1b[31m", "word " * 3000, *map(str, range(5000)), "the end"]))
    async with exploring("memories", Selection("default", uri), workspace=workspace, size=(80, 24)) as driver:
        assert "[bold]a[/bold] ␛[31m" in driver.screen
        assert "[red]x␛[2J" in driver.screen
        assert "\x1b" not in driver.screen
        await driver.press("enter", "pagedown")
        assert "[bold]" not in driver.screen
        await driver.press("G")
        assert "the end" in driver.screen


async def test_sql_runs_sorts_exports_and_cancels(tmp_path):
    async with exploring("sql") as driver:
        await driver.press("j", "j", "enter")
        assert "2 rows" in driver.screen
        assert "storm-incident/history/archive_002" in driver.screen

        await driver.press("e")
        driver.app.focused.text = "SELECT range AS n FROM range(3)"
        await driver.press("ctrl+r", "escape", "s", "enter", "s", "enter", "E")
        driver.app.focused.value = str(tmp_path / "rows.json")
        await driver.press("enter")
        assert json.loads((tmp_path / "rows.json").read_text()) == [{"n": 2}, {"n": 1}, {"n": 0}]

        await driver.press("e")
        driver.app.focused.text = "SELECT sum(hash(range)) FROM range(10000000000000)"
        await driver.pilot.press("ctrl+r")
        await driver.press("escape")
        assert "cancelled" in driver.screen


async def test_a_refresh_does_not_lose_where_the_user_was_going(monkeypatch):
    async with exploring("memories") as driver:
        may_answer, revealing = threading.Event(), memories_screen.revealing
        monkeypatch.setattr(memories_screen, "revealing", lambda *given: may_answer.wait() and revealing(*given))
        driver.app.follow(SELECTED)
        await driver.pilot.pause()
        driver.app.set_world(driver.app.present)
        may_answer.set()
        await driver.idle()
        assert "Edits code in Emacs" in driver.screen
