import json

import pytest

from ovtui.errors import CannotAnswer
from ovtui.questions.blame import assistant_only, blame, contribution, line_for, memories_near
from ovtui.scope import Scope
from ovtui.selection import Selection
from tests.support import EDITOR, MIRA

KICKOFF = f"{MIRA}/sessions/tidewatch-kickoff"


def memory(path):
    return Selection("default", f"{MIRA}/memories/{path}.md")


def the_line(world, selection, phrase):
    (line,) = [line for line in blame(world, selection).lines if phrase in line.text]
    return line


def test_an_earlier_revision_and_a_deleted_memory_can_be_blamed(world):
    assert "I edit in Vim" in blame(world, Selection("default", EDITOR), 1).lines[0].messages[0].excerpt
    deleted = blame(world, memory("preferences/mira/standup_summary"))
    assert (deleted.exists, deleted.renamed) == (False, False)
    assert blame(world, memory("preferences/mira/commits")).renamed
    assert "standup summary" in deleted.lines[0].messages[0].excerpt
    with pytest.raises(CannotAnswer, match="from 1 to 3"):
        blame(world, Selection("default", EDITOR), 4)


def test_a_merged_line_is_traced_to_where_it_was_first_said(world):
    line = the_line(world, memory("entities/system/postgres"), "Backed up")
    assert line.archives == (f"{MIRA}/sessions/tooling-cleanup/history/archive_001", f"{KICKOFF}/history/archive_003")
    assert line.moved_from.endswith("pg_main.md")
    assert line.messages[0].excerpt.startswith("Ops gave us")


@pytest.mark.parametrize(
    ("path", "phrase", "verdict"),
    [
        ("preferences/mira/testing", "changeovers", "not_extracted"),
        ("preferences/mira/team_lunch", "Wednesdays", "no_messages"),
        ("entities/system/gauge_api", "## Facts", "structure"),
        ("identity", "Calm and brief", "no_source"),
    ],
)
def test_lines_without_a_message_say_why(world, path, phrase, verdict):
    line = the_line(world, memory(path), phrase)
    assert (line.verdict, line.messages) == (verdict, ())


def test_a_peer_is_named_as_the_speaker(world):
    warnings = Selection("default", f"{MIRA}/peers/tomas/memories/preferences/tomas/warnings.md")
    assert the_line(world, warnings, "SMS").messages[0].speaker == "tomas"


def test_a_message_shows_its_lines_that_remain_and_those_that_were_lost(world):
    said = the_line(world, Selection("default", EDITOR), "unified diffs").messages[0]
    found = contribution(world, Selection("default", KICKOFF, said.id))
    assert "- Wants changes as unified diffs, not whole files." in [line.text for line in found.lines]
    assert [line.text for line in found.lost] == [
        "- Edits code in Vim inside tmux.",
        "- Wants a written standup summary every morning at 09:00.",
    ]


def test_a_line_that_a_merge_kept_is_not_lost(world):
    found = contribution(world, Selection("default", f"{KICKOFF}/history/archive_003"))
    assert any("Backed up" in line.text for line in found.lines)
    assert not any("Backed up" in line.text for line in found.lost)
    assert any("40 cm" in line.text for line in found.lost)


def test_assistant_only_leaves_out_the_assistants_own_work(world):
    found = [line for _, line in assistant_only(world, Scope())]
    assert any("天文潮" in line.text for line in found)
    assert not any("/trajectories/" in line.uri for line in found)
    assert list(assistant_only(world, Scope("northlight"))) == []


def test_the_cursor_starts_on_the_phrase_or_else_on_the_first_statement(world):
    lines = blame(world, memory("entities/system/postgres")).lines
    assert lines[line_for(lines, "READ REPLICA")].text == "- Has a read replica in Sandvik."
    assert line_for(lines, None) == 1


def test_a_resource_offers_the_memories_that_mention_it(world):
    near = memories_near(world, Scope(), Selection("default", "viking://resources/oncall-runbook"))
    assert [uri.rpartition("/")[2] for uri in near["uri"].to_pylist()] == ["storm_gauge_outage.md"]


@pytest.mark.parametrize("folder", ["manual_extract", "history/archive_009"])
def test_older_servers_extracted_by_hand_and_from_failed_archives(world, folder):
    """The message is in the failed archive_002."""
    paging, text = memory("preferences/mira/paging"), "- Page at night only if two gauges are down."
    folder = f"{MIRA}/sessions/release-1-0/{folder}"
    files = {
        paging.uri: text,
        f"{folder}/memory_diff.json": json.dumps({"operations": {"adds": [{"uri": paging.uri, "after": text}]}}),
        f"{folder}/.done": json.dumps({"covered_failed_archives": ["archive_002"]}),
    }
    (line,) = blame(world.edited({("default", uri): data.encode() for uri, data in files.items()}), paging).lines
    assert line.messages[0].excerpt.startswith("Day one went fine")
