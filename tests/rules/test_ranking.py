import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovtui.catalog.background import thesaurus
from ovtui.formats.records import Message
from ovtui.rules.blame.claims import Claim, Topic
from ovtui.rules.blame.ranking import Conversation

WORDS = st.sampled_from("ferry pier tide crane 40 tea van red never want the of March 缓存".split())  # noqa: SIM905
SENTENCES = st.lists(WORDS, min_size=1, max_size=8).map(" ".join)


def conversation(*said, written=()):
    """The user and the assistant in turn."""
    roles = ["user", "assistant"] * len(said)
    messages = [Message("a", "u", "s", "a", 1, n, f"m{n}", roles[n], None, None, None, t) for n, t in enumerate(said)]
    return Conversation(messages, thesaurus(), written)


def ranked(chat, line, formerly="", uri=""):
    (matches,) = chat.rank([Claim(line, Topic(uri), formerly)])
    return [match.position for match in matches]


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
    said = ["The harbour crane is red.", "Right.", "The harbour crane is old.", "Right."]
    line = "Harbour crane lifts containers"
    assert ranked(conversation(*said[:2]), line) == [0]
    assert ranked(conversation(*said), line) == []


@pytest.mark.parametrize("line", ["No.", "$$$ !!!"])
def test_a_line_with_no_keywords_has_no_source(line):
    assert ranked(conversation("The budget is 40 000 kroner."), line) == []


def test_first_letters_make_a_likeness_only_between_uncommon_words():
    assert ranked(conversation("The interview is at Christmas."), "Internet") == []
    assert ranked(conversation("We dockerized it."), "Dockerisation") == [0]


def test_one_chance_word_is_no_source():
    assert ranked(conversation("I like green tea."), "Drives a green van to the coast on Sundays") == []


def test_a_paraphrase_is_found_by_related_words_which_are_shown():
    chat = conversation("We have two cats.", "Lovely.", "Our broadband is unstable.", "I see.")
    ((match,),) = chat.rank([Claim("The internet is unreliable")])
    assert match.position == 2
    assert {"broadband", "internet"} <= match.terms


def test_an_english_memory_is_found_in_chinese_talk():
    chat = conversation("今天天气很好。", "是的。", "我每天早上喝咖啡。", "好的。")
    assert ranked(chat, "Drinks coffee every morning") == [2]


def test_a_date_is_found_as_it_was_said():
    chat = conversation("We open on the 9th of April.", "Right.", "The other opens on the 4th of March.", "Right.")
    assert ranked(chat, "Opens on 2027-03-04")[0] == 2


@pytest.mark.parametrize("stamp", [" (as of 2027-03-04)", "（截至 2027-03-04）"])
def test_the_day_of_the_talk_is_no_likeness(stamp):
    assert ranked(conversation("It is 4 March."), f"Plays the oboe{stamp}") == []


def test_the_memorys_name_tells_like_messages_apart():
    chat = conversation("Netherby has 90 seats.", "Right.", "Harbury has 90 seats.", "Right.")
    assert ranked(chat, "Has 90 seats", uri="viking://m/harbury.md")[0] == 2
    assert ranked(chat, "Has 90 seats", uri="viking://m/netherby.md")[0] == 0


def test_a_message_that_another_memory_explains_gives_way():
    said = "The oboe costs 90.", "Right.", "The bicycle costs 90.", "Right."
    for other, expected in (("Bought an oboe", 2), ("Bought a bicycle", 0)):
        chat = conversation(*said, written=[Claim(other, Topic("viking://m/other.md"))])
        assert ranked(chat, "Present costs 90")[0] == expected


def test_a_line_follows_the_line_above_it():
    said = ["Fee is 90.", "Right.", "Now the trombone lessons.", "Right.", "Fee is 90.", "Right."]
    _, (best, *_) = conversation(*said).rank([Claim("Takes trombone lessons"), Claim("Fee is 90")])
    assert best.position == 4


def test_what_was_said_many_times_still_has_a_source():
    chat = conversation(*["Please deploy from the release branch.", "Done."] * 20)
    assert ranked(chat, "Deploys come from the release branch")[0] % 2 == 0


@given(st.lists(SENTENCES, min_size=1, max_size=30), SENTENCES, st.data())
def test_a_line_copied_from_a_message_has_a_source(said, line, data):
    said.insert(data.draw(st.integers(0, len(said))), f"{line} gauge")
    assert ranked(conversation(*said), f"{line} gauge")


@given(st.lists(SENTENCES | st.text(), min_size=1, max_size=8), SENTENCES | st.text(), st.sets(st.integers(0, 7)))
def test_only_the_messages_allowed_are_named_and_each_once(said, line, among):
    (matches,) = conversation(*said).rank([Claim(line)], among)
    positions = [match.position for match in matches]
    assert len(set(positions)) == len(positions)
    assert set(positions) <= among & set(range(len(said)))
