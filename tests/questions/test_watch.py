"""Events, from changes made as the server makes them."""

import os
import shutil
import time

import pytest

from ovtui.catalog.loading import load
from ovtui.formats.records import IndexRecord, Memory, Problem
from ovtui.questions.history import timeline
from ovtui.questions.watch import feed, following, memories
from ovtui.questions.watch.events import Event
from ovtui.questions.watch.narrator import Narrator
from ovtui.recent import Recent
from ovtui.selection import Selection
from ovtui.sources.opening import open_source
from ovtui.sources.survey import Survey
from ovtui.sources.watcher import file_events
from tests.sources import making
from tests.stores import Store, row
from tests.support import EDITOR, MIRA, SAMPLE, contents, on_disk, open_world, plant
from tests.watching import memory, messages, watching

SESSION = f"{MIRA}/sessions/new"
ARCHIVE = f"{SESSION}/history/archive_001"
TEA = f"{MIRA}/memories/preferences/mira/tea.md"


class Stage:
    """Refreshes when it is told to, so that a test decides what is seen together."""

    def __init__(self, workspace):
        self.workspace, self.world = workspace, open_world(workspace)
        self.narrator, self.feed, self._survey = Narrator(), feed.Feed(), Survey(self.world.source)
        self._survey.begin(0)

    def write(self, files):
        for uri, content in files.items():
            on_disk(self.workspace, uri).unlink() if content is None else plant(self.workspace, uri, content)
        self._survey.look("", deep=True)
        old = self.world
        self.world, delta = old.refreshed(self._survey.take())
        self.events = list(self.narrator.events(old, delta))
        self.feed.receive(self.events)
        self.feed.catch_up()
        return [(event.kind, event.uri) for event in self.events]

    def body(self, uri):
        return self.world.row(Memory, account="default", uri=uri).body


@pytest.fixture
def stage(workspace, monkeypatch):
    monkeypatch.setattr(memories, "_OTHER_HALF", memories.timedelta(0))
    return Stage(workspace)


def diff(**operations):
    return {f"{ARCHIVE}/memory_diff.json": {"operations": operations}}


def test_a_commit_from_first_message_to_done(stage):
    live, archived = f"{SESSION}/messages.jsonl", f"{ARCHIVE}/messages.jsonl"
    assert stage.write({live: messages("a")}) == [("session_started", SESSION), ("message_added", SESSION)]
    assert stage.write({live: messages("a", "b")}) == [("message_added", SESSION)]
    assert (stage.events[0].message_id, stage.events[0].detail) == ("b", "Said b.")
    assert stage.write({live: ""}) == []
    # Message c was added and committed between two looks.
    assert stage.write({archived: messages("a", "b", "c")}) == [("message_added", SESSION), ("commit_started", ARCHIVE)]
    assert stage.events[0].message_id == "c"
    assert stage.write({TEA: memory("Tea.")}) == [("memory_added", TEA)]
    assert stage.write({TEA: memory("[Tea](x.md).", version=2)}) == [("memory_changed", TEA)]
    assert stage.write({EDITOR: memory("By hand.")}) == [("memory_changed", EDITOR)]

    assert stage.write(diff(adds=[{"uri": TEA, "after": "[Tea](x.md)."}])) == [("memory_attributed", TEA)]
    joined = [(event.uri, event.archive_uri) for event in stage.feed.events if event.subject == "memory"]
    assert joined == [(TEA, ARCHIVE), (TEA, ARCHIVE), (EDITOR, None)]
    assert [seen.uri for seen in stage.narrator.memories.witnessed] == [EDITOR]
    assert stage.write({f"{ARCHIVE}/.done": {}}) == [("commit_completed", ARCHIVE)]
    assert stage.events[0].detail == "1 added"


def test_a_commit_claims_no_edit_by_hand_of_the_same_memory(stage):
    stage.write({f"{ARCHIVE}/messages.jsonl": messages("a")})
    for body in ("By hand.", "By the model.", "By hand again."):
        stage.write({EDITOR: memory(body)})
    stage.write(diff(updates=[{"uri": EDITOR, "before": "By hand.", "after": "By the model."}]))
    assert [event.archive_uri for event in stage.feed.events if event.uri == EDITOR] == [None, ARCHIVE, None]


