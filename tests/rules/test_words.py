import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovtui.rules.words import located_terms, term_set, terms


@pytest.mark.parametrize(
    "forms",
    ["store stores stored storing", "plan plans planned planning", "retry retries retried", "Mira Mira's MIRA’s"],
)
def test_forms_of_a_word_are_one_term(forms):
    assert len(terms(forms)) == len(forms.split())
    assert len(set(terms(forms))) == 1


def test_fillers_go_and_numbers_stay_whole():
    assert terms("I'm at 09:00 on 2026-11-02, and it is v2 of 1.0.1") == ["9", "2026-11-02", "v2", "1.0.1"]
    assert terms("Nine, 06:30, forty") == terms("9:00 6:30 40")


def test_an_amount_is_one_term_but_a_list_is_not():
    assert terms("£6,000 or 1,234,567.50") == ["6000", "1234567.50"]
    assert terms("1,2,3 and 80,8080") == ["1", "2", "3", "80", "8080"]


def test_chinese_gives_pairs():
    assert terms("用Vim离线缓存") == ["用", "vim", "离线", "线缓", "缓存"]


@given(st.text())
def test_each_term_is_found_again_where_it_stands(text):
    assert term_set(text) == set(terms(text))
    for term, (start, end) in located_terms(text):
        assert terms(text[start:end]) == [term]


def test_a_number_is_parted_from_its_unit_but_not_from_an_identifier():
    assert terms("2MB") == terms("2 MB")
    assert terms("3f2a9c x86") == ["3f2a9c", "x86"]
