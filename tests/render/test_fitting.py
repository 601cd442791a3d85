"""What must survive a narrow screen, or a pipe."""

from rich.cells import cell_len

from ovtui.questions.search import Hit
from ovtui.render.layout import plain, row, rows
from ovtui.render.lines import line
from ovtui.render.markdown import markdown_lines
from ovtui.render.memories import hit_line
from ovtui.render.words import tail
from tests.support import EDITOR


def test_a_pipe_gets_markdown_as_it_is_stored():
    stored = "# Title\n  * a [link](./a.md) in **bold**\n> quoted"
    assert "".join(plain(markdown_lines(stored))) == stored + "\n"


def test_a_hit_keeps_its_match_in_sight():
    hit = Hit("default", EDITOR, "memory", "乘客反馈" * 12 + "离线预报")
    assert "离线" in row(hit_line(hit, "离线", width=60), 60).plain


def test_lines_in_a_gutter_run_on_beside_wrapped_text():
    wrapped = rows(line("one two three four five", gutter="调研 │ └ "), 20)
    assert [shown.plain[:9] for shown in wrapped[1:]] == ["     │   "] * 2


def test_the_tail_of_a_wide_name_fits():
    assert tail("events/确定离线缓存方案.md", 12) == "…缓存方案.md"
    assert cell_len(tail("确定离线缓存方案", 6)) == 5
