from ovtui.selection import Selection
from tests.support import EDITOR, MIRA
from tests.tui.driving import exploring


async def test_from_a_phrase_to_the_message_behind_it_and_back_again():
    async with exploring("memories", size=(80, 24)) as user:
        await user.press("/")
        await user.type("formats on save with")
        await user.press("enter", "b")
        assert "Source of line 3" in user.screen
        assert "Set up ruff with line length 100" in user.screen
        await user.press("enter")
        assert (user.app.pane.group, user.app.pane.selection.kind) == ("sessions", "message")
        await user.press("b")
        assert "1 line from a message in tooling-cleanup" in user.screen
        await user.press("enter")
        assert "Source of line 3" in user.screen
        await user.press("[", "[")
        assert "r1 of 3" in user.screen
        assert "Edits code in Vim" in user.screen
        assert user.app.pane.command() == f"ovtui blame {EDITOR} --as default --revision 1"
        await user.press("l")
        assert "● preferences/mira/editor.md" in user.screen


async def test_walking_and_folding_the_chain():
    async with exploring("lineage", Selection("default", f"{MIRA}/sessions/dst-forecast-bug")) as user:
        assert "━━ recorded  ── derived  ┄┄ inferred" in user.screen
        await user.press("j", "space")
        assert "committed dst-forecast-bug#1 · ▸ 4 folded" in user.screen
        await user.press("space", "j", "enter")
        assert "● trajectories/trace_timezone_shift… ◐ partial" in user.screen
        assert "taught experiences/timezone_bug_triage.md" in user.screen
        await user.press("escape")
        assert user.app.focused_view.current.text.plain.startswith("ran trajectories/trace_timezone_shift")


async def test_with_nothing_selected_there_is_a_choice():
    async with exploring("lineage") as user:
        assert "Choose a memory to trace" in user.screen
        await user.press("enter")
        assert "● cases/fix_timezone_offset.md" in user.screen
