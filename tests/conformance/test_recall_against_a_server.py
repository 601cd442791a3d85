"""Requests that no recording has, put to a running server and to the simulation."""

import os
import random
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from ovtui.errors import CannotAnswer
from ovtui.questions.recall.answer import recall
from ovtui.questions.release import rules_for
from ovtui.rules.recall.asking import Ask, Caller
from ovtui.rules.recall.request import Request
from tests.conformance.test_recall_answers import close_to
from tests.oracle.embedding import embed
from tests.oracle.model_server import ModelServer
from tests.oracle.scenario import Actor
from tests.oracle.server import WORKSPACE, Server
from tests.ports import free_pair
from tests.support import EDITOR, MIRA, open_world

pytestmark = pytest.mark.server

CALLERS = ["default/mira", "default/mira", "default/mira/tomas", "default/wei", "northlight/jonas"]
QUERIES = ["editor and diffs", "release checklist", "storm gauge outage", "warnings by SMS", "离线缓存", "rate limits"]
FILTERS = [
    {"op": "must", "field": "uri", "conds": [f"{MIRA}/memories"]},
    {"op": "must", "field": "uri", "conds": [f"{MIRA}/memories"], "para": "-d=1"},
    {"op": "must", "field": "uri", "conds": [EDITOR, "viking://resources/gauge-api"], "para": "-d=0"},
    {"op": "must_not", "field": "uri", "conds": [f"{MIRA}/memories/events"]},
    {"op": "must_not", "field": "uri", "conds": [f"{MIRA}/memories", f"{MIRA}/memories/preferences/mira"]},
    {"op": "must_not", "field": "search_tags", "conds": ["memory_type=events"]},
    {"op": "must", "field": "level", "conds": [0, 2]},
    {"op": "range", "field": "level", "gte": 1},
    {"op": "range_out", "field": "level", "gt": 1, "lt": 1},
    {"op": "time_range", "field": "created_at", "gte": "2026-10-20T00:00:00Z", "lt": "2026-11-12T00:00:00Z"},
    {"op": "prefix", "field": "context_type", "prefix": "re"},
    {"op": "contains", "field": "context_type", "substring": "or"},
    {"op": "regex", "field": "context_type", "pattern": "^(skill|memory)$"},
    {
        "op": "or",
        "conds": [
            {"op": "must", "field": "level", "conds": [1]},
            {"op": "must", "field": "context_type", "conds": ["skill"]},
        ],
    },
]
SHARED = {
    "limit": [1, 3, 7, 25],
    "score_threshold": [0, 0.2, 0.6],
    "context_type": ["memory", ["resource", "skill"], "Memory,skill"],
    "tags": [["memory_type=events"], ["Memory_Type=preferences"]],
    "since": ["2026-11-02", "2026-10-26T08:00:00+02:00", "520w"],
    "until": ["2026-11-11", "2026-11-23"],
    "time_field": ["created_at"],
    "filter": FILTERS,
    "events_time_decay_protection": ["0", "50d", "9999d"],
    "level": [2, [0, 1], "1,2"],
}
OWN = {
    "find": {
        "target_uri": [MIRA, f"{MIRA}/peers", f"{MIRA}/peers/solveig", "viking://~/memories", "viking://agent", EDITOR],
        "read_content": [True],
    },
    "search": {
        "max_tokens": [64, 200, 555, 9000],
        "purpose": ["chat", "coding"],
        "quotas": [{}, {"skills": 2, "preferences": 4}, {"events": 5, "resources": 1, "entities": -1}],
        "detail": ["auto", "full", "overview", {"skills": "full", "memories": "overview"}],
        "exclude_uris": [[f"{MIRA}/memories/events/"], [EDITOR, "viking://resources"], ["viking://~/skills"]],
        "peer_scope": ["actor"],
        "other_peer_penalty": [0, 0.3, {"preferences": 0.5}],
    },
}


def trials(count):
    chance = random.Random(5)
    for _ in range(count):
        route = chance.choice(list(OWN))
        fields = SHARED | OWN[route]
        body = {name: chance.choice(fields[name]) for name in chance.sample(list(fields), chance.randint(1, 4))}
        body |= {"query": chance.choice(QUERIES)} | ({"mode": "context"} if route == "search" else {})
        yield chance.choice(CALLERS), chance.random() < 0.2, route, body
    for tree in FILTERS:
        yield "default/mira", False, "find", {"query": QUERIES[0], "filter": tree, "limit": 200}


def simulated(world, owner, is_admin, route, body):
    caller = Caller(*owner.split("/"), role="admin" if is_admin else "user")
    vectors = (tuple(embed(body["query"])),) if body["query"] else ()
    try:
        ask = Ask(caller, Request.parse(body), "find" if route == "find" else "api", vectors, now=datetime.now(UTC))
        return recall(world, ask).result
    except CannotAnswer:
        return None


@pytest.fixture(scope="module")
def served(recording, tmp_path_factory):
    server, home = Server(Path(os.environ["OPENVIKING_VENV"]), free_pair()), tmp_path_factory.mktemp("server")
    workspace = shutil.copytree(recording(f"story-{server.version}").workspace, home / WORKSPACE)
    shutil.rmtree(workspace / "_system/queue")  # or the server would finish the story's stuck commit
    with ModelServer(server.port + 1), server.running(home) as client:
        yield client, open_world(workspace)


def test_random_requests_are_answered_or_refused_alike(served):
    client, world = served
    differing = []
    for owner, is_admin, route, body in trials(400):
        response = client.send(Actor.parse(owner), "POST", f"/search/{route}", is_admin, json=body)
        expected = response.json()["result"] if response.is_success else None
        if simulated(world, owner, is_admin, route, body) != close_to(expected):
            differing.append((owner, route, body))
    assert not differing


def test_a_filter_alone_gives_every_uri_that_the_server_can(served):
    client, world = served
    for tree in FILTERS:
        body = {"query": "", "filter": tree, "limit": 1000}
        expected = client.send(Actor.parse("default/mira"), "POST", "/search/find", json=body).json().get("result")
        assert uris_in(simulated(world, "default/mira", False, "find", body)) == uris_in(expected), tree


def test_access_lists_hide_what_the_server_hides(served):
    client, before = served
    if rules_for(before).release == "0.4":
        pytest.skip("0.4 has no access lists")
    mira, account, locked = Actor.parse("default/mira"), "/admin/accounts/default", "viking://resources/gauge-api"
    client.call(mira, "PATCH", f"{account}/settings", admin=True, json={"acl": {"enabled": True}})
    client.call(mira, "POST", f"{account}/groups", admin=True, json={"group_id": "crew"})
    for principal in ("user:wei", "group:crew"):
        entries = [{"principal": principal, "level": "read"}]
        client.call(mira, "PUT", "/acl", admin=True, json={"uri": locked, "acl_mode": "restricted", "entries": entries})
        client.settle(mira)
        world, body = open_world(before.source.workspace), {"query": "rate limits", "limit": 100}
        for owner, is_admin in (("default/mira", False), ("default/wei", False), ("default/mira", True)):
            expected = client.call(Actor.parse(owner), "POST", "/search/find", is_admin, json=body)
            assert simulated(world, owner, is_admin, "find", body) == close_to(expected)
            assert (locked in str(uris_in(expected))) == (is_admin or (owner, principal) == ("default/wei", "user:wei"))


def uris_in(result):
    return result and {hit["uri"] for group in ("memories", "resources", "skills") for hit in result[group]}
