import json
import shutil
import sqlite3
from contextlib import closing

from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from ovtui.formats.records import Memory
from ovtui.questions.context import ContextRequest, context
from ovtui.questions.whatif.answer import afterwards, plan_for, whatif
from ovtui.questions.whatif.request import Request
from ovtui.render.data import as_json
from ovtui.scope import Scope
from ovtui.selection import Selection
from ovtui.sources.queue import QUEUE
from tests.benchmarks.store_writer import write_store
from tests.sources.making import snapshot
from tests.stores import Store, row
from tests.support import EDITOR, MIRA, SAMPLE, open_world, plant

SESSION = f"{MIRA}/sessions/planted"
OLD, NEW = (f"{SESSION}/history/archive_00{number}" for number in (1, 2))
MANUAL = Selection("default", "viking://resources/gauge-api")
KICKOFF = Selection("default", f"{MIRA}/sessions/tidewatch-kickoff")


def said(name, text=None, **part):
    return json.dumps({"id": name, "role": "user", "parts": [part or {"type": "text", "text": text}]}) + "\n"


def places_for(phrase):
    """For each file: its content, the place that it is, and whether the agent can be served it."""
    linked = f"[{phrase[0]}](./x.md){phrase[1:]}" if phrase[1] == " " else phrase
    checkpoint = {
        "checkpoint_version": 2,
        "turn_anchor_message_id": "m",
        "source_message_ids": ["a"],
        "abstract": phrase,
    }
    stub = said("m", type="tool", tool_input={"q": phrase}, tool_output_ref=f"{SESSION}/tool-results/t")
    fields = f"x\n\n<!-- MEMORY_FIELDS\n{json.dumps({'name': phrase})}\n-->"
    diff = {"operations": {"deletes": [{"uri": EDITOR, "deleted_content": linked}]}}
    return {
        f"{MIRA}/memories/entities/k/body.md": (linked, "memory", True),
        f"{MIRA}/memories/entities/k/field.md": (fields, "memory", True),
        f"{MIRA}/memories/events/e.md": (f"# ChatLog:\n**user**: {phrase}", "event_quote", True),
        "viking://user/wei/peers/p/memories/profile.md": (phrase, "memory", True),
        f"{MIRA}/memories/entities/k/.overview.md": (phrase, "summary", True),
        "viking://resources/r/r.md": (phrase, "resource", True),
        f"{MIRA}/skills/s/SKILL.md": (phrase, "skill", True),
        f"{SESSION}/messages.jsonl": (stub, "tool_result", True),
        f"{SESSION}/tool-results/t/output.txt": (json.dumps([phrase]), "tool_result", True),
        f"{SESSION}/tool-results/t/metadata.json": ({"synopsis": phrase}, "tool_result", False),
        f"{SESSION}/.recall_log.json": ({"entries": {phrase: {"turn": 1}}}, "ledger", False),
        f"{OLD}/messages.jsonl": (said("a", phrase), "message", False),
        f"{OLD}/.overview.md": (phrase, "overview", False),
        f"{OLD}/memory_diff.json": (diff, "diff", False),
        f"{OLD}/.failed.json": ({"error": phrase}, "file", False),
        f"{NEW}/messages.jsonl": (said("b", phrase)[:-4], "file", False),
        f"{NEW}/.overview.md": (phrase, "overview", True),
        f"{NEW}/.meta.json": ({"checkpoints": [checkpoint]}, "checkpoint", True),
        f"{SESSION}/history/archive_003/messages.jsonl": (said("c", phrase), "message", True),
        "viking://_system/tasks/mira/t.json": ({"error": phrase}, "task", False),
        f"{MIRA}/privacy/skill/s/current.json": ({"values": {"token": phrase}}, "privacy", False),
    }


def planted_world(workspace, phrase):
    for uri, (content, _, _) in places_for(phrase).items():
        plant(workspace, uri, content)
    plant(workspace, f"{NEW}/.done", {})
    plant(workspace, "viking://resources/other.md", phrase, account="northlight")
    (workspace / "bot/workspace/shared/memory").mkdir(parents=True)
    (workspace / "bot/workspace/shared/memory/HISTORY.md").write_text(phrase, encoding="utf-8")
    record = {"id": "1", "account_id": "default", "uri": EDITOR, "level": 2, "abstract": phrase}
    write_store(workspace / "vectordb/context/store", [record], lambda record: b"")
    snapshot(workspace)
    return open_world(workspace)


@settings(max_examples=6)
@given(st.text('ab潮é😀"\\/%<&$ ', min_size=3, max_size=10).map(lambda text: f"Q {' '.join(text.split())}Z"))
@example('Q naïve "潮汐" C:\\new Z')
def test_a_phrase_is_found_in_every_kind_of_place(tmp_path_factory, phrase):
    world = planted_world(tmp_path_factory.mktemp("planted"), phrase)
    answer = whatif(world, Request(text=phrase.lower(), actor=Scope("default", "mira")))
    expected = {(uri, place, is_served) for uri, (_, place, is_served) in places_for(phrase).items()}
    expected |= {(EDITOR, "index", True), ("bot/workspace/shared/memory/HISTORY.md", "bot", False)}
    copies = {one.about for one in answer.residue if one.place == "snapshot"}
    others = [one for one in answer.residue if one.place not in ("snapshot", "cache")]
    assert {(one.uri, one.place, one.recallable) for one in others} == expected
    assert copies == set(places_for(phrase))
    assert [one.snippet for one in others if one.place == "privacy"] == [""]
    assert (
        json.dumps(phrase.lower(), ensure_ascii=False)[1:-1] not in as_json(answer).lower()
    )  # as it is a privacy value


