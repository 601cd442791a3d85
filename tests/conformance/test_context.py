"""A session's context equals what real servers answered, and what their own functions returned."""

import json
from datetime import UTC, datetime

import msgspec
import pytest

from ovtui.errors import Unreadable
from ovtui.formats.sidecar import read_sidecar
from ovtui.questions.context import ContextRequest, context, step_rows
from ovtui.questions.conversation import conversation, full_output, transcript
from ovtui.rules import tokens
from ovtui.rules.context.messages import costed, normalised, total
from ovtui.rules.context.planner import planner_view
from ovtui.rules.context.reconstruction import Gathered, reconstruct
from ovtui.rules.context.retention import Retention, plan
from ovtui.rules.context.stored import Log, StoredSession
from ovtui.rules.context.tool_outputs import stored_output
from ovtui.selection import Selection
from tests.support import open_world, plant, vectors


def plain(value):
    return msgspec.to_builtins(value)


def cases(group):
    found = vectors()["groups"][group]
    assert found
    return [(case["in"], case["out"]) for case in found]


def fixture(given):
    return vectors()["fixtures"][given["fixture"]]


def messages_of(given):
    return [costed(normalised(message)) for message in fixture(given)]


def ids(messages):
    return [message.id for message in messages]


def session_asked_about(exchange):
    account, user = exchange["request"]["as"].split("/")[:2]
    return Selection(account, f"viking://user/{user}/sessions/{exchange['request']['path'].split('/')[4]}")


def our_answer(world, exchange, step=None):
    budget = exchange["request"]["params"]["token_budget"]
    return plain(context(world, ContextRequest(session_asked_about(exchange), budget, step)).as_data())


@pytest.fixture(params=["steps-0.5.2", "steps-0.4.16"])
def played(request, recording):
    return recording(request.param)


def test_every_recorded_context(any_story):
    exchanges = any_story.answers("session_context")
    assert len(exchanges) > 150
    for exchange in exchanges:
        answer = our_answer(any_story.world, exchange)
        assert answer["result"] == exchange["response"]["result"], exchange["request"]
        assert answer["rules"]["release"] == any_story.path.name.split("-")[1][:3]
        assert not answer["failures"]


def test_the_present_of_a_played_scenario(played):
    exchanges = played.answers("session_context")
    assert exchanges
    for exchange in exchanges:
        assert our_answer(played.world, exchange)["result"] == exchange["response"]["result"], exchange["request"]


def test_past_steps_equal_what_the_server_answered_at_the_time(played):
    exchanges = json.loads((played.path / "context_steps.json").read_bytes())
    assert len(exchanges) > 100
    for exchange in exchanges:
        rows = step_rows(conversation(played.world, session_asked_about(exchange)))
        expected = exchange["response"]["result"]
        if message_id := exchange["after"].get("message_id"):
            step = next(row.step for row in rows if row.id == message_id)
        else:
            step = [row.step for row in rows if row.kind == "commit"][expected["stats"]["totalArchives"] - 1]
        if step == len(rows) and played.path.name.endswith("0.4.16"):
            continue  # the last step is the present, and stopping that server failed its pending commit
        assert our_answer(played.world, exchange, step)["result"] == expected, (step, exchange["request"])


def test_steps_come_in_the_order_in_which_the_story_was_played(any_story):
    played = {}
    for step in any_story.truth["steps"]:
        if step["action"] == "talk":
            account, user = step["as"].split("/")[:2]
            events = played.setdefault(Selection(account, f"viking://user/{user}/sessions/{step['session']}"), [])
            events += [*step["message_ids"], *filter(None, [step.get("archive_uri", "").rpartition("/")[2]])]
    deleted = {step["session"] for step in any_story.truth["steps"] if step["action"] == "delete_session"}
    for session, events in played.items():
        if session.uri.rpartition("/")[2] not in deleted:
            rows = step_rows(conversation(any_story.world, session))
            assert [row.id for row in rows if row.state != "reset"] == events


def test_archives_and_stored_outputs_equal_the_servers(any_story):
    compared = set()
    for exchange in any_story.answers("sessions"):
        *_, kind, name = exchange["request"]["path"].split("/")
        if exchange["status"] != 200 or kind not in ("archives", "tool-results"):
            continue
        session, result = session_asked_about(exchange), exchange["response"]["result"]
        compared.add(kind)
        if kind == "archives":
            assert plain(transcript(any_story.world, session, int(name[-3:])).messages) == result["messages"]
        else:
            parts = [part for said in transcript(any_story.world, session).messages for part in said.parts]
            part = next(part for part in parts if part.get("tool_output_ref", "").endswith(name))
            output = full_output(any_story.world, session, part)
            assert (output.text, output.is_intact) == (result["content"], True)
    assert compared == {"archives", "tool-results"}


def test_token_vectors():
    for given, expected in cases("tokens.text"):
        assert tokens.estimate(given["text"]) == expected, given
    for given, expected in cases("tokens.truncate"):
        assert tokens.cut(given["text"], given["budget"]) == expected, given
    for given, expected in cases("tokens.message"):
        message = costed(normalised(given["message"]))
        assert {"tokens": message.tokens, "normalised": plain(message.said)} == expected


def test_fit_vectors():
    for given, expected in cases("session.fit"):
        messages = messages_of(given)
        kept = reconstruct(Gathered(StoredSession([], Log(messages)), "0.5"), given["budget"]).messages
        changed = [plain(message.said) for message in kept if message not in messages]
        assert {"kept": ids(kept), "tokens": total(kept), "changed": changed} == expected, given


def test_retention_vectors():
    for given, expected in cases("session.retention"):
        found = plan(
            messages_of(given), Retention("turn_budget", 0, given["keep_turns"], given["budget"], given["min_tail"])
        )
        assert expected == {
            "archived": ids(found.archived),
            "retained": ids(found.retained),
            "checkpoint_sources": ids(found.sources),
            "partial_turn": bool(found.sources),
            "active_tokens": total(found.retained),
            "budget_exceeded": found.is_over_budget,
        }, given


def test_context_vectors(tmp_path):
    for given, _ in cases("session.context"):
        for path, content in fixture(given)["files"].items():
            plant(tmp_path, f"{fixture(given)['uri']}/{path}", content)
    world = open_world(tmp_path)
    for given, expected in cases("session.context"):
        answer = context(
            world, ContextRequest(Selection("default", fixture(given)["uri"]), given["budget"], server="0.5")
        )
        assert bool(answer.gathered.failures) == ("error" in expected), given
        if "error" not in expected:
            assert plain(answer.reconstruction.result(datetime.now(UTC))) == expected, given


def test_planner_vectors():
    for given, expected in cases("session.planner_lines"):
        assert "\n".join(slot.line for slot in planner_view("", messages_of(given)).slots if slot.line) == expected


def test_hydration_vectors():
    for given, expected in cases("tool.hydrate"):
        files = {path: content.encode() for path, content in fixture(given)["files"].items()}
        output = stored_output(given["part"], files.get)
        assert (output.text if output and output.is_extracted else given["part"]["tool_output"]) == expected, given


def test_sidecar_vectors():
    for given, expected in cases("sidecar.body"):
        if expected is None:
            with pytest.raises(Unreadable):
                read_sidecar(given["raw"])
        else:
            assert read_sidecar(given["raw"])[1] == expected
