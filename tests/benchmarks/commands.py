"""Every command, on a generated workspace or on the sample."""

import shutil
import sys
from dataclasses import dataclass

from ovtui.catalog.cache import clear_cache
from tests.benchmarks import generate
from tests.benchmarks.measuring import run
from tests.support import EDITOR, MIRA

OVTUI = [sys.executable, "-m", "ovtui"]
COUNTS = "SELECT (SELECT count(*) FROM memories), (SELECT count(*) FROM messages), count(*) FROM memory_changes"


@dataclass(frozen=True)
class Subjects:
    """What the commands and panes are asked about."""

    owner: str
    memory: str
    much_revised: str
    directory: str
    long_session: str
    heavy_session: str
    resource: str
    phrase: str


IN_THE_SAMPLE = Subjects(
    "default/mira",
    EDITOR,
    f"{MIRA}/memories/entities/project/tidewatch.md",
    f"{MIRA}/memories/preferences",
    f"{MIRA}/sessions/tidewatch-kickoff",
    f"{MIRA}/sessions/dst-forecast-bug",
    "viking://resources/gauge-api",
    "unified diffs",
)


def generated_subjects(workspace):
    crowded = workspace / "viking/default" / generate.CROWDED_DIRECTORY.removeprefix("viking://")
    return Subjects(
        "default/u0",
        f"{generate.CROWDED_DIRECTORY}/{min(crowded.iterdir()).name}",
        generate.MUCH_REVISED,
        generate.CROWDED_DIRECTORY,
        generate.LONG_SESSION,
        generate.HEAVY_SESSION,
        generate.RESOURCE,
        generate.RARE_PHRASE,
    )


def warm_commands(on):
    return {
        "ls -r": ["ls", "-r", on.directory],
        "show": ["show", on.memory],
        "show --at": ["show", on.much_revised, "--at", "2026-11-01"],
        "search": ["search", on.phrase],
        "sql": ["sql", COUNTS],
        "log": ["log", on.much_revised],
        "diff": ["diff", on.much_revised],
        "diff --since": ["diff", "--since", "2026-11-20", "--stat"],
        "blame": ["blame", on.much_revised],
        "lineage": ["lineage", on.memory],
        "sessions": ["sessions"],
        "transcript": ["transcript", on.heavy_session],
        "context": ["context", on.long_session, "--budget", "4000"],
        "archive": ["archive", on.long_session, "2"],
        "recall --like": ["recall", "--like", on.memory],
        "recall, lexical": ["recall", on.phrase, "--as", on.owner],
        "find --like": ["find", "--like", on.memory],
        "index": ["index", on.memory],
        "whatif, a memory": ["whatif", on.memory],
        "whatif, a resource": ["whatif", "-r", on.resource, "--as", on.owner],
        "whatif --session": ["whatif", "--session", on.heavy_session],
        "whatif --text": ["whatif", "--text", on.phrase, "--as", on.owner],
        "overview --quick": ["overview", "--quick"],
    }


def command(workspace, name, *arguments):
    return [*OVTUI, name, "-w", workspace, *arguments]


def cold_load(workspace):
    return run(command(workspace, "sql", COUNTS), 3, before=clear_cache)


def warm(workspace, arguments):
    run(command(workspace, *arguments), 1)
    return run(command(workspace, *arguments), 3)


def whole_jobs(workspace, scratch):
    """The two commands that are about everything."""
    yield "doctor", run(command(workspace, "doctor"), 1)
    yield "export", run(command(workspace, "export", scratch / "tables"), 1)
    shutil.rmtree(scratch / "tables")
