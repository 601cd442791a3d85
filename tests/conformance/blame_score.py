"""Scores blame, and three baselines, against the causes that a scenario scripted.

`python -m tests.conformance.blame_score` prints the tables in docs/guides/blame.md.
"""

import re
import tempfile
from dataclasses import dataclass
from functools import cache
from math import inf
from pathlib import Path

from ovtui.formats.markdown_links import strip_links
from ovtui.formats.records import Message
from ovtui.questions.blame import blame
from ovtui.rules.blame.attribution import BlamedLine
from ovtui.selection import Selection
from tests.support import Recording

TUNED_ON = [
    *("story", "bakery", "oncall", "renovation", "fieldwork", "touring", "clinic", "gamedev", "moving"),
    *("pipeline", "teashop", "training", "orchard", "podcast", "eldercare", "firmware", "guesthouse", "student"),
    *("choir", "bikeshop", "sailing", "webapp", "studio", "retirement"),
]
# Whoever tunes the ranking on the misses of one of these must move it up, and record another.
HELD_OUT = ["wedding", "foodtruck", "climbing", "mobileapp", "tutoring", "newborn"]


@dataclass
class Case:
    """A line of a memory as it is now, and the truth about it.

    `kind` is caused, quote (of an event), invented (by the model) or bare: a heading, template text or a hand edit.
    """

    account: str
    kind: str
    archive: str | None
    causes: list[str]
    blamed: BlamedLine

    @property
    def offered(self):
        return [source.id for source in self.blamed.messages]


def cases(recording):
    truth = recording.truth
    for memory in truth["memories"]:
        if memory["exists"]:
            blamed = blame(recording.world, Selection(memory["account"], memory["uri"])).lines
            assert [line.text for line in blamed] == memory["history"][-1]["body"].strip().split("\n")
            for line in blamed:
                yield Case(memory["account"], *_truth_of(truth, memory, _plain(line.text)), line)


def _truth_of(truth, memory, line):
    version = _first_with(truth, memory, line, len(memory["history"]))
    script, archive = version["scripted"], version["archive_uri"]
    chat = _plain(version["body"]).partition("ChatLog:")[2] if "/events/" in memory["uri"] else ""
    if line in chat.split("\n") and line not in ("", "..."):
        return "quote", archive, []
    written = [
        _plain(part) for value in (script or {}).values() if isinstance(value, str) for part in value.split("\n")
    ]
    is_scripted = any(part == line or (part and line.endswith(f"** {part}")) for part in written)
    if not line or line.startswith("#") or line.endswith(":") or not (is_scripted or line.startswith("{")):
        return "bare", archive, []
    if "causes" not in script:
        return "caused", archive, version["caused_by_message_ids"]
    (indexes,) = [indexes for phrase, indexes in script["causes"].items() if phrase in line]
    messages = truth["steps"][version["step"] - 1]["message_ids"]
    return "caused" if indexes else "invented", archive, [messages[index] for index in indexes]


def _first_with(truth, memory, line, count):
    """The version that first had a line, in this file or in one that was renamed or merged into it."""
    history = memory["history"][:count]
    while len(history) > 1 and line in _lines(history[-2]):
        history.pop()
    first = history[-1]
    for other in truth["memories"]:
        *before, end = other["history"]
        if line and end["step"] == first["step"] and end["body"] is None and line in _lines(before[-1]):
            return _first_with(truth, other, line, len(before))
    return first


def _lines(version):
    return [_plain(line) for line in (version["body"] or "").split("\n")] if version["body"] else []


def _plain(line):
    return strip_links(line).strip()


def _words(text):
    return set(re.findall(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]+", text.lower()))


BASELINES = {
    "Baseline: most words in common": lambda line, said: max(
        said, key=lambda one: len(_words(line) & _words(one.text))
    ),
    "Baseline: first user message": lambda line, said: next((one for one in said if one.role == "user"), said[0]),
    "Baseline: longest message": lambda line, said: max(said, key=lambda one: len(one.text)),
}


@cache
def scores(recording):
    """Each figure as a count and what it is out of. Lines whose session was deleted count as misses, for the
    baselines too, which are given the right archive."""
    found = list(cases(recording))
    caused, invented, bare = ([case for case in found if case.kind == k] for k in ("caused", "invented", "bare"))
    offered = [case for case in caused if case.offered]
    marked = [_speakers(recording, case) for case in caused if case.blamed.verdict == "assistant_only"]
    figures = {
        "Right archive": (sum(case.archive in case.blamed.archives for case in caused), len(caused)),
        "Offers a message": (len(offered), len(caused)),
        "First message is a cause": (sum(case.offered[0] in case.causes for case in offered), len(offered)),
        "No message for a heading, template or hand edit": (sum(not case.offered for case in bare), len(bare)),
        "No message for an invented line": (sum(not case.offered for case in invented), len(invented)),
        "Marked ▲, and the assistant said it first": (sum(roles[0] == "assistant" for roles in marked), len(marked)),
        "Marked ▲, and no user said or accepted it": (sum("user" not in roles for roles in marked), len(marked)),
    }
    shown = [(case, recording.world.rows(Message, account=case.account, archive_uri=case.archive)) for case in caused]
    shown = [(case, said) for case, said in shown if said]
    for name, choose in BASELINES.items():
        figures[name] = (
            sum(choose(_plain(case.blamed.text), said).id in case.causes for case, said in shown),
            len(shown),
        )
    return figures


def _speakers(recording, case):
    """The roles of a line's causes, in the order of the talk."""
    said = recording.world.rows(Message, account=case.account, id=case.causes)
    return [message.role for message in sorted(said, key=lambda message: (message.archive_number or inf, message.line))]


def pooled(recording, names, release="0.5.2"):
    """The figures of several scenarios together, given a function from a recording's name to the recording."""
    each = [scores(recording(f"{name}-{release}")) for name in names]
    return {figure: tuple(map(sum, zip(*(own[figure] for own in each)))) for figure in each[0]}


def tables(recording):
    """The figures in Markdown: for each group of scenarios, and for each scenario that is held out."""
    groups = {"Held out": HELD_OUT, "The story (tuned on)": TUNED_ON[:1], "Others tuned on": TUNED_ON[1:]}
    columns = [pooled(recording, names) for names in groups.values()]
    by_group = [[figure, *(column[figure] for column in columns)] for figure in columns[0]]
    shown = "Offers a message", "First message is a cause", "Baseline: most words in common"
    by_scenario = [[name, *map(pooled(recording, [name]).get, shown)] for name in HELD_OUT]
    return _markdown(["Lines of the final memories", *groups], by_group), _markdown(["Held out", *shown], by_scenario)


def _markdown(head, rows):
    cells = [
        [name, *(f"{n} of {total} ({n / total:.1%})" if total else "-" for n, total in counts)]
        for name, *counts in rows
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *cells])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as parent:
        print(*tables(cache(lambda name: Recording(name, Path(parent)))), sep="\n\n")
