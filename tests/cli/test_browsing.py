"""ls, show, search and sql, and what all commands share."""

import csv
import io
import json
import os
import subprocess
import sys

import pytest

from ovtui import __version__
from tests.support import EDITOR, MIRA, SAMPLE, ask, on_disk, ovtui, plant


def test_ls_equals_the_servers_listing(story):
    exchange = story.answers("listing")[0]
    listed = ask("ls", "-r", "--all", exchange["request"]["params"]["uri"], workspace=story.workspace)
    served = {(item["uri"], item["isDir"]) for item in exchange["response"]["result"]}
    assert {(row["uri"], row["kind"] == "directory") for row in listed} == served


def test_ls_lists_one_level():
    listed = ask("ls", f"{MIRA}/memories/entities/system/")
    assert [(row["account"], row["uri"].rpartition("/")[2], row["kind"]) for row in listed] == [
        ("default", "gauge_api.md", "memory"),
        ("default", "postgres.md", "memory"),
    ]


@pytest.mark.parametrize(
    "name",
    [
        [EDITOR],
        ["mira/editor"],
        [on_disk(SAMPLE, EDITOR)],
        ["editor.md", "--as", "default/mira"],
        ["viking://~/memories/preferences/mira/editor.md", "--as", "default/mira"],
    ],
)
def test_a_uri_can_be_a_path_an_alias_or_a_unique_ending(story, name):
    read = next(item for item in story.answers("memory_reads") if item["request"]["params"]["uri"] == EDITOR)
    shown = ask("show", *name)
    assert (shown["uri"], shown["body"], shown["fields"]["topic"]) == (EDITOR, read["response"]["result"], "editor")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["show", "editor.md"], "--as"),
        (["show", "mira/edtor"], f"Did you mean {EDITOR}?"),
        (["show", "standup_summary"], "no longer exists"),
        (["ls", "--as", "default/nobody"], "no user 'nobody'"),
        (["ls", "--as", "a/b/c/d"], "ACCOUNT/USER"),
        (["ls", "--format", "xml"], "xml"),
        (["show", "\udcff"], "UTF-8"),
        (["search", " "], "nothing to search for"),
        (["sql", "SELEC 1"], "syntax error"),
    ],
)
def test_no_answer_is_one_line_and_exit_code_2(arguments, cause):
    outcome = ovtui(*arguments)
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert cause in outcome.err


def test_a_misspelt_command_gets_a_suggestion():
    assert "`ovtui search`" in ovtui("serch", workspace=None).err


def test_search_goes_from_memories_to_resources():
    kinds = [hit["kind"] for hit in ask("search", "离线")]
    assert list(dict.fromkeys(kinds)) == ["memory", "message", "summary", "resource"]


def test_search_sees_through_links_and_case():
    assert ask("search", "READINGS FOR tidewatch.")[0]["uri"].endswith("gauge_api.md")


def test_search_reaches_stored_tool_output():
    assert [hit["kind"] for hit in ask("search", "batch=300 stored")] == ["tool_output"]


def test_search_reads_resources_of_both_layouts(workspace):
    plant(workspace, "viking://resources/new/a.md", "the xyzzy phrase")
    plant(workspace, "viking://resources/old/a.md", "the xyzzy phrase", account="")
    found = [hit["uri"] for hit in ask("search", "xyzzy", workspace=workspace)]
    assert found == ["viking://resources/new/a.md", "viking://resources/old/a.md"]


def test_search_says_when_a_phrase_was_said_but_is_in_no_memory():
    outcome = ovtui("search", "standup summary")
    assert "Said, but in no memory" in outcome.err
    assert "Once in preferences/mira/standup_summary.md" in outcome.err
    assert "in no memory" not in ovtui("search", "Magit").err


@pytest.mark.parametrize("phrase", [".*", "[a", "100%", "'; --", "\\"])
def test_a_phrase_is_never_a_pattern(workspace, phrase):
    plant(workspace, EDITOR, f"holds x{phrase}x")
    assert [hit["uri"] for hit in ask("search", f"x{phrase}x", workspace=workspace)] == [EDITOR]


def test_sql_keeps_every_value_in_json():
    (row,) = ask(
        "sql", "SELECT 1 AS a, 2 AS a, 1.5 AS d, sum(3) AS s, TIMESTAMPTZ '2026-01-02 03:04:05Z' AS t, [1] AS l"
    )
    assert list(row.values()) == [1, 2, 1.5, 3, "2026-01-02T03:04:05Z", [1]]


def test_sql_prints_what_python_has_no_value_for():
    (row,) = ask("sql", "-- a comment first\nSELECT 'infinity'::DATE, INTERVAL 2 DAY, '101'::BIT, 7::BIGNUM, 1")
    assert list(row.values()) == ["infinity", "2 days", "101", "7", 1]


def test_csv_makes_formulas_harmless():
    out = ovtui("sql", "--format", "csv", "SELECT '=1+1' AS a, ' @x' AS b, -1 AS c, 'a,\"b' AS d").out
    assert list(csv.reader(io.StringIO(out)))[1] == ["'=1+1", "' @x", "-1", 'a,"b']


@pytest.mark.parametrize("format", ["text", "json", "csv"])
def test_terminal_escapes_show_as_text(workspace, format):
    body = "look \x1b]0;title\x07 \x9b31m [bold]x[/bold] \u202e"
    plant(workspace, f"{MIRA}/memories/a\x1b[2J.md", body)
    out = ovtui(
        "sql", "--format", format, "SELECT uri, body FROM memories WHERE body LIKE 'look%'", workspace=workspace
    ).out
    assert "[bold]x[/bold]" in out
    assert not set(out) & set("\x1b\x07\x9b\u202e")
    assert format != "json" or json.loads(out)[0]["body"] == body


def test_version():
    result = subprocess.run([sys.executable, "-m", "ovtui", "--version"], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, f"ovtui {__version__}\n")


def test_a_closed_pipe_is_a_quiet_exit():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "ovtui", "ls", "-r", "-w", SAMPLE]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


def test_the_shell_can_complete_commands():
    shell = {"_OVTUI_COMPLETE": "bash_complete", "COMP_WORDS": "ovtui sea", "COMP_CWORD": "1"}
    result = subprocess.run([sys.executable, "-m", "ovtui"], env=os.environ | shell, capture_output=True, text=True)
    assert result.stdout == "plain,search\n"
