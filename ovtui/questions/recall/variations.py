"""The same recall at other budgets, on later turns, under other settings, and after a rewrite."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from ovtui.catalog.world import World
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats import uris
from ovtui.formats.records import LedgerEntry
from ovtui.formats.values import decode_text
from ovtui.questions.recall.simulating import assemble, ledger_of, session_uri, simulate
from ovtui.rules.recall.asking import Ask
from ovtui.rules.recall.assembly import Assembly
from ovtui.rules.recall.budget import MOST_SWEPT
from ovtui.rules.recall.digest import claim_of
from ovtui.rules.recall.ledger import Ledger, Serving
from ovtui.rules.recall.plugins import PLUGIN_DEDUP_TURNS
from ovtui.rules.recall.request import LEAST_TOKENS
from ovtui.rules.recall.tiers import Entry, Offer, Tier
from ovtui.rules.recall.trial import Fate
from ovtui.rules.words import terms
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.tree import child

MESSAGES_PER_TURN = 2  # a prompt and its answer

_LEAST_SUPPORT = 0.5
_BOT_WORKSPACES = "bot/workspace"


class Growth(Struct, frozen=True):
    """The least budget at which a candidate has each tier. A larger one can take that away until `steady_from`."""

    account: str
    uri: str
    first: dict[Tier, int]
    steady_from: int


class Sweep(Struct, frozen=True):
    entries: list[Growth]
    is_exact: bool


class Turn(Struct, frozen=True):
    clock: int
    cooling: int
    served: list[Fate]


class Difference(Struct, frozen=True):
    before: Fate
    after: Fate

    @property
    def is_change(self) -> bool:
        return (self.before.fate, self.before.detail) != (self.after.fate, self.after.detail)


class SessionLedger(Struct, frozen=True):
    account: str
    session_uri: str
    clock: int
    dedup_turns: int
    is_simulated: bool
    servings: list[Serving]


class CheckedBullet(Struct, frozen=True):
    """`support` is the share of a kept bullet's words that are in the entries that it cites."""

    text: str
    flaw: str | None
    sources: list[Entry]
    support: float | None
    is_doubtful: bool


class DigestCheck(Struct, frozen=True):
    status: str
    bullets: list[CheckedBullet]


class BotFile(Struct, frozen=True):
    path: str
    text: str


def sweep(world: World, ask: Ask) -> Sweep:
    assembly = _assembly(world, ask, "a sweep of token budgets")
    offers = assembly.plan.offers
    first: dict[Offer, dict[Tier, int]] = {offer: {} for offer in offers}
    latest: dict[Offer, tuple[Tier | None, int]] = dict.fromkeys(offers, (None, LEAST_TOKENS))
    for plan in assembly.sweep(LEAST_TOKENS):
        for offer in offers:
            tier = plan.placed[offer].entry.detail if offer in plan.placed else None
            if tier != latest[offer][0]:
                latest[offer] = tier, plan.budget
            if tier:
                first[offer].setdefault(tier, plan.budget)
    entries = [Growth(ask.caller.account, offer.candidate.uri, first[offer], latest[offer][1]) for offer in offers]
    return Sweep(entries, len(offers) <= MOST_SWEPT)


def with_cooling(ask: Ask) -> Ask:
    """With a session and a window, where it names none: a new session, and the plugins' window."""
    request = ask.request
    cooled = {"session_id": request.session_id or "new", "dedup_turns": request.dedup_turns or PLUGIN_DEDUP_TURNS}
    return replace(ask, request=request.amended(cooled), ledger=ask.ledger if request.session_id else Ledger(0))


def next_turn(world: World, ask: Ask, messages: int = MESSAGES_PER_TURN) -> Ask:
    """The ask after this one was answered and recorded, in a copy of the ledger."""
    ask = with_cooling(ask)
    ledger = _assembly(world, ask, "the ledger").ledger_after
    return replace(ask, ledger=ledger and ledger.later(messages), messages_later=0, reply=None)


