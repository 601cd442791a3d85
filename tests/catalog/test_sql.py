import threading

import pytest

from ovtui.catalog.library import saved_queries
from ovtui.catalog.sql import UserQuery
from ovtui.errors import CannotAnswer
from ovtui.questions.sql import relations


def run(world, sql):
    return UserQuery(world, sql).run().to_pylist()


@pytest.mark.parametrize(
    "sql",
    [
        "DROP VIEW memories",
        "CREATE TABLE t AS SELECT 1",
        "CREATE TABLE t AS PIVOT memories ON memory_type",
        "ATTACH ':memory:' AS other",
        "SET enable_external_access = true",
        "SELECT 1; SELECT 2",
        "",
        "COPY (SELECT 1) TO '{folder}/out.csv'",
        "EXPLAIN ANALYZE COPY (SELECT 1) TO '{folder}/out.csv'",
        "SELECT * FROM read_text('{folder}/in.csv')",
        "SELECT * FROM '{folder}/in.csv'",
        "SELECT * FROM glob('{folder}/*')",
    ],
)
def test_user_sql_cannot_write_or_reach_a_file(world, tmp_path, sql):
    (tmp_path / "in.csv").write_text("a\n1\n")
    with pytest.raises(CannotAnswer):
        run(world, sql.format(folder=tmp_path))
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]
    assert run(world, "SELECT count(*) > 0 AS any FROM memories") == [{"any": True}]


def test_user_sql_cannot_load_extensions_or_spill(world):
    names = "'autoinstall_known_extensions', 'autoload_known_extensions', 'enable_external_access', 'temp_directory'"
    settings = run(world, f"SELECT value FROM duckdb_settings() WHERE name IN ({names}) ORDER BY name")
    assert [row["value"] for row in settings] == ["false", "false", "false", ""]


@pytest.mark.parametrize(
    "sql", ["PIVOT memories ON memory_type", "DESCRIBE resources", "EXPLAIN FROM files", "FROM LINKS;"]
)
def test_every_kind_of_query_runs(world, sql):
    assert run(world, sql)


def test_a_query_can_be_cancelled(world):
    query = UserQuery(world, "SELECT sum(hash(range)) FROM range(10000000000000)")
    threading.Timer(0.2, query.cancel).start()
    with pytest.raises(CannotAnswer, match="cancelled"):
        query.run()


def test_every_relation_is_listed_and_has_an_account(world):
    names = [relation.name for relation in relations()]
    assert sorted(row["name"] for row in run(world, "SHOW TABLES")) == names
    for name in names:
        assert UserQuery(world, f"SELECT account FROM {name}").run().column_names == ["account"]


@pytest.mark.parametrize("question", saved_queries("questions"), ids=lambda question: question.name)
def test_ready_made_questions_run(world, question):
    assert question.title.endswith("?")
    assert "account" in UserQuery(world, question.sql).run().column_names


def test_the_transcripts_view_has_each_message_once(story):
    said = {message for step in story.truth["steps"] for message in step.get("message_ids", [])}
    ids = [row["id"] for row in run(story.world, "FROM transcripts")]
    assert len(ids) == len(set(ids))
    assert set(ids) <= said
