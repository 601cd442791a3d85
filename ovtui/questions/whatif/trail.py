"""What to look for after a deletion: the clues in what was deleted, and what stored ids tie to it."""

from dataclasses import dataclass, field
from typing import Literal

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.history.timelines import renames
from ovtui.catalog.where import mask_of
from ovtui.catalog.world import World, remembered_briefly
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.records import Directory, File, LedgerEntry, Memory, MemoryChange, Message
from ovtui.questions.whatif.outcome import Outcome, WorldFiles, effects_of, outcome, rows_under
from ovtui.questions.whatif.request import Request
from ovtui.rules.history.model import Evidence
from ovtui.rules.withdrawal.clues import MOST_SENTENCES, Clues, ContentClues, PhraseClues, Sign, spread
from ovtui.scope import Scope
from ovtui.selection import Selection
from ovtui.sources.guarded import file_hides

Place = Literal[
    "memory", "event_quote", "unscanned_reference", "dead_link", "index", "summary", "resource", "skill",
    "message", "overview", "checkpoint", "tool_result", "diff", "ledger", "notice", "task", "privacy", "file",
    "snapshot", "index_store", "queue", "bot", "cache",
]  # fmt: skip
Server = Literal["recall", "context"]

RECALLED_AREAS = ("memories", "resources", "skills")

_NEAREST = 40  # sessions or archives
_SEEDED = ("soul.md", "identity.md")
_BACKGROUND = 300  # memories


class Residue(Struct, frozen=True):
    """One file that still holds something, as a URI or, outside `viking/`, as a path. `about` is what it is a copy of.

    `matches` counts the messages, entries or versions in it that do; the snippet is from the clearest.
    """

    account: str
    uri: str
    place: Place
    evidence: Evidence
    why: str
    snippet: str
    recallable: bool = False
    served_by: Server | None = None
    about: str | None = None
    message_id: str | None = None
    matches: int = 1

    @property
    def selection(self) -> Selection | None:
        uri = self.about or self.uri
        if not uri.startswith(uris.ROOT):
            return None
        if self.message_id:
            return Selection(self.account, place_of(self.account, uri).root_uri, self.message_id)
        return Selection(self.account, uri)


class Lead(Struct, frozen=True):
    """One message, entry or version that holds something. Those of one file and place become one `Residue`."""

    account: str
    uri: str
    place: Place
    sign: Sign
    served_by: Server | None = None
    about: str | None = None
    message_id: str | None = None


@dataclass(frozen=True)
class Trail:
    """`gone` has all that was removed, under former names too. `near` has the sessions that wrote it or were served
    it, and the memories that were written along with it."""

    clues: Clues
    scope: Scope
    phrase: str | None = None
    hidden: tuple[Selection, ...] = ()  # files whose guarded values hold the phrase
    targets: tuple[str, ...] = ()
    gone: frozenset[str] = frozenset()
    near: frozenset[str] = frozenset()
    ties: dict[str, str] = field(default_factory=dict)  # the files that a stored id ties to it, and how


@remembered_briefly
def trail_of(world: World, request: Request) -> Trail:
    found = outcome(world, request)
    if request.text is None:
        return _content_trail(world, found)
    scope = Scope(found.account)
    hidden = _hiding(world, scope, request.text)
    is_masked = request.is_masked or any(one.place.area == "privacy" for one in hidden)  # then no snippet shows it
    return Trail(PhraseClues(request.text, is_masked=is_masked), scope, request.text, hidden)


def _hiding(world: World, scope: Scope, phrase: str) -> tuple[Selection, ...]:
    files = world.select(File, scope, kind=("privacy", "task", "internal", "other"))
    found = map(Selection, files["account"].to_pylist(), files["uri"].to_pylist())
    paths = {one: f"{one.account}/{one.uri.removeprefix(uris.ROOT)}" for one in found}
    return tuple(one for one, path in paths.items() if file_hides(world.source, path, phrase))


