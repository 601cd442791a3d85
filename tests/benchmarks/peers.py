"""What ovtui is compared with. A peer that is not installed is left out."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks import generate
from tests.benchmarks.measuring import Terminal, median_seconds, run
from tests.oracle.embedding import DIMENSION
from tests.oracle.model_server import ModelServer
from tests.oracle.scenario import Actor
from tests.oracle.server import WORKSPACE, Server

PORT = 19390

READ_EVERYTHING = """
import os, sys, duckdb, pyarrow
def read(folder):
    for entry in os.scandir(folder):
        if entry.is_dir():
            read(entry.path)
        else:
            entry.stat()
            with open(entry.path, "rb") as file:
                file.read()
read(sys.argv[1])
"""
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("nothing")
Empty().run()
"""
COPY_ROWS = """
import duckdb, os, sys
database = duckdb.connect(sys.argv[2], config={"autoinstall_known_extensions": False})
for table in ("memories", "messages", "memory_changes"):
    database.execute(f"CREATE TABLE {table} AS FROM read_parquet(?)", [f"{sys.argv[1]}/{table}/**/*.parquet"])
"""


def floor(workspace):
    """Import duckdb and pyarrow, then stat and read every file."""
    return run([sys.executable, "-c", READ_EVERYTHING, workspace]).seconds


def time_to_show(command, text):
    times = []
    for _ in range(5):
        with Terminal(command) as terminal:
            times.append(terminal.shows(text))
    return statistics.median(times)


def empty_app():
    return time_to_show([sys.executable, "-c", EMPTY_APP], "nothing")


def ripgrep(workspace, phrase):
    return run(["rg", "-i", "--hidden", phrase, workspace / "viking"]).seconds if shutil.which("rg") else None


def harlequin(workspace, scratch):
    """Its time to its catalog, on a DuckDB file of the same rows. $HARLEQUIN_VENV says where it is."""
    if "HARLEQUIN_VENV" not in os.environ:
        return None
    programs, rows, database = Path(os.environ["HARLEQUIN_VENV"]) / "bin", scratch / "rows", scratch / "peer_rows.db"
    subprocess.run([sys.executable, "-m", "ovtui", "export", "-w", workspace, rows], check=True, capture_output=True)
    subprocess.run([programs / "python", "-c", COPY_ROWS, rows, database], check=True, capture_output=True)
    return time_to_show([programs / "harlequin", "--no-download-tzdata", "--read-only", database], "peer_rows")


def server(files, seed, scratch):
    """The real server on a twin of the workspace. $OPENVIKING_VENV says where it is.

    The twin's vectors are a quarter as long, to suit the scripted model, which favours the server.
    """
    if "OPENVIKING_VENV" not in os.environ:
        return {}
    generate.generate(scratch / WORKSPACE, files, seed, DIMENSION)
    program, user = Server(Path(os.environ["OPENVIKING_VENV"]), PORT), Actor("default", "u0")
    grep = {"uri": generate.HOME, "pattern": generate.RARE_PHRASE, "case_insensitive": True, "node_limit": 100}
    recall = {"query": generate.RARE_PHRASE, "mode": "context", "query_expansion": "off", "rewrite": False}
    with ModelServer(PORT + 1):
        with program.running(scratch):
            pass  # its first start builds what a stopped workspace would have
        start = time.perf_counter()
        with program.running(scratch) as client:
            client.call(user, "GET", "/content/read", params={"uri": generate.MUCH_REVISED})
            return {
                "start": time.perf_counter() - start,
                "grep": median_seconds(lambda: client.call(user, "POST", "/search/grep", json=grep), 3),
                "context": median_seconds(lambda: client.call(user, "GET", "/sessions/long/context")),
                "recall": median_seconds(lambda: client.call(user, "POST", "/search/search", json=recall)),
            }
