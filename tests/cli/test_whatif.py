import io
import shlex
import subprocess

import pytest

from tests.sources.making import files_under
from tests.support import EDITOR, MIRA, ask, ovtui, plant

SECRET = "sk-live-51Habc"


def test_the_answer_has_the_promised_keys():
    answer = ask("whatif", "gauge-api", "-r")
    assert answer["account"] == "default" and "viking://resources/gauge-api/.abstract.md" in answer["removed"]
    assert answer["added"] == [f"{MIRA}/sessions/__openviking_resource_reason__/history/archive_003"]
    assert {"uri": "viking://resources/gauge-api", "level": 0} in answer["unindexed"]
    assert all("MEMORY_FIELDS" in one["after"] or one["uri"].endswith(".overview.md") for one in answer["rewritten"])
    assert {one["recallable"] for one in answer["residue"] if one["uri"] and one["place"]} == {True, False}


def test_the_report_leads_with_what_could_be_recalled():
    out = ovtui("whatif", "system/postgres.md", "--session", "release-1-0").out
    assert out.index("could still recall") < out.index("Removed") < out.index("Rewritten") < out.index("Stays on disk")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["gauge-api"], "would refuse to delete viking://resources/gauge-api: it is a directory"),
        (["viking://user/wei", "-r", "--as", "default/wei"], "only root"),
        ([EDITOR, "--as", "default/wei", "--script"], "belongs to mira"),
        (["viking://resources/gauge-apy"], "Did you mean"),
        ([EDITOR, "--replacement", "mira/testing.md"], "--route updater"),
        (["--text", " "], "empty"),
        ([], "Name what to delete"),
    ],
)
def test_what_cannot_be_done_is_told_in_one_line(arguments, reason):
    outcome = ovtui("whatif", *arguments)
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1) and reason in outcome.err


@pytest.mark.parametrize("form", [[], ["--format", "json"], ["--format", "markdown"], ["--script"]])
def test_text_from_stdin_is_masked_everywhere(workspace, monkeypatch, form):
    plant(workspace, f"{MIRA}/memories/entities/keys/{SECRET}.md", f"Uses {SECRET} and {SECRET.upper()}.")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{SECRET}\n".encode())))
    outcome = ovtui("whatif", "--text", "-", *form, workspace=workspace)
    assert "keys/[masked].md" in outcome.out and SECRET.lower() not in (outcome.out + outcome.err).lower()


def test_a_script_does_nothing_and_its_commands_pass_names_as_they_are(workspace, tmp_path):
    uri = f"{MIRA}/memories/entities/k/it's $(touch x) `y`\ntouch z.md"
    plant(workspace, uri, "amber lighthouse\ntouch w")
    before = files_under(workspace)
    script = ovtui("whatif", "--text", "amber lighthouse", "--script", workspace=workspace).out
    assert all(row.startswith("#") for row in script.splitlines() if row) and "##   touch w" in script
    enabled = "ov() { printf '%s\\0' \"$@\"; }\n" + script.replace("\n# ov ", "\nov ")
    passed = subprocess.run(["bash", "-c", enabled], capture_output=True, text=True, cwd=tmp_path, check=True).stdout
    assert passed.split("\0")[:-1] == [*shlex.split("--account default --user mira rm --wait"), uri]
    assert files_under(workspace) == before and not list(tmp_path.glob("[wxz]"))


def test_markdown_keeps_stored_text_inside_code(workspace):
    plant(workspace, f"{MIRA}/memories/entities/k/x.md", "amber `` <img src=x>\n```\n# Heading")
    report = ovtui("whatif", "--text", "amber", "--format", "markdown", workspace=workspace).out
    assert "  - ``` amber `` <img src=x> ```" in report and "````bash" in report