def test_a_diff_that_is_seen_first_still_claims_its_change(stage):
    stage.write(diff(deletes=[{"uri": EDITOR, "deleted_content": stage.body(EDITOR)}]))
    assert stage.write({EDITOR: None}) == [("memory_deleted", EDITOR), ("memory_attributed", EDITOR)]


def test_failures_resets_and_recalls(stage):
    stage.write({f"{SESSION}/messages.jsonl": ""})
    told = stage.write({f"{ARCHIVE}/.failed.json": {"stage": "memory_extraction", "error": "No credit"}})
    assert told == [("commit_started", ARCHIVE), ("commit_failed", ARCHIVE)]
    assert stage.events[1].detail == "memory_extraction: No credit"

    on_disk(stage.workspace, f"{SESSION}/history/archive_002").mkdir()
    assert stage.write({}) == []
    assert stage.write({f"{SESSION}/history/archive_002/.done": {"context_reset": True}}) == [
        ("session_reset", SESSION)
    ]
    served = {TEA: {"turn": 1, "detail": "full"}}
    stage.write({f"{SESSION}/.recall_log.json": {"entries": served}})
    stage.write({f"{SESSION}/.recall_log.json": {"entries": {**served, EDITOR: {"turn": 2, "detail": "full"}}}})
    assert [(event.kind, event.uris) for event in stage.events] == [("recall_served", (EDITOR,))]

    task = "viking://_system/tasks/mira/t.json"
    assert stage.write({task: {"task_type": "add_resource", "status": "failed"}}) == [("task_failed", task)]
    assert stage.write({EDITOR: b"\xff"}) == [("problem_found", EDITOR)]
    shutil.rmtree(on_disk(stage.workspace, SESSION))
    assert stage.write({}) == [("session_deleted", SESSION)]


@pytest.mark.parametrize("seen_first", [None, TEA, EDITOR])
def test_a_move_is_one_rename(stage, seen_first):
    move = {TEA: on_disk(stage.workspace, EDITOR).read_bytes(), EDITOR: None}
    if seen_first:
        stage.write({seen_first: move.pop(seen_first)})
    assert stage.write(move) == [("memory_renamed", TEA)]
    assert [(event.old_uri, event.uri) for event in stage.feed.events] == [(EDITOR, TEA)]


def test_a_rename_with_a_new_text_is_known_from_its_diff(stage):
    before = stage.body(EDITOR)
    stage.write({TEA: memory("Tea."), EDITOR: None})
    stage.write(diff(updates=[{"uri": TEA, "before": before, "after": "Tea."}]))
    assert [
        (e.kind, e.old_uri, e.before, e.after, e.archive_uri) for e in stage.feed.events if e.subject == "memory"
    ] == [("memory_renamed", EDITOR, before, "Tea.", ARCHIVE)]


def test_the_feed_is_bounded_even_while_paused(monkeypatch):
    monkeypatch.setattr(feed, "MOST_EVENTS", 5)
    bounded = feed.Feed()
    for _ in range(2):
        bounded.receive(Event(kind="message_added", uri=str(number)) for number in range(8))
        bounded.catch_up()
    assert ([event.uri for event in bounded.events], bounded.forgotten) == (list("34567"), 11)


def test_what_is_recent_is_bounded_by_weight_too():
    recent = Recent(10, 5, len)
    for word in ("ab", "cd", "ef"):
        recent.put(word, word)
    assert recent.values() == ("cd", "ef")


