from textual import events

from tests.tui.driving import exploring


async def test_keys_typed_ahead_reach_the_screen_that_they_were_meant_for():
    async with exploring("overview") as driver:
        keys = [("slash", "/"), *zip("magit", "magit"), ("enter", "\r"), ("b", "b"), ("enter", "\r")]
        for key in keys:
            driver.app.post_message(events.Key(*key))
        await driver.idle()
        assert driver.app.pane.group == "sessions"
        assert "Magit won me over" in driver.screen
