"""Every table as Parquet, partitioned by account as Hive does it, which Spark, Trino and DuckDB all read."""

import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

import pyarrow as pa
import pyarrow.parquet as pq
from msgspec import Struct

from ovtui.catalog import derived
from ovtui.catalog.where import where
from ovtui.catalog.world import STORED, World
from ovtui.errors import CannotAnswer
from ovtui.formats.layout import DEFAULT_ACCOUNT
from ovtui.questions.saving import refuse_inside_workspace
from ovtui.scope import Scope


class Exported(Struct, frozen=True):
    account: str
    table: str
    rows: int
    path: str


def export(world: World, scope: Scope, folder: Path, *, may_decrypt: bool = False) -> list[Exported]:
    """Whatever can be refused is refused before anything is written."""
    names = sorted((*STORED, *derived.names()))
    if world.source.is_decrypted and not may_decrypt:
        raise CannotAnswer("This workspace is encrypted and an export is not. Add --decrypted to write it all the same")
    refuse_inside_workspace(world.source, folder)
    if taken := next((folder / name for name in names if os.path.lexists(folder / name)), None):
        raise CannotAnswer(f"{taken} exists, and an export never overwrites")
    parts = [(name, *part) for name in names for part in _by_account(world.table(name), scope)]
    try:
        return [_write(folder, name, account, rows) for name, account, rows in parts]
    except OSError as error:
        raise CannotAnswer(f"{error.filename or folder}: {error.strerror or error}") from None


def _by_account(table: pa.Table, scope: Scope) -> Iterator[tuple[str, pa.Table]]:
    """An empty table still gets a file, so that a query that names it finds its columns."""
    table = where(table, Scope(scope.account, scope.user if "user" in table.column_names else None))
    for account in sorted(table["account"].unique().to_pylist()) or [scope.account or DEFAULT_ACCOUNT]:
        yield account, where(table, account=account).drop_columns("account")


def _write(folder: Path, name: str, account: str, rows: pa.Table) -> Exported:
    path = folder / name / f"account={quote(account, safe='@')}" / "part-0.parquet"
    path.parent.mkdir(parents=True)
    with path.open("xb") as file:
        pq.write_table(rows, file, compression="zstd")
    return Exported(account, name, rows.num_rows, str(path))
