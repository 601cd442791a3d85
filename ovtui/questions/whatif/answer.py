"""The whole answer, in steps from the quickest part to the slowest, with a secret text masked throughout."""

from collections.abc import Iterator
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

from ovtui.catalog.world import World
from ovtui.errors import CannotAnswer
from ovtui.questions.whatif.difference import Difference, differences
from ovtui.questions.whatif.outcome import Outcome, outcome, world_after
from ovtui.questions.whatif.plan import Plan, plan
from ovtui.questions.whatif.request import Request
from ovtui.questions.whatif.residue import residue_in_steps
from ovtui.questions.whatif.trail import Residue, trail_of
from ovtui.questions.whatif.undo import Undo, undos
from ovtui.rules.withdrawal.clues import ContentClues, PhraseClues

T = TypeVar("T")

_OUR_OWN_WORDS = frozenset({"place", "evidence", "why", "served_by", "verb", "route", "role", "change", "rules"})


class WhatIf(Struct, frozen=True):
    """`text` is what was looked for, or the mask. `is_sampled` says that only some of the deleted sentences were."""

    outcome: Outcome
    text: str | None = None
    residue: list[Residue] = []
    undos: list[Undo] = []
    differences: list[Difference] = []
    is_sampled: bool = False
    is_complete: bool = False


def whatif_in_steps(world: World, request: Request) -> Iterator[WhatIf]:
    found = _accepted(world, request)
    if request.text is None:
        yield WhatIf(found)
    trail = trail_of(world, request)
    is_sampled = isinstance(trail.clues, ContentClues) and trail.clues.is_sampled
    text = trail.clues.masked(request.text) if request.text and isinstance(trail.clues, PhraseClues) else None
    answer = WhatIf(found, text, differences=list(differences(world, request, found)), is_sampled=is_sampled)
    for residue in residue_in_steps(world, trail, found.deletions, found.rules.release):
        answer = replace(answer, residue=residue)
        yield _masked(answer, request)
    yield _masked(replace(answer, undos=undos(world, found), is_complete=True), request)


def whatif(world: World, request: Request) -> WhatIf:
    *_, answer = whatif_in_steps(world, request)
    return answer


def plan_for(world: World, request: Request) -> Plan:
    _accepted(world, request)
    return _masked(plan(world, request), request)


def afterwards(world: World, request: Request, *, planned: bool = False) -> World:
    """The world after the deletions that were asked about, or after all those of the plan."""
    found = _accepted(world, request)
    return world_after(world, plan(world, request).deletions if planned else found.deletions, found.rules.release)


def _accepted(world: World, request: Request) -> Outcome:
    found = outcome(world, request)
    if found.is_refused:
        raise CannotAnswer(f"The server would refuse to delete {found.refused[0].uri}: {found.refused[0].reason}")
    return found


def _masked(answer: T, request: Request) -> T:
    """In names and whole files too. Snippets are masked where they are cut."""
    if not (request.is_masked and request.text):
        return answer
    clues = PhraseClues(request.text, is_masked=True)

    def mask(value: Any) -> Any:
        if isinstance(value, Struct):
            return replace(
                value, **{key: mask(item) for key, item in asdict(value).items() if key not in _OUR_OWN_WORDS}
            )
        if isinstance(value, list | tuple):
            return type(value)(map(mask, value))
        return clues.masked(value) if isinstance(value, str) else value

    return cast(T, mask(answer))
