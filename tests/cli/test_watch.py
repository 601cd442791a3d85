import json
import signal
import subprocess
import sys
from datetime import datetime

from tests.support import EDITOR, MIRA, ovtui, plant
from tests.watching import memory, messages


def test_json_is_one_flushed_line_for_each_wanted_event(workspace):
    options = ["-w", workspace, "--format", "json", "--as", "default/mira", "--kind", "memory"]
    with subprocess.Popen([sys.executable, "-m", "ovtui", "watch", *options], stdout=subprocess.PIPE) as process:
        try:
            ready = json.loads(process.stdout.readline())
            plant(workspace, "viking://user/wei/memories/profile.md", memory("Someone else."))
            plant(workspace, f"{MIRA}/sessions/new/messages.jsonl", messages("another kind"))
            plant(workspace, EDITOR, memory("Helix.\x1b[2J"))
            changed = json.loads(process.stdout.readline())
        finally:
            process.send_signal(signal.SIGINT)
        assert process.stdout.read().strip() == b""
    assert (ready["kind"], ready["uri"]) == ("ready", "viking://")
    assert datetime.fromisoformat(ready["time"]) <= datetime.fromisoformat(changed["time"])
    assert (changed["kind"], changed["account"], changed["uri"]) == ("memory_changed", "default", EDITOR)
    assert "Emacs" in changed["before"]
    assert changed["after"] == "Helix.\x1b[2J"


def test_an_unknown_kind_is_refused_with_the_known_ones():
    outcome = ovtui("watch", "--kind", "memories")
    assert outcome.code == 2
    assert "memory_changed" in outcome.err


def test_a_backup_cannot_be_watched(story):
    outcome = ovtui("watch", workspace=next((story.path / "exports").glob("*.ovpack")))
    assert outcome.code == 2
    assert "only a workspace directory can be watched" in outcome.err
