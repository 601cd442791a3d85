"""The SQL files in `queries/`. Each opens with a comment that says what it is for."""

from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Literal

from msgspec import Struct

from ovtui.assets import asset

Shelf = Literal["views", "questions", "checks", "lookups"]


class SavedQuery(Struct, frozen=True):
    name: str
    comment: str
    sql: str

    @property
    def title(self) -> str:
        return self.comment.partition("\n")[0]


def read_query(path: Path) -> SavedQuery:
    sql = path.read_text(encoding="utf-8-sig").strip()
    opening = takewhile(lambda line: line.startswith("--"), sql.splitlines())
    return SavedQuery(path.stem, "\n".join(line[2:].strip() for line in opening), sql)


@cache
def saved_query(shelf: Shelf, name: str) -> SavedQuery:
    return read_query(asset("queries") / shelf / f"{name}.sql")


@cache
def saved_queries(shelf: Shelf) -> tuple[SavedQuery, ...]:
    return tuple(read_query(path) for path in sorted((asset("queries") / shelf).glob("*.sql")))
