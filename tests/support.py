"""Recordings, workspaces to plant things in, and running commands."""

import gzip
import io
import json
import tarfile
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from ovtui.assets import asset
from ovtui.catalog.loading import load
from ovtui.catalog.world import STORED
from ovtui.cli.main import run
from ovtui.scope import Scope
from ovtui.sources.opening import open_source

RECORDINGS = Path(__file__).parent / "recordings"
SAMPLE = asset("sample_data")
MIRA = "viking://user/mira"
EDITOR = f"{MIRA}/memories/preferences/mira/editor.md"


def open_world(path, owner=None):
    """Loaded in this process."""
    return load(open_source(str(path), Scope.parse(owner) if owner else None), loaders=0)


def on_disk(workspace, uri, account="default"):
    return workspace / "viking" / account / uri.removeprefix("viking://")


def plant(workspace, uri, content, account="default"):
    """Write text, bytes or JSON at a URI."""
    path = on_disk(workspace, uri, account)
    path.parent.mkdir(parents=True, exist_ok=True)
    content = content if isinstance(content, str | bytes) else json.dumps(content)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


class Recording:
    """An unpacked recording: see `oracle/README.md`."""

    def __init__(self, name, parent):
        with tarfile.open(RECORDINGS / f"{name}.tar.gz") as archive:
            archive.extractall(parent, filter="data")
        self.path = parent / name
        self.workspace = self.path / "workspace"

    @cached_property
    def world(self):
        return open_world(self.workspace)

    @cached_property
    def truth(self):
        return json.loads((self.path / "truth.json").read_bytes())

    def answers(self, topic):
        return json.loads((self.path / "answers" / f"{topic}.json").read_bytes())


@cache
def vectors():
    """Inputs with the outputs that the server's own functions gave: `{fixtures, groups: {name: [{in, out}]}}`."""
    return json.loads(gzip.decompress((RECORDINGS / "vectors.json.gz").read_bytes()))


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code in (0, 1), self.err
        return json.loads(self.out)


def ovtui(command, *arguments, workspace=SAMPLE):
    """Run a command in this process."""
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        code = run([command, *(["-w", str(workspace)] if workspace else []), *map(str, arguments)])
    return Outcome(code, out.getvalue(), err.getvalue())


def ask(command, *arguments, workspace=SAMPLE):
    """A command's JSON answer."""
    return ovtui(command, "--format", "json", *arguments, workspace=workspace).json


def contents(world):
    """Every stored table as sorted rows, to compare two worlds. Copies of a workspace differ in their file times."""
    tables = {name: world.table(name) for name in STORED}
    tables["files"] = tables["files"].drop_columns("modified_at")
    return {name: sorted(map(repr, table.to_pylist())) for name, table in tables.items()}
