"""The two questions that are compared with the server's own time, without drawing."""

from itertools import count

from msgspec.structs import replace

from ovtui.catalog.loading import load
from ovtui.formats.records import Memory
from ovtui.questions.context import ContextRequest, context
from ovtui.questions.recall.answer import recall
from ovtui.rules.recall.asking import Ask, Caller
from ovtui.selection import Selection
from ovtui.sources.opening import open_source
from tests.benchmarks.measuring import median_seconds


def questions(workspace, on):
    world, budgets = load(open_source(str(workspace))), count(1000, 100)
    session, ask = Selection("default", on.long_session), Ask(Caller(*on.owner.split("/")), like=on.memory)
    others = iter(world.select(Memory, user=ask.caller.user)["uri"][-12:].to_pylist())
    return {
        "context": median_seconds(
            lambda: context(world, ContextRequest(session, next(budgets))).reconstruction.result(world.now)
        ),
        "recall": median_seconds(
            lambda: recall(world, replace(ask, request=ask.request.parse({"max_tokens": next(budgets)})))
        ),
        "query": median_seconds(lambda: recall(world, replace(ask, like=next(others)))),
    }
