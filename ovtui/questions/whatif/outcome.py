"""What some deletions would remove, rewrite, add and stop, and the world that they would leave."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.columns import to_rows
from ovtui.catalog.where import Containing, Under, literal_pattern, where
from ovtui.catalog.world import World, remembered, remembered_briefly
from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import paths_of
from ovtui.formats.records import File, IndexRecord, Label, Memory, Record, Watch
from ovtui.formats.values import Json, load_object
from ovtui.questions.release import rules_for
from ovtui.questions.whatif.request import Request, deletions_of
from ovtui.rules.release import Release, Rules
from ovtui.rules.withdrawal.deletion import Deletion
from ovtui.rules.withdrawal.routes import Effects, withdraw


class Rewrite(Struct, frozen=True):
    """Whole files. `before` is `None` for an overview that was missing."""

    uri: str
    before: str | None
    after: str


class Unindexed(Struct, frozen=True, order=True):
    uri: str
    level: int

    @property
    def file(self) -> str:
        """A directory's two records stand for its two summaries."""
        return uris.join(self.uri, uris.SIDECARS[self.level]) if self.level in (0, 1) else self.uri


class Reasoned(Struct, frozen=True):
    uri: str
    reason: str


class Outcome(Struct, frozen=True):
    """`account` is `None` for a text that was looked for in every account. `removed` are files; `added`, archives."""

    account: str | None
    rules: Rules
    deletions: tuple[Deletion, ...] = ()
    refused: list[Reasoned] = []
    removed: list[str] = []
    unindexed: list[Unindexed] = []
    rewritten: list[Rewrite] = []
    added: list[str] = []
    stopped: list[Watch] = []
    may_change: list[Reasoned] = []

    @property
    def is_refused(self) -> bool:
        return bool(self.refused) and len(self.refused) == len(self.deletions)


@remembered
def outcome(world: World, request: Request) -> Outcome:
    deletions, rules = deletions_of(world, request), rules_for(world, request.server)
    if not deletions:
        return Outcome(request.actor.account, rules)
    account, effects = deletions[0].account, effects_of(world, deletions, rules.release)
    files = WorldFiles(world, account)
    written = {uri: text for uri, text in effects.draft.written.items() if uris.parent(uri) not in effects.notices}
    rewrites = (Rewrite(uri, files.text(uri), text) for uri, text in sorted(written.items()))
    watches = [watch for watch in world.rows(Watch, account=account) if watch.is_active and watch.uri]
    return Outcome(
        account=account,
        rules=rules,
        deletions=deletions,
        refused=[Reasoned(deletion.uri, reason) for deletion, reason in effects.refused.items()],
        removed=sorted(rows_under(world, File, account, effects.draft.removed)["uri"].to_pylist()),
        unindexed=sorted(to_rows(Unindexed, rows_under(world, IndexRecord, account, effects.draft.removed))),
        rewritten=[rewrite for rewrite in rewrites if rewrite.before != rewrite.after],
        added=[archive for archive in effects.notices if not _is_gone(effects, archive)],
        stopped=[w for w in watches if any(uris.is_under(w.uri or "", root) for root in effects.unwatched)],
        may_change=[one for one in _left_to_a_model(effects) if not _is_gone(effects, one.uri)],
    )


@remembered
def effects_of(world: World, deletions: tuple[Deletion, ...], release: Release) -> Effects:
    """The deletions are all in one account."""
    return withdraw(WorldFiles(world, deletions[0].account), deletions, release)


@remembered_briefly
def world_after(world: World, deletions: tuple[Deletion, ...], release: Release) -> World:
    """A rebuilt overview's record has its new text. No model is asked, so its old vector stands in."""
    for own in by_account(deletions):
        account, effects = own[0].account, effects_of(world, own, release)
        edits: dict[tuple[str, str], bytes | None] = {(account, uri): None for uri in effects.draft.removed}
        edits |= {(account, uri): text.encode() for uri, text in effects.draft.written.items()}
        rebuilt = world.rows(IndexRecord, account=account, uri=list(effects.reindexed), level=1)
        unindexed: list[Label] = rows_under(world, IndexRecord, account, effects.draft.removed)["label"].to_pylist()
        world = world.edited(edits, unindexed, {record.label: effects.reindexed[record.uri] for record in rebuilt})
    return world


def by_account(deletions: tuple[Deletion, ...]) -> list[tuple[Deletion, ...]]:
    accounts = dict.fromkeys(deletion.account for deletion in deletions)
    return [tuple(deletion for deletion in deletions if deletion.account == account) for account in accounts]


def rows_under(world: World, record: type[Record], account: str, roots: Iterable[str]) -> pa.Table:
    """The rows whose URI is one of `roots` or lies below one."""
    table, roots = world.table(record.table), set(roots)
    mask = pc.is_in(table["uri"], pa.array(roots, pa.string()))
    if directories := roots.difference(world.select(File, account=account, uri=roots)["uri"].to_pylist()):
        below = "|".join(literal_pattern(uris.join(directory, "")) for directory in directories)
        mask = pc.or_(mask, pc.match_substring_regex(table["uri"], f"^(?:{below})"))
    return table.filter(pc.and_(mask, pc.equal(table["account"], account)))


def _is_gone(effects: Effects, uri: str) -> bool:
    return effects.draft.is_removed(uri) and effects.draft.names(uri) is None


def _left_to_a_model(effects: Effects) -> Iterator[Reasoned]:
    for directory, is_certain in effects.resummarised.items():
        reason = "a model summarises the directory again" + ("" if is_certain else " if the summary below it changes")
        yield from (Reasoned(uris.join(directory, name), reason) for name in uris.SIDECARS)
    for tree in dict.fromkeys(effects.notices.values()):
        for memory_type in ("entities", "preferences"):
            yield Reasoned(f"{tree}/{memory_type}", "a model is told of the deletion, and may edit any of these")
    for session in dict.fromkeys(uris.parent(uris.parent(archive)) for archive in effects.notices):
        yield Reasoned(session, "its counters and its summary follow the new archive")


class WorldFiles:
    def __init__(self, world: World, account: str) -> None:
        self._world = world
        self._account = account

    def text(self, uri: str) -> str | None:
        with suppress(Unreadable):
            return self._world.text(self._account, uri)
        return None

    def names(self, directory: str) -> list[str] | None:
        source = self._world.source
        listings = (source.list(path) for path in paths_of(self._account, directory) if source.holds(path))
        listing = next((found for found in listings if found is not None), None)
        return None if listing is None else [entry.name for entry in listing.files] + listing.folders

    def known_fields(self, directory: str) -> dict[str, Json]:
        memories = self._world.table(Memory.table).select(["account", "uri", "flaw", "fields"])
        found = where(where(memories, uri=Under(directory)), account=self._account, flaw=None)
        return dict(zip(found["uri"].to_pylist(), map(load_object, found["fields"].to_pylist())))

    def memories_holding(self, root: str, needle: str) -> Iterable[str]:
        for column in ("body", "fields"):
            conditions = {"account": self._account, "uri": Under(root), column: Containing(needle)}
            yield from self._world.select(Memory, None, **conditions)["uri"].to_pylist()
