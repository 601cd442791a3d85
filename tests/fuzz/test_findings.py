"""Inputs that once stalled a reader. Each is refused, or cut short, before the slow part begins."""

import pytest

from ovtui.errors import Unreadable
from ovtui.formats.memory import read_memory
from ovtui.formats.sidecar import read_sidecar


@pytest.mark.parametrize("unit", ["{", "(", "{,", '{a:"'])
def test_a_comment_of_endless_brackets_is_repaired_only_at_its_start(unit, monkeypatch):
    import json_repair

    given, repair = [], json_repair.loads
    monkeypatch.setattr(json_repair, "loads", lambda text: given.append(text) or repair(text))
    memory = read_memory(f'Body <!-- MEMORY_FIELDS {{"version": 2, "x": {unit * 30_000} -->')
    assert (memory.body, memory.fields["version"], memory.flaw) == ("Body", 2, "unparsable")
    assert len(given[0]) < 500


def test_front_matter_that_doubles_at_every_line_is_refused():
    merges = "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(60))
    with pytest.raises(Unreadable, match="aliases"):
        read_sidecar(f"---\na0: &a0 {{x: 1}}\n{merges}---\n")