def turns(world: World, ask: Ask, count: int, messages: int = MESSAGES_PER_TURN) -> Iterator[Turn]:
    """This turn and those after it, if the question stays the same."""
    ask = with_cooling(ask)
    for _ in range(count):
        assembly = _assembly(world, ask, "the ledger")
        dedup = assembly.result["stats"]["dedup"]
        yield Turn(dedup["turn"], dedup["cooled"], assembly.served)
        ask = next_turn(world, ask, messages)


def replayed(world: World, ask: Ask) -> Ask:
    """As it was before the session's last recall wrote to the ledger."""
    if (session := session_uri(ask)) is None:
        raise CannotAnswer("Only a session's recall can be replayed: name one with --session")
    return replace(ask, ledger=ledger_of(world, ask.caller.account, session).before_last_recall())


def compare(world: World, pinned: Ask, current: Ask) -> list[Difference]:
    """Whatever either serves, with its fate in both."""
    before, after = simulate(world, pinned), simulate(world, current)
    served = dict.fromkeys(fate.uri for trial in (after, before) for fate in trial.served)
    return [Difference(before.fate_of(uri), after.fate_of(uri)) for uri in served]


def ledgers(world: World, ask: Ask) -> list[SessionLedger]:
    """The ask's session, then the caller's others. No file holds the window, so it is the ask's or the plugins'."""
    caller, window, own = ask.caller, ask.request.dedup_turns or PLUGIN_DEDUP_TURNS, session_uri(ask)
    stored = world.select(LedgerEntry, account=caller.account, user=caller.user)["session_uri"].unique().to_pylist()
    found = []
    for session in dict.fromkeys(filter(None, (own, *sorted(stored)))):
        ledger = ledger_of(world, caller.account, session)
        is_simulated = session == own and bool(ask.ledger or ask.messages_later)
        if is_simulated:
            ledger = (ask.ledger or ledger).later(ask.messages_later)
        servings = sorted(ledger.servings(window), key=lambda serving: -serving.turn)
        found.append(SessionLedger(caller.account, session, ledger.clock, window, is_simulated, servings))
    return found


def check_digest(world: World, ask: Ask) -> DigestCheck:
    """The server checks only that a cited URI was served, and not that it says what the bullet does."""
    assembly = _assembly(world, ask, "a digest")
    if assembly.digest is None:
        return DigestCheck("off", [])
    served = {entry.uri: entry for entry in assembly.plan.entries}
    checked = []
    for bullet in assembly.digest.bullets:
        sources = [] if bullet.flaw else [served[uri] for uri in dict.fromkeys(bullet.citations)]
        claimed = set(terms(claim_of(bullet)))
        known = {term for source in sources for term in terms(f"{source.text} {uris.name(source.uri)}")}
        support = len(claimed & known) / len(claimed) if sources and claimed else None
        is_doubtful = support is not None and support < _LEAST_SUPPORT
        checked.append(CheckedBullet(bullet.text, bullet.flaw, sources, support, is_doubtful))
    return DigestCheck(assembly.digest.status, checked)


def bot_files(world: World) -> list[BotFile]:
    """What VikingBot keeps for itself, outside the server."""
    tree = DirectoryTree(world.source.workspace) if world.source.workspace else None
    if tree is None or not tree.encloses(_BOT_WORKSPACES) or not (listing := tree.list(_BOT_WORKSPACES)):
        return []
    found = []
    for folder in sorted(listing.folders):
        for name in ("MEMORY.md", "HISTORY.md"):
            path = child(_BOT_WORKSPACES, f"{folder}/memory/{name}")
            try:
                found += [BotFile(path, decode_text(tree.read(path)))] if tree.encloses(path) else []
            except FileNotFoundError:
                continue
            except Unreadable as error:
                found.append(BotFile(path, f"(cannot be read: {error})"))
    return found


def _assembly(world: World, ask: Ask, wanted: str) -> Assembly:
    if ask.consumer in ("bot", "find"):
        raise CannotAnswer(f"Only context assembly has {wanted}, and {ask.consumer} does not use that")
    return assemble(world, ask)
