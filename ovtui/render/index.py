"""The index's records, its snapshots and its recent changes."""

from collections.abc import Hashable, Sequence

import pyarrow as pa
from rich.text import Text

from ovtui.formats.layout import place_of
from ovtui.questions.index import Differing, Entry, Listing, RecentChange, Snapshot, position_of
from ovtui.render.code import text_lines
from ovtui.render.diff import diff_lines
from ovtui.render.extraction import embedding_model
from ovtui.render.lines import BLANK, Lazy, Line, Span, chain, field, heading, line, muted, text
from ovtui.render.words import count, short, size, when
from ovtui.selection import Selection

INCOMPLETE = "Incomplete: the store keeps changes only until it compacts them, and drops them in no set order."
NO_SNAPSHOT = "There is no snapshot. A running server writes one within 30 seconds of a change."

_STATES = {
    "no record": ("▲", "warning", "The file has no record, so recall cannot find it."),
    "no file": ("▲", "warning", "The file has gone, but recall can still serve this text."),
    "stale": ("▲", "warning", "The record holds another text than the file. Recall serves the record's."),
    "indexed": ("✓", "ok", ""),
    "exempt": ("·", "muted", "The server indexes no empty file or untouched template, and before 0.5 no skill file."),
}
_SIGNS = {
    "added": ("+", "added"),
    "removed": ("-", "removed"),
    "deleted": ("-", "removed"),
    "re-embedded": ("~", "changed"),
    "updated": ("~", "changed"),
}
_MOST_CHANGES = 20
_LEVELS = {0: "/ abstract", 1: "/ overview"}


def collection_lines(listing: Listing) -> list[Line]:
    collection = listing.collection
    distance = collection.distance + (", hybrid" if collection.is_hybrid else "")
    states = [
        text((f"{mark} {listing.states[state]:,} {state}", role))
        for state, (mark, role, _) in _STATES.items()
        if state in listing.states
    ]
    return [
        line(
            (collection.name, "strong"), f"  {embedding_model(collection)}, {distance}", (f"  {listing.path}", "muted")
        ),
        line(text("  ").join(states) if states else ("No records", "muted")),
        *([line((f"✗ {listing.damage}", "error"))] if listing.damage else []),
    ]


def record_lines(records: pa.Table, *, full_uris: bool = False) -> Lazy:
    def make(index: int) -> Line:
        (row,) = records.slice(index, 1).to_pylist()
        mark, role, _ = _STATES[row["state"]]
        target = Selection(row["account"], row["uri"])
        name = _name(target, row["level"], full_uris)
        return line(*name, gutter=(f"{mark} {row['state']:<10}", role), target=target, item=(target, row["level"]))

    def find(identity: Hashable) -> int | None:
        first = position_of(records, identity[0]) if isinstance(identity, tuple) else None
        # A directory's second record follows its first.
        return (
            first + 1 if first is not None and first + 1 < len(records) and make(first + 1).item == identity else first
        )

    return Lazy(records.num_rows, make, find)


def entry_lines(entry: Entry) -> Sequence[Line]:
    past = [
        chain([line(_change_label(change))], diff_lines(change.before, change.after, context=0))
        for change in entry.changes[:_MOST_CHANGES]
    ]
    return chain(_record_lines(entry), [BLANK, heading("Recent changes", "incomplete")] if past else [], *past)


def _record_lines(entry: Entry) -> Sequence[Line]:
    (mark, role, meaning), record = _STATES[entry.state], entry.record
    head = [line((entry.uri, "uri"), target=Selection(entry.account, entry.uri))]
    head += [line((meaning, role), gutter=(f"{mark} ", role))] if meaning else []
    if record is None:
        return chain(head, [BLANK, heading("The file")], text_lines(entry.text)) if entry.text else head
    facts = {
        "type": f"{record.context_type}, level {record.level}",
        "indexed": when(record.updated_at),
        "tags": ", ".join(record.search_tags),
        "id": record.id,
    }
    head += [field(name, value, width=9) for name, value in facts.items() if value]
    if entry.state == "stale" and entry.text is not None:
        return chain(head, [BLANK, heading("From the record to the file")], diff_lines(record.abstract, entry.text))
    return chain(head, [BLANK, heading("What recall serves")], text_lines(record.abstract))


def snapshot_line(snapshot: Snapshot) -> Line:
    held = "" if snapshot.records is None else f"{count(snapshot.records, 'record')}  "
    counts = [text((f"{_SIGNS[name][0]}{n:,} {name}", _SIGNS[name][1])) for name, n in snapshot.counts.items() if n]
    verdict: Span = text("  ").join(counts) if counts else ("✓ the same as the store", "ok")
    return line(
        (f"{when(snapshot.time, seconds=True)}  ", "time"),
        f"{size(snapshot.size)}  {held}",
        (f"▲ {snapshot.error}", "warning") if snapshot.error else verdict,
        item=snapshot.path,
    )


def snapshot_lines(snapshot: Snapshot, *, full_uris: bool = False) -> Sequence[Line]:
    """What the store has changed since a snapshot."""

    def make(index: int) -> Line:
        row: Differing = snapshot.differing[index]
        sign, role = _SIGNS[row.difference]
        gutter = (f"{sign} {row.difference:<12}", role)
        if row.account is None or row.uri is None:
            return line((f"label {row.label}, whose URI is no longer held", "muted"), gutter=gutter)
        target = Selection(row.account, row.uri)
        return line(*_name(target, row.level, full_uris), gutter=gutter, target=target)

    others = sum(snapshot.counts.values()) - len(snapshot.differing)
    note = [muted(f"and {others:,} of other owners")] if others else []
    return chain([muted(snapshot.path)], Lazy(len(snapshot.differing), make), note)


def change_lines(changes: Sequence[RecentChange], *, full_uris: bool = False) -> Lazy:
    def make(index: int) -> Line:
        change = changes[index]
        target, gutter = Selection(change.account, change.uri), _change_label(change)
        return line(*_name(target, change.level, full_uris), gutter=gutter, target=target, item=change)

    return Lazy(len(changes), make)


def change_detail_lines(change: RecentChange) -> Sequence[Line]:
    head = [line((change.uri, "uri"), target=Selection(change.account, change.uri))]
    if change.kind == "deleted":
        head.append(
            line(("▲ This text was deleted. It stays in the store's files until they are compacted.", "warning"))
        )
    if change.is_waiting:
        head.append(muted("No snapshot includes this change yet."))
    if change.before == change.after:
        return [*head, muted("Its text stayed the same.")]
    return chain(head, [BLANK], diff_lines(change.before, change.after))


def _change_label(change: RecentChange) -> Text:
    sign, role = _SIGNS[change.kind]
    return text((f"{when(change.time)} ", "time"), (f"{sign} {change.kind:<8}", role))


def _name(selection: Selection, level: int | None, is_full: bool) -> list[Span]:
    owner = selection.account if is_full else place_of(selection.account, selection.uri).user or selection.account
    name = selection.uri if is_full else short(selection.uri)
    return [(f"{owner} ", "muted"), name, (_LEVELS.get(2 if level is None else level, ""), "muted")]
