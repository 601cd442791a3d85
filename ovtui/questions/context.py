"""What will the model see, and what did it forget?"""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from msgspec import Struct

from ovtui.catalog.world import World, remembered
from ovtui.errors import CannotAnswer
from ovtui.formats.values import Json, as_time
from ovtui.questions.conversation import Conversation, conversation
from ovtui.questions.release import rules_for
from ovtui.rules.context.messages import Costed, body_of, total
from ovtui.rules.context.omissions import Omission, omissions
from ovtui.rules.context.planner import PlannerView, planner_view
from ovtui.rules.context.reconstruction import Gathered, Reconstruction, reconstruct
from ovtui.rules.context.retention import Plan, Retention, plan
from ovtui.rules.context.timeline import Step
from ovtui.rules.release import Release, Rules
from ovtui.rules.tokens import estimate
from ovtui.selection import Selection

DEFAULT_BUDGET = 128_000


class ContextRequest(Struct, frozen=True):
    """With no `step`, the present."""

    session: Selection
    budget: int = DEFAULT_BUDGET
    step: int | None = None
    server: Release | None = None


@dataclass(frozen=True)
class Context:
    conversation: Conversation
    step: int
    rules: Rules
    reconstruction: Reconstruction
    now: datetime

    @property
    def last_step(self) -> int:
        return len(self.conversation.timeline.steps)

    @property
    def is_past(self) -> bool:
        return self.step < self.last_step

    @property
    def gathered(self) -> Gathered:
        return self.reconstruction.gathered

    @cached_property
    def omitted(self) -> list[Omission]:
        return omissions(self.reconstruction)

    @cached_property
    def shortened(self) -> dict[str, int]:
        """What each message that was cut would cost whole."""
        cut = (verdict for verdict in self.reconstruction.verdicts if verdict.is_shortened)
        pairs = (pair for verdict in cut for pair in zip(verdict.group, verdict.kept))
        return {whole.id: whole.tokens for whole, kept in pairs if whole != kept}

    @cached_property
    def shares(self) -> list[tuple[str, int]]:
        """What the tokens are spent on."""
        messages = self.reconstruction.messages
        checkpoints = total(message for message in messages if message.said.message_kind == "checkpoint")
        outputs = sum(_output_tokens(message) for message in messages if message.said.message_kind != "checkpoint")
        return [
            ("overview", self.reconstruction.overview_tokens),
            ("checkpoints", checkpoints),
            ("messages", total(messages) - checkpoints - outputs),
            ("tool output", outputs),
        ]

    @property
    def warnings(self) -> list[str]:
        """Where the server's answer would not be this one."""
        found = [f"The server would fail this request: {failure}" for failure in self.gathered.failures]
        if not all(log.is_utf8 for log in (self.gathered.session.live, *(a.log for a in self.gathered.scan.pending))):
            found.append("Some messages are not UTF-8. The server would guess their encoding, so its counts may differ")
        return found

    @property
    def planner(self) -> PlannerView:
        return planner_view(self.gathered.overview, self.gathered.messages)

    def commit(self, retention: Retention) -> Plan:
        """What a commit at this moment would do."""
        return plan(self.gathered.session.live.messages, retention)

    def commit_data(self, retention: Retention) -> Json:
        found = self.commit(retention)
        groups = {"archived": found.archived, "retained": found.retained, "checkpoint_sources": found.sources}
        return {
            "account": self.conversation.session.account,
            **{name: [message.id for message in group] for name, group in groups.items()},
            "retained_tokens": total(found.retained),
            "budget_exceeded": found.is_over_budget,
        }

    def as_data(self) -> Json:
        return {
            "account": self.conversation.session.account,
            "uri": self.conversation.session.uri,
            "step": self.step,
            "evidence": "derived" if self.is_past else "recorded",
            "rules": self.rules,
            "failures": self.gathered.failures,
            "result": self.reconstruction.result(self.now),
            "omitted": self.omitted,
            "overview_returns_at": self.reconstruction.overview_returns_at,
            "whole_at": self.reconstruction.whole_at,
        }


class StepRow(Struct, frozen=True):
    """`id` is a message's or an archive's. `memories` are those that a commit changed, or that were recalled."""

    account: str
    step: int
    kind: str
    id: str
    time: datetime | None
    role: str | None
    state: str | None
    memories: list[str]


def context(world: World, request: ContextRequest) -> Context:
    if request.budget < 0:
        raise CannotAnswer("The budget cannot be negative")
    found = conversation(world, request.session)
    last = len(found.timeline.steps)
    step = last if request.step is None else request.step
    if not 0 <= step <= last:
        raise CannotAnswer(f"There is no step {step}: this session has {last:,}. --steps lists them")
    rules = rules_for(world, request.server)
    gathered = _gathered(world, request.session, step, rules.release)
    return Context(found, step, rules, reconstruct(gathered, request.budget), world.now)


def step_rows(found: Conversation) -> list[StepRow]:
    return [_step_row(found, step) for step in found.timeline.steps]


def next_budget(found: Context, budget: int, direction: int) -> int:
    """A fifth up (1) or down (-1). The way down skips the budgets at which nothing is dropped yet."""
    whole_at = found.reconstruction.whole_at
    if direction < 0:
        return whole_at if budget > whole_at else budget * 4 // 5
    larger = budget * 5 // 4 + 1
    return min(larger, whole_at) if budget < whole_at else max(larger, DEFAULT_BUDGET)


def parse_budget(typed: str) -> int:
    """`8000`, `8,000` or `8k`."""
    if not (match := re.fullmatch(r"([0-9]{1,12})(k?)", re.sub(r"[\s,_]", "", typed.lower()))):
        raise CannotAnswer(f"'{typed}' is not a number of tokens, such as 8000 or 8k")
    return int(match[1]) * (1000 if match[2] else 1)


def parse_retention(typed: str) -> Retention:
    """`keep=2`, `reset`, or any of `turns=3 tokens=12000 tail=1`. `turns` alone takes the server's defaults."""
    given = dict(word.partition("=")[::2] for word in typed.replace(",", " ").split())
    if given == {"reset": ""}:
        return Retention("reset")
    numbers = {name: value for name, value in given.items() if (name, value) != ("turns", "")}
    is_known = given.keys() <= {"keep"} or given.keys() <= {"turns", "tokens", "tail"}
    if not is_known or not all(value.isdecimal() and len(value) < 10 for value in numbers.values()):
        raise CannotAnswer(f"'{typed}' is not keep=N, reset, or some of turns=N tokens=N tail=N")
    mode = "recent" if given.keys() <= {"keep"} else "turn_budget"
    return Retention(mode, **{name: int(value) for name, value in numbers.items()})  # type: ignore[arg-type]


@remembered
def _gathered(world: World, session: Selection, step: int, release: Release) -> Gathered:
    return Gathered(conversation(world, session).timeline.at(step), release)


def _output_tokens(message: Costed) -> int:
    return estimate("".join(body_of(part) for part in message.said.parts if part["type"] == "tool"))


def _step_row(found: Conversation, step: Step) -> StepRow:
    account, event = found.session.account, step.event
    if isinstance(event, Costed):
        recalled = [entry.uri for entry in found.recalls.get(step.messages, ())]
        time = as_time(event.said.created_at)
        return StepRow(account, step.number, "message", event.id, time, event.said.role, None, recalled)
    changed = list(dict.fromkeys(change.uri for change in found.changes.get(event.uri, ())))
    return StepRow(account, step.number, "commit", event.name, event.committed_at, None, event.state, changed)
