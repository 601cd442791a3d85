from collections import Counter
from datetime import datetime

from ovtui.catalog.history.snapshots import logs
from ovtui.catalog.world import World
from ovtui.formats.records import Problem, Record


class GitSnapshot(Record, frozen=True):
    """The commits in `.ovgit`, numbered from the oldest in each account. `memories` counts those that one changed."""

    table = "git_snapshots"
    user: str | None
    id: str
    number: int
    parent: str | None
    time: datetime
    author: str
    message: str
    memories: int


RECORD = GitSnapshot


def build(world: World) -> list[GitSnapshot]:
    rows = []
    for account, log in logs(world).items():
        changed = Counter(commit.id for versions in log.memories.values() for commit, _ in versions)
        rows += [
            GitSnapshot(account, None, one.id, number, one.parent, one.time, one.author, one.message, changed[one.id])
            for number, one in enumerate(log.commits, 1)
        ]
    return rows


def problems(world: World) -> list[Problem]:
    return [
        Problem(account, None, None, log.repository.path, None, causes[0] + _others(len(causes) - 1))
        for account, log in logs(world).items()
        if (causes := log.all_damage)
    ]


def _others(number: int) -> str:
    return f", and {number:,} more" if number else ""
