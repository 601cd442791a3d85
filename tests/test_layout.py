"""The architecture's rules about imports."""

import ast
import subprocess
import sys

import pytest

from ovtui.assets import PACKAGE
from tests.support import EDITOR, MIRA, SAMPLE

LAYERS = ["formats", "rules", "sources", "catalog", "questions", "render", "tui", "cli"]
DOES_IO = {"os", "io", "pathlib", "subprocess", "socket", "sqlite3", "shutil", "tempfile", "duckdb"}


def imports(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for name in [node.module] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]:
                    yield f"{path.relative_to(PACKAGE)}:{node.lineno}", name.split(".")


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_above_it(layer):
    below = LAYERS[LAYERS.index(layer) + 1 :]
    assert [at for at, name in imports(layer) if name[0] == "ovtui" and name[1:] and name[1] in below] == []


@pytest.mark.parametrize("layer", ["formats", "rules"])
def test_formats_and_rules_do_no_io(layer):
    assert [at for at, name in imports(layer) if name[0] in DOES_IO] == []


@pytest.mark.parametrize("layer", LAYERS[:5])
def test_nothing_above_render_draws(layer):
    assert [at for at, name in imports(layer) if name[0] in ("rich", "textual", "click")] == []


def test_the_server_is_never_imported():
    assert [at for at, name in imports("") if name[0].startswith(("openviking", "vikingbot"))] == []


def test_no_command_that_prints_imports_textual():
    session = f"{MIRA}/sessions/tooling-cleanup"
    commands = [["ls"], ["search", "vim"], ["sql", "SELECT 1"], ["transcript", session], ["context", session]]
    commands += [[name, EDITOR] for name in ("show", "log", "diff", "blame", "lineage", "whatif")]
    commands += [[name, "editor", "--as", "default/mira"] for name in ("recall", "find")] + [["doctor"]]
    script = f"""
import sys
from ovtui.cli.main import run
assert run(["--help"]) == 0
for name, *arguments in {commands!r}:
    assert run([name, "-w", {str(SAMPLE)!r}, *arguments]) in (0, 1), name
assert "textual" not in sys.modules
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
