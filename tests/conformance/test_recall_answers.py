"""Every search that the real servers answered, key for key."""

import pytest

from ovtui.questions.recall.answer import recall
from ovtui.questions.recall.simulating import assemble
from ovtui.rules.recall.asking import Ask, Caller
from ovtui.rules.recall.request import Request


def close_to(expected):
    """Equal, but for scores, which the store's float32 copies of the vectors can shift a little."""
    if isinstance(expected, dict):
        return {
            key: pytest.approx(v, abs=1e-4) if key.endswith("score") else close_to(v) for key, v in expected.items()
        }
    return list(map(close_to, expected)) if isinstance(expected, list) else expected


def asks(recording, topic):
    vectors = {row["query"]: tuple(row["vector"]) for row in recording.answers("query_vectors")}
    for exchange in recording.answers(topic):
        sent = exchange["request"]
        caller, request = Caller(*sent["as"].split("/"), role=sent["role"]), Request.parse(sent["json"])
        consumer = "find" if topic == "find" else "api"
        yield Ask(caller, request, consumer, (vectors[request.query],), reply=exchange.get("model_reply")), exchange


@pytest.mark.parametrize("topic", ["find", "context_search", "context_search_ledger", "context_search_rewrite"])
def test_results_equal_the_servers(any_story, topic):
    for ask, exchange in asks(any_story, topic):
        expected = exchange["response"]["result"]
        if "model_reply" in exchange:
            expected["stats"]["rewrite_usage"] = None  # the model's own count
        assert recall(any_story.world, ask).result == close_to(expected), exchange["request"]


def test_the_ledger_is_left_as_the_server_leaves_it(any_story):
    for ask, exchange in asks(any_story, "context_search_ledger"):
        after = assemble(any_story.world, ask).ledger_after
        assert after.entries == (exchange["ledger_after"] or {"entries": {}})["entries"], exchange["request"]
