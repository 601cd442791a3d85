import pytest

from tests.support import EDITOR, MIRA, SAMPLE, ask, ovtui, plant

VIM = "- Edits code in Vim inside tmux.\n- Wants changes as unified diffs, not whole files."


def test_log_is_oldest_first_and_a_deletion_has_no_body():
    added, deleted = ask("log", "standup_summary")["revisions"]
    assert (added["number"], added["time"][:16], added["evidence"]) == (1, "2026-10-05T09:14", "recorded")
    assert (deleted["body"], deleted["archives"]) == (None, [f"{MIRA}/sessions/tooling-cleanup/history/archive_001"])


def test_log_of_an_archive_is_its_commit():
    lines = ovtui("log", "tooling-cleanup/history/archive_001").out.splitlines()
    assert lines[0] == "tooling-cleanup#1 · 1 added, 2 changed, 2 deleted, 0 skipped"
    assert "  ↳ merged into entities/system/postgres.md  inferred" in lines


def test_log_of_a_directory_finds_what_was_lost():
    assert "- - Edits code in Vim inside tmux." in ovtui("log", "--removed", f"{MIRA}/memories/preferences").out


@pytest.mark.parametrize(
    ("ends", "numbers"),
    [([], (2, 3)), (["1"], (1, 3)), (["r3", "1"], (3, 1)), (["0", "1"], (0, 1)), (["66e854a", "2026-11-03"], (1, 2))],
)
def test_diff_takes_numbers_and_times(story, ends, numbers):
    (memory,) = [memory for memory in story.truth["memories"] if memory["uri"] == EDITOR]
    held = [None, *(version["body"] for version in memory["history"])]
    (found,) = ask("diff", "mira/editor.md", *ends)
    assert (found["account"], found["uri"]) == ("default", EDITOR)
    assert (found["before"], found["after"]) == (held[numbers[0]], held[numbers[1]])


def test_diff_of_two_memories_crosses_accounts():
    (found,) = ask("diff", "jonas/editor.md", "--with", "standup_summary")
    assert "Helix" in found["before"]
    assert found["after"] == ask("log", "standup_summary")["revisions"][0]["body"]


def test_diff_shows_fields_where_snapshots_have_both_sides():
    assert "- version: 1\n" in ovtui("diff", "mira/editor.md", "1", "3").out
    assert "version" not in ovtui("diff", "mira/editor.md", "1", "2").out


def test_diff_since_keeps_to_one_user():
    found = ask("diff", "--since", "2026-11-17", "--until", "2026-11-21", "--as", "default/wei")
    assert {one["uri"].rpartition("/")[2]: (bool(one["before"]), bool(one["after"])) for one in found} == {
        "乘客应用.md": (True, False),
        "潮汐通.md": (False, True),
        "确定离线缓存方案.md": (True, True),
    }


def test_diff_against_an_earlier_copy(workspace):
    plant(workspace, EDITOR, "Rewritten \x1b[31m")
    (found,) = ask("diff", "--against", SAMPLE, workspace=workspace)
    assert (found["uri"], found["after"]) == (EDITOR, "Rewritten \x1b[31m")
    text = ovtui("diff", "--against", SAMPLE, workspace=workspace).out
    assert "+ Rewritten ␛[31m" in text
    assert "0 added, 0 removed, 0 re-embedded" in text


def test_show_and_ls_at_a_past_time():
    shown = ask("show", "mira/editor.md", "--at", "2026-11-01")
    assert (shown["uri"], shown["body"], shown["fields"]["version"]) == (EDITOR, VIM, 1)
    assert "tide" in ask("show", "oncall-runbook.md", "--at", "e26a479")["body"].lower()
    listed = ask("ls", "-r", f"{MIRA}/memories/events/2026/11/02", "--at", "2026-11-10")  # a directory that has gone
    assert [(row["uri"].rpartition("/")[2], row["kind"]) for row in listed] == [("switched_to_emacs.md", "memory")]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["diff"], "Name a memory"),
        (["diff", EDITOR, "4"], "the last is 3"),
        (["diff", EDITOR, "1", "--since", "3d"], "cannot be used together"),
        (["diff", "--until", "3d"], "needs --since"),
        (["diff", "--since", "1d", "--until", "2d"], "earlier than"),
        (["diff", "--since", "soon"], "not a time"),
        (["log", "oncall-runbook.md"], "not a memory"),
        (["show", EDITOR, "--at", "2026-01-01"], "did not exist then"),
        (["show", EDITOR, "--at", "2026-11-03", "--raw"], "Only its text survives"),
    ],
)
def test_what_cannot_be_answered_says_why(arguments, cause):
    outcome = ovtui(*arguments)
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert cause in outcome.err