def test_half_written_files_are_not_told_and_edits_by_hand_become_revisions(workspace):
    live = f"{MIRA}/sessions/tooling-cleanup/messages.jsonl"
    with watching(workspace) as watched:
        before, said = (
            watched.world.row(Memory, account="default", uri=EDITOR).body,
            on_disk(workspace, live).read_text(),
        )
        watched.world.read("default", live)
        started = time.monotonic()
        plant(workspace, EDITOR, memory("Helix.")[:10])
        plant(workspace, live, said[:-30])
        plant(workspace, TEA, memory("Tea."))
        watched.next("memory_added", TEA)
        world, text = watched.world, watched.world.text("default", live)
        plant(workspace, live, said + messages("new"))
        plant(workspace, EDITOR, memory("Helix."))
        if time.monotonic() - started > 2:
            pytest.skip("this machine stalled for longer than a file is given to settle")
        assert (world.row(Memory, account="default", uri=EDITOR).body, world.rows(Problem), text) == (before, [], said)
        assert (watched.next("memory_changed").before, watched.next("memory_changed").after) == (before, "Helix.")
        assert watched.next("message_added").message_id == "new"

        # With no fields it looks cut short, and is taken as it is once it has been left alone.
        started = time.monotonic()
        plant(workspace, EDITOR, "Zed.")
        watched.until(lambda: watched.events[-1].after == "Zed.")
        assert time.monotonic() - started > 1.9
    assert sorted(event.kind for event in watched.events) == [
        *("memory_added", "memory_changed", "memory_changed", "message_added", "ready")
    ]
    revisions = timeline(watched.world, Selection("default", EDITOR)).revisions
    assert [revision.body for revision in revisions[-3:]] == [before, "Helix.", "Zed."]


def test_nothing_is_lost_between_the_load_and_the_watch_or_in_new_directories(workspace):
    since, world = time.time(), open_world(workspace)
    plant(workspace, TEA, memory("Tea."))
    on_disk(workspace, EDITOR).unlink()
    shutil.rmtree(on_disk(workspace, f"{MIRA}/sessions/tooling-cleanup"))
    with watching(workspace, world=world, since=since) as watched:
        new = {f"{MIRA}/memories/events/{n}/a/b/{n}.md" for n in range(100)}
        for uri in new:
            plant(workspace, uri, memory(uri))
        watched.until(lambda: {event.uri for event in watched.told("memory_added")} == {TEA, *new})
        watched.next("memory_deleted", EDITOR)
        assert watched.events[0].kind == "ready"
        assert contents(watched.world) == contents(open_world(workspace))


def test_the_workspace_goes_and_comes_back(workspace, tmp_path):
    with watching(workspace) as watched:
        away = workspace.rename(tmp_path / "away")
        watched.next("watch_stale")
        assert watched.world.row(Memory, uri=EDITOR)
        plant(away, TEA, memory("Tea."))
        away.rename(workspace)
        watched.next("memory_added", TEA)
        plant(workspace, TEA, memory("Green tea."))
        watched.next("memory_changed", TEA)
    assert [e.kind for e in watched.events] == ["ready", "watch_stale", "watch_live", "memory_added", "memory_changed"]


@pytest.mark.parametrize(("system", "reason"), [("at_the_limit", "limit"), ("silent", "do not arrive")])
def test_with_no_file_events_it_sweeps_and_says_so(workspace, monkeypatch, system, reason):
    monkeypatch.setattr(following, "WATCHER", "tests.questions.deaf_watcher")
    monkeypatch.setenv("PYTHONPATH", str(SAMPLE.parent))
    monkeypatch.setenv("DEAFNESS", system)
    with watching(workspace) as watched:
        plant(workspace, TEA, memory("Tea."))
        watched.next("memory_added", TEA)
        assert reason in watched.next("watch_sweeping").detail


def test_a_failure_to_set_up_the_watches_is_not_swallowed(tmp_path):
    with pytest.raises(FileNotFoundError):
        next(file_events(tmp_path / "missing"))


def test_an_index_and_snapshots_that_appear_and_change(workspace, tmp_path):
    branch = workspace / ".ovgit/default/refs/heads/main"
    head, stored = branch.read_text(), (workspace / "vectordb").rename(tmp_path / "vectordb")
    branch.unlink()
    with watching(workspace) as watched:
        stored.rename(workspace / "vectordb")
        branch.write_text(head)
        whole = open_world(workspace).table(IndexRecord.table).num_rows
        watched.until(lambda: watched.told("index_updated") and watched.told("snapshot_taken"))
        assert watched.world.table(IndexRecord.table).num_rows == whole
        assert watched.told("snapshot_taken")[-1].detail.startswith(head[:7])

        # As in a compaction, the files change and the records do not.
        told, index = len(watched.events), watched.world.index
        os.utime(next(workspace.glob("vectordb/*/store/*.log")))
        watched.until(lambda: watched.world.index is not index)
        assert len(watched.events) == told
    assert sum(int(event.detail.split()[0]) for event in watched.told("index_updated")) == whole


