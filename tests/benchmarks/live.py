"""What watching costs: `python -m tests.benchmarks.live WORKSPACE [--soak MINUTES]`.

It works on a copy. The explorer runs in a real pseudo-terminal, and a write counts as shown when its text is drawn.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import count, cycle, islice
from pathlib import Path
from threading import Thread

from ovtui.formats.leveldb import log_entries
from ovtui.sources.store import bookmark_of
from tests.benchmarks.measuring import Terminal
from tests.stores import log_write
from tests.support import open_world
from tests.watching import memory, messages

OVTUI = [sys.executable, "-m", "ovtui"]
BURST = 10_000
IDLE_SECONDS = 30

_numbers = count(100_000)


def unique():
    return f"mark{next(_numbers)}"


def processes(terminal):
    """The explorer and its watcher."""
    pid = terminal.process.pid
    return [pid, *(int(n) for path in Path(f"/proc/{pid}/task").glob("*/children") for n in path.read_text().split())]


def cpu_seconds(terminal):
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in processes(terminal))
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def resident_megabytes(terminal):
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in processes(terminal))
    return [round(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1000) for status in statuses]


def latency(terminal, write, runs=21):
    """`write` returns the text to wait for."""
    times, costs = [], []
    for _ in range(runs):
        terminal.settles(0.4)
        before = cpu_seconds(terminal)
        times.append(terminal.press("").shows(write()) * 1000)
        costs.append((cpu_seconds(terminal) - before) * 1000)
    return (
        f"median {statistics.median(times):.0f} ms ({statistics.median(costs):.0f} of CPU), worst {max(times):.0f} ms"
    )


def rewrite(path):
    path.write_text(memory(mark := unique()))
    return mark


def say(session):
    with (session / "messages.jsonl").open("a") as file:
        file.write(messages(mark := unique()))
    return mark


def unindex(workspace, labels):
    """Append a deletion to the store's log."""
    log = max(workspace.glob("vectordb/*/store/*.log"))
    last = max((sequence for _, sequence, _ in log_entries(log.read_bytes())), default=bookmark_of(log.parent).sequence)
    log_write(log, b"C%d" % next(labels), last + 1, None)
    return "1 removed"


def burst(paths):
    """Changes every memory that is named, or adds one beside it where there are too few."""
    chosen = enumerate(islice(cycle(paths), BURST))
    return {rewrite(path if n < len(paths) else path.with_name(f"{n}.md")) for n, path in chosen}


def measure(workspace, paths, session):
    labels = iter(open_world(workspace).index.records["label"].to_pylist())
    with Terminal([*OVTUI, workspace]) as terminal:
        print(f"From the start until live: {terminal.shows('● live'):.1f} s")
        terminal.press("o").settles()
        terminal.press(paths[0].relative_to(workspace / "viking").as_posix().split("/", 2)[2]).settles()
        terminal.press("enter").settles(2)
        print("A memory, in the Memories pane:", latency(terminal, lambda: rewrite(paths[0])))
        terminal.press("8").settles()
        print("A memory, in the Live pane:", latency(terminal, lambda: rewrite(paths[0])))
        print("A message, in the Live pane:", latency(terminal, lambda: say(session)))
        print("The index, in the Live pane:", latency(terminal, lambda: unindex(workspace, labels), runs=7))

        terminal.settles(3)
        before = cpu_seconds(terminal)
        time.sleep(IDLE_SECONDS)
        print(f"Idle, with the watcher: {(cpu_seconds(terminal) - before) / IDLE_SECONDS:.2%} of a core")
        print("Resident MB, explorer and watcher:", resident_megabytes(terminal))

        writer, keys, started = Thread(target=burst, args=(paths,)), [], time.perf_counter()
        writer.start()
        while writer.is_alive() or time.perf_counter() - started < 5:
            keys.append(terminal.press("?").shows("esc closes"))
            terminal.press("escape").settles(0.05)
        print(f"Opening help during a burst: median {statistics.median(keys):.2f} s, worst {max(keys):.2f} s")

    with subprocess.Popen([*OVTUI, "watch", "-w", workspace, "--format", "json"], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        started = time.perf_counter()
        untold = burst(paths)
        written = time.perf_counter()
        while untold:
            untold.discard(json.loads(process.stdout.readline()).get("after"))
        process.terminate()
    print(
        f"{BURST:,} changes written in {written - started:.1f} s, all told {time.perf_counter() - written:.1f} s later"
    )


def soak(workspace, paths, session, minutes):
    """200 changes a second fill everything that is bounded within two minutes."""
    with Terminal([*OVTUI, workspace]) as terminal:
        terminal.shows("● live")
        terminal.press("8")
        notes = [paths[0].with_name(f"soak{number}.md") for number in range(400)]
        for minute in range(1, minutes + 1):
            for _ in range(30):
                due = time.monotonic() + 2
                for path in notes:
                    rewrite(path)
                (session / "messages.jsonl").write_text(messages(unique(), unique()))
                passing = session.with_name(unique())
                shutil.copytree(session, passing)
                terminal.press("").settles(0.3)
                shutil.rmtree(passing)
                terminal.settles(0.3)
                time.sleep(max(0, due - time.monotonic()))
            print(f"Minute {minute}: resident MB, explorer and watcher:", resident_megabytes(terminal), flush=True)
        terminal.press("").shows(rewrite(notes[0]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("--soak", type=int, metavar="MINUTES", help="change it for this long, and report memory")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = f"{scratch}/cache"
        workspace = shutil.copytree(arguments.workspace, Path(scratch, "workspace"), copy_function=shutil.copyfile)
        user = min(workspace.glob("viking/*/user/*/memories/profile.md")).parents[1]
        paths = sorted(user.glob("memories/**/[!.]*.md"), reverse=True)
        session = max(user.glob("sessions/*/messages.jsonl")).parent
        time.sleep(3)  # young files are neither cached nor trusted
        soak(workspace, paths, session, arguments.soak) if arguments.soak else measure(workspace, paths, session)


if __name__ == "__main__":
    main()
