"""Accounts, users and peers, with what each holds."""

from collections import Counter
from datetime import datetime

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.keys import latest, tally_by
from ovtui.catalog.where import Containing, where
from ovtui.catalog.world import World, remembered
from ovtui.formats.records import Memory, Session
from ovtui.questions.overview.counts import narrow, writes
from ovtui.questions.overview.figures import literal, rows_sql
from ovtui.questions.selection import owners
from ovtui.scope import Scope

_PEER = r"^viking://user/[^/]+/peers/(?P<peer>[^/]+)/"
_NAMES = ("account", "user", "peer")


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
    sessions = _count(narrow(world, scope, Session), "account", "user")
    memories = _count(narrow(world, scope, Memory, "peer"), *_NAMES)
    last_writes = _last_writes(writes(world, scope).select(["account", "user", "uri", "extracted_at"]))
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


def _count(table: pa.Table, *columns: str) -> Counter[Scope]:
    found = Counter[Scope]()
    for names, number in tally_by(table, *columns).items():
        found.update(dict.fromkeys(_with_those_above(*names), number))
    return found


def _last_writes(written: pa.Table) -> dict[Scope, datetime]:
    of_peers = where(written, uri=Containing("/peers/"))
    of_peers = of_peers.append_column("peer", pc.struct_field(pc.extract_regex(of_peers["uri"], _PEER), "peer"))
    found: dict[Scope, datetime] = {}
    for table, columns in ((written, _NAMES[:2]), (of_peers, _NAMES)):
        for row in latest(table.select([*columns, "extracted_at"]), "extracted_at", columns).to_pylist():
            *names, time = row.values()
            for owner in _with_those_above(*names) if time else ():
                found[owner] = max(time, found.get(owner, time))
    return found


def _with_those_above(account: str, user: str | None, peer: str | None = None) -> set[Scope]:
    return {Scope(account), Scope(account, user or None), Scope(account, user or None, peer or None)}
