"""One bad file costs only itself, and nothing is ever written or followed."""

import json
import os
import subprocess
import sys

import pytest
from dulwich.objects import Tree
from hypothesis import given, settings
from hypothesis import strategies as st

from ovtui.errors import CannotAnswer
from ovtui.formats.records import File, Memory, Problem
from ovtui.sources.opening import open_source
from tests.sources import making
from tests.sources.making import rows
from tests.support import MIRA, on_disk, open_world, ovtui, plant

SESSION = f"{MIRA}/sessions/bad"
ARCHIVE = f"{SESSION}/history/archive_001"
DEEP = "[" * 100_000 + "]" * 100_000
PARSED = [
    f"{MIRA}/memories/bad.md",
    f"{MIRA}/memories/bad/.abstract.md",
    f"{MIRA}/skills/bad/SKILL.md",
    f"{SESSION}/.meta.json",
    f"{SESSION}/.recall_log.json",
    f"{SESSION}/tool-results/t/metadata.json",
    *(f"{ARCHIVE}/{name}" for name in (".meta.json", ".failed.json", "messages.jsonl", "memory_diff.json")),
    "viking://_system/tasks/mira/bad.json",
    "viking://resources/.watch_tasks.json",
]
BAD = {
    "torn": b'{"id": "m", "ro',
    "not UTF-8": b'{"id": "\xff\xfe"}',
    "lone surrogate": rb'{"id": "\ud800", "role": "\udfff", "entries": {"\ud800": {}}, "status": "\ud800"}',
    "wrong type": b"[1]",
    "deep": DEEP.encode(),
    "long number": b'{"id": ' + b"9" * 5000 + b"}",
}
KEYS = """id role parts content type text tool_input image_url url created_at operations adds updates uri after entries
turn phase1 queue_message checkpoints source_message_ids links resource_refs resource_uri weight version tasks result
error llm_token_usage total_tokens memory_type peer_id skipped_operations watch_interval account_id""".split()  # noqa: SIM905
any_json = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**70), 2**70) | st.floats() | st.text(st.characters(), max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
    max_leaves=6,
)


def with_everywhere(world, data):
    """The bytes as every kind of file that is parsed."""
    framed = {"bad.md": b"A\n<!-- MEMORY_FIELDS\n%s\n-->", "SKILL.md": b"---\n%s\n---\n", ".abstract.md": b"---\n%s"}
    return world.edited({("default", uri): framed.get(uri.rpartition("/")[2], b"%s") % data for uri in PARSED})


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_file_is_one_problem_at_most(world, kind):
    harmed = with_everywhere(world, BAD[kind])
    blamed = [problem.uri for problem in harmed.rows(Problem)]
    assert blamed
    assert len(blamed) == len(set(blamed))
    assert set(blamed) <= set(PARSED)
    for table, column in (("memories", "body"), ("messages", "id"), ("archives", "uri")):
        assert set(rows(world, table, column)) <= set(rows(harmed, table, column))


@pytest.fixture(scope="module")
def empty(tmp_path_factory):
    root = tmp_path_factory.mktemp("empty")
    (root / "viking/default").mkdir(parents=True)
    return open_world(root)


@settings(max_examples=25)
@given(any_json, any_json)
def test_any_key_may_hold_any_type(empty, odd, even):
    value = {key: odd if number % 2 else even for number, key in enumerate(KEYS)}
    value = value | {key: [value] for key in ("parts", "links", "checkpoints", "tasks")} | {"id": "m", "role": "user"}
    world = with_everywhere(empty, json.dumps(value).encode())
    assert rows(world, "messages", "id") == [("m",)]
    assert len(world.rows(Memory)) == 1


def test_nesting_near_the_interpreters_limit_is_survived(empty):
    for depth in range(sys.getrecursionlimit() - 120, sys.getrecursionlimit(), 30):
        nested = "[" * depth + "]" * depth
        value = (
            f'{{"id": "m", "role": "user", "result": {nested}, "parts": [{{"type": "tool", "tool_input": {nested}}}]}}'
        )
        assert len(with_everywhere(empty, value.encode()).rows(File)) == len(PARSED)


