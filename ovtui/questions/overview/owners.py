"""Accounts, users and peers, with what each holds."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.world import World, remembered
from ovtui.formats.records import Memory, Session
from ovtui.questions.overview.counts import writes
from ovtui.questions.overview.figures import literal, rows_sql
from ovtui.questions.selection import owners
from ovtui.scope import Scope

_PEER = r"^viking://user/[^/]+/peers/(?P<peer>[^/]+)/"
_NAMES = ["account", "user", "peer"]


class Owner(Struct, frozen=True):
    """An account's numbers include its users', and a user's include its peers'. A peer has no sessions."""

    account: str
    user: str | None
    peer: str | None
    sessions: int
    memories: int
    last_write: datetime | None
    sql: str


@remembered
def holdings(world: World, scope: Scope) -> list[Owner]:
    sessions, memories = Counter[Scope](), Counter[Scope]()
    last_writes: dict[Scope, datetime] = {}
    for table, tally in ((world.select(Session, scope), sessions), (world.select(Memory, scope), memories)):
        for owner, number in _by_owner(table, ([], "count_all")):
            tally[owner] += number
    written = writes(world, scope)
    written = written.append_column("peer", pc.struct_field(pc.extract_regex(written["uri"], _PEER), "peer"))
    for owner, time in _by_owner(written.filter(pc.is_valid(written["extracted_at"])), ("extracted_at", "max")):
        last_writes[owner] = max(time, last_writes.get(owner, time))
    known = {*sessions, *memories, *(owner for owner in owners(world) if scope.covers(owner.account, owner.user))}
    return [
        Owner(o.account or "", o.user, o.peer, sessions[o], memories[o], last_writes.get(o), _rows_sql(o, scope))
        for o in sorted(known, key=lambda owner: (owner.account, owner.user or "", owner.peer or ""))
    ]


def _rows_sql(owner: Scope, scope: Scope) -> str:
    both = """(
    SELECT 'memory' AS kind, uri, account, user, peer FROM memories
    UNION ALL SELECT 'session', uri, account, user, NULL FROM sessions
)"""
    own = (f"{name} = {literal(value)}" for name in _NAMES if (value := getattr(owner, name)))
    return rows_sql(Scope() if owner.user else Scope(user=scope.user), "*", both, *own, order="kind, uri")


def _by_owner(table: pa.Table, aggregate: tuple[Any, str]) -> Iterator[tuple[Scope, Any]]:
    """Each group's value, once for its owner and once for each owner above that."""
    groups = table.group_by([name for name in _NAMES if name in table.column_names]).aggregate([aggregate])
    for *names, value in zip(*(column.to_pylist() for column in groups.columns)):
        for owner in {Scope(*names[:depth]) for depth in (1, 2, 3)}:
            yield owner, value
