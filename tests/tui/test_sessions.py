import json

from ovtui.selection import Selection
from tests.support import EDITOR, MIRA, on_disk, plant
from tests.tui.driving import exploring

DST = Selection("default", f"{MIRA}/sessions/dst-forecast-bug")


async def test_from_the_list_to_the_moment_before_a_failure_and_back():
    async with exploring("sessions", size=(80, 24)) as ui:
        assert "winter-planning  … 1 pending" in ui.screen
        await ui.press("j", "j", "enter")
        assert "archive_002 failed, which hides everything before it" in ui.screen
        assert "Everything said" in ui.screen
        await ui.press("{", "[")
        assert "step 7 of 10  derived" in ui.screen
        assert "overview of archive_001" in ui.screen
        assert ui.app.pane.command().endswith("storm-incident --as default --step 7")
        await ui.press("}", "enter")
        assert "summarised  not reached" in ui.screen
        assert "region" in ui.screen
        await ui.press("escape", "s", "s")
        assert "by trouble" in ui.screen
        assert "storm-incident  now" in ui.screen


async def test_budget_algorithm_and_previews():
    async with exploring("sessions", DST) as ui:
        assert "+ cases/fix_timezone_offset.md" in ui.screen
        await ui.press("-", "-")
        assert "The overview is crowded out. It returns at 310." in ui.screen
        await ui.press("a")
        assert "310 of 310 tokens" in ui.screen
        await ui.press("e", "x", "enter")
        assert "310 of 310 tokens" in ui.screen
        await ui.press("e", "1", "0", "0", "enter", ">")
        assert "the scan stops" in ui.screen
        assert "over budget" not in ui.screen
        await ui.press(">", ">", ">")
        assert "checkpoint: needs 32, offered 22, cut to 22" in ui.screen
        assert "over budget" in ui.screen
        await ui.press("v")
        assert "- The cause is a fixed two-hour offset" in ui.screen
        await ui.press("v", "e", *"keep=1", "enter")
        assert "Kept  1 message" in ui.screen
        await ui.press("v")
        assert "[user]: Since Sunday" in ui.screen


async def test_a_stub_unfolds_and_its_stored_output_is_checked(workspace):
    [stored] = on_disk(workspace, DST.uri).glob("tool-results/*/output.txt")
    message = json.loads(stored.with_name("metadata.json").read_text())["message_id"]
    hollow = {
        "type": "tool",
        "tool_name": "grep",
        "tool_output": "stub",
        "tool_output_ref": f"{DST.uri}/tool-results/x",
    }
    live = on_disk(workspace, f"{DST.uri}/messages.jsonl").read_text()
    plant(workspace, f"{DST.uri}/messages.jsonl", live + json.dumps({"id": "z", "role": "user", "parts": [hollow]}))
    async with exploring("sessions", Selection("default", DST.uri, message), workspace=workspace, size=(160, 60)) as ui:
        assert "a stub with nothing behind it" in ui.screen
        assert "tool result externalized" not in ui.screen
        await ui.press("j", "j", "space")
        assert "tool result externalized" in ui.screen
        await ui.press("O")
        assert "SHA-256 matches" in ui.screen
        stored.write_text("tampered")
        await ui.press("escape", "O")
        assert "the file has changed" in ui.screen


async def test_a_memory_leads_to_the_session_that_last_changed_it(story):
    history = next(memory["history"] for memory in story.truth["memories"] if memory["uri"] == EDITOR)
    last = [change["session"] for change in history if change["session"]][-1]
    async with exploring("sessions", Selection("default", EDITOR)) as ui:
        assert f"{last}  now" in ui.screen


async def test_empty_sessions_fold_away_and_the_host_shows_what_it_holds(tmp_path):
    plant(tmp_path, f"{MIRA}/sessions/oc-ses_1/messages.jsonl", "")
    held = ["m", {"role": "user", "parts": [["p", {"text": "still here"}]]}]
    (tmp_path / "s").write_text(json.dumps({"sessions": {"ses_1": {"ovSessionId": "oc-ses_1", "messages": [held]}}}))
    async with exploring("sessions", workspace=tmp_path) as ui:
        assert "oc-ses_1" not in ui.screen
        await ui.press("enter", "j")
        assert "the model starts with an empty context" in ui.screen
        await ui.press("H")
        ui.app.focused.value = str(tmp_path / "s")
        await ui.press("enter")
        assert "not uploaded user still here" in ui.screen
