"""SQL over a `World`, in an in-memory DuckDB that can reach no file and no network."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Literal

import duckdb
import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog import derived
from ovtui.catalog.columns import schema_of
from ovtui.catalog.library import saved_queries, saved_query
from ovtui.catalog.world import STORED, World
from ovtui.errors import CannotAnswer
from ovtui.formats.records import Record

_SETTINGS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "allow_persistent_secrets": False,
    "python_enable_replacements": False,
    "temp_directory": "",  # decrypted text must never spill to disk
    "memory_limit": "2GB",
}
_ONLY_READABLE_AS_TEXT = re.compile(r"\b(?:INTERVAL|BIT|BIGNUM|TIME WITH TIME ZONE|TIMESTAMP_NS|TIME_NS|VARIANT)\b")
_TEMPORAL = re.compile(r"(?:date32|timestamp|time64)\[")
_LISTS_TABLES = re.compile(r"show|information_schema|duckdb_\w+|sqlite_\w+|pg_\w+")


def record_classes() -> dict[str, type[Record]]:
    return {**STORED, **{name: derived.module(name).RECORD for name in derived.names()}}


def query(world: World, name: str, **parameters: Any) -> pa.Table:
    """Run `queries/lookups/<name>.sql`, whose `$parameters` are bound and never spliced in."""
    with cursor_for(world, sql := saved_query("lookups", name).sql, "ours") as cursor:
        return cursor.sql(sql, params=parameters).to_arrow_table()


class UserQuery:
    """One statement that a user wrote. It can only read, and another thread can cancel it."""

    def __init__(self, world: World, sql: str, **parameters: Any) -> None:
        self._world = world
        self._sql = sql
        self._parameters = parameters
        self._cursor: duckdb.DuckDBPyConnection | None = None
        self._is_cancelled = False

    def run(self, limit: int | None = None) -> pa.Table:
        """The result, or its first `limit` rows. Parameters that the statement does not name are left out."""
        try:
            with cursor_for(self._world, self._sql, "theirs") as self._cursor:
                wanted = _only_statement(self._cursor, self._sql).named_parameters
                self._cursor.execute("BEGIN TRANSACTION READ ONLY")
                parameters = {name: value for name, value in self._parameters.items() if name in wanted}
                return self._fetch(self._cursor, parameters, limit)
        except (duckdb.Error, OSError, pa.ArrowException) as error:
            cause = " ".join(str(error).partition("\nLINE ")[0].split())
            raise CannotAnswer("The query was cancelled" if self._is_cancelled else cause) from None
        finally:
            self._cursor = None

    def cancel(self) -> None:
        self._is_cancelled = True
        if cursor := self._cursor:
            try:
                cursor.interrupt()
            except duckdb.ConnectionException:
                return  # it has just ended

    def _fetch(self, cursor: duckdb.DuckDBPyConnection, parameters: dict[str, Any], limit: int | None) -> pa.Table:
        if self._is_cancelled:
            raise duckdb.InterruptException
        result = cursor.sql(self._sql, params=parameters or None)
        exotic = {column for column, kind in enumerate(result.types) if _ONLY_READABLE_AS_TEXT.search(str(kind))}
        reader: pa.RecordBatchReader = _with_text(result, exotic).to_arrow_reader(16_384)
        batches, count = [], 0
        for batch in reader:
            batches.append(batch)
            count += batch.num_rows
            if self._is_cancelled:
                raise duckdb.InterruptException
            if limit is not None and count >= limit:
                break
        return _in_pythons_range(cursor, pa.Table.from_batches(batches, reader.schema).slice(0, limit))


def _with_text(result: duckdb.DuckDBPyRelation, columns: set[int]) -> duckdb.DuckDBPyRelation:
    """The same result, with some columns as DuckDB would print them."""
    if not columns:
        return result
    names = (name.replace('"', '""') for name in result.columns)
    return result.project(
        ", ".join(f'#{n + 1}{"::VARCHAR" * (n in columns)} AS "{name}"' for n, name in enumerate(names))
    )


def _in_pythons_range(cursor: duckdb.DuckDBPyConnection, table: pa.Table) -> pa.Table:
    """A column of times becomes text if it holds one, such as infinity, that `datetime` cannot."""
    beyond = {n for n, column in enumerate(table.columns) if _TEMPORAL.search(str(column.type)) and _overflows(column)}
    return _with_text(cursor.from_arrow(table), beyond).to_arrow_table() if beyond else table


def _overflows(times: pa.ChunkedArray) -> bool:
    try:
        times.to_pylist() if pa.types.is_nested(times.type) else pc.min_max(times).as_py()
    except (OverflowError, ValueError):
        return True
    return False


@contextmanager
def cursor_for(world: World, sql: str, author: Literal["ours", "theirs"]) -> Iterator[duckdb.DuckDBPyConnection]:
    """A cursor with the tables and views that `sql` names. Threads that share one get each other's results."""
    with _database(author).cursor() as cursor:
        words = _words(sql)
        _provide(world, cursor, words, any(map(_LISTS_TABLES.fullmatch, words)))
        yield cursor


def _provide(world: World, cursor: duckdb.DuckDBPyConnection, words: set[str], lists_tables: bool) -> None:
    views = {view.name: view.sql for view in saved_queries("views")}
    named = _with_dependencies(words, views)
    for name in (*STORED, *derived.names()):
        if name in named:
            cursor.register(name, world.table(name))
        elif lists_tables:
            cursor.register(name, schema_of(record_classes()[name]).empty_table())
    for name in _with_dependencies(set(views), views) if lists_tables else named:
        if name in views:
            cursor.execute(f'CREATE TEMP VIEW "{name}" AS {views[name]}')


def _with_dependencies(words: set[str], views: dict[str, str]) -> list[str]:
    """The words, each view after those that it reads."""
    ordered: dict[str, None] = {}
    for word in words:
        if word in views:
            ordered.update(dict.fromkeys(_with_dependencies(_words(views[word]) - {word}, views)))
        ordered[word] = None
    return list(ordered)


def _words(sql: str) -> set[str]:
    """More than the tables that it reads, but never fewer."""
    code = "\n".join(line for line in sql.lower().splitlines() if not line.lstrip().startswith("--"))
    return set(re.findall(r"\w+", code))


def _only_statement(cursor: duckdb.DuckDBPyConnection, sql: str) -> duckdb.Statement:
    statements = cursor.extract_statements(sql)
    if len(statements) != 1:
        raise CannotAnswer("Give exactly one SQL statement")
    (statement,) = statements
    kind = statement.type.name
    # PIVOT is run as several statements. EXPLAIN ANALYZE runs what it explains, so that must be a query too.
    explained = re.sub(r"(?is)\A.*?\bexplain\b\s*(?:analy[sz]e\b)?", "", sql) if kind == "EXPLAIN" else None
    if explained:
        _only_statement(cursor, explained)
    elif kind != "SELECT" and not (kind == "MULTI" and "pivot" in _words(sql)):
        raise CannotAnswer(f"Only queries can be run here, not {kind.replace('_', ' ')}")
    return statement


@cache
def _database(author: str) -> duckdb.DuckDBPyConnection:
    """Users' SQL has an instance of its own, so that it cannot starve the panes."""
    database = duckdb.connect(config=_SETTINGS)
    database.execute("SET GLOBAL TimeZone = 'UTC'; SET enable_external_access = false; SET lock_configuration = true")
    return database
