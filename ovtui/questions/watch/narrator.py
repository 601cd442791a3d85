"""From the rows that a refresh replaced to events, in the order in which such things happen."""

from collections.abc import Iterator

from ovtui.catalog.refresh import Delta
from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.formats.records import Problem, Task
from ovtui.questions.watch import sessions
from ovtui.questions.watch.events import Event
from ovtui.questions.watch.memories import Memories


class Narrator:
    def __init__(self) -> None:
        self.memories = Memories()
        self._messages = sessions.Messages()

    def events(self, old: World, delta: Delta) -> Iterator[Event]:
        yield from sessions.beginnings(delta)
        yield from self._messages.added(old, delta)
        yield from sessions.recalls(delta)
        for started in sessions.commits_begun(delta):
            self.memories.note_commit(started)
            yield started
        yield from self.memories.events(delta)
        yield from sessions.endings(delta)
        yield from _troubles(delta)


def _troubles(delta: Delta) -> Iterator[Event]:
    failed = {(task.account, task.uri) for task in delta.before(Task) if task.status == "failed"}
    for task in delta.after(Task):
        # A commit's failure is told by its archive.
        if task.status == "failed" and task.task_type != "session_commit" and (task.account, task.uri) not in failed:
            detail = ": ".join(filter(None, (task.task_type, task.error)))
            yield Event(kind="task_failed", uri=task.uri, account=task.account, user=task.user, detail=detail)
    known = {problem.path for problem in delta.before(Problem)}
    for found in delta.after(Problem):
        if found.path not in known:
            uri = found.uri or uris.ROOT
            yield Event(kind="problem_found", uri=uri, account=found.account, user=found.user, detail=found.message)
