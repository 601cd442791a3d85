"""The commands' JSON against a server that had links, agent evolution and working memory off."""

import json

import pytest

from tests.oracle.files import locate
from tests.support import ask

QUEENS = "viking://user/mira/memories/preferences/mira/queens.md"


@pytest.fixture(scope="module")
def defaults(recording):
    return recording("defaults-0.5.2")


def with_loose_scores(value):
    if isinstance(value, dict):
        return {key: with_loose_scores(item) for key, item in value.items()}
    if isinstance(value, list):
        return [with_loose_scores(item) for item in value]
    return pytest.approx(value, abs=1e-4) if isinstance(value, float) else value


def test_context_is_the_servers(defaults):
    for answer in defaults.answers("session_context"):
        budget = answer["request"]["params"]["token_budget"]
        ours = ask("context", "hives", "--budget", budget, workspace=defaults.workspace)
        assert ours["result"] == answer["response"]["result"]


@pytest.mark.parametrize(("command", "topic"), [("find", "find"), ("recall", "context_search_ledger")])
def test_searches_are_the_servers(defaults, tmp_path, command, topic):
    vectors = {item["query"]: item["vector"] for item in defaults.answers("query_vectors")}
    request, vector = tmp_path / "request.json", tmp_path / "vector.json"
    for answer in defaults.answers(topic):
        body = answer["request"]["json"]
        request.write_text(json.dumps(body))
        vector.write_text(json.dumps(vectors[body["query"]]))
        ours = ask(command, "--request", request, "--vector", vector, workspace=defaults.workspace)
        assert ours["result"] == with_loose_scores(answer["response"]["result"])


@pytest.mark.parametrize("target", ["resource", "memory"])
def test_whatif_is_what_the_server_did(defaults, target):
    answer = defaults.answers(f"withdraw_{target}")
    params, files = answer["request"]["params"], answer["files"]
    ours = ask("whatif", params["uri"], *["-r"] * params["recursive"], workspace=defaults.workspace)
    assert set(ours["removed"]) == {locate(path)[1] for path in files["removed"]}
    assert {(record["uri"], record["level"]) for record in ours["unindexed"]} == {
        (record["uri"], record["level"]) for record in answer["index"]["removed"].values()
    }
    assert {file["uri"]: file["after"] for file in ours["rewritten"]} == {
        locate(path)[1]: change["after"] for path, change in files["changed"].items() if "/memories/" in path
    }


def test_history_and_blame_need_no_trace_ids(defaults):
    history = next(memory["history"] for memory in defaults.truth["memories"] if memory["uri"] == QUEENS)
    revisions = ask("log", QUEENS, workspace=defaults.workspace)["revisions"]
    assert [(r["body"], r["archives"]) for r in revisions] == [(h["body"], [h["archive_uri"]]) for h in history]
    (line,) = ask("blame", QUEENS, workspace=defaults.workspace)["lines"]
    assert line["messages"][0]["id"] in history[-1]["caused_by_message_ids"]


def test_doctor_minds_only_the_failed_commit(defaults):
    findings = ask("doctor", workspace=defaults.workspace)["findings"]
    failed = [step["archive_uri"] for step in defaults.truth["steps"] if step.get("archive_state") == "failed"]
    assert [(f["severity"], f["uri"]) for f in findings if f["severity"] != "info"] == [("error", *failed)]
