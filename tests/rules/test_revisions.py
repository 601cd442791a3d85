"""The traps in memory diffs, one at a time, and histories made at random."""

from datetime import UTC, datetime, timedelta
from itertools import groupby

from hypothesis import given
from hypothesis import strategies as st

from ovtui.formats.records import MemoryChange
from ovtui.rules.history.kinship import find_merges, find_renames
from ovtui.rules.history.model import Trace
from ovtui.rules.history.ordering import in_order
from ovtui.rules.history.replay import replay

ROOT = "viking://user/u/memories"
URI = f"{ROOT}/entities/thing/a.md"
DAY = 24 * 60


def at(minutes):
    return datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=minutes)


def entry(archive, minutes, before, after, uri=URI):
    operation = "add" if before is None else "delete" if after is None else "update"
    time = None if minutes is None else at(minutes)
    return MemoryChange("default", "u", uri, "session", archive, 0, operation, None, before, after, time, None)


def snapshot(minutes, body):
    return Trace("sighting", "snapshot", at(minutes), body, source="abc", fields=body and "{}")


def witness(minutes, before, after):
    return Trace("witness", "outside", at(minutes), after, before)


def revisions(entries, current, others=(), uri=URI):
    file = Trace("sighting", "outside", current and at(999 * DAY), current, fields=current and "{}")
    return replay("default", uri, in_order(entries, list(others), current), file)


def told(*arguments, **options):
    """Each text with its archives, or else its author."""
    return [(r.body, "+".join(r.archives) or r.author) for r in revisions(*arguments, **options)]


def test_repeats_link_touches_and_metadata_writes_are_not_revisions():
    entries = [
        entry("1", 0, None, "A"),
        entry("1", 0, "", "A"),
        entry("2", DAY, "", "A"),
        entry("3", 2 * DAY, "A", "A"),
    ]
    assert told([*entries, *[entry("4", 3 * DAY, "A", "B")] * 2], "B") == [("A", "1"), ("B", "4")]


def test_a_touch_gets_the_link_that_it_put_in_but_not_a_hand_edit_that_it_found():
    entries = [entry("1", 0, None, "Bo"), entry("2", DAY, "", "[Bo](bo.md)"), entry("3", 2 * DAY, "", "Al")]
    found = revisions(entries, "Al")
    assert [(r.change, r.archives) for r in found] == [("added", ("1",)), ("relinked", ("2",)), ("changed", ())]


def test_an_unlogged_change_is_a_gap_between_two_times():
    first, unlogged, _, last = revisions([entry("1", 0, None, "A"), entry("2", DAY, "X", "B")], "Y")
    assert (first.gap, first.evidence) == (None, "recorded")
    assert (unlogged.body, unlogged.not_before, unlogged.time, unlogged.evidence) == ("X", at(0), at(DAY), "derived")
    assert (last.body, last.author, last.evidence) == ("Y", "outside", "inferred")
    assert unlogged.gap
    assert last.gap


def test_commits_merged_into_one_write_are_one_revision_with_several_parents():
    entries = [entry("1", 0, None, "A"), entry("2", DAY, "A", "B"), entry("3", DAY + 0.1, "A", "B")]
    assert told(entries, "B") == [("A", "1"), ("B", "2+3")]


def test_the_same_change_days_later_means_that_it_was_undone_in_between():
    entries = [entry("1", 0, None, "A"), entry("2", DAY, "A", "B"), entry("3", 5 * DAY, "A", "B")]
    assert told(entries, "B") == [("A", "1"), ("B", "2"), ("A", "outside"), ("B", "3")]


def test_a_text_read_before_another_writers_turn_did_not_come_back():
    entries = [entry("1", 0, None, "A"), entry("2", DAY, "A", "B"), entry("3", DAY + 1, "A", "C")]
    assert told(entries, "C") == [("A", "1"), ("B", "2"), ("C", "3")]


def test_texts_that_chain_overrule_a_wrong_or_missing_clock():
    for times in ((3 * DAY, 2 * DAY, DAY), (None, None, None), (0, 0, 0)):
        entries = [entry("z", times[0], None, "A"), entry("y", times[1], "A", "B"), entry("x", times[2], "B", "C")]
        assert told(entries, "C") == [("A", "z"), ("B", "y"), ("C", "x")]


def test_edits_by_hand_that_go_back_do_not_reorder_commits_days_apart():
    entries = [entry("1", 0, None, "C"), entry("2", DAY, "A", "B"), entry("3", 2 * DAY, "C", "A")]
    assert [body for body, _ in told(entries, "A")] == [*"CABCA"]


def test_diffs_saved_together_are_chained_even_beside_a_hand_edit():
    entries = [entry("1", 0, None, "A"), entry("3", DAY, "B", "C"), entry("2", DAY + 1, "A", "B")]
    assert told(entries, "X") == [("A", "1"), ("B", "2"), ("C", "3"), ("X", "outside")]


def test_a_failed_reread_is_never_an_empty_text():
    entries = [entry("1", 0, None, "A"), entry("2", DAY, "A", ""), entry("3", 2 * DAY, "B", "C")]
    assert told(entries, "C") == [("A", "1"), ("B", "2"), ("C", "3")]
    assert revisions(entries, "C")[1].evidence == "inferred"
    assert revisions([*entries[:2], entry("3", 2 * DAY, None, "C")], "C")[-1].gap == "An earlier write left no text"


