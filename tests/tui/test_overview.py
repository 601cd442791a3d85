from ovtui.selection import Selection
from tests.questions.faults import archive
from tests.support import EDITOR, MIRA, plant
from tests.tui.driving import exploring


async def test_a_small_screen_tells_the_truth_and_a_finding_leads_to_its_archive():
    async with exploring(size=(80, 24)) as explorer:
        for shown in ("2 commits failed, 1 is stuck", "20 completed", "36 indexed", "last write", "storm-incident#2"):
            assert shown in explorer.screen
        await explorer.press("down", "enter")
        assert "2 messages stranded" in explorer.screen and "spending limit" in explorer.screen
        await explorer.press("enter")
        assert explorer.app.pane.group == "sessions"
        await explorer.press("escape")
        assert "spending limit" in explorer.screen and "Means" in explorer.screen
        await explorer.press("escape")
        assert "20 completed" in explorer.screen


async def test_a_number_opens_its_rows_and_findings_follow_the_workspace(workspace):
    async with exploring(workspace=workspace) as explorer:
        for shown in ("solveig", "Memories by type", "Disk use", "309,308", "hashed-words", "working memory"):
            assert shown in explorer.screen
        await explorer.press("shift+tab", "shift+tab", "down", "down", "down", "enter")
        assert explorer.app.pane.group == "sql"
        assert "release-1-0" in explorer.screen and "tidewatch-kickoff" not in explorer.screen
        await explorer.press("escape")
        for uri, content in archive(f"{MIRA}/sessions/new", state="failed", marker={"error": "Out of luck"}).items():
            plant(workspace, uri, content)
        await explorer.sees("3 commits failed")
        assert "Out of luck" in explorer.screen and "Dead link" in explorer.screen


async def test_the_index_view_opens_on_a_memory_and_steps_through_its_views():
    async with exploring("index", Selection("default", EDITOR), size=(80, 24)) as explorer:
        assert "hashed-words, 256 dimensions" in explorer.screen and "Edits code in Emacs" in explorer.screen
        assert explorer.app.pane.command() == f"ovtui index {EDITOR} --as default"
        await explorer.press("v")
        assert "158 records  ✓ the same as the store" in explorer.screen
        await explorer.press("v")
        assert "incomplete" in explorer.screen and "~ updated" in explorer.screen
