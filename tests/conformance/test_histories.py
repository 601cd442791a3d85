"""Histories against what the recorder saw on disk after each step. Run with `-s` for the figures."""

import json
import shutil
from collections import Counter, defaultdict
from datetime import datetime, timedelta
from itertools import groupby

import pytest
from dulwich.object_store import DiskObjectStore, iter_tree_contents

from ovtui.catalog.history.timelines import every_timeline, kept_timelines
from ovtui.formats.records import Memory
from ovtui.questions.history import timeline
from ovtui.questions.past import world_at
from ovtui.selection import Selection
from tests.support import open_world

SCENARIOS = ["story-0.5.2", "story-0.4.16", "bakery-0.5.2"]


def snapshot_files(workspace):
    for folder in workspace.glob(".ovgit/*"):
        store = DiskObjectStore(str(folder / "objects"))
        name = (folder / "refs/heads/main").read_bytes().strip()
        while name:
            for entry in iter_tree_contents(store, store[name].tree):
                yield folder.name, entry.path.decode(), store[entry.sha].data
            name = next(iter(store[name].parents), None)


def survivors(workspace):
    """Read without ovtui: the whole files and the texts in diffs that remain, and who lists each text as written."""
    on_disk = [path.relative_to(workspace / "viking") for path in (workspace / "viking").rglob("*") if path.is_file()]
    files = [(p.parts[0], "/".join(p.parts[1:]), (workspace / "viking" / p).read_bytes()) for p in on_disk]
    texts, writers = defaultdict(set), defaultdict(set)
    for account, path, data in [*files, *snapshot_files(workspace)]:
        if "/memories/" in path:
            texts[account, f"viking://{path}"].add(data.decode().partition("<!-- MEMORY_FIELDS")[0].strip())
        elif path.endswith("/memory_diff.json"):
            for entry in (entry for entries in json.loads(data)["operations"].values() for entry in entries):
                texts[account, entry["uri"]] |= {entry.get(key) for key in ("before", "after", "deleted_content")}
                writers[account, entry["uri"], entry.get("after")].add(f"viking://{path.rpartition('/')[0]}")
    return texts, writers


def true_versions(memory):
    """Each text that the file held after a step, with the step that first left it there."""
    return [next(steps) for _, steps in groupby(memory["history"], lambda step: step["body"] and step["body"].strip())]


@pytest.fixture(scope="module", params=[(name, tasks) for name in SCENARIOS for tasks in (True, False)], ids=str)
def scenario(request, recording, tmp_path_factory):
    """Task records last a day, so each scenario is also tried without them."""
    name, has_tasks = request.param
    recorded = recording(name)
    if has_tasks:
        return recorded, recorded.world
    copy = tmp_path_factory.mktemp("expired") / "workspace"
    return recorded, open_world(shutil.copytree(recorded.workspace, copy, ignore=shutil.ignore_patterns("tasks")))


def test_every_surviving_text_is_recovered_in_order_with_its_archive(scenario):
    recorded, world = scenario
    texts, writers = survivors(recorded.workspace)
    totals = Counter()
    for memory in recorded.truth["memories"]:
        key = memory["account"], memory["uri"]
        revisions = iter(timeline(world, Selection(*key)).revisions)
        for version in true_versions(memory):
            body, archive = version["body"] and version["body"].strip(), version["archive_uri"]
            totals["texts"] += body is not None
            if body is None or body in texts[key]:
                found = next((revision for revision in revisions if revision.body == body), None)
                assert found, (key, body)
                assert set(found.archives) <= {archive} or version["action"] == "move", (key, body)
                if body and archive in writers[*key, body]:
                    assert (found.archives, found.evidence) == ((archive,), "recorded")
                totals["recovered"] += body is not None
                totals["by a commit"] += bool(body and archive)
                totals["with its archive"] += bool(body and archive and found.archives)
    print(recorded.path.name, dict(totals))
    assert totals["recovered"] > 20


def test_no_text_is_made_up(scenario):
    recorded, world = scenario
    texts, _ = survivors(recorded.workspace)
    held = {
        (memory["account"], memory["uri"]): {step["body"] and step["body"].strip() for step in memory["history"]}
        for memory in recorded.truth["memories"]
    }
    assert {(found.account, found.uri) for found in every_timeline(world)} <= held.keys()
    within_a_commit = 0
    for found in every_timeline(world):
        for revision in found.revisions:
            if revision.body not in held[found.account, revision.uri]:
                # The recorder looks between steps, so it misses a text that one commit both wrote and replaced.
                assert revision.body and revision.body in texts[found.account, revision.uri]
                assert found.revisions[revision.number].time - revision.time < timedelta(minutes=1)
                within_a_commit += 1
    print(recorded.path.name, f"{within_a_commit} texts were held only during a commit")


def test_time_travel_gives_what_was_on_disk_except_inside_a_gap(scenario):
    recorded, world = scenario
    totals = Counter()
    for step, following in zip(recorded.truth["steps"], recorded.truth["steps"][1:]):
        moment = datetime.fromisoformat(following["at"]) - timedelta(seconds=1)
        past = {(m.account, m.uri): m.body for m in world_at(world, moment).rows(Memory)}
        for memory in recorded.truth["memories"]:
            key = memory["account"], memory["uri"]
            by_then = [version["body"] for version in memory["history"] if version["step"] <= step["step"]]
            true = by_then[-1].strip() if by_then and by_then[-1] else None
            totals["states"] += bool(true or key in past)
            if past.get(key) != true:
                [found] = kept_timelines(world, [key])
                to_come = found.revisions[len(found.until(moment).revisions) :]
                is_marked = any(revision.gap or revision.evidence != "recorded" for revision in to_come[:1])
                assert is_marked or any(relation.time > moment for relation in found.relations), (key, moment)
                totals["wrong"] += 1
    print(recorded.path.name, dict(totals))
    assert totals["wrong"] < 0.05 * totals["states"]
