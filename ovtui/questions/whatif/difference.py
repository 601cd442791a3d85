"""The same recall, or the same session's context, before a deletion and after it."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from ovtui.catalog.world import World
from ovtui.errors import CannotAnswer
from ovtui.formats import uris
from ovtui.formats.records import Session
from ovtui.questions.context import ContextRequest, context
from ovtui.questions.recall.answer import recall
from ovtui.questions.whatif.outcome import Outcome, world_after
from ovtui.questions.whatif.request import Request
from ovtui.rules.context.messages import body_of
from ovtui.rules.recall import request as recalling
from ovtui.rules.recall.asking import Ask, Caller
from ovtui.rules.release import Release
from ovtui.selection import Selection


class Difference(Struct, frozen=True):
    """What would reach the model."""

    title: str
    before: str
    after: str


def differences(world: World, request: Request, found: Outcome) -> Iterator[Difference]:
    release = found.rules.release

    def compared(title: str, served: Callable[[World], str]) -> Difference:
        if not found.deletions:
            raise CannotAnswer("Nothing is deleted, so there is no before and after. Name a URI or a session")
        return Difference(title, served(world), served(world_after(world, found.deletions, release)))

    if query := request.recall:
        yield compared(f"Recall of “{query}”, ranked by shared words", lambda one: _recalled(one, found, query))
    if session := request.context:
        yield compared(f"Context of {uris.name(session.uri)}", lambda one: _context(one, session, release))


def _recalled(world: World, found: Outcome, query: str) -> str:
    """Without scores, which all shift when the collection does."""
    asker = found.deletions[0]
    ask = Ask(
        Caller(asker.account, asker.user, asker.peer), recalling.Request(query=query), release=found.rules.release
    )
    entries = sorted(recall(world, ask).result["entries"], key=lambda entry: entry["uri"])
    return "\n\n".join(f"{entry['uri']}\n{entry['text']}".strip() for entry in entries)


def _context(world: World, session: Selection, release: Release) -> str:
    if world.row(Session, account=session.account, uri=session.uri) is None:
        return ""
    built = context(world, ContextRequest(session, server=release)).reconstruction
    said = [f"{one.said.role}: {' '.join(map(body_of, one.said.parts))}" for one in built.messages]
    return "\n\n".join([built.gathered.overview] * built.has_overview + said)
