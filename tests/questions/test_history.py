import json
import os
import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from zipfile import ZipFile

import pytest

from ovtui.catalog.derived.revisions import RevisionRow
from ovtui.catalog.history.timelines import every_timeline
from ovtui.formats.records import Memory, Witnessed
from ovtui.questions import past
from ovtui.questions.comparing import diff_times
from ovtui.questions.comparing_sources import copies, diff_indexes, diff_sources
from ovtui.questions.history import history, timeline
from ovtui.questions.selection import resolve
from ovtui.scope import Scope
from ovtui.selection import Selection
from tests.questions.faults import edited
from tests.support import EDITOR, MIRA, on_disk, open_world, plant

ARCHIVE = f"{MIRA}/sessions/tooling-cleanup/history/archive_001"


def of(world, name):
    return timeline(world, resolve(world, Scope(), name))


def bodies(world):
    return {(memory.account, memory.uri): memory.body for memory in world.rows(Memory)}


def true_bodies(truth, step):
    histories = ((m, [version for version in m["history"] if version["step"] <= step]) for m in truth["memories"])
    return {(m["account"], m["uri"]): seen[-1]["body"] for m, seen in histories if seen and seen[-1]["body"]}


def test_the_table_is_each_memorys_timeline(world):
    rows = world.rows(RevisionRow)
    for account, uri in {(row.account, row.uri) for row in rows}:
        alone = timeline(world, Selection(account, uri)).revisions
        listed = [(r.number, r.body, r.time, r.archives) for r in rows if (r.account, r.uri) == (account, uri)]
        assert listed == [(r.number, r.body, r.time, list(r.archives)) for r in alone]


def test_the_storys_renames_and_its_merge_are_found_and_nothing_else(world):
    found = {
        (one.uri.rpartition("/")[2], relation.kind, relation.uri.rpartition("/")[2])
        for one in every_timeline(world)
        for relation in one.relations
    }
    assert found == {
        ("潮汐通.md", "renamed_from", "乘客应用.md"),
        ("乘客应用.md", "renamed_to", "潮汐通.md"),
        ("commit_messages.md", "renamed_from", "commits.md"),
        ("commits.md", "renamed_to", "commit_messages.md"),
        ("postgres.md", "merged_from", "pg_main.md"),
        ("pg_main.md", "merged_into", "postgres.md"),
    }
    assert [r.uri.rpartition("/")[2] for r in of(world, "潮汐通").revisions] == [
        "乘客应用.md",
        "乘客应用.md",
        "潮汐通.md",
    ]


def test_a_deleted_sessions_diff_is_read_from_a_snapshot(world):
    (revision,) = of(world, "team_lunch").revisions
    commit = history(world, Scope(), resolve(world, Scope(), revision.archives[0]))
    assert revision.archives == (f"{MIRA}/sessions/scratch-lunch/history/archive_001",)
    assert (commit.state, commit.by_change["added"]) == ("deleted", [revision.uri])


def test_a_manual_extraction_and_a_compile_are_authors(workspace):
    last = of(open_world(workspace), EDITOR).revisions[-1].body
    update = {"uri": "viking://user/memories/preferences/mira/editor.md", "before": last, "after": "By request"}
    diff = {"extracted_at": "2026-12-01T00:00:00Z", "operations": {"updates": [update]}}
    task = {"task_type": "compile", "status": "completed", "updated_at": 1_796_500_000, "result": {"updates": [EDITOR]}}
    plant(workspace, f"{MIRA}/sessions/tooling-cleanup/manual_extract/memory_diff.json", diff)
    plant(workspace, "viking://_system/tasks/mira/c1.json", task)
    plant(workspace, EDITOR, "Compiled")
    *_, manual, compiled = of(open_world(workspace), EDITOR).revisions
    assert (manual.body, manual.author) == ("By request", "manual_extract")
    assert (compiled.body, compiled.author, compiled.time.timestamp()) == ("Compiled", "compile", 1_796_500_000)


