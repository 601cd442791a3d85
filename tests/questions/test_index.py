import json
import shutil
import struct
from collections import Counter
from datetime import UTC, datetime

import pytest

from ovtui.catalog.derived.index_snapshots import IndexSnapshot
from ovtui.errors import CannotAnswer
from ovtui.formats.records import IndexRecord, Memory
from ovtui.questions.doctor.findings import examine
from ovtui.questions.doctor.roster import chosen_checks
from ovtui.questions.index import entry, listing, position_of, recent_changes, resolve_indexed, snapshots
from ovtui.questions.overview.counts import indexed_stage
from ovtui.questions.past import world_at
from ovtui.questions.reading import indexing
from ovtui.rules.staleness import is_stale
from ovtui.scope import Scope
from ovtui.selection import Selection
from tests.questions.faults import edited, stored
from tests.support import EDITOR, MIRA, open_world


@pytest.fixture
def ahead(stores, tmp_path):
    """A store that the server changed after its last snapshot."""
    workspace = shutil.copytree(stores / "vector-store", tmp_path / "ahead")
    (workspace / "viking").mkdir()
    return workspace


def test_a_stopped_servers_index_agrees_with_its_files_and_its_snapshot(any_story):
    assert set(listing(any_story.world, Scope()).states) == {"indexed", "exempt"}
    latest = max(any_story.world.rows(IndexSnapshot), key=lambda snapshot: snapshot.time)
    (meta,) = (any_story.workspace / latest.path).glob("manager_meta.json")
    assert latest.records == json.loads(meta.read_bytes())["VectorIndex"]["ElementCount"]
    assert (latest.added, latest.removed, latest.re_embedded, latest.error) == (0, 0, 0, None)


def test_records_that_need_attention_come_first_with_both_texts(world):
    profile = f"{MIRA}/memories/profile.md"
    world = edited(
        world, {EDITOR: stored(EDITOR).replace("Emacs", "Helix"), profile: None, f"{MIRA}/memories/a.md": "A"}
    )
    records = listing(world, Scope("default", "mira")).records
    assert records["state"].to_pylist()[:4] == ["no record", "no file", "stale", "indexed"]
    stale = entry(world, records, position_of(records, Selection("default", EDITOR)))
    assert "Emacs" in stale.record.abstract and "Helix" in stale.text
    assert resolve_indexed(world, Scope("default", "mira"), "mira/memories/profile.md").uri == profile


def test_a_snapshot_differs_from_the_store_by_just_its_waiting_changes(ahead):
    world = open_world(ahead)
    (snapshot,) = snapshots(world, Scope())
    waiting = [change for change in reversed(recent_changes(world, Scope())) if change.is_waiting]
    first, last = ({change.uri: change.kind for change in order} for order in (reversed(waiting), waiting))
    net = {("added", "added"): "added", ("deleted", "deleted"): "removed", ("updated", "updated"): "re-embedded"}
    expected = {uri: net[first[uri], last[uri]] for uri in first if (first[uri], last[uri]) in net}
    assert len(waiting) == 8
    assert {row.uri: row.difference for row in snapshot.differing} == expected
    assert snapshot.counts == Counter(expected.values())
    live = len(json.loads((ahead / "expected.json").read_bytes())["records"])
    assert snapshot.records + snapshot.counts["added"] - snapshot.counts["removed"] == live


def test_unused_slots_are_never_read(ahead):
    (dump,) = ahead.glob("**/index_flat.data")
    before = snapshots(open_world(ahead), Scope())[0].differing
    _, size, count = struct.unpack_from("<QQQ", data := dump.read_bytes())
    used = data[: 24 + size * count]
    for rest in (b"", b"leftover " * 999):
        dump.write_bytes(used + rest)
        assert snapshots(open_world(ahead), Scope())[0].differing == before


@pytest.mark.parametrize("content", [b"", struct.pack("<QQQ", 9, 80, 9), struct.pack("<QQQ", 1, 2**60, 2), None])
def test_a_damaged_snapshot_costs_only_itself(ahead, content):
    (dump,) = ahead.glob("**/index_flat.data")
    dump.unlink() if content is None else dump.write_bytes(content)
    world = open_world(ahead)
    (snapshot,) = world.rows(IndexSnapshot)
    assert "its vector file" in snapshot.error and snapshot.records is None
    assert world.table(IndexRecord.table).num_rows == 148


def test_an_unfinished_snapshot_is_not_listed(ahead):
    next(ahead.glob("**/*.write_done")).unlink()
    assert snapshots(open_world(ahead), Scope()) == []


def test_recent_changes_keep_deleted_text_and_keep_to_their_owner(world):
    changes = recent_changes(world, Scope("default", "mira"))
    deleted = next(change for change in changes if change.uri.endswith("switched_to_emacs.md"))
    assert deleted.kind == "deleted" and "Emacs" in deleted.before and deleted.after is None
    assert not any("/user/wei" in change.uri or change.account != "default" for change in changes)


def test_a_source_with_no_index_says_so(tmp_path):
    (tmp_path / "viking/default").mkdir(parents=True)
    world = open_world(tmp_path)
    assert world.rows(IndexSnapshot) == [] and recent_changes(world, Scope()) == []
    with pytest.raises(CannotAnswer, match="no vector index"):
        listing(world, Scope())


@pytest.mark.parametrize(
    ("name", "held", "body", "state"),
    [
        ("a.md", "See Ana.", "See [Ana](../ana%20(1).md).", "indexed"),
        ("a.md", "One\r\nTwo\n", "One\nTwo", "indexed"),
        ("a.md", "界" * 16_666, "界" * 20_000, "indexed"),
        ("cases/a.md", "Task\n## Linked Experiences", "Task\n## Linked Experiences\n- [x](x.md)", "indexed"),
        ("cases/a.md", "Task\n## Linked Experiences", "Other\n## Linked Experiences\n- [x](x.md)", "stale"),
        ("mem_0a1b.md", "A summary", "The whole text", "indexed"),
        ("a.md", "One", "One\nTwo", "stale"),
    ],
    ids=["links", "line ends", "cut", "a case's list", "a case's task", "old layout", "appended"],
)
def test_a_record_is_stale_only_if_it_should_hold_another_text(name, held, body, state):
    assert is_stale(held, body, f"{MIRA}/memories/{name}") == (state == "stale")


def test_the_listing_and_the_reader_agree_on_what_is_stale(world):
    world = edited(world, {EDITOR: stored(EDITOR).replace("Emacs", "Helix")})
    listed = listing(world, Scope()).records.to_pylist()
    read = {one.uri for one in world.rows(Memory) if indexing(world, Selection(one.account, one.uri)).is_stale}
    assert {row["uri"] for row in listed if row["state"] == "stale"} == read == {EDITOR}


def test_a_past_time_raises_no_alarm_that_the_present_does_not(world):
    past = world_at(world, datetime(2026, 10, 25, tzinfo=UTC))
    assert past.row(Memory, uri=EDITOR).body != world.row(Memory, uri=EDITOR).body
    assert set(listing(past, Scope()).states) == {"indexed", "exempt"}
    assert indexed_stage(past, Scope()) == indexed_stage(world, Scope())
    checks = chosen_checks(["index", "unlogged_change", "fields_missing"])
    assert examine(past, Scope(), checks).findings == examine(world, Scope(), checks).findings
