import csv
import io

from tests.support import EDITOR, ask, ovtui


def rows(*command):
    return list(csv.DictReader(io.StringIO(ovtui(*command, "--format", "csv").out)))


def test_log_and_diff_give_their_rows_as_csv_with_formulas_made_harmless():
    bodies = ["'" + revision["body"] for revision in ask("log", EDITOR)["revisions"]]  # each starts with a dash
    assert [(row["number"], row["body"]) for row in rows("log", EDITOR)] == list(zip("123", bodies, strict=True))
    assert rows("diff", EDITOR, 1, 3) == [
        {"account": "default", "uri": EDITOR, "before": bodies[0], "after": bodies[2]}
    ]
