import csv
import io

from tests.support import EDITOR, MIRA, ask, ovtui


def test_doctor_exits_with_1_for_lost_data_and_names_each_archive():
    outcome = ovtui("doctor", "--format", "json")
    errors = [found for found in outcome.json["findings"] if found["severity"] == "error"]
    assert outcome.code == 1
    assert all(found.keys() >= {"check", "severity", "uri", "message", "account"} for found in outcome.json["findings"])
    assert sorted(found["uri"] for found in errors) == [
        f"{MIRA}/sessions/{name}/history/archive_002" for name in ("release-1-0", "storm-incident", "winter-planning")
    ]
    assert any("spending limit" in found["message"] and "memory_extraction" in found["message"] for found in errors)


def test_old_failures_skipped_checks_and_other_owners_do_not_keep_it_red():
    assert ovtui("doctor", "--check", "error", "--since", "2026-11-28").code == 0
    assert ovtui("doctor", "--check", "error", "--skip", "commit_failed", "--skip", "commit_stuck").code == 0
    assert ovtui("doctor", "--check", "error", "--as", "default/wei").code == 0


def test_bad_options_are_told_in_a_line():
    for options, cause in ((["--check", "nonsense"], "no check"), (["--since", "soonish"], "not a time")):
        outcome = ovtui("doctor", *options)
        assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1) and cause in outcome.err


def test_checks_and_findings_are_tables():
    listed = list(csv.DictReader(io.StringIO(ovtui("doctor", "--list", "--format", "csv").out)))
    assert {"name": "commit_failed", "severity": "error"}.items() <= listed[0].items()
    (found,) = csv.DictReader(io.StringIO(ovtui("doctor", "--check", "link_dead", "--format", "csv").out))
    assert found["uri"] == EDITOR


def test_overview_gives_the_funnel_and_the_causes():
    answer = ask("overview", "--quick", "--as", "default/mira")
    assert [stage["value"] for stage in answer["counts"]["funnel"]][:3] == [10, 19, 16]
    assert [cause["check"] for cause in answer["findings"]] == ["commit_failed", "commit_failed", "commit_stuck"]


def test_index_lists_records_snapshots_and_changes():
    (record,) = ask("index", "mira/editor.md")["records"]
    assert (record["account"], record["uri"], record["state"]) == ("default", EDITOR, "indexed")
    assert "the same as the store" in ovtui("index", "--snapshots").out
    changes = ovtui("index", "switched_to_emacs.md", "--changes")
    assert "- deleted" in changes.out and "Incomplete" in changes.err
