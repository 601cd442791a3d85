import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovtui.rules.blame.origins import Origin, is_structure, origins
from ovtui.rules.blame.ranges import Utterance, cite, count_chunks, named

SENTENCE = "x" * 59 + "."


def test_moving_linking_or_renumbering_a_line_keeps_its_origin():
    found = origins(["1. Uses Vim\n2. Likes tea", "1. New\n2. Likes [tea](./tea.md)\n3. Uses Vim"])
    assert [origin.position for origin in found] == [1, 0, 0]


def test_a_line_that_left_and_came_back_is_new():
    assert origins(["- a\n- b", "- a", "- a\n- b"]) == [Origin(0), Origin(2)]


def test_a_reworded_line_knows_what_it_replaced():
    assert origins(["- Limit is 40 cm\n- Likes tea", "- Limit is 35 cm"]) == [Origin(1, "Limit is 40 cm")]


@given(st.lists(st.lists(st.sampled_from("abcd"), min_size=1, max_size=5), min_size=1, max_size=6))
def test_a_line_is_in_every_body_since_its_origin_and_was_scarcer_before(bodies):
    for line, origin in zip(bodies[-1], origins(["\n".join(body) for body in bodies]), strict=True):
        assert all(line in body for body in bodies[origin.position :])
        if origin.position:
            assert bodies[origin.position - 1].count(line) < bodies[origin.position].count(line)


@pytest.mark.parametrize("line", ["", "## Stack", "---", "...", "- Procedure:", "- **Avatar:** ", "```sh", "|---|---|"])
def test_structure(line):
    assert is_structure(line, "entities", {})


def test_template_text_is_what_no_field_accounts_for():
    fields = {"name": "Skipper", "memory_type": "identity"}
    assert is_structure("_Who this identity is._", "identity", fields)
    assert not is_structure("- **Name:** Skipper", "identity", fields)
    assert not is_structure("#1 priority is Lyngnes", "entities", fields)


@pytest.mark.parametrize(
    ("text", "chunks"),
    [
        ("", 1),
        (SENTENCE * 3, 1),  # the third is a short remainder
        (SENTENCE * 4, 2),
        ("x" * 99 + "\n" + "y" * 100, 2),
        ("x" * 98 + "\n" + "y" * 100, 1),
        ("x" * 120 + "1.5" + "y" * 120, 1),
        ("字" * 99 + "。" + "字" * 99 + "！", 2),
    ],
)
def test_chunks(text, chunks):
    assert count_chunks(Utterance("user", text)) == chunks
    assert count_chunks(Utterance("user", text, is_text_only=False)) == 1


def test_ranges_are_inclusive_clamped_and_forgiving():
    assert named("0-1, 3,x,5-99,9-2", [0, 0, 1, 2, 3, 4]) == [0, 2, 4]


def test_ranges_count_chunks_and_equal_messages_are_told_apart():
    chat = [Utterance("user", SENTENCE * 4), Utterance("user", "ok"), Utterance("user", "ok")]
    found = cite(["# Summary", "**user**: ok"], "3", chat)
    assert (found.quoted, found.evidence) == ({1: 2}, "derived")


def test_old_events_count_whole_messages():
    chat = [Utterance("user", SENTENCE * 4), Utterance("assistant", "Done.")]
    found = cite(["[assistant]: Done."], "1", chat)
    assert (found.quoted, found.evidence) == ({0: 1}, "derived")


def test_quotes_overrule_ranges_that_are_off():
    chat = [Utterance("user", "Hello"), Utterance("ana", "See viking://resources/a now.\nThanks")]
    found = cite(["**ana**: [See](viking://resources/a) now.", "Thanks"], "0", chat)
    assert (found.messages, found.quoted, found.evidence) == ([1], {0: 1, 1: 1}, "inferred")
