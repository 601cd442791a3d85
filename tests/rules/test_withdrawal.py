import json
import re

import pyarrow as pa
import pyarrow.compute as pc
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovtui.formats.memory import read_memory
from ovtui.rules.phrases import pattern_of
from ovtui.rules.withdrawal.clues import ECHOES, NAMES, QUOTES, ContentClues, PhraseClues
from ovtui.rules.withdrawal.deletion import Deletion
from ovtui.rules.withdrawal.routes import withdraw
from ovtui.rules.withdrawal.undoing import undone
from ovtui.rules.withdrawal.unlinking import unlinked
from tests.rules.withdrawing import Texts
from tests.support import MIRA

A, B, C = (f"{MIRA}/memories/entities/k/{name}.md" for name in "abc")
WIDE = "viking://resources/wide"


def memory(body, **fields):
    return f"{body}\n\n<!-- MEMORY_FIELDS\n{json.dumps(fields)}\n-->"


def summaries(total, pending):
    counters = f"total_entries: {total}\n  sampled_entries: {total}\n  unsampled_entries: 0\n  pending_child_changes: "
    text = f"---\ndirectory: {WIDE}/\nfreshness:\n  {counters}{pending}\n---\n\nAll of it.\n"
    return {f"{WIDE}/.abstract.md": text, f"{WIDE}/.overview.md": text}


def deleting(files, uri, release="0.5", **options):
    return withdraw(Texts(files), [Deletion("default", uri, "mira", **options)], release)


@pytest.mark.parametrize(("total", "pending", "is_deferred"), [(32, 0, False), (40, 2, True), (40, 3, False)])
def test_a_wide_directory_keeps_its_summary_until_a_tenth_has_changed(total, pending, is_deferred):
    effects = deleting(summaries(total, pending) | {f"{WIDE}/x.md": "x"}, f"{WIDE}/x.md")
    assert effects.draft.written == (summaries(total, pending + 1) if is_deferred else {})
    assert (WIDE in effects.resummarised) != is_deferred


def test_the_low_level_route_cleans_nothing_up():
    files = {f"{WIDE}/x.md": "x", A: memory(f"See {WIDE}/x.md")}
    assert A in deleting(files, f"{WIDE}/x.md").draft.written
    assert not deleting(files, f"{WIDE}/x.md", route="low-level").draft.written


def test_only_0_5_decodes_a_links_target():
    text = memory(f"[it]({WIDE}/a%20b.md) and {WIDE}/a b.md")
    after = {r: unlinked(A, text, f"{WIDE}/a b.md", recursive=False, release=r) for r in ("0.4", "0.5")}
    assert after["0.4"] is None and after["0.5"].startswith("it and")


def test_a_replacement_takes_over_links_at_both_ends():
    link = {"from_uri": C, "to_uri": A, "match_text": "tide"}
    files = {A: memory("a", backlinks=[link]), B: memory("b", version=4), C: memory("[tide](./a.md)", links=[link])}
    written = deleting(files, A, route="updater", replacement=B).draft.written
    moved = link | {"to_uri": B}
    assert read_memory(written[B]).fields == {"version": 5, "backlinks": [moved]}
    assert (read_memory(written[C]).body, read_memory(written[C]).fields["links"]) == ("[tide](./b.md)", [moved])


@pytest.mark.parametrize(
    ("uri", "options", "reason"),
    [
        ("viking://", {"role": "root", "recursive": True}, "nobody"),
        ("viking://resources", {"role": "admin", "recursive": True}, "only root"),
        ("viking://user/wei/memories/profile.md", {}, "belongs to wei"),
        (f"{MIRA}/peers", {"peer": "tomas", "recursive": True}, "other peers"),
        (A, {"route": "session"}, "only a session"),
        (A, {"route": "updater", "replacement": A.replace("a.md", "A.md")}, "only in case"),
        (A, {"route": "updater", "replacement": B}, "not an existing memory"),
        (f"{MIRA}/memories/entities", {"route": "updater"}, "only memory files"),
    ],
)
def test_refusals_say_why_and_change_nothing(uri, options, reason):
    effects = deleting({A: memory("a")}, uri, **options)
    assert reason in "".join(effects.refused.values())
    assert not effects.draft.removed


@pytest.mark.parametrize(
    ("before", "after", "now", "expected"),
    [
        ("a", "a\nb", "a\nb\nc", ("a\nc", [])),
        ("a\nb\nc", "a\nc", "z\na\nc", ("z\na\nb\nc", [])),
        ("a\nb", "a\nB", "a\n[B](x.md)", ("a\nb", [])),
        ("a\nb", "a\nB", "a\nBB", ("a\nBB", ["B"])),
    ],
)
def test_undoing_keeps_later_edits_and_names_conflicts(before, after, now, expected):
    assert undone(before, after, now) == expected


@given(*[st.lists(st.sampled_from("abcde"), max_size=6).map("\n".join)] * 2)
def test_undoing_the_latest_change_gives_the_text_before_it(before, after):
    assert undone(before, after, after) == (before, [])


@given(st.text(min_size=1, max_size=12).filter(lambda text: text.strip() and text.isprintable()))
def test_a_phrase_is_found_however_json_spells_it(phrase):
    once = json.dumps(phrase.strip())
    spellings = [phrase, once, json.dumps(once), json.dumps(phrase.strip(), ensure_ascii=False)]
    assert all(re.search(pattern_of(phrase), text, re.IGNORECASE) for text in spellings)
    assert pc.all(pc.match_substring_regex(pa.array(spellings), pattern_of(phrase), ignore_case=True)).as_py()


def test_a_masked_snippet_shows_no_part_of_a_second_match():
    secret = "sk-0123456789abcdef"
    sign = PhraseClues(secret, is_masked=True).sign_in(f"{secret} {'x' * 110} {secret}")
    assert "sk-" not in sign.snippet and sign.snippet.startswith("[masked] x")


def test_a_sentence_is_found_whatever_joins_its_ends_and_without_spaces():
    clues = ContentClues([A], ["Edits code in Emacs and uses Magit. 她每天早上查看潮汐预报。"], ["code and Emacs"])
    assert (
        clues.sign_in('{"a":"EDITS code\\nin Emacs  and uses Magit"}').snippet == "Edits code in Emacs and uses Magit"
    )
    assert clues.sign_in("据说她每天早上查看潮汐预报呢").snippet == "她每天早上查看潮汐预报"
    assert clues.sign_in("Magit uses Emacs and edits in code") is None


def test_the_uri_of_something_else_is_no_sentence_of_it():
    other = "viking://user/mira/memories/entities/place/harbour.md"
    assert ContentClues([A], [f"Affected:\n- {other}"], []).sign_in(f"Served {other}") is None


def test_loose_wording_counts_only_near_what_was_deleted():
    clues = ContentClues([A], ["- Edits code in Emacs and uses Magit for git."], [])
    assert clues.sign_in("She edits code in [Emacs](e.md) and uses Magit for git").why == QUOTES
    assert clues.sign_in(f"See {A}.").why == NAMES
    assert clues.sign_in(f"See {A}x") is None
    assert clues.sign_in("Emacs, for Magit") is None
    assert clues.sign_in("Emacs, for Magit", is_near=True).why == ECHOES
