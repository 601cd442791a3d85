"""The events of memories. Nothing is atomic across files, so a rename is two changes that are seen apart, and a commit
says which changes were its own only afterwards."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from ovtui.catalog.refresh import Delta
from ovtui.formats.markdown_links import strip_links
from ovtui.formats.records import File, Memory, MemoryChange, Witnessed
from ovtui.questions.watch.events import Event
from ovtui.recent import Recent

Key = tuple[str, str]  # account and URI

MOST_WITNESSED = 20_000
_MOST_TEXT = 32 * 2**20
_MOST_UNCLAIMED = 8  # of one memory
_OTHER_HALF = timedelta(seconds=0.3)  # how long a deletion waits to become a rename
_ONE_MOVE = timedelta(seconds=30)  # the server copies, updates its index, and only then deletes


class Memories:
    def __init__(self) -> None:
        # What no commit has claimed is on no disk, so only this remembers it.
        self._witnessed: Recent[int, Witnessed] = Recent(MOST_WITNESSED, _MOST_TEXT, _weight)
        self._unclaimed: Recent[Key, tuple[Event, ...]] = Recent(2_000, _MOST_TEXT, lambda e: sum(x.weight for x in e))
        self._arrivals: Recent[tuple[str, int], Event] = Recent(MOST_WITNESSED, _MOST_TEXT, lambda e: e.weight)
        self._departures: Recent[tuple[str, int], Event] = Recent(200, _MOST_TEXT, lambda e: e.weight)
        self._claims: Recent[Key, MemoryChange] = Recent(200)
        self._began: Recent[Key, datetime] = Recent(200)
        self._leaving: dict[Key, Event] = {}

    @property
    def witnessed(self) -> tuple[Witnessed, ...]:
        return self._witnessed.values()

    @property
    def patience(self) -> float | None:
        """Seconds until a deletion is due to be told."""
        first = next(iter(self._leaving.values()), None)
        return (first.time + _OTHER_HALF - datetime.now(UTC)).total_seconds() if first else None

    def note_commit(self, started: Event) -> None:
        self._began.put(_key(started), started.time)

    def events(self, delta: Delta) -> Iterator[Event]:
        changes = list(self._changes(delta))
        for event in changes:
            if event.before != event.after:
                seen = Witnessed(*_key(event), event.time, event.before, event.after)
                self._witnessed.put(event.id, seen)
        for event in self._paired(changes):
            earlier = self._unclaimed.get(_key(event)) or ()
            self._unclaimed.put(_key(event), (*earlier[-_MOST_UNCLAIMED:], event))
            yield event
            if claim := self._claims.pop(_key(event)):  # the diff came first
                yield from self._claimed(claim)
        known = set(delta.before(MemoryChange))
        yield from self._claim(change for change in delta.after(MemoryChange) if change not in known)

    def _changes(self, delta: Delta) -> Iterator[Event]:
        before = {(memory.account, memory.uri): memory for memory in delta.before(Memory)}
        for new in delta.after(Memory):
            old = before.pop((new.account, new.uri), None)
            if old != new:
                yield Event(
                    kind="memory_changed" if old else "memory_added",
                    uri=new.uri,
                    account=new.account,
                    user=new.user,
                    detail="only its fields" if old and old.body == new.body else None,
                    before=old.body if old else None,
                    after=new.body,
                )
        unreadable = {(file.account, file.uri) for file in delta.after(File)} if before else set()
        for key, old in before.items():
            if key not in unreadable:
                yield Event(kind="memory_deleted", uri=old.uri, account=old.account, user=old.user, before=old.body)

    def _paired(self, changes: list[Event]) -> Iterator[Event]:
        """A body that leaves one URI and appears at another was renamed."""
        now, arrived = datetime.now(UTC), {}
        for event in changes:
            if event.kind == "memory_deleted":
                self._leaving[_key(event)] = event
            elif (left := self._leaving.pop(_key(event), None)) is None:
                arrived[event.id] = self._arrive(event) if event.kind == "memory_added" and event.after else event
            elif left.before != event.after:  # an editor saved it by deleting it first
                arrived[event.id] = replace(event, kind="memory_changed", before=left.before)
        for key, left in list(self._leaving.items()):
            added = self._arrivals.pop(_text_key(left.account, left.before))
            if added and _is_one_move(left, added):
                del self._leaving[key]
                arrived[left.id] = _renamed(left, added, () if arrived.pop(added.id, None) else (added.id,))
            elif now - left.time >= _OTHER_HALF:
                del self._leaving[key]
                self._departures.put(_text_key(left.account, left.before), left)
                arrived[left.id] = left
        yield from arrived.values()

    def _arrive(self, added: Event) -> Event:
        """A file that had to settle arrives after its old name has been told as deleted."""
        key = _text_key(added.account, added.after)
        if (left := self._departures.pop(key)) and _is_one_move(left, added):
            return _renamed(left, added, (left.id,))
        self._arrivals.put(key, added)
        return added

    def _claim(self, changes: Iterable[MemoryChange]) -> Iterator[Event]:
        for change in changes:
            events = list(self._claimed(change))
            yield from events
            if not events:
                self._claims.put((change.account, change.uri), change)

    def _claimed(self, change: MemoryChange) -> Iterator[Event]:
        """The events that lead from a diff entry's `before` to its `after` are that commit's."""
        key = change.account, change.uri
        unclaimed = self._unclaimed.get(key) or ()
        began = self._began.get((change.account, change.archive_uri))
        events = [event for event in unclaimed if began is None or event.time >= began - _OTHER_HALF]
        last = max((n for n, event in enumerate(events) if _is_same(event.after, change.after)), default=None)
        if last is None:
            return
        is_new_uri = events[0].kind == "memory_added" and change.operation == "update"
        left, was_told = self._left_with(change) if is_new_uri else (None, False)
        starts = (n for n in range(last + 1) if left or _is_same(events[n].before, change.before))
        claimed = events[min(starts, default=last) : last + 1]
        self._unclaimed.put(key, tuple(event for event in unclaimed if event not in claimed))
        for event in (*claimed, *([left] if left else [])):
            self._witnessed.pop(event.id)
        if left:
            added = claimed.pop(0)
            amends = (added.id, left.id) if was_told else (added.id,)
            yield replace(_renamed(left, added, amends), archive_uri=change.archive_uri)
        if claimed:
            yield Event(
                kind="memory_attributed",
                uri=change.uri,
                account=change.account,
                user=claimed[0].user,
                archive_uri=change.archive_uri,
                amends=tuple(event.id for event in claimed),
            )

    def _left_with(self, change: MemoryChange) -> tuple[Event | None, bool]:
        """The server logs a rename as an update of the new URI, whose `before` is the text of the old one.

        Gives the deletion of that text, and whether it has been told.
        """
        if not change.before:
            return None, False
        for key, left in self._leaving.items():
            if left.account == change.account and _is_same(left.before, change.before):
                return self._leaving.pop(key), False
        return self._departures.pop(_text_key(change.account, change.before)), True


def _is_one_move(left: Event, added: Event) -> bool:
    return added.uri != left.uri and abs(left.time - added.time) < _ONE_MOVE


def _renamed(left: Event, added: Event, amends: tuple[int, ...]) -> Event:
    return Event(
        kind="memory_renamed",
        uri=added.uri,
        account=added.account,
        user=added.user,
        before=left.before,
        after=added.after,
        old_uri=left.uri,
        amends=amends,
    )


def _key(event: Event) -> Key:
    return event.account or "", event.uri


def _text_key(account: str | None, body: str | None) -> tuple[str, int]:
    return account or "", hash(_plain(body))


def _is_same(first: str | None, second: str | None) -> bool:
    return _plain(first) == _plain(second)


def _plain(body: str | None) -> str:
    """A link's target is relative, so it changes when its file moves, and some diffs leave it out."""
    return strip_links(body or "").strip()


def _weight(seen: Witnessed) -> int:
    return len(seen.before or "") + len(seen.after or "")