def test_a_commit_does_not_claim_the_making_of_a_memory_that_it_only_updated(stage):
    for body in ("By hand.", "By the model."):
        stage.write({TEA: memory(body)})
    stage.write(diff(updates=[{"uri": TEA, "before": "By hand.", "after": "By the model."}]))
    assert [event.archive_uri for event in stage.feed.events if event.uri == TEA] == [None, ARCHIVE]


def test_a_store_caught_between_two_sets_of_files_keeps_its_last_good_records(workspace):
    store = next(workspace.glob("vectordb/*/store"))
    log, seen = next(store.glob("*.log")), set()

    def note(update):
        seen.add((update.world.index.records.num_rows, update.world.table(Problem.table).num_rows))

    with watching(workspace, on_update=note) as watched:
        index, data = watched.world.index, log.read_bytes()
        log.unlink()
        time.sleep(0.8)
        log.write_bytes(data)
        watched.until(lambda: watched.world.index is not index)
    assert seen == {(index.records.num_rows, 0)}
    assert [event.kind for event in watched.events] == ["ready"]


def test_a_deletion_that_a_compaction_left_no_trace_of_is_told(workspace):
    shutil.rmtree(folder := workspace / "vectordb/context/store")
    store = Store(folder)
    for label, uri in enumerate((TEA, EDITOR), 1):
        store.write(b"C%d" % label, row(label, {"id": uri, "uri": uri}, b""))
    store.flush()
    with watching(workspace) as watched:
        store.write(b"C1", None)
        store.flush()
        store.compact()
        watched.next("index_updated", TEA)
        store.write(b"C3", row(3, {"id": SESSION, "uri": SESSION}, b""))
        watched.next("index_updated", SESSION)
        assert {record.uri for record in watched.world.rows(IndexRecord)} == {EDITOR, SESSION}
    assert [(e.kind, e.detail) for e in watched.events[1:]] == [
        ("index_updated", f"1 {w}") for w in ("removed", "written")
    ]


def test_an_encrypted_workspace_is_watched_without_reaching_the_cache(workspace, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "unused"))
    world = load(open_source(str(workspace), key_file=making.encrypt(workspace)), loaders=0)
    before, sealed = (
        world.row(Memory, account="default", uri=EDITOR).body,
        making.sealed("default", memory("Helix.").encode()),
    )
    with watching(workspace, world=world) as watched:
        started = time.monotonic()
        plant(workspace, EDITOR, sealed[:-20])
        plant(workspace, TEA, making.sealed("default", memory("Tea.").encode()))
        assert watched.next("memory_added", TEA).after == "Tea."
        plant(workspace, EDITOR, sealed)
        if time.monotonic() - started > 2:
            pytest.skip("this machine stalled for longer than a file is given to settle")
        changed = watched.next("memory_changed", EDITOR)
    assert (changed.before, changed.after) == (before, "Helix.")
    assert [event.kind for event in watched.events] == ["ready", "memory_added", "memory_changed"]
    assert not (tmp_path / "unused").exists()


def test_a_copy_of_a_bucket_is_watched_under_the_servers_names(workspace):
    prefix, uri = making.bucket(workspace), "viking://user/ana@example.org/memories/entities/c++.md"
    file = prefix / "default/user/ana!40example.org/memories/entities/c!2B!2B.md"
    with watching(prefix) as watched:
        (prefix / "logs").mkdir()
        (prefix / "logs/unrelated.json").write_text("{")
        file.parent.mkdir(parents=True)
        file.write_text(memory("Templates."))
        assert watched.next("memory_added", uri).user == "ana@example.org"
        file.write_text(memory("Concepts."))
        assert watched.next("memory_changed", uri).after == "Concepts."
        assert contents(watched.world) == contents(open_world(prefix))
        file.unlink()
        watched.next("memory_deleted", uri)
    assert [event.kind for event in watched.events] == ["ready", "memory_added", "memory_changed", "memory_deleted"]
