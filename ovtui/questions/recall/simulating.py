"""Running a request through the rules of whichever consumer makes it."""

from msgspec.structs import replace

from ovtui.catalog.world import World, remembered
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats import uris
from ovtui.formats.records import Session
from ovtui.questions.recall.ranking import search_for
from ovtui.rules.recall.asking import Ask
from ovtui.rules.recall.assembly import Assembly
from ovtui.rules.recall.bot import BotRecall
from ovtui.rules.recall.gathering import Gathering
from ovtui.rules.recall.ledger import FILE_NAME, Ledger
from ovtui.rules.recall.listing import Listing
from ovtui.rules.recall.request import refusal
from ovtui.rules.recall.trial import Trial

_AFTER_GATHERING = ("max_tokens", "detail", "rewrite", "rewrite_max_bullets")


def simulate(world: World, ask: Ask) -> Trial:
    if ask.consumer == "find":
        if ask.request.mode == "context":
            raise CannotAnswer("This request is in context mode: use ovtui recall")
        return Listing(search_for(world, ask))
    return BotRecall(search_for(world, ask)) if ask.consumer == "bot" else assemble(world, ask)


def assemble(world: World, ask: Ask) -> Assembly:
    if ask.request.mode == "list":
        raise CannotAnswer("This request is in list mode: use ovtui find")
    if ask.request.target_uri or ask.request.read_content:
        raise refusal("target_uri and read_content are only for a list search")
    body = {name: value for name, value in ask.request.body.items() if name not in _AFTER_GATHERING}
    gathering, ledger = _gathered(world, replace(ask, request=ask.request.parse(body), reply=None))
    return Assembly(gathering, ask, ledger)


def ledger_of(world: World, account: str, session_uri: str) -> Ledger:
    """A session that does not exist is one that the server would create."""
    clock = clocks(world, account).get(session_uri, 0)
    try:
        return Ledger.read(clock, world.read(account, uris.join(session_uri, FILE_NAME)))
    except Unreadable:
        return Ledger.read(clock, None)


def session_uri(ask: Ask) -> str | None:
    return f"{ask.caller.home}/sessions/{ask.request.session_id}" if ask.request.session_id else None


@remembered
def clocks(world: World, account: str) -> dict[str, int]:
    """How many messages each session has had."""
    sessions = world.select(Session, account=account)
    names, totals, lives = (sessions[column].to_pylist() for column in ("uri", "total_messages", "live_messages"))
    return {uri: max(total or 0, live) for uri, total, live in zip(names, totals, lives)}


@remembered
def _gathered(world: World, ask: Ask) -> tuple[Gathering, Ledger | None]:
    ledger, turns = None, ask.request.dedup_turns
    if turns and (session := session_uri(ask)):
        ledger = (ask.ledger or ledger_of(world, ask.caller.account, session)).later(ask.messages_later)
    return Gathering(search_for(world, ask), ledger.cooling(turns) if ledger else {}), ledger