def test_what_is_no_regular_file_is_reported_and_never_opened(tmp_path):
    outside = plant(tmp_path / "outside", "a.md", "Outside")
    folder = plant(tmp_path, f"{MIRA}/memories/good.md", "Good").parent
    os.mkfifo(folder / "fifo.md")
    (folder / "link.md").symlink_to(outside)
    (folder / "linked").symlink_to(outside.parent)
    (folder / "loop").symlink_to(folder)
    (folder / os.fsdecode(b"\xff.md")).touch()
    world = open_world(tmp_path)
    assert rows(world, "memories", "body") == [("Good",)]
    assert {p.path.rpartition("/")[2] for p in world.rows(Problem)} == {"fifo.md", "link.md", "linked", "loop", "?.md"}
    for path in ("link.md", "linked/a.md", "../../../../../outside/viking/default/a.md", "a\0b"):
        assert world.read("default", f"{MIRA}/memories/{path}") is None


def test_a_file_that_may_not_be_read_is_one_problem(tmp_path, monkeypatch):
    for name in ("open", "shut"):
        plant(tmp_path, f"{MIRA}/memories/{name}.md", name)

    def refusing(path, *arguments, real=os.open, **options):  # file modes do not stop root
        if str(path).endswith("shut.md"):
            raise PermissionError(13, "Permission denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr(os, "open", refusing)
    world = open_world(tmp_path)
    assert (rows(world, "memories", "body"), rows(world, "problems", "message")) == (
        [("open",)],
        [("permission denied",)],
    )


def test_awkward_names_and_escapes_stay_text(tmp_path):
    name = "[bold]*'\"\x1b[31m.md"
    plant(tmp_path, f"{MIRA}/memories/{name}", "\x1b]0;title\x07[red]text")
    plant(tmp_path, f"{MIRA}/memories/b.md", "Other")
    shown = ovtui("show", name, workspace=tmp_path).out + ovtui("ls", "-r", workspace=tmp_path).out
    assert "[red]text" in shown
    assert "[bold]*'\"" in shown
    assert not {"\x1b", "\x07"} & set(shown)


def test_a_snapshot_that_stands_for_billions_of_folders_is_refused(tmp_path):
    def doubling(store):
        store.add_object(tree := Tree())
        for _ in range(40):
            below, tree = tree.id, Tree()
            for name in (b"a", b"b"):
                tree.add(name, 0o040000, below)
            store.add_object(tree)
        return tree.id

    (tmp_path / "viking").mkdir()
    with pytest.raises(CannotAnswer, match="more than the limit"):
        open_source(making.snapshot(tmp_path, doubling))


@pytest.mark.skipif(sys.platform != "linux", reason="needs sparse files and a limit on a process's data")
def test_files_past_the_limits_are_refused_under_a_memory_cap(tmp_path):
    for uri, size in ((f"{MIRA}/memories/huge.md", 65 << 20), (f"{ARCHIVE}/messages.jsonl", 20 << 30)):
        os.truncate(plant(tmp_path, uri, ""), size)
    os.truncate(plant(tmp_path, f"{SESSION}/messages.jsonl", ""), 65 << 20)
    plant(tmp_path, f"{SESSION}/history/archive_002/messages.jsonl", "\n" * 2**21)
    script = (
        "import resource, sys; resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30));"
        "from ovtui.catalog.loading import load; from ovtui.sources.opening import open_source;"
        "print(load(open_source(sys.argv[1]), loaders=0).table('problems')['message'].to_pylist())"
    )
    out = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True, check=True).stdout
    for limit in ("than the limit of 64 MiB", "limit of 256 MiB", "line is longer", "limit of 1,000,000"):
        assert limit in out


def test_reading_leaves_every_byte_and_time_alone(workspace, tmp_path):
    def state():
        stats = {path: path.lstat() for path in (workspace, *workspace.rglob("*"))}
        return making.files_under(workspace), {path: (s.st_mtime_ns, s.st_ctime_ns) for path, s in stats.items()}

    before = state()
    assert on_disk(workspace, MIRA) in before[1]
    assert ovtui("export", tmp_path / "every table", workspace=workspace).code == 0
    assert ovtui("doctor", workspace=workspace).code != 2
    assert state() == before
