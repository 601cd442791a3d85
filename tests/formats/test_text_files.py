"""Messages, summaries, times and the meaning of paths."""

import json
from datetime import UTC, datetime

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from ovtui.errors import Unreadable
from ovtui.formats.layout import locate
from ovtui.formats.messages import MOST_BAD_LINES, parts_of, read_messages
from ovtui.formats.sidecar import read_sidecar
from ovtui.formats.values import as_time

COUNTS = {"total_entries": 2, "sampled_entries": 1, "unsampled_entries": 1, "pending_child_changes": 0}


def line(text):
    return json.dumps({"id": "m", "role": "user", "content": text}, ensure_ascii=False).encode()


def sidecar(**front):
    return f"---\n{yaml.safe_dump({'directory': 'viking://resources/'} | front)}---\n\nAbout\n"


@given(st.lists(st.text() | st.just("a\u2028b\x85c\rd"), min_size=1), st.data())
def test_a_torn_line_costs_only_itself(texts, data):
    lines = list(map(line, texts))
    torn = data.draw(st.integers(0, len(lines) - 1))
    lines[torn] = lines[torn][: data.draw(st.integers(1, len(lines[torn]) - 1))]
    file = read_messages(b"\n".join(lines))
    assert [parts_of(message)[0]["text"] for _, message in file.messages] == texts[:torn] + texts[torn + 1 :]
    assert file.error.line == torn + 1


def test_a_file_of_bad_lines_is_given_up():
    file = read_messages(line("good") + b"\nx" * (MOST_BAD_LINES + 5))
    assert len(file.messages) == 1
    assert f"stopped at line {MOST_BAD_LINES + 1:,}" in str(file.error)


def test_a_summary_has_front_matter_or_is_all_body():
    assert read_sidecar(sidecar(freshness=COUNTS, unknown=1))[1] == "About"
    assert read_sidecar("About\n---\nmore") == ({}, "About\n---\nmore")


@pytest.mark.parametrize(
    "text",
    [
        "---",
        "---\ndirectory: viking://a/\n",
        "---\n- a\n---\n",
        "---\ndirectory: !!timestamp x\n---\n",
        sidecar(directory="/a"),
        sidecar(source={"kind": "url"}),
        sidecar(source={"kind": "k" * 129, "uri": "u"}),
        sidecar(generated_by={"component": "c", "trigger": " "}),
        sidecar(freshness=COUNTS | {"total_entries": 3}),
        sidecar(freshness=COUNTS | {"pending_child_changes": True}),
        sidecar(freshness=COUNTS | {"missing_summary_entries": -1}),
    ],
)
def test_front_matter_that_the_server_refuses_is_refused(text):
    with pytest.raises(Unreadable, match="front matter"):
        read_sidecar(text)


@pytest.mark.parametrize(
    "stored", ["2026-03-01T10:00:00Z", "2026-03-01T18:00:00+08:00", "2026-03-01T10:00:00", 1772359200, 1772359200.0]
)
def test_times_in_every_stored_form(stored):
    assert as_time(stored) == datetime(2026, 3, 1, 10, tzinfo=UTC)


@pytest.mark.parametrize("stored", ["", "soon", "0001-01-01T00:00:00+09:00", 1e300, float("nan"), True, None, []])
def test_what_is_no_time_is_unknown(stored):
    assert as_time(stored) is None


@pytest.mark.parametrize(
    ("path", "account", "area", "root", "user"),
    [
        ("acme/user/ana/memories/events", "acme", "memories", "user/ana/memories", "ana"),
        ("acme/user/ana/peers/bo/memories", "acme", "memories", "user/ana/peers/bo/memories", "ana"),
        ("acme/user/ana/sessions/s/history", "acme", "sessions", "user/ana/sessions/s", "ana"),
        ("acme/session/ana/s/history", "acme", "sessions", "session/ana/s", "ana"),
        ("acme/session/s/history", "acme", "sessions", "session/s", None),
        ("acme/agent/0123456789ab/memories/cases", "acme", "memories", "agent/0123456789ab/memories", None),
        ("acme/agent/bot/user/ana/memories", "acme", "memories", "agent/bot/user/ana/memories", "ana"),
        ("session/s/history", "default", "sessions", "session/s", None),
        ("user/memories/events", "default", "memories", "user/memories", None),
        ("agent/memories", "default", "memories", "agent/memories", None),
        ("agent/user/ana/memories", "agent", "memories", "user/ana/memories", "ana"),
    ],
)
def test_a_path_tells_its_place_in_every_layout(path, account, area, root, user):
    place = locate(path)
    assert (place.account, place.area, place.root_uri, place.user) == (account, area, f"viking://{root}", user)
