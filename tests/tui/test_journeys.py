"""What people come for, on a small screen. Each takes at most four keys besides the phrase."""

import pytest

from tests.tui.driving import exploring


async def after(phrase, keys, pane="overview"):
    assert len(keys) <= 4
    async with exploring(pane, size=(80, 24)) as driver:
        if phrase:
            await driver.press("slash")
            await driver.type(phrase)
        await driver.press(*keys)
        return driver.screen


@pytest.mark.parametrize(
    ("phrase", "keys", "answers"),
    [
        pytest.param("magit", ["enter", "b"], ["Confession. I switched to Emacs"], id="why it believes this"),
        pytest.param("magit", ["enter", "h", "G", "@"], ["Edits code in Vim inside tmux"], id="what it said before"),
        pytest.param(
            "flooded junction box. switch",
            ["enter", "enter"],
            ["archive_002 failed, which hides everything before it", "lost"],
            id="why a session forgot",
        ),
        pytest.param("works in bergen", ["enter", "r"], ["never_recalled", "profile.md"], id="why it was not recalled"),
        pytest.param("magit", ["enter", "w"], ["Delete preferences/mira/editor.md", "Removed"], id="a deletion"),
        pytest.param("", ["enter"], ["2 commits failed", "2 messages stranded"], id="a failed commit"),
    ],
)
async def test_the_answer_is_four_keys_away(phrase, keys, answers):
    screen = await after(phrase, keys)
    assert [answer for answer in answers if answer not in screen] == [], screen
