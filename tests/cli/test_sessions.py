"""`sessions`, `transcript`, `context` and `archive`."""

import json

import pytest

from tests.support import MIRA, SAMPLE, ask, on_disk, ovtui, plant

SESSION = f"{MIRA}/sessions/s"
PICTURE = "data:image/png;base64," + "QUJD" * 500


def lines(*messages):
    return "".join(json.dumps({"role": "user", "created_at": "2026-10-05T09:00:00Z", **one}) + "\n" for one in messages)


def said(name):
    return {"id": name, "parts": [{"type": "text", "text": f"words of {name}"}]}


def test_context_is_the_servers_result_and_accounts_for_the_rest(story):
    exchange = next(
        one
        for one in story.answers("session_context")
        if "/storm-incident/" in one["request"]["path"] and one["request"]["params"]["token_budget"] == 20
    )
    answer = ask("context", "storm-incident", "--budget", 20)
    assert (answer["account"], answer["result"]) == ("default", exchange["response"]["result"])
    everything = [message["id"] for message in ask("transcript", "storm-incident")["messages"]]
    assert [one["id"] for one in answer["omitted"] + answer["result"]["messages"]] == ["overview", *everything]
    assert all("failed" in one["reason"] for one in answer["omitted"])


def test_a_past_step_is_numbered_as_listed_and_says_that_it_is_derived():
    failure = next(row for row in ask("context", "storm-incident", "--steps") if row["state"] == "failed")
    before = ovtui("context", "storm-incident", "--step", failure["step"] - 1).out
    assert "derived" in before
    assert "overview of archive_001" in before
    assert "flooded junction box" in before


def test_the_rules_of_0_4_count_a_missing_overview_as_a_failure():
    new, old = (ask("context", "quick-questions", *options) for options in ([], ["--server", "0.4"]))
    assert [(one["rules"]["release"], one["result"]["stats"]["failedArchives"]) for one in (new, old)] == [
        ("0.5", 0),
        ("0.4", 1),
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["context", "storm-incident", "--budget", "-1"], "negative"),
        (["context", "storm-incident", "--step", "11"], "has 10"),
        (["context", "storm-incident", "--commit", "keep=1 tail=2"], "is not keep=N"),
        (["context", "storm-incident", "--steps", "--planner"], "Choose one"),
        (["archive", "storm-incident", "3"], "last is number 2"),
        (["sessions", "--opencode", SAMPLE / "missing.json"], "no such file"),
    ],
)
def test_bad_requests_name_their_cause(arguments, cause):
    outcome = ovtui(*arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        ("messages.jsonl", lines(said("a")) + "{torn", "messages.jsonl, line 2"),
        ("messages.jsonl", "\ufeff" + lines(said("a")), "byte order mark"),
        ("messages.jsonl", lines(said("a"), {"id": "b", "parts": [{"type": "image_url"}]}), "image has no URL"),
        ("messages.jsonl", lines(said("a"), {"id": "b", "parts": [{"text": 5}]}), "text is not text"),
        ("history/archive_001/.overview.md", "---\ndirectory: x", "never closed"),
    ],
)
def test_where_the_server_would_fail_the_rest_is_still_shown(tmp_path, path, content, cause):
    plant(tmp_path, f"{SESSION}/messages.jsonl", lines(said("a")))
    plant(tmp_path, f"{SESSION}/history/archive_001/.done", "{}")
    plant(tmp_path, f"{SESSION}/{path}", content)
    outcome = ovtui("context", "s", workspace=tmp_path)
    assert outcome.code == 0
    assert "would fail" in outcome.err
    assert cause in outcome.err
    assert "words of a" in outcome.out


@pytest.mark.parametrize("folder", ["session/old", "default/session/old", "default/session/ana/old"])
def test_sessions_in_old_layouts_say_whose_rules_were_used(tmp_path, folder):
    session = tmp_path / "viking" / folder
    (session / "history/archive_001").mkdir(parents=True)
    (session / "history/archive_001/messages.jsonl").write_text(lines({"id": "a", "content": "early"}, said("b")))
    (session / "messages.jsonl").write_text(lines(said("b"), said("c")))
    answer = ask("context", "old", workspace=tmp_path)
    assert [message["id"] for message in answer["result"]["messages"]] == ["a", "b", "c"]
    assert answer["result"]["messages"][0]["parts"] == [{"type": "text", "text": "early"}]
    assert answer["rules"]["release"] == "0.4"
    assert "older" in answer["rules"]["reason"]
    assert [row["messages"] for row in ask("sessions", workspace=tmp_path)] == [3]