@pytest.mark.parametrize("folder", ["session/tooling-cleanup", "session/mira/tooling-cleanup"])
def test_an_old_sessions_diffs_name_no_user(workspace, folder):
    moved = on_disk(workspace, f"viking://{folder}")
    moved.parent.mkdir(parents=True)
    shutil.move(on_disk(workspace, f"{MIRA}/sessions/tooling-cleanup"), moved)
    shutil.rmtree(workspace / ".ovgit")
    for path in moved.rglob("memory_diff.json"):
        path.write_text(path.read_text().replace(f'"uri": "{MIRA}/memories', '"uri": "viking://user/memories'))
    revisions = of(open_world(workspace), EDITOR).revisions
    assert [r.archives for r in revisions[1:]] == [(f"viking://{folder}/history/archive_00{n}",) for n in (1, 2)]


def test_a_name_that_the_server_had_to_shorten_keeps_its_history(workspace):
    name, folder = "潮" * 90 + ".md", f"{MIRA}/memories/entities/place"
    stored = f"{folder}/{'潮' * 82}_{sha256(name.encode()).hexdigest()[:8]}"
    plant(workspace, stored, "Long")
    plant(
        workspace,
        f"{ARCHIVE}/memory_diff.json",
        {"operations": {"adds": [{"uri": f"{folder}/{name}", "after": "Long"}]}},
    )
    found = of(open_world(workspace), stored)
    assert ([revision.archives for revision in found.revisions], found.relations) == ([(ARCHIVE,)], [])


def test_an_unreadable_file_is_not_a_deletion(workspace):
    plant(workspace, EDITOR, b"\xff\xfe")
    assert [revision.change for revision in of(open_world(workspace), EDITOR).revisions] == ["added", *["changed"] * 2]


def test_an_identity_that_was_edited_later_is_not_the_servers_template(workspace):
    path = plant(workspace, "viking://user/jonas/memories/identity.md", "Mine", "northlight")
    os.utime(path, (later := datetime.now(UTC).timestamp() + 3600, later))
    world = open_world(workspace)
    assert [of(world, f"jonas/memories/{name}").revisions[0].author for name in ("soul", "identity")] == [
        "seed",
        "outside",
    ]


def test_a_memory_that_came_and_went_while_watching_has_a_history(world):
    uri, time = f"{MIRA}/memories/preferences/mira/brief.md", world.now - timedelta(hours=1)
    seen = Witnessed("default", uri, time, None, "Here"), Witnessed("default", uri, world.now, "Here", None)
    assert [revision.body for revision in of(replace(world, witnessed=seen), "brief").revisions] == ["Here", None]


def test_a_commit_shows_what_it_skipped_and_why(workspace):
    path = on_disk(workspace, f"{ARCHIVE}/memory_diff.json")
    skipped = {"memory_type": "events", "reason_code": "invalid_ranges", "reason": "No such message"}
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"skipped_operations": [skipped]}))
    commit = history(open_world(workspace), Scope(), Selection("default", ARCHIVE))
    assert [(one.reason_code, one.reason) for one in commit.skipped] == [("invalid_ranges", "No such message")]
    assert {kind: len(names) for kind, names in commit.by_change.items()} == {"added": 1, "changed": 2, "deleted": 2}


def test_a_diff_between_two_times_is_what_the_recorder_saw_change(story):
    since, until = datetime(2026, 10, 31, tzinfo=UTC), datetime(2026, 11, 21, tzinfo=UTC)
    before, after = true_bodies(story.truth, 14), true_bodies(story.truth, 39)
    found = {
        (d.account, d.uri): (d.before, d.after) for d in diff_times(story.world, Scope(), "viking://", since, until)
    }
    assert found == {k: (before.get(k), after.get(k)) for k in before | after if before.get(k) != after.get(k)}
    assert {key[1].split("/")[3] for key in found} == {"mira", "wei", "jonas"}


