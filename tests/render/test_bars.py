from hypothesis import given
from hypothesis import strategies as st

from ovtui.render.bars import score_bar, stacked_bar


def test_shares_are_drawn_in_proportion():
    assert stacked_bar([20, 0, 50], 100, 10).plain == "██▒▒▒▒▒···"
    assert score_bar(0.55, 4)[0] == "██▎ "


@given(st.lists(st.integers(0, 10**6), max_size=4), st.integers(0, 10**6), st.integers(10, 80))
def test_a_bar_fills_its_width_and_hides_no_share(amounts, total, width):
    bar = stacked_bar(amounts, total, width).plain
    assert len(bar) == width
    assert len(set(bar) - {"·"}) == sum(amount > 0 for amount in amounts)
