import random
import shutil
import struct
from dataclasses import replace

import pytest
from msgspec import structs

from ovtui.config import config_home
from ovtui.errors import CannotAnswer
from ovtui.formats.records import Archive, IndexRecord
from ovtui.questions.doctor import checks
from ovtui.questions.doctor.findings import examine
from ovtui.questions.doctor.roster import all_checks, chosen_checks
from ovtui.questions.doctor.rounds import Rounds
from ovtui.scope import Scope
from tests.questions.faults import HARMLESS, IN_FILES, IN_THE_INDEX, MEMORIES, NOW, TOKEN, archive, edited, memory
from tests.support import EDITOR, MIRA, SAMPLE, open_world, plant

ON_DISK = {"index_empty", "index_snapshot_differs"}  # planted by tests of their own, below


def findings(world, *only, scope=None, since=None):
    return examine(world, scope or Scope(), chosen_checks(only), since).findings.to_pylist()


def named(rows):
    return sorted((row["check"], row["uri"]) for row in rows)


def planted(world, *faults):
    edits = {uri: content for fault in faults for uri, content in fault.edits.items()}
    labels = world.select(IndexRecord, uri=[uri for fault in faults for uri in fault.unindexed])["label"]
    return edited(world, edits, labels.to_pylist())


@pytest.fixture(scope="module")
def indexed(world):
    return replace(world, now=NOW)


@pytest.fixture(scope="module")
def unindexed(tmp_path_factory):
    copy = tmp_path_factory.mktemp("unindexed")
    shutil.copytree(SAMPLE / "viking", copy / "viking")
    return replace(open_world(copy), now=NOW)


@pytest.fixture(scope="module")
def usual(indexed):
    return findings(indexed)


@pytest.fixture
def own_checks():
    folder = config_home() / "checks"
    folder.mkdir(parents=True)
    yield folder
    shutil.rmtree(folder)


def test_every_check_has_a_planted_fault_and_says_what_it_means_and_what_to_do():
    assert {check.name for check in all_checks()} == {fault.check for fault in IN_FILES + IN_THE_INDEX} | ON_DISK
    assert all(check.means and check.fix and check.area != "custom" for check in all_checks())


@pytest.mark.parametrize("fault", IN_FILES + IN_THE_INDEX, ids=lambda fault: fault.check)
def test_a_check_finds_its_fault_and_is_silent_without_it(fault, indexed, unindexed, usual):
    world = indexed if fault in IN_THE_INDEX else unindexed
    new = [row for row in findings(planted(world, fault), fault.check) if row not in usual]
    assert named(new) == sorted((fault.check, uri) for uri in fault.found)
    assert any(fault.says in row["message"] for row in new)
    assert not set(named(new)) & set(named(usual))


@pytest.mark.parametrize("faults", [IN_FILES, IN_THE_INDEX], ids=["files", "index"])
def test_no_fault_sets_off_another_check(faults, indexed, unindexed, usual):
    found = findings(planted(indexed if faults is IN_THE_INDEX else unindexed, *faults))
    expected = [(fault.check, uri) for fault in faults for uri in fault.found]
    assert named(found) == sorted([*named(usual), *expected])
    assert TOKEN not in str(found) and "hunter2" not in str(found)


def test_what_only_looks_like_a_fault_raises_nothing(unindexed, usual):
    edits = {uri: content for files in HARMLESS.values() for uri, content in files.items()}
    assert named(findings(edited(unindexed, edits))) == named(usual)


def test_the_only_errors_of_a_recording_are_its_failed_and_stuck_archives(any_story):
    lost = any_story.world.rows(Archive, state=("failed", "pending"))
    found = findings(replace(any_story.world, now=NOW))
    assert len(lost) == 3
    assert sorted(row["uri"] for row in found if row["severity"] == "error") == sorted(one.uri for one in lost)
    # The story deletes a linked event, and 0.4 leaves the placeholders of an unnamed agent in its identity.
    warned = {row["check"] for row in found if row["severity"] == "warning"}
    assert warned - {"template_unrendered"} == {"context_lost", "link_dead"}