def test_stepping_passes_through_every_state_and_returns(world, monkeypatch):
    monkeypatch.setattr(past, "_MANY_EDITS", 4)  # so that steps also start from other past worlds
    world = replace(world)
    stops = [past.walk(world, Scope(), "viking://", None, -1)]
    while bodies(past.world_at(world, stops[-1].time)):
        stops.append(past.walk(world, Scope(), "viking://", stops[-1].time, -1))
    times = {r.held_from for found in every_timeline(world) for r in found.revisions}
    assert {stop.time + past.INSTANT for stop in stops} == times
    for stop in stops[::-3]:
        expected = {(one.account, one.uri): held.body for one in every_timeline(world) if (held := one.at(stop.time))}
        assert bodies(past.world_at(world, stop.time)) == expected
    assert past.walk(world, Scope(), "viking://", stops[-1].time, len(stops) - 1) is not None
    assert past.walk(world, Scope(), "viking://", stops[-1].time, len(stops)) is None


def test_a_past_world_has_the_history_so_far(world):
    then = past.world_at(world, datetime(2026, 11, 3, tzinfo=UTC))
    assert of(then, EDITOR).revisions == of(world, EDITOR).revisions[:2]


def test_an_export_differs_from_today_by_what_happened_since(any_story):
    (step,) = [s["step"] for s in any_story.truth["steps"] if s["at"].startswith("2026-11-13T16:40")]
    before, after = true_bodies(any_story.truth, step), true_bodies(any_story.truth, 999)
    inside = [key for key in before | after if key[1].startswith(f"{MIRA}/memories/")]
    changed = {key[1]: (before.get(key), after.get(key)) for key in inside if before.get(key) != after.get(key)}
    both = copies(open_world(any_story.path / "exports/mira-memories.ovpack"), any_story.world, Scope(), "viking://")
    assert {found.uri: (found.before, found.after) for found in diff_sources(*both)} == changed
    assert {found.uri: found.change for found in diff_indexes(*both) if found.level == 2} == {
        uri: "added" if old is None else "removed" if new is None else "re-embedded"
        for uri, (old, new) in changed.items()
    }


def test_a_backup_taken_after_the_last_change_does_not_differ(any_story):
    both = copies(open_world(any_story.path / "exports/backup.ovpack"), any_story.world, Scope(), "viking://")
    assert (diff_sources(*both), diff_indexes(*both)) == ([], [])


def test_a_changed_vector_under_the_same_text_is_re_embedded(story, tmp_path):
    original, altered = story.path / "exports/gauge-api.ovpack", tmp_path / "altered.ovpack"
    with ZipFile(original) as source, ZipFile(altered, "w") as copy:
        for name in source.namelist():
            data = source.read(name)
            copy.writestr(name, b"\0\0\x80\x3f" + data[4:] if name.endswith("dense.f32") else data)
    assert diff_indexes(*copies(open_world(original), story.world, Scope(), "viking://")) == []
    (found,) = diff_indexes(*copies(open_world(original), open_world(altered), Scope(), "viking://"))
    assert (found.change, found.before) == ("re-embedded", found.after)


def test_a_memory_that_was_deleted_and_added_again_keeps_its_history_when_it_is_moved(world):
    old, new, text = f"{MIRA}/memories/preferences/smoker.md", f"{MIRA}/memories/preferences/fuel.md", "Burns pine."
    added, deleted = {"adds": [{"uri": old, "after": text}]}, {"deletes": [{"uri": old, "deleted_content": text}]}
    edits = {new: text}
    for day, operations in enumerate([added, deleted, added], 1):
        diff = {"extracted_at": f"2026-11-0{day}T10:00:00Z", "operations": operations}
        edits[f"{MIRA}/sessions/bees/history/archive_00{day}/memory_diff.json"] = diff
    found = timeline(edited(world, edits), Selection("default", new))
    assert [revision.change for revision in found.revisions] == ["added", "deleted", "added"]
    assert [(relation.kind, relation.uri) for relation in found.relations] == [("renamed_from", old)]
