"""The commands that would remove as much as can be removed, and what would remain even then."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.records import File, Memory
from ovtui.questions.whatif.outcome import WorldFiles, by_account, outcome, rows_under
from ovtui.questions.whatif.request import Request, likely_user
from ovtui.questions.whatif.residue import residue_in_steps
from ovtui.questions.whatif.trail import RECALLED_AREAS, Residue, trail_of
from ovtui.rules.phrases import folded
from ovtui.rules.withdrawal.clues import Clues
from ovtui.rules.withdrawal.deletion import Deletion, needs_root
from ovtui.rules.withdrawal.draft import ancestors
from ovtui.rules.withdrawal.routes import scanned_tree
from ovtui.selection import Selection

# In the order in which they are run. A deletion can add an archive, so sessions go after files.
Verb = Literal["rm", "privacy", "session", "user", "reindex", "summarise"]


class Step(Struct, frozen=True):
    """One command. `removes` is the residue that it is for. What else goes with that is in `other_files` or, of a
    memory, in `other_lines`."""

    verb: Verb
    request: Deletion
    removes: list[Residue] = []
    is_asked: bool = False
    other_files: int = 0
    other_lines: list[str] = []

    @property
    def key(self) -> tuple[Verb, Deletion]:
        return self.verb, self.request

    @property
    def deletions(self) -> tuple[Deletion, ...]:
        """The same as far as files go."""
        if self.verb == "user":
            tasks = f"{uris.ROOT}_system/tasks/{self.request.place.user}"
            return tuple(replace(self.request, uri=uri, route="low-level") for uri in (self.request.uri, tasks))
        return () if self.verb in ("reindex", "summarise") else (self.request,)


class Plan(Struct, frozen=True):
    steps: list[Step]
    remaining: list[Residue]

    @property
    def deletions(self) -> tuple[Deletion, ...]:
        return tuple(deletion for step in self.steps for deletion in step.deletions)


def plan(world: World, request: Request) -> Plan:
    found, trail = outcome(world, request), trail_of(world, request)
    refused = {one.uri for one in found.refused}
    asked = [_as_command(deletion) for deletion in found.deletions if deletion.uri not in refused]
    steps = {step.key: step for step in asked}
    while True:  # one deletion can leave residue for another: the archive in which the server notes it, say
        so_far = Plan(_ordered(steps.values()), [])
        *_, residue = residue_in_steps(world, trail, so_far.deletions, found.rules.release)
        remedies = [
            (one, next((s for s in _remedies(world, one, asked) if s.key not in steps), None)) for one in residue
        ]
        # What is to be made again is known only once everything else has gone.
        deleting = [(one, step) for one, step in remedies if step and step.deletions]
        for one, step in deleting or [(one, step) for one, step in remedies if step]:
            steps.setdefault(step.key, step).removes.append(one)
        if not deleting:
            remaining = [one for one, step in remedies if step is None]
            return Plan(_with_costs(world, _ordered(steps.values()), trail.clues), remaining)


def _ordered(steps: Iterable[Step]) -> list[Step]:
    return sorted(steps, key=lambda step: get_args(Verb).index(step.verb))


def _as_command(deletion: Deletion) -> Step:
    """`ov` has neither the low-level route nor the updater's."""
    if deletion.route == "session":
        return Step("session", replace(deletion, recursive=False, peer=None), is_asked=True)
    verb: Verb = "user" if needs_root(deletion.uri) and deletion.place.user else "rm"
    return Step(verb, replace(deletion, route="rm", replacement=None), is_asked=True)


def _remedies(world: World, residue: Residue, asked: list[Step]) -> Iterator[Step]:
    """The gentlest first."""
    account, uri = residue.account, residue.uri
    if not uri.startswith(uris.ROOT):
        return
    place = place_of(account, uri)
    user = place.user or (asked[0].request.user if asked else likely_user(world, Selection(account, place.root_uri)))
    base = Deletion(account, uri, user)
    if residue.place == "unscanned_reference":
        for step in asked:
            again = replace(step.request, user=user, peer=place.peer, role="user")
            if (
                again.place.area == "resources"
                and again.place.user in (None, user)
                and place.root_uri == scanned_tree(again)
            ):
                yield Step("rm", again)
    if residue.place == "index":
        files = WorldFiles(world, account)
        is_orphan = files.names(uri) is None and world.row(File, account=account, uri=uri) is None
        yield Step("rm" if is_orphan else "reindex", base)
    elif residue.place == "summary":
        if place.area == "skills" and "/" in place.inside:  # the server takes only a whole package
            package = uris.join(place.root_uri, place.inside.partition("/")[0])
            yield Step("summarise", replace(base, uri=package, recursive=True))
        elif place.area in ("memories", "resources") and (place.inside not in uris.SIDECARS or not place.user):
            yield Step("summarise", replace(base, uri=uris.parent(uri)))
    elif place.area == "sessions":
        yield Step("session", replace(base, uri=place.root_uri, route="session"))
    elif place.area == "privacy" and place.inside.count("/") >= 2:
        target = "/".join([place.root_uri, *place.inside.split("/")[:2]])
        yield Step("privacy", replace(base, uri=target, route="low-level", recursive=True))
    elif place.area == "skills" and uris.name(uri) == "SKILL.md":
        yield Step("rm", replace(base, uri=uris.parent(uri), recursive=True))
    elif place.area in RECALLED_AREAS and residue.place != "file":
        yield Step("rm", base)


def _with_costs(world: World, steps: list[Step], clues: Clues) -> list[Step]:
    memories = world.rows(Memory, uri=[step.request.uri for step in steps if step.verb == "rm" and not step.is_asked])
    bodies = {(memory.account, memory.uri): memory.body for memory in memories}
    files: dict[tuple[str, str], set[str]] = defaultdict(set)  # by each directory above them, and by themselves
    for own in by_account(tuple(step.request for step in steps if step.deletions)):
        account = own[0].account
        for uri in rows_under(world, File, account, (one.uri for one in own))["uri"].to_pylist():
            for root in (uri, *ancestors(uri)):
                files[account, root].add(uri)

    def costed(step: Step) -> Step:
        key = step.request.account, step.request.uri
        if not step.deletions:
            return step
        if key not in bodies:
            return replace(step, other_files=len(files[key].difference(one.uri for one in step.removes)))
        lines = (line for line in bodies[key].split("\n") if folded(line) and not line.startswith("#"))
        return replace(step, other_lines=[line for line in lines if not clues.sign_in(line)])

    return list(map(costed, steps))
