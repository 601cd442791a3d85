"""A plan as a shell script that does nothing until someone uncomments a command."""

import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ovtui.formats import uris
from ovtui.questions.whatif.plan import Plan, Step
from ovtui.questions.whatif.trail import Place, Residue
from ovtui.render.lines import Lazy, Line, line
from ovtui.render.safety import one_line
from ovtui.render.whatif.wording import PLACES
from ovtui.render.words import count
from ovtui.rules.withdrawal.clues import MASK
from ovtui.rules.withdrawal.deletion import needs_root

_MOST_LISTED = 8
_BY_HAND: dict[Place, str] = {
    "snapshot": "Snapshots only ever grow. Stop the server and delete .ovgit/ACCOUNT to lose all of them.",
    "index_store": "The index store keeps old rows until it next compacts, which cannot be asked for.",
    "task": "The server deletes a task after a day, or after a week if it failed.",
    "queue": "An entry leaves the queue when its work is done.",
    "bot": "Edit these files by hand.",
    "cache": "Run: ovtui cache clear",
}


def script(plan: Plan) -> list[str]:
    lines = [
        "#!/usr/bin/env bash",
        "## Every command is commented out. Read what it destroys, then uncomment it. Keep them in this order.",
    ]
    for step in plan.steps:
        lines += ["", *(f"## {one_line(note)}" for note in _notes(step)), f"# {ov_command(step)}"]
    if not plan.steps:
        lines += ["", "## There is nothing here for ov to remove."]
    by_place: dict[Place, list[Residue]] = defaultdict(list)
    for residue in plan.remaining:
        by_place[residue.place].append(residue)
    for place, left in by_place.items():
        notes = [f"No ov command reaches these ({PLACES[place]}). {_BY_HAND.get(place, '')}".strip()]
        notes += [f"  {one.uri}" + (f"  ({one.about})" if one.about else "") for one in left]
        lines += ["", *(f"## {one_line(note)}" for note in notes)]
    return lines


def script_lines(plan: Plan) -> Sequence[Line]:
    rows = script(plan)
    return Lazy(len(rows), lambda index: line((rows[index], "code" if rows[index].startswith("# ") else "comment")))


def ov_command(step: Step) -> str:
    request = step.request
    who = ["--account", request.account, "--user", request.user]
    who += ["--actor-peer-id", request.peer] if request.peer else []
    depth = f"--recursive={str(request.recursive).lower()}"
    reindex = [*who, "reindex", "--force", "--wait=true"]
    words = {
        "rm": [*who, "rm", *["--recursive"] * request.recursive, "--wait", request.uri],
        "privacy": [*who, "privacy", "delete", "--yes", "--", *request.place.inside.split("/")],
        "session": [*who, "session", "delete", "--", uris.name(request.uri)],
        "user": ["--sudo", "admin", "remove-user", "--", request.account, request.place.user or ""],
        "reindex": [*reindex, "--mode=vectors_only", request.uri],
        "summarise": [*reindex, "--mode=semantic_and_vectors", depth, request.uri],
    }
    return " ".join(map(_quoted, ["ov", *words[step.verb]]))


def _quoted(word: str) -> str:
    """A line break inside quotes would end the comment, so a word with any control character is spelled in bytes."""
    if word == one_line(word):
        return shlex.quote(word)
    return "$'" + "".join(f"\\x{byte:02x}" for byte in word.encode(errors="replace")) + "'"


def _notes(step: Step) -> Iterator[str]:
    request = step.request
    if step.is_asked:
        yield "What you asked about."
    yield from _listed([f"Clears {one.uri} ({PLACES[one.place]}, {one.evidence}: {one.why})" for one in step.removes])
    if step.removes and all(one.evidence == "inferred" for one in step.removes):
        yield "This rests on wording alone, so read it first."
    if step.other_files:
        whole = {"session": ", the whole conversation and its diffs", "user": ", the user's tasks and API key"}
        verb, noun = ("Destroys", "file") if step.is_asked else ("ALSO DESTROYS", "other file")
        yield f"{verb} {count(step.other_files, noun)}{whole.get(step.verb, '')}."
    if step.other_lines:
        yield "ALSO DESTROYS the rest of this memory, which `ov write` could keep:"
        yield from _listed([f"  {text[:200]}" for text in step.other_lines])
    elif step.verb == "rm" and step.removes and not step.other_files:
        is_named = any(one.uri == request.uri and one.place != "index" for one in step.removes)
        yield "ALSO DESTROYS the rest of this file." if is_named else "Its files are gone by now; this only cleans up."
    if step.verb == "summarise":
        yield "A model writes the summary again from what is left. The present summary is lost."
    if step.verb == "reindex":
        yield "Destroys nothing: the record is made again from the file."
    if step.verb in ("reindex", "summarise") and not request.place.user:
        yield "Needs an administrator's key."
    if step.verb == "user" or (step.verb == "rm" and needs_root(request.uri)):
        yield "Needs the root key."
    if MASK in request.uri:
        yield f"Put the text in place of {MASK} first."


def _listed(notes: list[str]) -> list[str]:
    return (
        notes
        if len(notes) <= _MOST_LISTED
        else [*notes[: _MOST_LISTED - 1], f"  and {len(notes) - _MOST_LISTED + 1:,} more"]
    )
