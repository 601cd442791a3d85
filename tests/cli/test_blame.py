import csv

from tests.support import EDITOR, MIRA, ask, ovtui


def test_blame_keeps_its_contract():
    answer = ask("blame", "mira/editor.md")
    assert (answer["account"], [line["revision"] for line in answer["lines"]]) == ("default", [2, 1, 3])
    first = answer["lines"][0]
    assert first["text"].startswith("- Edits code in Emacs")
    assert first["archives"] == [f"{MIRA}/sessions/tooling-cleanup/history/archive_001"]
    assert [(said["id"][:4], said["role"], said["evidence"]) for said in first["messages"]][:1] == [
        ("msg_", "user", "inferred")
    ]


def test_blame_of_a_session_as_csv():
    rows = list(csv.DictReader(ovtui("blame", "tooling-cleanup", "--format", "csv").out.splitlines()))
    assert [row["number"] for row in rows if row["uri"] == EDITOR] == ["1", "3"]


def test_what_is_not_a_memory_cannot_be_blamed():
    outcome = ovtui("blame", "release-checklist/SKILL.md")
    assert (outcome.code, outcome.out) == (2, "")
    assert "not a memory" in outcome.err


def test_lineage_keeps_its_contract():
    answer = ask("lineage", "mira/editor.md")
    archive = f"{MIRA}/sessions/tidewatch-kickoff/history/archive_001"
    assert {(EDITOR, "memory"), (archive, "archive")} <= {(node["uri"], node["kind"]) for node in answer["nodes"]}
    assert (archive, EDITOR, "wrote", "recorded") in [
        (e["from"], e["to"], e["kind"], e["evidence"]) for e in answer["edges"]
    ]


def test_lineage_as_mermaid():
    out = ovtui("lineage", "mira/editor.md", "--format", "mermaid").out
    assert out.startswith("flowchart LR\n")
    assert '==>|"wrote r2"| n0' in out
    assert '-.->|"said line 1"| n0' in out
