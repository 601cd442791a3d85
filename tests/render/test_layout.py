import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from ovtui.render.code import text_lines
from ovtui.render.layout import plain, row, rows
from ovtui.render.lines import Line, line, text
from ovtui.render.markdown import markdown_lines
from ovtui.render.words import command_line
from ovtui.selection import Selection
from tests.support import EDITOR, MIRA

awkward = st.text(st.sampled_from("ab 潮汐🌊\t\n\r\x1b\x07\x9b\u202e[]*`#()"), max_size=60)


def controls(shown):
    return [char for char in shown if unicodedata.category(char) == "Cc" or char == "\u202e"]


@given(awkward, awkward, awkward, st.none() | awkward, st.integers(24, 100))
def test_rows_fit_and_hold_no_controls(body, gutter, right, beside, width):
    shown = Line(text(body), gutter=text(gutter), right=text(right), beside=None if beside is None else text(beside))
    for found in [*rows(shown, width), row(shown, width)]:
        assert found.cell_len <= width
        assert not controls(found.plain)


@given(st.text(st.sampled_from("ab 潮汐🌊"), max_size=300), st.integers(8, 60))
def test_wrapping_loses_only_spaces(body, width):
    assert "".join(found.plain for found in rows(line(body), width)).replace(" ", "") == body.replace(" ", "")


@given(st.lists(awkward, max_size=5).map("\n".join))
def test_markdown_keeps_one_line_to_a_line(source):
    assert len(list(markdown_lines(source, Selection("default", EDITOR)))) == source.count("\n") + 1


def test_chinese_fills_its_rows():
    shown = rows(line("反馈 48 小时不够，周末出海的人需要预报。"), 16)
    assert [found.plain for found in shown] == ["反馈 48 小时不", "够，周末出海的人", "需要预报。"]


def test_a_long_line_is_whole_again_in_a_pipe():
    assert "".join(plain(text_lines("x" * 5000 + "\ny"))) == "x" * 5000 + "\ny\n"


def test_links_lead_from_the_file():
    (shown,) = markdown_lines("- See [Bo](../../entities/b%20o.md#top)", Selection("default", EDITOR))
    assert (shown.text.plain, shown.target.uri) == ("See Bo", f"{MIRA}/memories/entities/b o.md")


def test_a_command_line_keeps_stored_text_as_text():
    assert command_line("search", "$(x) 'y'", limit=3) == "ovtui search '$(x) '\"'\"'y'\"'\"'' --limit 3"
    assert command_line("search", "-r", raw=True) == "ovtui search --raw -- -r"
