"""Which sessions are there, and how are they doing?"""

from collections import Counter
from datetime import UTC, datetime
from typing import Any, Literal

import pyarrow as pa
from msgspec import Struct
from msgspec.structs import replace

from ovtui.catalog.columns import values_of
from ovtui.catalog.keys import is_first, key_of, latest, tally_by
from ovtui.catalog.where import Containing, where
from ovtui.catalog.world import World, remembered
from ovtui.formats.opencode import HostSession
from ovtui.formats.records import Archive, MemoryChange, Message, Session
from ovtui.scope import Scope
from ovtui.selection import Selection
from ovtui.sources.opencode import host_sessions

Order = Literal["activity", "size", "trouble", "name"]
ORDERS: tuple[Order, ...] = ("activity", "size", "trouble", "name")

_CLIENTS = {
    "oc-": "OpenCode",
    "cc-": "Claude Code",
    "cx-": "Codex",
    "pi-": "pi",
    "dsh-": "dsh",
    "__openviking": "server",
}
_KEYS = ("account", "session_uri")
_NEVER = datetime.min.replace(tzinfo=UTC)


class SessionRow(Struct, frozen=True, gc=False):
    """`client` is told from the id. `host_session` and `not_uploaded` come from the OpenCode plugin's state."""

    account: str
    user: str | None
    uri: str
    id: str
    client: str | None
    messages: int
    archives: int
    pending: int
    failed: int
    last_activity_at: datetime | None
    host_session: str | None = None
    not_uploaded: int | None = None

    @property
    def selection(self) -> Selection:
        return Selection(self.account, self.uri)

    @property
    def is_empty(self) -> bool:
        return not (self.messages or self.archives or self.not_uploaded)


class Sessions(Struct, frozen=True):
    """`strays` are the host's sessions that have none here."""

    rows: list[SessionRow]
    empty: list[SessionRow]
    hosts: list[HostSession]
    strays: list[HostSession]


def list_sessions(world: World, scope: Scope, order: Order = "activity", opencode: str | None = None) -> Sessions:
    hosts = host_sessions(opencode) if opencode else []
    by_id = {host.session_id: host for host in hosts}
    rows = [
        replace(row, host_session=host.id, not_uploaded=len(host.unsent)) if (host := by_id.get(row.id)) else row
        for row in _rows(world, scope)
    ]
    if order == "size":
        rows.sort(key=lambda row: -row.messages)
    elif order == "trouble":
        rows.sort(key=lambda row: (-row.failed, -row.pending, -(row.not_uploaded or 0)))
    elif order == "name":
        rows.sort(key=lambda row: row.id)
    known = {row.id for row in rows}
    strays = [host for host in hosts if host.session_id not in known]
    return Sessions([row for row in rows if not row.is_empty], [row for row in rows if row.is_empty], hosts, strays)


def last_to_change(world: World, memory: Selection) -> Selection | None:
    """The session whose commit last changed a memory."""
    changes = world.select(MemoryChange, account=memory.account, uri=memory.uri).sort_by(
        [("extracted_at", "descending")]
    )
    return Selection(memory.account, changes["session_uri"][0].as_py()) if changes.num_rows else None


def client_of(session_id: str) -> str | None:
    client = next((name for prefix, name in _CLIENTS.items() if session_id.startswith(prefix)), None)
    return f"{client} subagent" if client and "__subagent-" in session_id else client


@remembered
def _rows(world: World, scope: Scope) -> list[SessionRow]:
    """Most recently active first."""
    messages = where(world.table(Message.table).select([*_KEYS, "user", "id", "created_at"]), scope)
    sizes, last_said = _sizes(world, messages), _last_said(world, messages)
    archives = where(world.table(Archive.table).select([*_KEYS, "user", "state"]), scope)
    states = Counter(tally_by(archives, *_KEYS, "state"))
    columns = ["account", "user", "uri", "id", "last_message_at", "created_at"]
    rows = []
    sessions = where(world.table(Session.table).select(columns), scope)
    for account, user, uri, name, recorded, created in zip(*map(values_of, sessions.columns)):
        size, said = sizes.get((account, uri), 0), last_said.get((account, uri))
        pending, failed, *done = (states[account, uri, state] for state in ("pending", "failed", "completed", "reset"))
        commits, active = pending + failed + sum(done), recorded or said or created
        rows.append(SessionRow(account, user, uri, name, client_of(name), size, commits, pending, failed, active))
    return sorted(rows, key=lambda row: (row.last_activity_at or _NEVER, row.account, row.uri), reverse=True)


def _sizes(world: World, messages: pa.Table) -> dict[tuple[str, ...], int]:
    # Counting distinct ids is slow, and only a split turn or an old or failed commit repeats one.
    odd: list[dict[str, Any]] = [
        {"meta": Containing('"partial_turn":true')},
        {"committed_at": None},
        {"state": "failed"},
    ]
    archives = world.table(Archive.table).select(["session_uri", "meta", "committed_at", "state"])
    repeating = {uri for condition in odd for uri in where(archives, **condition)["session_uri"].to_pylist()}
    copies = where(messages, session_uri=repeating)
    distinct = copies.filter(is_first(key_of(copies, (*_KEYS, "id"))))
    return tally_by(messages, *_KEYS) | tally_by(distinct, *_KEYS)


def _last_said(world: World, messages: pa.Table) -> dict[tuple[str, ...], datetime | None]:
    """For the sessions that do not record it."""
    undated = where(world.table(Session.table).select(["uri", "last_message_at"]), last_message_at=None)
    last = latest(where(messages, session_uri=undated["uri"].to_pylist()), "created_at", _KEYS)
    return {(row["account"], row["session_uri"]): row["created_at"] for row in last.to_pylist()}
