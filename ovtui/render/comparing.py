"""Differences between memories, and between two indexes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ovtui.formats.layout import DEFAULT_ACCOUNT
from ovtui.questions.comparing import Difference, Side
from ovtui.questions.comparing_sources import IndexDifference
from ovtui.render.diff import Layout, diff_lines, fields_diff_lines, tally_text
from ovtui.render.lines import BLANK, Destination, Lazy, Line, chain, heading, line, muted
from ovtui.render.markdown import markdown_lines
from ovtui.render.words import count, short, when
from ovtui.selection import Selection

_WORDS_FOR = {("absent", "present"): "added", ("present", "absent"): "deleted", ("present", "present"): "changed"}
_INDEX_SIGNS = {"added": ("+ ", "added"), "removed": ("- ", "removed"), "re-embedded": ("~ ", "changed")}


def differences_lines(found: Sequence[Difference], layout: Layout | None, context: int | None = 3) -> Iterator[Line]:
    """With no `layout`, one line for each memory."""
    is_first = True
    for difference in found:
        lines = difference_lines(difference, layout, context) if layout else []
        if lines or layout != "removed":
            yield from [] if is_first or not layout else [BLANK]
            yield from (difference_line(difference), *lines)
            is_first = False
    if is_first:
        yield muted("Nothing was lost." if found else "No memory differs.")


def differences_list(found: Sequence[Difference]) -> Lazy:
    return Lazy(len(found), lambda index: difference_line(found[index], short(found[index].uri)))


def difference_line(difference: Difference, name: str | None = None) -> Line:
    ends = _end(difference, difference.old, difference.before), _end(difference, difference.new, difference.after)
    return line(
        ("" if difference.account == DEFAULT_ACCOUNT else f"{difference.account} ", "muted"),
        (name or difference.uri, "strong" if name else "heading"),
        (f"  {_WORDS_FOR.get(ends) or ' → '.join(ends)}", "muted"),
        right=tally_text(difference.before, difference.after),
        target=Destination("history", Selection(difference.account, difference.uri)),
    )


def difference_lines(difference: Difference, layout: Layout, context: int | None = 3) -> Sequence[Line]:
    """The text, and the fields where both sides have them."""
    before, after = (side.fields if side else None for side in (difference.old, difference.new))
    has_fields = before is not None and after is not None and layout != "removed"
    fields = fields_diff_lines(before or {}, after or {}, layout) if has_fields else []
    body = diff_lines(difference.before, difference.after, layout, context)
    return chain(body, [heading("Fields")] if fields else [], fields)


def difference_detail_lines(difference: Difference, layout: Layout | None) -> Sequence[Line]:
    """With no `layout`, the later text whole, or the earlier if there is no later one."""
    if layout:
        return difference_lines(difference, layout) or [muted("Nothing was lost.")]
    file = Selection(difference.account, difference.new.uri if difference.new else difference.uri)
    if difference.after is None:
        return chain([muted("Deleted. It said last:")], markdown_lines(difference.before or "", file))
    return markdown_lines(difference.after, file)


def _end(difference: Difference, side: Side | None, body: str | None) -> str:
    if side is None or (body is None and side.revision is None):
        return "absent"
    name = [short(side.uri)] if side.uri != difference.uri else []
    revision = [f"r{side.revision}", when(side.time)] if side.revision else ["present"]
    return " ".join([*name, *revision, *(["deleted"] if body is None else [])])


def index_difference_lines(found: list[IndexDifference] | None) -> Iterator[Line]:
    if found is None:
        yield muted("Index records were not compared: one of the sources has none.")
        return
    totals = Counter[str](one.change for one in found)
    yield heading("Index records", ", ".join(f"{totals[name]:,} {name}" for name in _INDEX_SIGNS))
    for one in found:
        note = f"  level {one.level}, {one.change}"
        yield line(one.uri, (note, "muted"), gutter=_INDEX_SIGNS[one.change], target=Selection(one.account, one.uri))


def differences_summary(found: Sequence[Difference]) -> str:
    added, deleted = sum(one.before is None for one in found), sum(one.after is None for one in found)
    changed = len(found) - added - deleted
    return f"{count(len(found), 'memory', 'memories')}: {added:,} added, {changed:,} changed, {deleted:,} deleted"
