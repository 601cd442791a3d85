"""Which sessions are there, and how are they doing?"""

from collections import Counter
from datetime import UTC, datetime
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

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
_KEYS = ["account", "session_uri"]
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
    sizes = _sizes(world, scope)
    states = Counter(zip(*world.select(Archive, scope).select([*_KEYS, "state"]).to_pydict().values()))
    columns = ["account", "user", "uri", "id", "last_message_at", "created_at"]
    rows = []
    for account, user, uri, name, recorded, created in zip(
        *world.select(Session, scope).select(columns).to_pydict().values()
    ):
        messages, latest = sizes.get((account, uri), (0, None))
        pending, failed, *done = (states[account, uri, state] for state in ("pending", "failed", "completed", "reset"))
        archives, active = pending + failed + sum(done), recorded or latest or created
        rows.append(SessionRow(account, user, uri, name, client_of(name), messages, archives, pending, failed, active))
    return sorted(rows, key=lambda row: (row.last_activity_at or _NEVER, row.account, row.uri), reverse=True)


def _sizes(world: World, scope: Scope) -> dict[tuple[str, str], tuple[int, datetime | None]]:
    """How many messages each session has, and the time of its latest."""
    # Counting distinct ids is slow, and only a split turn or an old or failed commit repeats one.
    odd: list[dict[str, Any]] = [
        {"meta": Containing('"partial_turn":true')},
        {"committed_at": None},
        {"state": "failed"},
    ]
    repeating = {uri for archives in odd for uri in world.select(Archive, scope, **archives)["session_uri"].to_pylist()}
    messages = where(world.table(Message.table).select([*_KEYS, "user", "id", "created_at"]), scope)
    sizes: dict[tuple[str, str], tuple[int, datetime | None]] = {}
    for table, how in ((messages, "count"), (where(messages, session_uri=repeating), "count_distinct")):
        counted = table.group_by(_KEYS).aggregate([("id", how), ("created_at", "max")]).to_pydict()
        sizes |= {(account, uri): (count, time) for account, uri, count, time in zip(*counted.values())}
    return sizes