def rewritten_store(workspace, abstracts):
    """Each URI's record is written with one abstract after another. `None` deletes it."""
    plant(workspace, EDITOR, "Uses Emacs.")
    store = Store(workspace / "vectordb/context/store")
    for label, (uri, versions) in enumerate(abstracts.items(), 1):
        for abstract in versions:
            record = {"id": str(label), "account_id": "default", "uri": uri, "level": 2, "abstract": abstract}
            store.write(b"C%d" % label, abstract and row(label, record, b""))
            store.flush()


def test_a_phrase_is_found_in_superseded_index_rows_which_never_reach_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("ovtui.catalog.index.is_settled", lambda stamp: True)
    deleted, named, other = (f"{MIRA}/memories/{name}.md" for name in ("deleted", "opal heron", "other"))
    versions = {EDITOR: ["Saw an opal heron.", "Uses Emacs."], deleted: ["An OPAL\nheron", None], named: ["x", None]}
    rewritten_store(tmp_path, versions | {other: ["Old.", "New."], f"{MIRA}/memories/kept.md": ["Never replaced."]})
    for _ in ("cold", "warm"):
        world = open_world(tmp_path)
        residue = whatif(world, Request(text="opal heron")).residue
        assert {(one.place, one.about, one.recallable) for one in residue} == {
            ("index_store", uri, False) for uri in versions
        }
        assert [one.snippet for one in residue if one.about == EDITOR] == ["Saw an opal heron."]
        assert world.index.cache.names("superseded.*")
    assert not any(b"heron" in path.read_bytes() for path in world.index.cache.folder.iterdir())


def test_a_superseded_record_of_a_guarded_file_says_nothing(tmp_path):
    guarded = f"{MIRA}/privacy/skill/s/current.json"
    plant(tmp_path, guarded, {"values": {"token": "new"}})
    rewritten_store(tmp_path, {guarded: ["token hunter2", "token hunter3"]})
    world = open_world(tmp_path)
    deleted = whatif(world, Request((Selection("default", guarded),)))
    assert [one.about for one in deleted.residue if one.place == "index_store"] == [guarded]
    assert "hunter" not in as_json(deleted) + as_json(whatif(world, Request(text="token")))


def test_a_user_is_not_shown_another_users_superseded_records(tmp_path):
    rewritten_store(tmp_path, {uri: ["heron", None] for uri in (EDITOR, "viking://user/wei/memories/profile.md")})
    residue = whatif(open_world(tmp_path, "default/mira"), Request(text="heron")).residue
    assert [one.about for one in residue] == [EDITOR]


def test_a_phrase_is_found_in_queued_work_of_the_account_without_the_credentials_beside_it(tmp_path):
    plant(tmp_path, EDITOR, "Uses Emacs.")
    (tmp_path / QUEUE).parent.mkdir(parents=True)
    payloads = [
        {"message": 'Saw an "opal" 鹭 at https://me:hunter2@example.com', "context": {"account_id": "default"}},
        {"message": 'Another "opal" 鹭', "account_id": "northlight"},
        {"message": "Nothing of the kind", "account_id": "default"},
    ]
    with closing(sqlite3.connect(tmp_path / QUEUE, isolation_level=None)) as queue:
        queue.execute(
            "CREATE TABLE queue_messages (id, queue_name, message_id, data, status, processing_started_at, created_at)"
        )
        for number, payload in enumerate(payloads):
            data = json.dumps({"data": list(json.dumps(payload).encode())})
            queue.execute(
                "INSERT INTO queue_messages VALUES (?, 'Embedding', 'm', ?, 'pending', NULL, 1)", [number, data]
            )
    world, request = open_world(tmp_path), Request(text='"opal" 鹭')
    assert [one.account for one in whatif(world, request).residue] == ["default", "northlight"]
    (found,) = whatif(world, replace(request, actor=Scope("default"))).residue
    assert (found.uri, found.place, found.recallable) == (QUEUE, "queue", False)
    assert found.snippet == 'Saw an "opal" 鹭 at https://[hidden]@example.com'


def test_the_plan_leaves_only_what_it_says_that_it_cannot_reach(tmp_path):
    world, request = planted_world(tmp_path, "Q amber Z"), Request(text="q amber z", actor=Scope("default"))
    plan = plan_for(world, request)
    assert {one.place for one in plan.remaining} - {"cache"} == {"task", "snapshot", "index_store", "bot"}
    left = whatif(afterwards(world, request, planned=True), request).residue
    assert not [one for one in left if one.recallable]


