from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovtui.catalog.background import thesaurus
from ovtui.rules.blame.figures import located_figures
from ovtui.rules.blame.keywords import excerpt, extents_of, keywords
from ovtui.rules.words import terms


def figures(text):
    return {figure for figure, _ in located_figures(text)}


def highlighted(text, like):
    return [text[start:end] for start, end in extents_of(text, keywords(like))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Two hundred and twenty seats", "220"),
        ("a hundred and forty", "140"),
        ("ninety-five", "95"),
        ("nine point six", "9.6"),
        ("six and a half", "6.5"),
        ("a fifth off", "5 20"),
        ("two thousand five hundred", "2500"),
        ("four grand, 4k, £4,000.00", "4000"),
        ("1.5 million", "1500000"),
        ("six-twenty", "620 6 20"),
        ("the twenty-first, the 21st", "21"),
        ("two and three", "2 3"),
        ("13:15", "1 15"),
        ("09:00", "9"),
        ("2027-03-04", "March 4 thursday"),
        ("Thursday 4 Mar", "March 4 thursday"),
        ("三月四号，周四", "March 4 thursday"),
        ("3月4日", "March 4"),
        ("2027-02-30", "February 30"),
        ("一万五", "15000"),
        ("一百八十", "180"),
        ("一百零五", "105"),
        ("两万三千", "23000"),
        ("十四", "14"),
        ("1.2万", "12000"),
        ("v1.0.1, migration 0007", "1.0.1 0007"),
        ("someone may often march", ""),
    ],
)
def test_figures(text, expected):
    assert figures(text) == set(expected.split())


@given(st.dates(min_value=date(1000, 1, 1)))
def test_a_date_has_the_figures_of_its_spoken_form(day):
    assert figures(day.isoformat()) == figures(f"{day:%A} the {day.day}th of {day:%B}")


@given(st.text() | st.text("0123456789-:.,kſİı 一十万月ten"))
def test_every_keyword_can_be_highlighted(text):
    assert all(extents_of(text, {keyword}) for keyword in keywords(text))


def test_what_overlaps_is_highlighted_as_one():
    assert highlighted("需要离线缓存 for Ferries", "离线缓存 ferry") == ["离线缓存", "Ferries"]
    assert highlighted("It has two hundred and twenty seats.", "220") == ["two hundred and twenty"]


def test_the_excerpt_of_a_long_message_has_the_words():
    found = excerpt("Filler here. " * 100 + "The pier is closed. " + "More filler. " * 100, {"pier"})
    assert found.startswith("…The pier is closed.")
    assert len(found) < 300


@pytest.mark.parametrize(
    "pair", ["doctors physician", "buying purchase", "quickly rapid", "injuries wounded", "咖啡 coffee", "雨 rain"]
)
def test_the_thesaurus_is_stemmed_as_texts_are(pair):
    one, other = (thesaurus().numbers([term]) for term in terms(pair))
    assert max(thesaurus().pairs(one, other)[2], default=0) > 0.3