def test_a_failed_archive_is_rescued_as_it_was_stored():
    stored = on_disk(SAMPLE, f"{MIRA}/sessions/storm-incident/history/archive_002/messages.jsonl").read_text()
    rescued = ovtui("transcript", "storm-incident", "--archive", 2, "--format", "jsonl").out
    assert list(map(json.loads, rescued.splitlines())) == list(map(json.loads, stored.splitlines()))


def test_a_full_transcript_has_the_stored_output():
    [stored] = on_disk(SAMPLE, f"{MIRA}/sessions/dst-forecast-bug").glob("tool-results/*/output.txt")
    assert (
        f"```\n{stored.read_text()}\n```"
        in ovtui("transcript", "dst-forecast-bug", "--full", "--format", "markdown").out
    )


@pytest.mark.parametrize("options", [["--tools"], ["--format", "markdown"]])
def test_images_escapes_and_fences_stay_text(tmp_path, options):
    tool = {"type": "tool", "tool_name": "shot", "tool_input": {"a": PICTURE}, "tool_output": f"```\n\x1b[2J{PICTURE}"}
    parts = [{"type": "image_url", "image_url": PICTURE}, {"text": f"see {PICTURE}"}, tool]
    plant(tmp_path, f"{SESSION}/messages.jsonl", lines({"id": "a", "parts": parts}))
    shown = ovtui("transcript", "s", *options, workspace=tmp_path).out
    assert shown.count("image/png, 1,500 bytes inline") == 4
    assert "QUJD" not in shown
    assert "\x1b" not in shown
    assert ("````\n```\n" in shown) == ("markdown" in options)


def test_a_commits_preview_equals_what_the_real_commit_did():
    meta = json.loads(on_disk(SAMPLE, f"{MIRA}/sessions/dst-forecast-bug/history/archive_002/.meta.json").read_text())
    preview = ask("context", "dst-forecast-bug", "--step", 9, "--commit", "turns=2 tokens=220 tail=2")
    assert preview["archived"] == meta["phase1"]["archived_message_ids"]
    assert preview["retained"] == meta["phase1"]["retained_message_ids"]
    assert preview["checkpoint_sources"] == meta["retention_plan"]["checkpoint_source_message_ids"]


def test_an_unfinished_commit_shows_its_stages_task_and_queue_entry():
    found = ask("archive", "winter-planning", 2)
    assert [stage["outcome"] for stage in found["stages"]] == ["done", "waiting", "waiting", "waiting"]
    assert (found["task"]["status"], found["queue_entry"]["status"]) == ("running", "processing")


def test_sessions_show_what_opencode_has_not_uploaded(tmp_path):
    plant(tmp_path, f"{MIRA}/sessions/oc-ses_1/messages.jsonl", lines(said("a")))
    plant(tmp_path, f"{MIRA}/sessions/cc-idle/messages.jsonl", "")
    held = ["m2", {"role": "user", "captured": False, "parts": [["p", {"type": "text", "text": "still here"}]]}]
    hosts = {
        "ses_1": {"ovSessionId": "oc-ses_1", "messages": [["m1", {"captured": True, "parts": []}], held]},
        "ses_2": {"ovSessionId": "oc-ses_2", "lastActivityAt": 1791190800000, "messages": 5},
    }
    (tmp_path / "state.json").write_text(json.dumps({"version": 2, "sessions": hosts}))
    shown = ovtui("sessions", "--opencode", tmp_path / "state.json", workspace=tmp_path).out
    assert "oc-ses_1  ▲ 1 not uploaded  OpenCode · ses_1" in shown
    assert "not uploaded user still here" in shown
    assert "oc-ses_2  only in OpenCode" in shown
    assert "1 empty session" in shown
    assert "cc-idle" not in shown
