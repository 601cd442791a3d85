import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovtui.formats.records import Message
from ovtui.rules.blame.origins import Origin, is_structure, origins
from ovtui.rules.blame.ranges import Utterance, cite, count_chunks, named
from ovtui.rules.blame.ranking import Claim, Conversation, excerpt

SENTENCE = "x" * 59 + "."


def conversation(*said):
    """The user and the assistant in turn."""
    roles = ["user", "assistant"] * len(said)
    return Conversation(
        [Message("a", "u", "s", "a", 1, n, f"m{n}", roles[n], None, None, None, text) for n, text in enumerate(said)]
    )


def ranked(chat, line, **more):
    return [match.position for match in chat.rank(Claim(line, **more))]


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


def test_a_restatement_gives_way_to_the_user():
    chat = conversation("No meetings before ten, I swim.", "Noted: avoids morning meetings before ten.")
    assert ranked(chat, "Avoids morning meetings")[0] == 0


def test_an_answer_is_not_credited_to_its_question():
    chat = conversation("When is the backup?", "The backup runs nightly at 02:00.")
    assert ranked(chat, "Backup runs nightly at 02:00") == [1]


def test_a_reworded_line_goes_to_the_message_with_what_is_new():
    chat = conversation("Ferries berth at Ramsholm daily.", "Yes.", "Make it 35 from now on.")
    assert ranked(chat, "Ferries berth at Ramsholm above 35", formerly="Ferries berth at Ramsholm above 40")[0] == 2


def test_an_answer_takes_the_words_of_its_question():
    chat = conversation("Hello.", "Should we schedule the reports with Airflow?", "No, too heavy.")
    assert ranked(chat, "Will not schedule reports with Airflow")[0] == 2


def test_a_bare_question_asks_about_the_sentence_before_it():
    chat = conversation("Hello.", "Office desk height is usually 72 cm. Does that suit you?", "Make it 80.")
    assert ranked(chat, "Office desk height is 80 cm")[0] == 2


def test_a_closing_question_does_not_hand_the_assistants_fact_to_the_user():
    chat = conversation("Hello.", "Office desk height is usually 72 cm. Anything else?", "No.")
    assert ranked(chat, "Office desk height is 72 cm") == [1]


def test_a_statement_is_restated_even_if_a_question_follows_it():
    chat = conversation("Backups go on Tuesdays. Is that fine?", "Backups are scheduled weekly on Tuesdays.")
    assert ranked(chat, "Backups are scheduled weekly on Tuesdays")[0] == 0


@pytest.mark.parametrize("amount", ["6,000", "6000", "6k", "six thousand"])
def test_thousands_match_however_they_are_said(amount):
    assert ranked(conversation(f"Hold back {amount}.", "Right.", "Hold back 9,000."), "Reserve of £6,000") == [0]


def test_a_reply_with_figures_of_its_own_is_no_restatement():
    chat = conversation("Run the tests.", "The tests ran: 412 in 90 seconds.")
    assert ranked(chat, "Has 412 tests, which take 90 seconds") == [1]


def test_only_the_sentence_that_restates_gives_way_to_the_user():
    chat = conversation("Book the ferry.", "Ferry booked. Bicycles travel free on weekdays.")
    assert ranked(chat, "Bicycles travel free on weekdays") == [1]


def test_a_faint_likeness_names_a_message_only_if_it_is_the_only_one():
    said, line = ["The harbour crane is red.", "Right.", "The harbour crane is old."], "Harbour crane lifts containers"
    assert ranked(conversation(*said[:2]), line) == [0]
    assert ranked(conversation(*said), line) == []


def test_one_chance_word_is_no_source():
    assert ranked(conversation("I like green tea."), "Drives a green van to the coast on Sundays") == []


def test_the_excerpt_of_a_long_message_has_the_words():
    found = excerpt("Filler here. " * 100 + "The pier is closed. " + "More filler. " * 100, {"pier"})
    assert found.startswith("…The pier is closed.")
    assert len(found) < 300
