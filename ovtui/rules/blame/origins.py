"""Which revision introduced each line, and which lines state nothing."""

import re
from collections import defaultdict, deque
from collections.abc import Sequence

from msgspec import Struct

from ovtui.formats.markdown_links import strip_links
from ovtui.formats.values import Json
from ovtui.rules.words import term_set

_BULLET = re.compile(r"^(?:[-*+]|\d+[.)])\s+")
_LABEL = re.compile(r"^\*\*[^*]+(?::\*\*|\*\*:)\s*")
# A heading, a fence, a label with nothing after it, or no word or symbol at all.
_STRUCTURE = re.compile(r"#{1,6}\s.*|```.*|[^:：]{1,24}[:：]\**|[-=_*.|:\s…]*")
_RENDERED_FROM_FIELDS = frozenset({"identity", "soul", "cases", "tools", "skills"})
_MOST_COMPARED = 10_000  # pairs of lines; a larger rewrite is not searched for former wordings


class Origin(Struct, frozen=True):
    """`position` is that of the body which introduced the line, and `formerly` the line that it reworded."""

    position: int
    formerly: str | None = None


def lines_of(body: str) -> list[str]:
    return body.replace("\r\n", "\n").split("\n") if body else []


def bare(line: str) -> str:
    """What is left to compare: the server adds links by itself, and lists get renumbered."""
    return _BULLET.sub("", " ".join(strip_links(line).split()))


def statement(line: str) -> str:
    """A line's own words, without a label such as `**Name:**`."""
    return _LABEL.sub("", bare(line))


def origins(bodies: Sequence[str]) -> list[Origin]:
    """For each line of the last body. A line that only moved keeps its origin; one that left and came back does not."""
    later = [bare(line) for line in lines_of(bodies[-1])]
    found = [Origin(0)] * len(later)
    traced = dict(enumerate(range(len(later))))  # a line's number in `later`, and in the last body
    for position in range(len(bodies) - 1, 0, -1):
        earlier = [bare(line) for line in lines_of(bodies[position - 1])]
        kept = _kept(earlier, later)
        dropped = [earlier[number] for number in sorted(set(range(len(earlier))).difference(kept.values()))]
        new = traced.keys() - kept.keys()
        for number in new:
            formerly = _most_alike(later[number], dropped) if len(new) * len(dropped) <= _MOST_COMPARED else None
            found[traced[number]] = Origin(position, formerly)
        later, traced = earlier, {kept[number]: last for number, last in traced.items() if number in kept}
        if not traced:
            break
    return found


def is_structure(line: str, memory_type: str, fields: Json) -> bool:
    """Whether a line is blank, a heading or a template's own text."""
    words = bare(line)
    if _STRUCTURE.fullmatch(words):
        return True
    if memory_type not in _RENDERED_FROM_FIELDS or not fields:
        return False
    values = (bare(part) for name, value in fields.items() if name != "memory_type" for part in _lines_in(value))
    return not any(value and value in words for value in values)


def _lines_in(value: object) -> list[str]:
    return lines_of(value) if isinstance(value, str) else []


def _kept(earlier: list[str], later: list[str]) -> dict[int, int]:
    """For each later line that was there before, its earlier number. Equal lines pair off in order."""
    places: dict[str, deque[int]] = defaultdict(deque)
    for number, line in enumerate(earlier):
        places[line].append(number)
    return {number: places[line].popleft() for number, line in enumerate(later) if places[line]}


def _most_alike(line: str, candidates: list[str]) -> str | None:
    """The candidate that has the most terms in the line, if those are at least a third of its own."""
    own = term_set(line)

    def share(candidate: str) -> float:
        theirs = term_set(candidate)
        return len(own & theirs) / max(1, len(theirs))

    best = max(candidates, key=share, default=None)
    return best if best and share(best) >= 1 / 3 else None
