import json

import pytest

from ovtui.formats.records import Part
from ovtui.rules.lineage.reads import READ_TOOL, injected, reads, tagged_experiences

A, B = "viking://user/ana/memories/a.md", "viking://user/ana/memories/b.md"


def call(asked, output="", status="completed"):
    text = output if isinstance(output, str) else json.dumps(output)
    return Part(
        "default", "ana", "s", None, "m", 0, "tool", text, None, "t1", "read", status, asked and json.dumps(asked)
    )


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        ([call({"uris": [A, B]})], [A, B]),
        ([call({"args": [{"uri": "viking://~/memories/a.md"}]})], [A]),
        ([call({"uri": A}, status="error")], []),
        ([call({"uri": A}, status="running"), call(None, "text")], [A]),
        ([call(None, {"results": [{"uri": A, "success": True}, {"uri": B, "success": False}]})], [A]),
        ([call({"uris": [A, B]}, f"(nothing found at {A})")], [B]),
        ([call({"uris": [A, B]}, [{"text": f"--- START OF {B} ---\nERROR: no"}])], [A]),
        ([call({"uri": "/etc/hosts"})], []),
    ],
)
def test_reads(calls, expected):
    assert [uri for _, uri in reads(calls)] == expected


def test_read_tools():
    names = ["read", "ov_multi_read", "mcp__plugin_x_y_openviking__read", "read_file", "mcp__other__read"]
    assert [name for name in names if READ_TOOL.fullmatch(name)] == names[:3]


def test_only_a_memory_inside_a_block_was_injected():
    assert injected(f'<memory uri="{B}"/> <relevant-memories><memory type="x" uri="{A}">a</memory>') == [A]


def test_tags_are_decoded():
    assert tagged_experiences(["memory_type=trajectories", "viking://user/%41na/x%3d.md=1"]) == [
        "viking://user/Ana/x=.md"
    ]
