"""A session's past, derived from its files. A step is one message or one commit."""

from bisect import bisect_right
from dataclasses import replace

from msgspec import Struct

from ovtui.formats.values import as_object, as_texts, as_time
from ovtui.rules.context.messages import Costed
from ovtui.rules.context.output_groups import group_records, is_grouped, regrouped
from ovtui.rules.context.stored import Log, StoredArchive, StoredSession
from ovtui.rules.context.turns import Group, turns_of


class Step(Struct, frozen=True, gc=False):
    """`messages` and `commits` count what has happened, this step included."""

    number: int
    event: Costed | StoredArchive
    messages: int
    commits: int


class Timeline:
    def __init__(self, session: StoredSession) -> None:
        self.session = session
        first: dict[str, Costed] = {}
        self._leaves_at: dict[str, int] = {}  # the last log that holds each message
        for index, log in enumerate((*(archive.log for archive in session.archives), session.live)):
            for message in log.messages:
                first.setdefault(message.id, message)
                self._leaves_at[message.id] = index
        self.transcript = list(first.values())
        self.steps: list[Step] = []
        self._by_turn: list[Step] = []  # the turn-budget commits
        self._pending_through: dict[StoredArchive, int] = {}

        positions = {message_id: position for position, message_id in enumerate(first, start=1)}
        for archive in session.archives:
            # A commit that kept some messages live came after those too, and records them.
            seen = as_texts(as_object(archive.meta.get("phase1")).get("original_message_ids"))
            seen += [message.id for message in archive.log.messages]
            self._say_up_to(max((positions.get(message_id, 0) for message_id in seen), default=0))
            number, messages, commits = self._counts
            self.steps.append(Step(number + 1, archive, messages, commits + 1))
            if "retention_plan" in archive.meta:
                self._by_turn.append(self.steps[-1])
        self._say_up_to(len(self.transcript))
        for step in self.steps:
            if isinstance(step.event, StoredArchive):
                self._pending_through[step.event] = self._last_step_while_working(step.event, step.number)

    def at(self, number: int) -> StoredSession:
        """The session just after a step. Step 0 is before anything was said, and the last is the present."""
        if number == len(self.steps):
            return self.session
        if number == 0:
            return StoredSession([], Log())
        step = self.steps[number - 1]
        archives = [
            replace(archive, state="pending") if number <= self._pending_through[archive] else archive
            for archive in self.session.archives[: step.commits]
        ]
        return StoredSession(archives, Log(self._before_later_commits(self._live(step.messages, step.commits), step)))

    def next_commit(self, number: int, direction: int) -> int:
        """The nearest commit after (1) or before (-1) a step, or else that end of the session."""
        ahead = self.steps[number:] if direction > 0 else reversed(self.steps[: max(0, number - 1)])
        end = len(self.steps) if direction > 0 else 0
        return next((step.number for step in ahead if isinstance(step.event, StoredArchive)), end)

    def _live(self, messages: int, commits: int) -> Group:
        return [message for message in self.transcript[:messages] if self._leaves_at[message.id] >= commits]

    def _before_later_commits(self, live: Group, step: Step) -> Group:
        """Undo what the next turn-budget commit wrote into the messages that it found."""
        done = bisect_right(self._by_turn, step.number, key=lambda commit: commit.number)
        if done == len(self._by_turn):
            return live
        reach = self._by_turn[done].commits - 1
        changed = [message for message in live if self._leaves_at[message.id] >= reach and is_grouped(message)]
        records = group_records([message] for message in changed)
        if done and changed:
            last = self._by_turn[done - 1]
            turns = group_records(turn.messages for turn in turns_of(self._live(last.messages, last.commits - 1)))
            records = {name: turns.get(name, own) for name, own in records.items()}
        return [regrouped(message, records[message.id]) if message.id in records else message for message in live]

    def _say_up_to(self, count: int) -> None:
        number, messages, commits = self._counts
        self.steps += [
            Step(number + later, message, messages + later, commits)
            for later, message in enumerate(self.transcript[messages:count], start=1)
        ]

    @property
    def _counts(self) -> tuple[int, int, int]:
        return (len(self.steps), self.steps[-1].messages, self.steps[-1].commits) if self.steps else (0, 0, 0)

    def _last_step_while_working(self, archive: StoredArchive, number: int) -> int:
        """A commit is taken to finish at once, unless messages are dated between its start and its end."""
        start, end, last = archive.committed_at, archive.finished_at, 0
        for index in range(number, len(self.steps)) if start and end else ():
            if isinstance(message := self.steps[index].event, Costed):
                time = as_time(message.said.created_at)
                if not (time and start and end and start <= time < end):
                    break
                last = index + 1
        return last
