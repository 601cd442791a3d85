"""A number, and the query that lists the rows behind it."""

from msgspec import Struct

from ovtui.scope import Scope


class Figure(Struct, frozen=True):
    name: str
    value: int
    sql: str


def literal(text: str) -> str:
    """Stored text as an SQL string."""
    return " || chr(0) || ".join("'" + piece.replace("'", "''") + "'" for piece in text.split("\0"))


def rows_sql(scope: Scope, columns: str, source: str, *conditions: str, order: str = "account, uri") -> str:
    """A query that a user can read and edit. It narrows by scope exactly as `where` does."""
    wanted = [*conditions]
    if scope.account:
        wanted.append(f"account = {literal(scope.account)}")
    if scope.user:
        wanted.append(f"(user = {literal(scope.user)} OR user IS NULL)")
    narrowed = "\nWHERE " + "\n  AND ".join(wanted) if wanted else ""
    return f"SELECT {columns}\nFROM {source}{narrowed}\nORDER BY {order}"
