from textual.events import Paste

from ovtui.selection import Selection
from tests.embedding import configure as configure
from tests.support import EDITOR
from tests.tui.driving import exploring

MEMORY = Selection("default", EDITOR)


async def test_a_memory_gives_more_like_it_and_is_followed_through_a_typed_question():
    async with exploring("memories", MEMORY, size=(80, 24)) as user:
        await user.press("r")
        assert "the stored vector of preferences/mira/editor.md" in user.screen
        assert "served  preferences/mira/editor.md" in user.screen
        await user.press("e")
        await user.type("storm")
        await user.press("enter")
        assert "lexical" in user.screen and "unknown  preferences/mira/editor.md" in user.screen
        await user.press("v")
        assert "What the model gets" in user.screen and "<memory" in user.screen


async def test_a_budget_is_changed_compared_and_mended():
    async with exploring("recall", MEMORY) as user:
        await user.press("space", *"{{{{{")
        assert "of 64 tokens" in user.screen and "→ over_budget" in user.screen
        await user.press(*"jjjj")
        assert "→ needs max_tokens" in user.screen
        await user.press("a")
        assert "The model gets" in user.screen and "--max-tokens" in user.app.pane.command()
        await user.press("S")
        await user.type("purpose")
        await user.press("enter")
        await user.type("chat")
        await user.press("enter")
        assert "purpose chat" in user.screen
        await user.press("P")
        await user.type("Viking")
        await user.press("enter")
        assert "default/mira · VikingBot" in user.screen and "--consumer bot" in user.app.pane.command()


async def test_turns_cool_what_was_served_in_a_copy_of_the_ledger():
    async with exploring("recall", MEMORY) as user:
        await user.press("]", "v", "v", "v")
        assert "cooling_down  preferences/mira/editor.md" in user.screen and "free again in 3 messages" in user.screen
        assert "new (simulated)" in user.screen and "quick-questions" in user.screen
        await user.press("[")
        assert "served  preferences/mira/editor.md" in user.screen
        await user.press("d")
        user.app.post_message(Paste(f"- Keeps parrots {EDITOR}\n- Uncited"))
        await user.idle()
        assert "kept, but doubtful" in user.screen and "dropped: cites nothing" in user.screen


async def test_something_that_was_said_is_embedded_only_after_its_host_is_shown(configure):
    host = configure()
    async with exploring("recall") as user:
        assert "Lately said" in user.screen
        await user.press("enter", "V")
        assert f"Send the question to {host}" in user.screen and not user.app.pane.state.ask.vectors
        await user.press("enter")
        assert f"the vector from {host}" in user.screen and "session winter-planning" in user.screen
        await user.press("escape")
        assert "Lately said" in user.screen
