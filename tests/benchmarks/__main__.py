"""Times every command and every pane's actions beside the peers, and prints the ratios. Linux only.

Set HARLEQUIN_VENV and OPENVIKING_VENV to the environments of those peers to include them.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path

from tests.benchmarks import commands, explorer, generate, in_process, peers
from tests.support import SAMPLE

LARGEST_SERVED = 20_000  # files


def report(name, seconds, megabytes=0, **against):
    ratios = "  ".join(
        f"{seconds / peer:.2f}x {label} ({peer * 1000:,.0f} ms)" for label, peer in against.items() if peer
    )
    print(
        f"{name:<48}{seconds * 1000:>8,.1f} ms {f'{megabytes:,.0f} MB' if megabytes else '':>9}  {ratios}", flush=True
    )


def time_commands(workspace, on, scratch, server):
    floor = peers.floor(workspace)
    cold = commands.cold_load(workspace)
    report("Cold load", cold.seconds, cold.megabytes, floor=floor, server_start=server.get("start"))
    for name, arguments in commands.warm_commands(on).items():
        cost = commands.warm(workspace, arguments)
        report(name, cost.seconds, cost.megabytes, floor=floor, server_grep=name == "search" and server.get("grep"))
    for name, cost in commands.whole_jobs(workspace, scratch):
        report(name, cost.seconds, cost.megabytes, floor=floor)


def time_explorer(workspace, on, scratch, server):
    commands.warm(workspace, ["recall", "--like", on.memory])  # the files, the index and its vectors
    frame, rows = explorer.start_up(workspace)
    report("First frame", frame, empty_app=peers.empty_app())
    report("Browsable rows, warm", rows, harlequin=peers.harlequin(workspace, scratch))
    grep = peers.ripgrep(workspace, on.phrase)
    for name, value in explorer.actions(workspace, on):
        if name == "memory":
            print(f"{'Peak memory of the explorer':<60}{value:>6,.0f} MB")
        else:
            report(name, value, ripgrep=name.startswith("Search") and grep)
    seconds = in_process.questions(workspace, on)
    report("A session's budget, without drawing", seconds["context"], server=server.get("context"))
    report("A recall's budget, without drawing", seconds["recall"], server=server.get("recall"))
    report("A new vector query, without drawing", seconds["query"])


def measure(size, arguments, scratch):
    os.environ["XDG_CACHE_HOME"], os.environ["XDG_CONFIG_HOME"] = str(scratch / "cache"), str(scratch / "config")
    workspace, on, server = SAMPLE, commands.IN_THE_SAMPLE, {}
    if size != "sample":
        workspace = (arguments.keep or scratch) / f"{size}-{arguments.seed}"
        if not workspace.exists():
            generate.generate(workspace, int(size), arguments.seed)
            time.sleep(3)  # young files are not cached
        on = commands.generated_subjects(workspace)
        if int(size) <= LARGEST_SERVED:
            server = peers.server(int(size), arguments.seed, scratch)
    print(f"\n{size}: {sum(len(names) for _, _, names in os.walk(workspace)):,} files")
    for part, timer in (("commands", time_commands), ("explorer", time_explorer)):
        if arguments.only in (None, part):
            timer(workspace, on, scratch, server)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("sizes", nargs="*", default=["sample", "20000", "200000"], help="`sample`, or numbers of files")
    parser.add_argument("--seed", type=int, default=0, help="changes the text and the shape")
    parser.add_argument("--only", choices=["commands", "explorer"])
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the generated workspaces here, and reuse them")
    arguments = parser.parse_args()
    for size in arguments.sizes:
        with tempfile.TemporaryDirectory() as scratch:
            measure(size, arguments, Path(scratch))


main()
