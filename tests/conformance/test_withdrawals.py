"""Each recorded deletion is predicted from the workspace before it."""

import pytest

from ovtui.formats import uris
from ovtui.formats.records import IndexRecord
from ovtui.questions.recall.answer import recall
from ovtui.questions.whatif.answer import afterwards, whatif
from ovtui.questions.whatif.outcome import outcome
from ovtui.questions.whatif.request import Request
from ovtui.rules.recall import request as recalling
from ovtui.rules.recall.asking import Ask, Caller
from ovtui.rules.withdrawal.deletion import Deletion
from ovtui.rules.withdrawal.routes import withdraw
from ovtui.scope import Scope
from ovtui.selection import Selection
from tests.conformance.test_recall_answers import close_to
from tests.oracle.files import locate, read_tree
from tests.rules.withdrawing import Texts
from tests.support import MIRA

each_deletion = pytest.mark.parametrize(
    "name", ["directory", "memory_with_backlinks", "resource", "resource_file", "session"]
)


def recorded(recording, name):
    exchange = recording.answers(f"withdraw_{name}")
    sent = exchange["request"]
    actor = Scope.parse(sent["as"])
    if name == "session":
        session = Selection(actor.account, f"viking://user/{actor.user}/sessions/{uris.name(sent['path'])}")
        return Request(sessions=(session,), actor=actor), exchange
    target = Selection(actor.account, sent["params"]["uri"])
    return Request((target,), recursive=sent["params"]["recursive"], actor=actor), exchange


def by_uri(files):
    return {locate(path)[1]: content for path, content in files.items()}


def is_left_to_a_model(found, uri):
    sidecars = [uris.join(uri, name) for name in uris.SIDECARS]
    return any(one.uri in sidecars or uris.is_under(uri, one.uri) for one in found.may_change if "/memories" not in uri)


@each_deletion
def test_files_go_come_and_change_as_recorded(any_story, name):
    request, exchange = recorded(any_story, name)
    found, files = outcome(any_story.world, request), exchange["files"]
    changed = {uri: change["after"] for uri, change in by_uri(files["changed"]).items()}
    assert found.removed == sorted(by_uri(files["removed"]))
    assert set(found.added) == set(map(uris.parent, by_uri(files["added"])))
    assert {one.uri: one.after for one in found.rewritten} == {
        uri: text for uri, text in changed.items() if not is_left_to_a_model(found, uri)
    }


@each_deletion
def test_the_index_is_left_as_recorded(any_story, name):
    request, exchange = recorded(any_story, name)
    world, index = any_story.world, exchange["index"]
    found = outcome(world, request)
    assert {f"default {one.uri} L{one.level}" for one in found.unindexed} == set(index["removed"])

    def abstracts(one):
        return {f"{r.account} {r.uri} L{r.level}": r.abstract for r in one.rows(IndexRecord)}

    expected = {key: text for key, text in abstracts(world).items() if key not in index["removed"]}
    for key, change in index["changed"].items():
        if not is_left_to_a_model(found, key.split()[1]):
            expected[key] = change["after"]["abstract"]
    assert abstracts(afterwards(world, request)) == expected


@each_deletion
def test_searches_afterwards_are_as_recorded(any_story, name):
    """A summary that was embedded again has a vector that no file holds, so it and the place it takes are left out."""
    request, exchange = recorded(any_story, name)
    after = afterwards(any_story.world, request)
    vectors = {row["query"]: tuple(row["vector"]) for row in any_story.answers("query_vectors")}
    changed = exchange["index"]["changed"].values()
    unknown = {
        one["after"]["uri"] for one in changed if one["before"]["vector_sha256"] != one["after"]["vector_sha256"]
    }
    for search in exchange["context_search_after"]:
        asked = recalling.Request.parse(search["request"]["json"])
        ours = recall(after, Ask(Caller("default", "mira"), asked, vectors=(vectors[asked.query],))).result
        theirs = search["response"]["result"]
        if not unknown:
            assert ours == close_to(theirs)
        mine, servers = ({e["uri"]: e for e in result["entries"]} for result in (ours, theirs))
        shared = (mine.keys() & servers.keys()) - unknown
        assert [e for uri, e in mine.items() if uri in shared] == close_to(
            [e for uri, e in servers.items() if uri in shared]
        )
        assert len(servers.keys() - shared - unknown) <= len(unknown & (mine.keys() | servers.keys()))


@pytest.mark.parametrize(
    ("name", "needle"), [("resource", "viking://resources/gauge-api"), ("memory_with_backlinks", "postgres.md")]
)
def test_every_file_that_still_named_it_is_residue(any_story, name, needle):
    request, exchange = recorded(any_story, name)
    files = exchange["files"]
    left = {path: text for path, text in read_tree(any_story.workspace).items() if path not in files["removed"]}
    left |= {path: change["after"] for path, change in files["changed"].items()}
    naming = {uri for uri, text in by_uri(left).items() if needle in text}
    assert len(naming) > 3
    assert naming <= {one.uri for one in whatif(any_story.world, request).residue}


def test_links_move_to_a_replacement_as_they_did_in_a_recorded_merge(story):
    old, new = (f"{MIRA}/memories/entities/system/{name}.md" for name in ("pg_main", "postgres"))
    histories = {one["uri"]: one["history"] for one in story.truth["memories"] if one["account"] == "default"}
    step = histories[old][-1]["step"]

    def files_at(last):
        states = {uri: [s for s in history if s["step"] <= last] for uri, history in histories.items()}
        return {uri: found[-1]["raw"] for uri, found in states.items() if found and found[-1].get("raw")}

    deletion = Deletion("default", old, "mira", route="updater", replacement=new)
    written = withdraw(Texts(files_at(step - 1)), [deletion], "0.5").draft.written
    neighbours = {uri: text for uri, text in written.items() if uri != new and not uri.endswith(uris.OVERVIEW)}
    assert neighbours and neighbours == {uri: files_at(step)[uri] for uri in neighbours}
