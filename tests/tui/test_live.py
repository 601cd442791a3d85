import gc
import re
import weakref

from ovtui.questions.recall.answer import recall
from ovtui.questions.recall.ranking import pool_of
from ovtui.render.lines import Destination
from ovtui.rules.recall.asking import Ask, Caller
from ovtui.rules.recall.request import Request
from ovtui.selection import Selection
from ovtui.tui.panes import TABS, UNDER_TABS
from ovtui.tui.widgets.field import Field
from ovtui.tui.widgets.views import LinesView
from tests.support import EDITOR, MIRA, plant
from tests.tui.driving import exploring
from tests.watching import memory, messages

SESSION = f"{MIRA}/sessions/new"
ARCHIVE = f"{SESSION}/history/archive_001"


async def test_the_feed_tells_joins_filters_and_opens(workspace):
    async with exploring("live", workspace=workspace, size=(80, 24)) as driver:
        await driver.sees("● live")
        plant(workspace, f"{ARCHIVE}/messages.jsonl", messages("hello"))
        await driver.sees("commit started")
        plant(workspace, EDITOR, memory("Uses [bold]Helix."))
        await driver.sees("memory changed")
        await driver.sees("none claims it")
        operations = {"updates": [{"uri": EDITOR, "before": "", "after": "Uses [bold]Helix."}]}
        plant(workspace, f"{ARCHIVE}/memory_diff.json", {"operations": operations})
        await driver.sees("commit  new#1")
        await driver.press("tab", "G")
        assert "+ Uses [bold]Helix." in driver.screen
        await driver.press("tab")

        plant(workspace, f"{ARCHIVE}/.failed.json", {"error": "No credit"})
        await driver.sees("Commit failed: new#1. No credit")
        driver.app.clear_notifications()
        await driver.press("v")
        await driver.type("memory changed")
        await driver.press("enter")
        assert "1 event · memory changed only" in driver.screen
        assert "commit started" not in driver.screen
        await driver.press("enter")
        assert (driver.app.pane.group, driver.app.pane.selection.uri) == ("history", EDITOR)


async def test_a_pane_keeps_its_place_marks_changes_and_can_be_paused(workspace):
    editor = Selection("default", EDITOR)
    async with exploring("memories", editor, workspace=workspace) as driver:
        await driver.sees("● live")
        plant(workspace, f"{MIRA}/memories/preferences/mira/aardvarks.md", memory("Likes them."))
        await driver.sees("aardvarks")
        marked = [row for row in driver.screen.split("\n") if row.startswith("│●")]
        assert any("aardvarks" in row for row in marked)
        assert not any("editor" in row[:40] for row in marked)
        assert driver.app.selection == editor

        await driver.press("p")
        plant(workspace, EDITOR, memory("Uses Helix."))
        await driver.sees("paused, 1 new")
        assert "Uses Helix." not in driver.screen
        await driver.press("p")
        await driver.sees("Uses Helix.")

        workspace.rename(workspace.with_name("away"))
        await driver.sees("▲ stale")
        assert "Uses Helix." in driver.screen


async def test_following_goes_to_each_new_message(workspace):
    async with exploring("memories", workspace=workspace) as driver:
        await driver.press("f")
        await driver.sees("live, following")
        assert driver.app.pane.group == "sessions"
        for said in (["first"], ["first", "second"]):
            plant(workspace, f"{SESSION}/messages.jsonl", messages(*said))
            await driver.sees(f"Said {said[-1]}.")
        await driver.idle()
        assert driver.app.selection == Selection("default", SESSION, "second")
        await driver.press("f")
        assert "live, following" not in driver.screen


async def test_every_pane_keeps_its_cursors_and_blame_knows_an_edit_by_hand(workspace):
    editor = Selection("default", EDITOR)
    async with exploring("memories", editor, workspace=workspace) as driver:
        await driver.sees("● live")
        app = driver.app

        def places():
            fields = [field.value for field in app.pane.query(Field)]
            return app.selection, fields, [view.index for view in app.pane.query(LinesView) if view.region]

        for number, pane in enumerate(sorted({*TABS, *UNDER_TABS} - {"live"})):
            app.go(Destination(pane, editor))
            await driver.idle()
            await driver.press("down", "down")
            before, world = places(), app.world
            plant(workspace, "viking://user/jonas/memories/profile.md", memory(f"Take {number}."), "northlight")
            while app.world is world:
                await driver.pilot.pause(0.02)
            await driver.idle()
            assert places() == before, pane

        app.go(Destination("blame", editor))
        for body in ("Uses Helix.", "Uses Helix.\nLikes tea."):
            plant(workspace, EDITOR, memory(body))
            await driver.sees(body[-10:])
        await driver.idle()
        helix, tea = (next(row for row in driver.screen.split("\n") if word in row) for word in ("Helix.", "Likes tea"))
        assert int(re.search(r"r(\d+)", tea)[1]) == int(re.search(r"r(\d+)", helix)[1]) + 1


async def test_a_superseded_world_lets_go_of_what_recall_made_without_a_collection(workspace):
    async with exploring("live", workspace=workspace) as driver:
        await driver.sees("● live")
        recall(driver.app.present, Ask(Caller("default", "mira"), Request(query="editor")))
        pool = weakref.ref(pool_of(driver.app.present))
        gc.disable()
        try:
            plant(workspace, EDITOR, memory("Uses Helix."))
            await driver.sees("memory changed")
            assert pool() is None
        finally:
            gc.enable()
