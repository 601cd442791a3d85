import csv
import json
import shlex

import pytest

from ovtui.render.recall.options import OPTIONS, recall_command
from ovtui.rules.recall.asking import Ask, Caller
from ovtui.rules.recall.request import Request
from tests.conformance.test_recall_answers import close_to
from tests.embedding import configure as configure
from tests.support import EDITOR, MIRA, ask, ovtui

QUESTION = "Which editor does Mira use?"
AS_MIRA = ("--as", "default/mira")


def written(path, value):
    path.write_text(json.dumps(value))
    return path


@pytest.mark.parametrize(("command", "topic"), [("find", "find"), ("recall", "context_search_ledger")])
def test_a_request_and_its_vector_give_the_recorded_result(any_story, tmp_path, command, topic):
    exchange = any_story.answers(topic)[1]
    sent = exchange["request"]
    vector = next(row["vector"] for row in any_story.answers("query_vectors") if row["query"] == sent["json"]["query"])
    files = "--request", written(tmp_path / "body", sent["json"]), "--vector", written(tmp_path / "vector", vector)
    caller = "--as", sent["as"], "--role", sent["role"], "--now", "2026-12-01T00:00:00Z"
    answer = ask(command, *caller, *files, "--why", EDITOR, workspace=any_story.workspace)
    assert answer["result"] == close_to(exchange["response"]["result"])
    assert (answer["account"], answer["ranking"], answer["why"]["uri"]) == ("default", "vector", EDITOR)
    assert {"uri": EDITOR, "fate": answer["why"]["reason"]}.items() <= next(
        candidate for candidate in answer["candidates"] if candidate["uri"] == EDITOR
    ).items()


def test_every_field_that_changes_an_answer_has_an_option():
    assert set(Request.__struct_fields__) - set(OPTIONS) == {"query", "mode", "telemetry", "include_provenance"}


def test_the_copied_command_asks_the_same():
    body = {
        "query": "-x it's",
        "quotas": {"events": 2, "skills": 1},
        "detail": {"events": "full"},
        "other_peer_penalty": 0.5,
        "exclude_uris": [EDITOR, f"{MIRA}/skills"],
        "filter": {"op": "must", "field": "level", "conds": [2]},
        "max_tokens": 300,
        "rewrite": True,
    }
    _, command, *words = shlex.split(recall_command(Ask(Caller("default", "mira", "tomas"), Request.parse(body))))
    assert ask(command, *words)["request"] == body


def test_a_plugin_sends_its_preset_and_wraps_the_block():
    answer = ask("recall", QUESTION, *AS_MIRA, "--consumer", "opencode", "--session", "kickoff", "--limit", 7)
    stats, lines = answer["result"]["stats"], answer["block"].split("\n")
    assert (stats["score_threshold"], stats["dedup"]["turns"], sum(stats["quotas"].values())) == (0.35, 5, 7)
    assert (lines[0], len(lines[1]), lines[-1]) == ("<openviking-context>", 78, "</openviking-context>")
    assert "\n".join(lines[2:-1]) == answer["result"]["rendered"]


def test_a_file_in_another_account_is_out_of_scope():
    outcome = ovtui("recall", QUESTION, *AS_MIRA, "--why", "viking://user/jonas/memories/profile.md")
    assert "lexical" in outcome.out and "out_of_scope" in outcome.out and "northlight" in outcome.out


def test_candidates_come_as_csv_and_an_exclusion_may_be_an_ending():
    out = ovtui("recall", "--like", "mira/editor.md", "--exclude", "mira/editor.md", "--format", "csv").out
    assert {row["uri"]: row["fate"] for row in csv.DictReader(out.splitlines())}[EDITOR] == "excluded"


def test_a_source_with_no_users_is_asked_as_nobody(tmp_path):
    memory = tmp_path / "viking/user/memories/preferences/tea.md"
    memory.parent.mkdir(parents=True)
    memory.write_text("Drinks green tea.")
    (entry,) = ask("recall", "tea", "--purpose", "chat", workspace=tmp_path)["result"]["entries"]
    assert (entry["uri"], entry["text"]) == ("viking://user/memories/preferences/tea.md", "Drinks green tea.")


def test_the_bots_own_files_are_shown(workspace):
    folder = workspace / "bot/workspace/shared/memory"
    folder.mkdir(parents=True)
    (folder / "MEMORY.md").write_text("Likes \x1b[31mtea")
    out = ovtui("recall", QUESTION, *AS_MIRA, "--consumer", "bot", workspace=workspace).out
    assert "### user memories:" in out and "bot/workspace/shared/memory/MEMORY.md" in out
    assert "tea" in out and "\x1b" not in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([QUESTION], "default/mira, default/wei, northlight/jonas"),
        ([*AS_MIRA], "nothing to search for"),
        ([QUESTION, *AS_MIRA, "--max-tokens", "many"], "max_tokens"),
        ([QUESTION, *AS_MIRA, "--embed"], "No embedding endpoint is known"),
    ],
)
def test_what_cannot_be_answered_says_why(arguments, cause):
    outcome = ovtui("recall", *arguments)
    assert (outcome.code, outcome.out) == (2, "") and cause in outcome.err


def test_a_vector_of_another_size_is_refused(tmp_path):
    outcome = ovtui("find", *AS_MIRA, "--vector", written(tmp_path / "vector", [1, 2]))
    assert outcome.code == 2 and "2 dimensions, but the index has 256" in outcome.err


@pytest.mark.parametrize("provider", ["openai", "ollama"])
def test_embedding_names_the_host_and_gives_the_servers_answer(story, configure, provider):
    host, exchange = configure(provider=provider), story.answers("find")[0]
    query = exchange["request"]["json"]["query"]
    outcome = ovtui("find", query, *AS_MIRA, "--embed", "--format", "json", workspace=story.workspace)
    assert outcome.json["result"] == close_to(exchange["response"]["result"])
    assert host in outcome.err and host in outcome.json["ranked_by"]
    assert "sk-hidden" not in outcome.out + outcome.err


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"model": "other"}, "was made with hashed-words"), ({"dimension": 64}, "has 256"), ({"provider": "x"}, "ollama")],
)
def test_nothing_is_sent_to_another_model(configure, changes, cause):
    configure(**changes)
    outcome = ovtui("find", QUESTION, *AS_MIRA, "--embed")
    assert outcome.code == 2 and cause in outcome.err and "Sending" not in outcome.err


def test_a_config_beside_the_data_is_never_used_to_embed(configure, workspace, tmp_path, monkeypatch):
    configure()
    monkeypatch.delenv("OPENVIKING_CONFIG_FILE")
    (workspace / "ov.conf").write_text((tmp_path / "ov.conf").read_text())
    assert "No embedding endpoint" in ovtui("find", QUESTION, *AS_MIRA, "--embed", workspace=workspace).err


def test_nothing_is_sent_unasked_and_a_redirect_is_not_followed(configure, monkeypatch):
    paths = []

    def redirect(handler, request):
        paths.append(handler.path)
        handler.send_response(307)
        handler.send_header("Location", "/moved/embeddings")
        handler.end_headers()

    monkeypatch.setattr("tests.oracle.model_server._Handler._embeddings", redirect)
    configure()
    assert ask("find", QUESTION, *AS_MIRA)["ranking"] == "lexical" and not paths
    assert "status 307" in ovtui("find", QUESTION, *AS_MIRA, "--embed").err
    assert paths == ["/v1/embeddings"]
