"""The docs say what the product does."""

import re
import shlex

import click
import pytest

from ovtui.cli.main import ovtui as group
from tests.docs.reference import DOCS, pages
from tests.support import SAMPLE, ovtui

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.rglob("*.md"))]
EXAMPLES = [
    pytest.param(command, output, id=f"{page.stem}: {command}")
    for page in PAGES
    for block in re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    for command, output in re.findall(r"^\$ ovtui (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
]


def test_the_references_are_current():
    for path, content in pages().items():
        assert path.read_text(encoding="utf-8") == content, "run: python -m tests.docs.reference"


@pytest.mark.parametrize(("command", "shown"), EXAMPLES)
def test_an_example_prints_what_it_shows(command, shown, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    arguments = shlex.split(command)
    outcome = ovtui(*arguments, workspace=None if arguments[0] in ("cache", "demo") else SAMPLE)
    pattern = "".join(
        r"(?:.*\n)*?" if line == "…" else re.escape(line.rstrip()) + r" *\n" for line in shown.strip("\n").split("\n")
    )
    printed = (outcome.out, outcome.out + outcome.err, outcome.err + outcome.out)
    assert any(re.fullmatch(rf"\n*{pattern}\n*", text) for text in printed), printed[1]


@pytest.mark.parametrize("name", group.list_commands(click.Context(group)))
def test_every_command_has_an_example(name):
    assert re.search(r"Examples?:\s+ovtui ", ovtui(name, "--help", workspace=None).out)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
