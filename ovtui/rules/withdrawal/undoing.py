"""Taking one change back out of a text that may have changed again since."""

from __future__ import annotations

from difflib import SequenceMatcher

from ovtui.formats.markdown_links import strip_links


def undone(before: str, after: str, now: str) -> tuple[str, list[str]]:
    """`now` without the change from `before` to `after`, and the lines of that change which later edits have touched.

    What conflicts stays as it is now.
    """
    old, new, current = (text.split("\n") if text else [] for text in (before, after, now))
    survivors = {
        block.a + step: block.b + step
        for block in _compare(new, current).get_matching_blocks()
        for step in range(block.size)
    }
    result: list[list[str]] = [[line] for line in current] + [[]]
    conflicts: list[str] = []
    for kind, old_start, old_end, start, end in _compare(old, new).get_opcodes():
        if kind == "equal":
            continue
        touched = [new[index] for index in range(start, end) if index not in survivors and new[index].strip()]
        conflicts += touched
        if touched and kind == "replace":
            continue
        places = [survivors[index] for index in range(start, end) if index in survivors]
        for place in places:
            result[place].pop()
        above = next((survivors[index] for index in reversed(range(start)) if index in survivors), -1)
        result[places[0] if places else above + 1][:0] = old[old_start:old_end]
    return "\n".join(line for lines in result for line in lines), conflicts


def _compare(first: list[str], second: list[str]) -> SequenceMatcher[str]:
    """The server adds links to lines that nobody edited."""
    return SequenceMatcher(None, list(map(strip_links, first)), list(map(strip_links, second)), autojunk=False)