@pytest.mark.parametrize("pack", ["gauge-api", "mira-memories"])
def test_an_export_is_not_blamed_for_what_it_leaves_out(story, pack):
    assert findings(open_world(story.path / "exports" / f"{pack}.ovpack")) == []


def test_failures_with_one_cause_are_one_group_whatever_their_request_ids(unindexed):
    edits = {}
    for n in range(3):
        failure = {"stage": "memory_extraction", "error": f"Timed out. Request id: 0217{n}a9f3b77c1d0e"}
        edits |= archive(f"{MIRA}/sessions/t{n}", state="failed", marker=failure)
    groups = examine(edited(unindexed, edits), Scope(), chosen_checks(["commit_failed"])).groups
    assert [len(group.findings) for group in groups] == [3, 1, 1]


def test_a_key_in_an_error_is_not_repeated(unindexed):
    edits = archive(f"{MIRA}/sessions/leak", state="failed", marker={"error": f"Bad key sk-{'x' * 30}"})
    assert "x" * 10 not in str(findings(edited(unindexed, edits), "commit_failed"))


def test_near_duplicates_are_found_among_many_that_share_their_boilerplate(unindexed):
    chance, edits = random.Random(7), {}
    for n in range(150):
        words = [f"w{chance.randrange(2000)}" for _ in range(40)]
        for copy in "ab" if n < 50 else "a":
            edits[f"{MEMORIES}/entities/many/{n}{copy}.md"] = memory(f"# Facts about the fleet\n{' '.join(words)}")
            words[chance.randrange(40)] = "changed"
    found = {row["uri"] for row in findings(edited(unindexed, edits), "near_duplicate")}
    assert found == {f"{MEMORIES}/entities/many/{n}b.md" for n in range(50)}


def test_an_account_with_no_records_is_reported_once(workspace, usual):
    for name in "ab":
        plant(workspace, f"viking://user/new/memories/entities/a/{name}.md", memory(f"- Thing {name}"), "remote")
    assert [(row["check"], row["account"]) for row in findings(open_world(workspace), "index")] == [
        ("index_empty", "remote")
    ]


def test_an_unreadable_store_is_reported_once(workspace, usual):
    (workspace / "vectordb/context/store/CURRENT").write_text("rubbish")
    (new,) = [row for row in findings(open_world(workspace)) if row not in usual]
    assert new["check"] == "unreadable" and "vectordb/context" in new["message"]


def test_a_store_that_lost_a_file_is_reported_once(stores, tmp_path):
    (shutil.copytree(stores / "vector-store", tmp_path / "w") / "viking").mkdir()
    next(tmp_path.glob("**/*.ldb")).unlink()
    assert [row["check"] for row in findings(open_world(tmp_path / "w"), "index", "files")] == ["unreadable"]


def test_a_workspace_without_its_key_is_not_called_damaged(stores):
    with pytest.raises(CannotAnswer, match="--key-file"):
        findings(open_world(stores / "encrypted"))


def test_a_snapshot_that_lacks_a_record_with_no_change_waiting_is_drift(workspace):
    (dump,) = workspace.glob("vectordb/**/index_flat.data")
    data = bytearray(dump.read_bytes())
    struct.pack_into("<Q", data, 16, struct.unpack_from("<Q", data, 16)[0] - 1)
    dump.write_bytes(data)
    (found,) = findings(open_world(workspace), "index")
    assert found["check"] == "index_snapshot_differs" and found["message"].endswith("records that differ: 1")


def test_a_store_that_is_only_ahead_of_its_snapshot_is_not_drift(stores, tmp_path):
    (shutil.copytree(stores / "vector-store", tmp_path / "w") / "viking").mkdir()
    assert findings(open_world(tmp_path / "w"), "index_snapshot_differs") == []


