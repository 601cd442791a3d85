import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovtui.formats.markdown_links import strip_links
from ovtui.formats.memory import read_as_server, read_memory
from ovtui.formats.values import decode_text
from tests.support import vectors

bodies = st.text(st.characters(codec="utf-8", exclude_characters="\r\ufeff")).map(str.strip)
values = st.text() | st.integers() | st.lists(st.sampled_from(["-->", "<!-- MEMORY_FIELDS", "\r\n"]))
fields = st.dictionaries(st.text(max_size=8).filter(lambda key: key != "content"), values, max_size=4)


def written(body, fields):
    encoded = json.dumps(fields, indent=2, ensure_ascii=False).replace("-->", "--\\u003e")
    return f"{body}\n\n<!-- MEMORY_FIELDS\n{encoded}\n-->"


@pytest.mark.parametrize("case", vectors()["groups"]["memory.parse"])
def test_the_servers_reading_equals_the_servers(case):
    memory = read_as_server(case["in"]["raw"])
    assert (memory.body, memory.fields) == (case["out"]["body"], case["out"]["fields"])
    assert strip_links(memory.body) == case["out"]["abstract"]


@given(bodies, fields, st.sampled_from(["", "\ufeff"]), st.sampled_from(["\n", "\r\n"]), st.integers(0, 3))
def test_what_was_written_is_read_back_whatever_an_editor_did(body, fields, mark, line_end, blank_lines):
    saved = mark + (written(body, fields) + "\n" * blank_lines).replace("\n", line_end)
    memory = read_memory(decode_text(saved.encode()))
    assert (memory.body, memory.fields, memory.flaw) == (body, fields, None)


@pytest.mark.parametrize(
    ("text", "body", "fields", "flaw"),
    [
        ("Plain", "Plain", {}, "missing"),
        ('Cut\n<!-- MEMORY_FIELDS\n{"a"', 'Cut\n<!-- MEMORY_FIELDS\n{"a"', {}, "unclosed"),
        ("Sloppy <!-- MEMORY_FIELDS {a: 1,} -->", "Sloppy", {"a": 1}, "unparsable"),
        ('Arrow\n<!-- MEMORY_FIELDS {"a": "x --> y", "b": 2} -->', "Arrow", {"a": "x --> y", "b": 2}, "closed_early"),
        ("A <!-- MEMORY_FIELDS {} -->\n" + written("", {"b": 2}), "A <!-- MEMORY_FIELDS {} -->", {"b": 2}, "several"),
    ],
)
def test_a_comment_that_is_out_of_order_is_flagged(text, body, fields, flaw):
    memory = read_memory(text)
    assert (memory.body, memory.fields, memory.flaw) == (body, fields, flaw)
