from hypothesis import given
from hypothesis import strategies as st

from ovtui.render.diff import diff_lines, fields_diff_lines
from ovtui.render.layout import plain
from ovtui.rules.differences import compare, tally

texts = st.lists(st.text("ab 潮汐", max_size=6), min_size=1, max_size=8).map("\n".join).filter(bool)


def shown(lines):
    return [row.rstrip() for row in plain(lines, 30)]


def highlights(lines):
    return [[one.text.plain[s.start : s.end] for s in one.text.spans if s.style.endswith("_word")] for one in lines]


@given(texts, texts)
def test_a_comparison_holds_both_texts_whole(before, after):
    rows = compare(before, after)
    assert "\n".join(row.old for row in rows if row.old is not None) == before
    assert "\n".join(row.new for row in rows if row.new is not None) == after
    added, removed = tally(before, after)
    assert added - removed == after.count("\n") - before.count("\n")


def test_changed_words_are_highlighted_in_english_and_chinese():
    assert highlights(diff_lines("Berths below 40 cm now", "Berths below 35 cm now")) == [["40"], ["35"]]
    assert highlights(diff_lines("本地缓存七天的预报", "本地缓存三十天的预报")) == [["七"], ["三十"]]
    assert highlights(diff_lines("One thing here", "Quite another matter")) == [[], []]


def test_unchanged_stretches_are_counted():
    lines = diff_lines("a\nb\nc\nd\ne\nf\ng", "a\nb\nc\nX\ne\nf\ng", context=1)
    assert shown(lines) == ["⋯ 2 unchanged lines", "  c", "- d", "+ X", "  e", "⋯ 2 unchanged lines"]


def test_side_by_side_keeps_an_edit_on_one_row():
    rows = shown(diff_lines("gone\nlikes tea", "likes tea too\nnew", "side"))
    assert [[half.strip() for half in row.split("│")] for row in rows] == [
        ["- gone", ""],
        ["- likes tea", "+ likes tea"],
        ["", "too"],
        ["", "+ new"],
    ]


def test_lost_lines_leave_out_those_that_only_gained():
    before, after = (
        "likes tea\nknows Bo\nberths at 40 cm\nowns a cat",
        "likes tea a lot\nknows [Bo](b)\nberths at 35, not 40 cm",
    )
    assert shown(diff_lines(before, after, "removed")) == ["- berths at 40 cm", "- owns a cat"]


def test_fields_are_compared_item_by_item():
    lines = fields_diff_lines({"name": "a", "links": [1], "old": 0}, {"name": "a", "links": [1, 2]})
    assert shown(lines) == ["  links: 1", "- old: 0", "+ links: 2"]
