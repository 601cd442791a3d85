"""A printed plan is run by the real `ov` against a real server, on a copy. Set OPENVIKING_VENV, and use `-m server`."""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from ovtui.formats.records import File
from ovtui.questions.whatif.answer import afterwards, plan_for, whatif
from ovtui.questions.whatif.request import Request
from ovtui.render.whatif.wording import request_line
from ovtui.scope import Scope
from ovtui.selection import Selection
from tests.oracle.client import ROOT_KEY
from tests.oracle.files import locate, read_tree
from tests.oracle.recording import serving
from tests.oracle.scenario import Actor
from tests.oracle.server import Server
from tests.ports import free_pair
from tests.support import MIRA, open_world, ovtui, plant

MANUAL = "viking://resources/gauge-api"
REQUESTS = {
    "text": Request(text="Ramsholm", actor=Scope("default", "mira")),
    "shared text": Request(text="chart datum", actor=Scope("default", "mira")),
    "resource": Request((Selection("default", MANUAL),), recursive=True),
    "user": Request((Selection("default", "viking://user/wei"),), recursive=True),
}


def run_plan(script, server, home):
    """`ov` knows only this server, through a home of its own."""
    (home / ".openviking").mkdir(parents=True)
    config = {"url": f"http://127.0.0.1:{server.port}", "api_key": ROOT_KEY, "root_api_key": ROOT_KEY}
    if "Needs an administrator's key" in script:
        config["extra_headers"] = {"X-OpenViking-Role": "admin"}  # which the trusted mode takes in place of a key
    (home / ".openviking/ovcli.conf").write_text(json.dumps(config))
    environment = {
        "HOME": str(home),
        "PATH": f"{server.venv}/bin:/usr/bin:/bin",
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    }
    commands = "ov language en\n" + script.replace("\n# ov ", "\nov ")
    done = subprocess.run(["bash", "-exc", commands], env=environment, input="", capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]


@pytest.mark.server
@pytest.mark.parametrize("name", REQUESTS)
def test_what_remains_after_a_plan_is_what_was_predicted(story, tmp_path, name):
    server, request = Server(Path(os.environ["OPENVIKING_VENV"]), free_pair()), REQUESTS[name]
    recording = shutil.copytree(story.path, tmp_path / "recording")
    plant(recording / "workspace", f"{MIRA}/peers/tomas/memories/entities/k/it's here.md", f"Reads {MANUAL} daily.")
    plant(recording / "workspace", f"{MIRA}/skills/release-checklist/references/.overview.md", "# Ramsholm")
    plant(recording / "workspace", f"{MIRA}/memories/entities/person/ingrid_haugen.md", "Its index record is stale.")
    plant(recording / "workspace", f"{MIRA}/memories/experiences/.overview.md", "# Ramsholm")

    with serving(server, recording, tmp_path / "serving") as (client, _, workspace):
        secret = {"values": {"port": "Ramsholm"}}
        client.call(Actor("default", "mira"), "POST", "/privacy-configs/skill/ports", json=secret)
        before = open_world(shutil.copytree(workspace, tmp_path / "before"))
        script = ovtui(*shlex.split(request_line(request, script=True))[1:], workspace=tmp_path / "before").out
        run_plan(script, server, tmp_path / "home")
        client.settle(Actor("default", "mira"), ignore_commits=True)

    predicted, plan = afterwards(before, request, planned=True), plan_for(before, request)
    left = {locate(path): text for path, text in read_tree(workspace).items()}

    def solid(files):
        """A model writes summaries, and the server's own note gets its id and time on the day."""
        return {key for key in files if not key[1].endswith((".abstract.md", ".overview.md"))}

    files = {
        (file.account, file.uri)
        for file in predicted.rows(File)
        if file.uri.split("/")[2] in ("user", "resources", "agent")
    }
    assert solid(left) == solid(files)
    memories = {key: text for key, text in left.items() if "/memories/" in key[1] and key in solid(left)}
    assert memories == {key: predicted.text(*key) for key in memories}

    phrase = request.text or {"resource": MANUAL, "user": "潮汐通"}[name]
    found = whatif(open_world(workspace), Request(text=phrase, actor=Scope("default"))).residue
    assert not [one for one in found if one.recallable]
    assert not [key for key, text in left.items() if phrase in text and key[0] == "default"]
    # Each command leaves a task record of its own.
    assert {one.place for one in found} - {"task"} <= {one.place for one in plan.remaining}
    assert {one.about for one in found if one.place == "snapshot"} <= {one.about for one in plan.remaining}