def test_a_deleted_memory_can_come_back():
    entries = [entry("1", 0, None, "A"), entry("2", DAY, "A", None), entry("3", 2 * DAY, None, "A")]
    assert told(entries, None) == [("A", "1"), (None, "2"), ("A", "3"), (None, "outside")]


def test_a_snapshot_taken_before_the_diff_was_saved_does_not_take_the_credit():
    found = revisions([entry("1", 0, None, "A"), entry("2", DAY, "A", "B")], "B", [snapshot(DAY - 1, "B")])
    assert [(r.body, r.archives) for r in found] == [("A", ("1",)), ("B", ("2",))]
    assert (found[1].time, found[1].held_from) == (at(DAY), at(DAY - 1))


def test_links_that_a_diff_reduced_to_labels_are_no_change():
    experience, trajectory, linked = f"{ROOT}/experiences/e.md", f"{ROOT}/trajectories/t.md", "see [x](../x.md)"
    entries = [entry("1", 0, None, linked), entry("2", DAY, "see x", "B")]
    assert told(entries, "B", uri=experience) == [(linked, "1"), ("B", "2")]
    assert told([entry("1", 0, None, "see x")], linked, uri=trajectory) == [(linked, "1")]


def test_what_was_seen_while_watching_fills_a_gap():
    seen = [witness(DAY, "A", "X"), witness(DAY + 1, "X", "A"), witness(DAY + 2, "A", "Y")]
    found = revisions([entry("1", 0, None, "A")], "Y", seen)
    assert [(r.body, r.time, r.gap) for r in found[1:]] == [(t.body, t.time, None) for t in seen]


def test_a_commit_signs_the_writes_that_were_seen_before_its_diff():
    seen = [witness(DAY - 2, "A", "X"), witness(DAY - 0.2, "X", "draft"), witness(DAY - 0.1, "draft", "B")]
    entries = [entry("1", 0, None, "A"), entry("2", DAY, "X", "B")]
    assert told(entries, "B", seen) == [("A", "1"), ("X", "outside"), ("draft", "2"), ("B", "2")]
    overtaken = [witness(-0.2, None, "A"), witness(-0.1, "A", "B")]
    assert told(entries[:1], "B", overtaken) == [("A", "1"), ("B", "outside")]


def test_a_task_names_the_author_of_the_next_text_seen():
    task = Trace("claim", "compile", at(DAY), source="task", started=at(DAY - 1))
    for others in ([task], [task, witness(DAY + 0.01, "A", "B")]):
        last = revisions([entry("1", 0, None, "A")], "B", others)[-1]
        assert (last.author, last.task, last.gap) == ("compile", "task", None)
    assert told([entry("1", 0, None, "A")], "B", [task, snapshot(2 * DAY, "A")])[-1] == ("B", "outside")


def test_a_twin_that_was_there_first_is_not_a_rename():
    vanished, twin = revisions([entry("1", DAY, None, "A")], None), f"{ROOT}/entities/thing/b.md"
    assert [m.new for m in find_renames([vanished], [revisions([], "A", uri=twin)])] == [twin]
    assert not list(find_renames([vanished], [revisions([], "A", [snapshot(0, "A")], uri=twin)]))
    assert not list(find_renames([vanished], [revisions([], "A", uri=twin.replace("/u/", "/other/"))]))


def test_a_delete_beside_a_write_is_a_merge_only_if_the_words_went_there():
    def merges(kind, before, after):
        old, new = f"{ROOT}/{kind}/old.md", f"{ROOT}/{kind}/new.md"
        entries = [entry("1", 0, "Drinks green tea at noon", None, old), entry("1", 0, before, after, new)]
        return [(merge.new == new, merge.supersedes) for merge in find_merges(entries)]

    assert merges("preferences", "Likes cake", "Likes cake and green tea at noon") == [(True, False)]
    assert merges("preferences", "Likes cake", "Likes pie") == []
    assert merges("experiences", None, "Something else entirely") == [(True, True)]


@given(st.lists(st.tuples(st.sampled_from([*"ABCD", None]), st.booleans(), st.booleans()), max_size=12), st.randoms())
def test_any_history_gives_its_surviving_texts_in_order_and_no_others(writes, random):
    held, entries, snapshots, survived, truth = None, [], [], set(), [None]
    for day, (body, is_logged, is_snapshot) in enumerate(writes):
        body = body if is_logged else body and f"{body}{day}"  # going back by hand would look like a wrong clock
        if body != held:
            truth.append(body)
            if is_logged:
                entries += [entry(str(day), day * DAY, held, body)] * random.randint(1, 2)
                survived |= {held, body}
        if is_snapshot:
            snapshots.append(snapshot(day * DAY + 60, body))
            survived.add(body)
        held = body
    random.shuffle(entries)
    found = revisions(entries, held, snapshots)
    bodies, remaining = [revision.body for revision in found], iter(truth)
    assert bodies == [body for body, _ in groupby(bodies)]
    assert all(body in remaining for body in bodies)
    assert {*survived, held} - {None} == set(bodies) - {None}
    assert [r.number for r in found] == list(range(1, len(found) + 1))