def _content_trail(world: World, found: Outcome) -> Trail:
    account, effects = found.deletions[0].account, effects_of(world, found.deletions, found.rules.release)
    targets = tuple(deletion.uri for deletion in found.deletions if deletion not in effects.refused)
    directories = rows_under(world, Directory, account, targets)["uri"].to_pylist()
    gone = with_other_names(world, account, {*targets, *directories, *found.removed}, later=False)
    writes = _writes(world.select(MemoryChange, account=account, uri=gone))
    served = world.select(LedgerEntry, account=account, uri=gone)["session_uri"].to_pylist()
    near = list(dict.fromkeys(writes["session_uri"].to_pylist() + served))[:_NEAREST]
    alongside = world.select(MemoryChange, account=account, archive_uri=writes["archive_uri"][:_NEAREST].to_pylist())

    ties = dict.fromkeys(effects.unlinked, "was written around a reference to it")
    ties |= {
        f"{archive}/messages.jsonl": "was read by a commit that wrote it"
        for archive in writes["archive_uri"].to_pylist()
    }
    ties |= dict.fromkeys(_written_by(world, account, found.removed), "was written from it")

    user = found.deletions[0].user
    clues = ContentClues(targets, _said(world, account, targets), _background(world, account, user))
    return Trail(
        clues,
        Scope(account),
        targets=targets,
        gone=gone,
        near=frozenset(near + alongside["uri"].to_pylist()),
        ties=ties,
    )


def with_other_names(world: World, account: str, names: set[str], *, later: bool) -> frozenset[str]:
    """With the names that these memories had before, or those that they got later."""
    moves = renames(world) if any("/memories/" in name for name in names) else []
    pairs = [(move.old, move.new) if later else (move.new, move.old) for move in moves if move.account == account]
    while others := {other for name, other in pairs if name in names} - names:
        names = names | others
    return frozenset(names)


def _background(world: World, account: str, user: str) -> list[str]:
    memories = world.table(Memory.table)
    own = memories["uri"].filter(mask_of(memories, account=account, user=user)).sort()
    chosen = own.take(pa.array(spread(range(len(own)), _BACKGROUND), pa.int64())).to_pylist()
    bodies: list[str] = world.select(Memory, account=account, uri=chosen)["body"].to_pylist()
    return bodies


def diffs_among(removed: list[str]) -> set[str]:
    """The archives whose diffs these files include."""
    return {uris.parent(uri) for uri in removed if uri.endswith("/memory_diff.json")}


def _writes(changes: pa.Table) -> pa.Table:
    """Newest first, less the updates that touched only links."""
    is_write = pc.or_kleene(pc.not_equal(changes["operation"], "update"), pc.not_equal(changes["before"], ""))
    return changes.filter(is_write).sort_by([("extracted_at", "descending"), ("archive_uri", "ascending")])


def _written_by(world: World, account: str, removed: list[str]) -> frozenset[str]:
    writes = _writes(world.select(MemoryChange, account=account, archive_uri=diffs_among(removed)))
    return with_other_names(world, account, set(writes["uri"].to_pylist()), later=True)


def _memory_texts(world: World, account: str, names: list[str]) -> list[str]:
    """Of a soul or an identity, only what commits added: the rest is the server's seed, the same for everyone."""
    seeded = [name for name in names if place_of(account, name).inside in _SEEDED]
    texts: list[str] = world.select(Memory, account=account, uri=set(names) - set(seeded))["body"].to_pylist()
    for change in world.rows(MemoryChange, account=account, uri=seeded):
        earlier = (change.before or "").split("\n")
        texts += [line for line in (change.after or "").split("\n") if change.before and line not in earlier]
    return sorted(texts)


def _said(world: World, account: str, targets: tuple[str, ...]) -> list[str]:
    """What the removed memories, resources, skills and messages say. Of very many, a sample."""
    files = rows_under(world, File, account, targets).sort_by("uri")
    chosen: dict[str, list[str]] = {"memory": [], "document": [], "session": []}
    for uri, kind in zip(files["uri"].to_pylist(), files["kind"].to_pylist()):
        if kind in ("memory", "resource", "skill") or uri.endswith("/messages.jsonl"):
            chosen[kind if kind in chosen else "document"].append(uri)
    memories, documents, logs = (spread(names, 2 * MOST_SENTENCES) for names in chosen.values())
    texts = _memory_texts(world, account, memories)
    texts += filter(None, map(WorldFiles(world, account).text, documents))
    messages = world.select(Message, account=account, session_uri={place_of(account, log).root_uri for log in logs})
    said = zip(*(messages[name].to_pylist() for name in ("archive_uri", "session_uri", "text")))
    folders = set(map(uris.parent, logs))
    return texts + sorted(text for archive, session, text in said if (archive or session) in folders)
