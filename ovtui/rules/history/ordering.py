"""From the entries of memory diffs, with their repeats and blanks, to traces in the order in which they happened."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from heapq import merge
from itertools import accumulate

from ovtui.formats.markdown_links import strip_links
from ovtui.formats.records import MemoryChange
from ovtui.rules.history.model import DAWN, Author, Trace, are_close


def cleaned(text: str | None) -> str | None:
    """As a memory's body is read from its file."""
    return text and text.replace("\r\n", "\n").strip()


@lru_cache(maxsize=4)  # a text is compared with the one before it, then with the one after
def wording(text: str | None) -> str | None:
    """What two texts share when only their links differ."""
    return text and strip_links(text)


def trace_of(change: MemoryChange) -> Trace:
    author: Author = "manual_extract" if change.archive_uri.endswith("/manual_extract") else "archive"
    time, archive, before, after = change.extracted_at, change.archive_uri, change.before, cleaned(change.after)
    before = cleaned(before) or None
    if change.operation == "delete":
        return Trace("write", author, time, None, before, archive)
    if not after:  # the server could not read back what it had written
        return Trace("claim", author, time, None, before, archive)
    if change.operation == "update" and before in (None, after):
        return Trace("touch", author, time, after, before, archive)
    return Trace("write", author, time, after, before, archive)


def in_order(changes: Sequence[MemoryChange], others: Iterable[Trace], current: str | None) -> list[Trace]:
    """Diff entries chained text to text, and the other traces among them by time."""
    if len(changes) > 1:
        changes = sorted(changes, key=lambda change: (change.extracted_at or DAWN, change.archive_uri, change.position))
    entries = _without_echoes(list(dict.fromkeys(map(trace_of, changes))))
    entries = _best_order(entries, current) if len(entries) > 1 else entries
    if not others:
        return entries
    # Chaining may have overruled a clock, so an entry counts as no older than those before it.
    clocked = zip(accumulate((entry.time or DAWN for entry in entries), max), entries)
    timed = sorted(((trace.started or trace.time or DAWN, trace) for trace in others), key=lambda pair: pair[0])
    return [trace for _, trace in merge(clocked, timed, key=lambda pair: pair[0])]


def _without_echoes(entries: list[Trace]) -> list[Trace]:
    """A commit that writes and links a memory lists it again, as a touch with the same text."""
    written = {(entry.source, entry.body) for entry in entries if entry.kind == "write"}
    return [entry for entry in entries if entry.kind == "write" or (entry.source, entry.body) not in written]


def _best_order(by_time: list[Trace], current: str | None) -> list[Trace]:
    """Diffs that were saved together are chained. A clock is overruled by more only if that explains everything,
    since edits by hand that go back to an old text can also make entries seem to chain."""
    breaks = _breaks(by_time, current)
    if not breaks:
        return by_time
    if not _breaks(chained := _chained(by_time, lambda one, other: True), current):
        return chained
    chained = _chained(by_time, lambda one, other: not (one.time and other.time) or are_close(one.time, other.time))
    return chained if _breaks(chained, current) < breaks else by_time


def _start(entry: Trace) -> str | None:
    return entry.body if entry.kind == "touch" else entry.before


def _needs(entry: Trace) -> str | None:
    return wording(_start(entry))


def _breaks(entries: list[Trace], current: str | None) -> int:
    pairs = zip([None, *(entry.body for entry in entries)], [*map(_start, entries), current])
    return sum(held != needed and wording(held) != wording(needed) for held, needed in pairs)


def _chained(entries: list[Trace], may_overtake: Callable[[Trace, Trace], bool]) -> list[Trace]:
    """In time order, except that an entry waits for a later one that writes the text that it started from."""
    waiting, ordered, held = list(entries), [], None
    to_come = Counter(wording(entry.body) for entry in entries if entry.kind == "write")
    while waiting:
        needed, position = _needs(waiting[0]), 0
        if needed != held and to_come[needed]:
            following = (n for n, one in enumerate(waiting) if may_overtake(one, waiting[0]) and _needs(one) == held)
            position = next(following, 0)
        ordered.append(entry := waiting.pop(position))
        held = wording(entry.body)
        to_come[held] -= entry.kind == "write"
    return ordered
