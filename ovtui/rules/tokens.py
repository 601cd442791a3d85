"""The server's token estimate, which decides every budget: four narrow characters make a token."""

import re
from bisect import bisect_right
from collections.abc import Callable

CUT_MARK = "\n…\n"

_UNITS_PER_TOKEN = 4
_CJK = (
    "\u1100-\u11ff\u3000-\u30ff\u3130-\u318f\u31f0-\u31ff\u3400-\u4dbf\u4e00-\u9fff"
    "\uac00-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0002ebef"
)
# Runs of the characters that weigh more than one unit, and how much more.
_HEAVY = (
    (re.compile(f"[{_CJK}]+"), 5),
    (re.compile("[\U00010000-\U0001ffff\U0002ebf0-\U0010ffff]+"), 7),
)


def estimate(text: str) -> int:
    units = len(text)
    if not text.isascii():
        units += sum(extra * sum(map(len, runs.findall(text))) for runs, extra in _HEAVY)
    return -(-units // _UNITS_PER_TOKEN)


def cut(text: str, budget: int) -> str:
    """The text within a budget: three quarters of it go to the head, the rest to the tail."""
    if budget <= 0:
        return ""
    if estimate(text) <= budget:
        return text
    mark = CUT_MARK if budget > 1 else ""
    room = budget - estimate(mark)
    head_room = room * 3 // 4
    head = _longest(lambda length: text[:length], len(text), head_room)
    tail = _longest(lambda length: text[len(text) - length :], len(text) - len(head), room - head_room)
    return head.rstrip() + mark + tail.lstrip()


def _longest(piece: Callable[[int], str], available: int, budget: int) -> str:
    lengths = range(min(available, budget * _UNITS_PER_TOKEN) + 1)
    return piece(bisect_right(lengths, budget, key=lambda length: estimate(piece(length))) - 1)