def test_since_drops_old_events_and_keeps_present_states(indexed):
    found = findings(indexed, "error", "link_dead", since=NOW.replace(month=11, day=25))
    assert named(found) == [
        ("commit_stuck", f"{MIRA}/sessions/winter-planning/history/archive_002"),
        ("link_dead", EDITOR),
    ]


def test_findings_keep_to_the_scope(indexed):
    found = findings(indexed, "error", "template_untouched", scope=Scope("default", "wei"))
    assert [row["uri"].rpartition("/")[2] for row in found] == ["identity.md", "soul.md"]
    assert {row["user"] for row in found} == {"wei"}


def test_checks_are_chosen_by_name_area_or_severity():
    chosen = chosen_checks(["recall,Secret"], ["info"])
    assert {check.name for check in chosen} == {"secret", "recall_served_nothing", "memories_under_peer"}
    with pytest.raises(CannotAnswer, match="Did you mean commit_stuck"):
        chosen_checks(["commit_stuk"])


def test_a_users_check_runs_beside_ours_or_in_place_of_one(indexed, own_checks):
    header = "-- Speaks of Vim\n-- Severity: error\n-- means: It is\n--   out of date.\n--\n-- fix: not an entry\n"
    (own_checks / "vim.sql").write_text(
        f"{header}SELECT uri, version AS message FROM memories WHERE body LIKE '%Vim%';"
    )
    (own_checks / "link_dead.sql").write_text("-- Never\n-- severity: info\nSELECT '' AS uri, '' AS message LIMIT 0")
    (check,) = chosen_checks(["vim"])
    assert (check.severity, check.area, check.means, check.fix) == ("error", "custom", "It is out of date.", "")
    assert [(row["uri"], row["message"]) for row in findings(indexed, "custom")] == [(EDITOR, "Speaks of Vim: 4")]


HEADER = b"-- Mine\n-- severity: error\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"SELECT 1", "must be a title"),
        (b"-- Mine\n-- severity: grave\nSELECT 1", "severity: error"),
        (b"\xff", "not UTF-8"),
        (HEADER + b"SELEKT", "syntax error"),
        (HEADER + b"SELECT 1 AS uri", "column `message`"),
        (HEADER + b"SELECT 'u' AS uri, 'm' AS message, 'soon' AS time", "column `time`"),
        (HEADER + b"DROP TABLE memories", "Only queries"),
        (HEADER + b"SELECT 'u' AS uri, sum(hash(range)) AS message FROM range(1000000000000)", "stopped after"),
    ],
)
def test_a_broken_check_costs_only_itself(indexed, own_checks, monkeypatch, content, cause):
    (own_checks / "mine.sql").write_bytes(content)
    assert len(findings(indexed, "unreadable", "commit_stuck")) == 1
    monkeypatch.setattr(checks, "_PATIENCE_SECONDS", 0.05 if "stopped" in cause else 60)
    (broken,) = findings(indexed, "mine")
    assert (broken["check"], broken["severity"], broken["cause"]) == ("broken_check", "warning", "mine")
    assert cause in broken["message"]


def test_a_slow_check_rests_between_changes_and_its_findings_stand(indexed):
    now = 0

    def taking(seconds, check):
        def find(world, scope):
            nonlocal now
            now += seconds
            return check.find(world, scope)

        return structs.replace(check, find=find)

    quick, slow = map(taking, (0, 2), chosen_checks(["commit_stuck", "link_dead"]))
    rounds = Rounds(Scope(), [quick, slow], lambda: now)
    assert [report.waiting for report in rounds.run(indexed)] == [1, 0]
    mended = edited(indexed, {EDITOR: None})
    assert rounds.due(mended) == [quick]
    assert [(report.waiting, report.count("warning")) for report in rounds.run(mended)] == [(0, 1)]
    now += 100
    assert [report.count("warning") for report in rounds.run(mended)] == [0]
    assert rounds.due(mended) == []
