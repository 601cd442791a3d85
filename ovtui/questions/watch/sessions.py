"""The events of sessions: messages, commits and recalls."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog.columns import to_rows
from ovtui.catalog.refresh import Delta
from ovtui.catalog.where import where
from ovtui.catalog.world import World
from ovtui.formats.records import Archive, LedgerEntry, MemoryChange, Message, Session
from ovtui.questions.watch.events import Event
from ovtui.recent import Recent
from ovtui.scope import Scope
from ovtui.selection import Selection

_LONGEST_TEXT = 2_000
_PAST_TENSE = {"add": "added", "update": "updated", "delete": "deleted"}


def spoken_in_last(world: World, scope: Scope) -> Selection | None:
    sessions = world.select(Session, scope)
    if not sessions.num_rows:
        return None
    latest = pc.sort_indices(sessions, [("last_message_at", "descending")])[0].as_py()
    return Selection(sessions["account"][latest].as_py(), sessions["uri"][latest].as_py())


def beginnings(delta: Delta) -> Iterator[Event]:
    known = {(session.account, session.uri) for session in delta.before(Session)}
    for session in delta.after(Session):
        if (session.account, session.uri) not in known:
            yield Event(kind="session_started", uri=session.uri, account=session.account, user=session.user)


class Messages:
    """A commit moves messages from one file to another, and either may be seen first. Each is told once."""

    def __init__(self) -> None:
        self._departed: Recent[str, None] = Recent(20_000)

    def added(self, old: World, delta: Delta) -> Iterator[Event]:
        for number, given in delta.given.items():
            arrived, left = given.get(Message.table), delta.taken[number].get(Message.table)
            if arrived:
                known = old.shards.get(number, {}).get(Message.table)
                known = known and where(known, session_uri=pc.unique(arrived["session_uri"]).to_pylist())
                yield from self._events(_unlike(arrived, known))
            for key in _keys(_unlike(left, arrived)).to_pylist() if left else ():
                self._departed.put(key, None)

    def _events(self, table: pa.Table) -> Iterator[Event]:
        table = table.sort_by([("session_uri", "ascending"), ("archive_number", "ascending"), ("line", "ascending")])
        for key, message in dict(zip(_keys(table).to_pylist(), to_rows(Message, table))).items():
            if key not in self._departed:
                yield Event(
                    kind="message_added",
                    uri=message.session_uri,
                    account=message.account,
                    user=message.user,
                    detail=message.text[:_LONGEST_TEXT],
                    message_id=message.id,
                    role=message.role,
                )


def _keys(messages: pa.Table) -> pa.ChunkedArray:
    return pc.binary_join_element_wise(messages["account"], messages["session_uri"], messages["id"], "\0")


def _unlike(messages: pa.Table, others: pa.Table | None) -> pa.Table:
    return messages.filter(pc.invert(pc.is_in(_keys(messages), _keys(others)))) if others else messages


def recalls(delta: Delta) -> Iterator[Event]:
    """The ledger keeps the latest serve of each URI, so what differs in it is what was just served."""
    served: dict[tuple[str, str | None, str], list[str]] = defaultdict(list)
    known = set(delta.before(LedgerEntry))
    for entry in delta.after(LedgerEntry):
        if entry not in known:
            served[entry.account, entry.user, entry.session_uri].append(entry.uri)
    for (account, user, session), found in served.items():
        yield Event(kind="recall_served", uri=session, account=account, user=user, uris=tuple(found))


def commits_begun(delta: Delta) -> Iterator[Event]:
    known = {(archive.account, archive.uri) for archive in delta.before(Archive) if _is_commit(archive)}
    for archive in delta.after(Archive):
        if _is_commit(archive) and (archive.account, archive.uri) not in known:
            yield Event(kind="commit_started", uri=archive.uri, account=archive.account, user=archive.user)


def _is_commit(archive: Archive) -> bool:
    """An empty directory may yet turn out to be a context reset."""
    return archive.state in ("completed", "failed") or bool(archive.meta or archive.message_count)


def endings(delta: Delta) -> Iterator[Event]:
    states = {(archive.account, archive.uri): archive.state for archive in delta.before(Archive)}
    changed: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for change in delta.after(MemoryChange):
        changed[change.account, change.archive_uri].setdefault(change.uri, change.operation)
    for archive in delta.after(Archive):
        account, user, uri = archive.account, archive.user, archive.uri
        if archive.state == states.get((account, uri)):
            continue
        if archive.state == "completed":
            counts = Counter(changed[account, uri].values())
            detail = ", ".join(f"{counts[name]:,} {word}" for name, word in _PAST_TENSE.items() if counts[name])
            detail, found = detail or "no memory changed", tuple(changed[account, uri])
            yield Event(kind="commit_completed", uri=uri, account=account, user=user, detail=detail, uris=found)
        elif archive.state == "failed":
            detail = ": ".join(filter(None, (archive.stage, archive.error))) or "no cause is recorded"
            yield Event(kind="commit_failed", uri=uri, account=account, user=user, detail=detail[:_LONGEST_TEXT])
        elif archive.state == "reset":
            yield Event(kind="session_reset", uri=archive.session_uri, account=account, user=user)
    staying = {(session.account, session.uri) for session in delta.after(Session)}
    for session in delta.before(Session):
        if (session.account, session.uri) not in staying:
            yield Event(kind="session_deleted", uri=session.uri, account=session.account, user=session.user)