def test_a_deleted_memory_stays_in_transcripts_diffs_snapshots_and_the_store(world):
    answer = whatif(world, Request((Selection("default", EDITOR),)))
    found = {(one.place, (one.about or one.uri).removeprefix(f"{MIRA}/sessions/")) for one in answer.residue}
    assert found >= {
        ("message", "tidewatch-kickoff/history/archive_001/messages.jsonl"),
        ("message", "tooling-cleanup/history/archive_001/messages.jsonl"),
        ("overview", "tooling-cleanup/history/archive_001/.overview.md"),
        ("diff", "tooling-cleanup/history/archive_001/memory_diff.json"),
        ("snapshot", EDITOR),
        ("index_store", EDITOR),
    }


def test_served_overviews_and_messages_are_those_of_the_context(world):
    residue = whatif(world, Request(text="e")).residue
    checked = [one for one in residue if one.place in ("overview", "message") and "/history/" in one.uri]
    for one in checked:
        built = context(world, ContextRequest(Selection(one.account, one.uri.partition("/history/")[0]))).gathered
        if one.uri.endswith(".overview.md"):
            assert one.recallable == (bool(built.overview) and one.uri.startswith(built.scan.terminal.uri))
        elif one.recallable:
            assert one.message_id in {message.id for message in built.merged}
    assert {one.recallable for one in checked} == {True, False}


def test_a_reference_in_a_tree_that_is_not_scanned_stays_and_the_plan_cleans_it(workspace):
    note = f"{MIRA}/peers/tomas/memories/entities/k/note.md"
    plant(workspace, note, f"Reads {MANUAL.uri}/overview daily.")
    plant(workspace, "viking://resources/.watch_tasks.json", {"tasks": [{"to_uri": MANUAL.uri}, {"to_uri": "x"}]})
    world, request = open_world(workspace), Request((MANUAL,), recursive=True)
    answer = whatif(world, request)
    assert [watch.uri for watch in answer.outcome.stopped] == [MANUAL.uri]
    assert (note, "unscanned_reference", True) in {(one.uri, one.place, one.recallable) for one in answer.residue}
    assert afterwards(world, request, planned=True).row(Memory, uri=note).body == "Reads daily."


def test_an_unlinked_memorys_index_record_keeps_the_bare_uri(tmp_path):
    note, body = f"{MIRA}/memories/entities/k/note.md", f"Reads {MANUAL.uri} daily."
    plant(tmp_path, note, body)
    plant(tmp_path, f"{MANUAL.uri}/a.md", "a")
    record = {"id": "1", "account_id": "default", "uri": note, "level": 2, "abstract": body}
    write_store(tmp_path / "vectordb/context/store", [record], lambda record: b"")
    residue = whatif(open_world(tmp_path), Request((MANUAL,), recursive=True)).residue
    assert [(one.uri, one.snippet) for one in residue if one.place == "index"] == [(note, body)]


def test_a_peer_leaves_its_messages_and_a_user_takes_its_tasks_along(world):
    peer = whatif(world, Request((Selection("default", f"{MIRA}/peers/tomas"),), recursive=True))
    assert "was said by or to this peer" in {one.why for one in peer.residue if "dispatch-desk" in one.uri}
    plan = plan_for(world, Request((Selection("default", "viking://user/wei"),), recursive=True))
    assert [step.verb for step in plan.steps] == ["user"]
    assert "task" not in {one.place for one in plan.remaining}


def test_a_session_tells_what_undoing_it_would_give(world):
    answer = whatif(world, Request(sessions=(KICKOFF,)))
    undos = {undo.uri.rpartition("/")[2]: undo for undo in answer.undos}
    assert (undos["postgres_chosen.md"].change, undos["postgres_chosen.md"].undone) == ("created", None)
    assert undos["editor.md"].conflicts == ["- Edits code in Vim inside tmux."]
    assert "unified diffs" in undos["editor.md"].now and "unified diffs" not in undos["editor.md"].undone
    assert "event_quote" in {one.place for one in answer.residue if one.recallable}


def test_history_is_lost_only_where_nothing_else_holds_it(tmp_path):
    shutil.copytree(SAMPLE / "viking", tmp_path / "viking")
    cleanup = Selection("default", f"{MIRA}/sessions/tooling-cleanup")
    (editor,) = [u for u in whatif(open_world(tmp_path), Request(sessions=(cleanup,))).undos if u.uri == EDITOR]
    assert (editor.revisions, editor.lost) == ([2, 3], [2])  # the kickoff's diff has r1, and the file itself r3
    assert editor.undone == "- Edits code in Vim inside tmux.\n- Wants changes as unified diffs, not whole files."


def test_recall_and_context_differ_by_what_was_deleted(world):
    request = Request((Selection("default", EDITOR),), recall="Which editor? Emacs")
    (recalled,) = whatif(world, request).differences
    assert "Magit" in recalled.before and "Magit" not in recalled.after
    (built,) = whatif(world, replace(request, sessions=(KICKOFF,), recall=None, context=KICKOFF)).differences
    assert built.before and not built.after
