"""Every pane's actions, through a real terminal. An action lasts until the last thing that it draws."""

import statistics

from tests.benchmarks.commands import OVTUI
from tests.benchmarks.measuring import Terminal

# The panes that answer in steps, and a word of the first.
FIRST_SIGNS = {"What if": "Removed", "Search": "Found"}


def start_up(workspace):
    """Seconds to the first frame, and to the first screen with rows on it."""
    frames, rows = [], []
    for _ in range(5):
        with Terminal([*OVTUI, workspace]) as terminal:
            frames.append(terminal.shows("Overview"))
            rows.append(terminal.shows("archives"))
    return statistics.median(frames), statistics.median(rows)


def journey(on):
    """Steps of a name and a key. A step with no name only leads to the next; a URI is gone to."""
    yield from [("Memories: open", "2"), (None, on.memory), (None, "m")]
    for subject, note in ((on.memory, ""), (on.much_revised, ", most revised")):
        for name, key in (("History", "h"), ("Blame", "b"), ("Lineage", "l"), ("What if", "w"), ("Recall", "r")):
            yield from [(None, subject), (f"{name}: open{note}", key)]
    yield from [("Recall: change the budget", "-"), ("Recall: sweep", "v"), (None, "e"), (None, on.phrase)]
    yield "Recall: ask in words", "enter"
    yield from [(None, on.much_revised), (None, "h"), ("History: older", "["), ("History: side by side", "v")]
    yield from [(None, on.memory), ("Index: open", "i"), (None, "m"), ("Memories: step back in time", "[")]
    yield from [("Memories: step again", "["), (None, "X")]
    for session, note in ((on.long_session, "longest"), (on.heavy_session, "heaviest")):
        yield f"Sessions: open the {note}", session
        for name, key in (("a message back", "["), ("a commit back", "{"), ("change the budget", "-")):
            yield f"Sessions: {name}, {note}", key
    yield from [("What if: a session", "w"), (None, on.resource), ("What if: a resource", "w")]
    yield from [(None, "/"), (None, on.phrase[:-1]), ("Search: one more letter", on.phrase[-1]), (None, "enter")]
    yield from [("Live: open", "8"), ("SQL: open", "9"), ("SQL: a ready-made question", "enter")]
    yield "Overview: come back", "1"


def actions(workspace, on):
    """Each action's seconds, then the 95th percentile of scrolling, and the peak memory."""
    with Terminal([*OVTUI, workspace]) as terminal:
        terminal.shows("● live")
        terminal.idles()
        for name, key in journey(on):
            if key.startswith("viking://"):
                terminal.press("o").idles()
                terminal.press(key).idles()
                key = "enter"
            if name and (sign := FIRST_SIGNS.get(name.partition(":")[0])):
                yield f"{name}, first answer", terminal.press(key).shows(sign)
                yield f"{name}, whole", terminal.idles()
                continue
            seconds = terminal.press(key).idles()
            if name:
                yield name, seconds
        for name, subject in (("a directory", on.memory), ("a transcript", on.heavy_session)):
            for key in ("o", subject, "enter", "g"):
                terminal.press(key).idles()
            frames = []
            for key in ["down"] * 90 + ["pagedown"] * 10:
                frames.append(terminal.press(key).first_frame(0.2))
                terminal.settles(0.03)
            yield f"Scroll {name}, 95th percentile", statistics.quantiles(filter(None, frames), n=20)[-1]
        yield "memory", terminal.megabytes
