"""A real server is given settings, and the Overview must show them. Set OPENVIKING_VENV to 0.5, and use `-m server`."""

import os
from pathlib import Path

import pytest

from ovtui.questions.doctor.findings import examine
from ovtui.questions.doctor.roster import all_checks
from ovtui.questions.overview.extraction import ModelChoice
from ovtui.questions.overview.summary import overview
from ovtui.scope import Scope
from tests.oracle.model_server import ModelServer
from tests.oracle.scenario import Actor
from tests.oracle.server import WORKSPACE, Server
from tests.support import open_world

PORT = 19360
KEY = "a-key-that-must-not-show"


@pytest.mark.server
def test_a_new_workspace_is_healthy_and_shows_its_settings(tmp_path):
    server, admin = Server(Path(os.environ["OPENVIKING_VENV"]), PORT), Actor("default", "mira")
    if server.version.startswith("0.4."):
        pytest.skip("accounts have settings and templates of their own since 0.5")
    credential = {"provider": "openai", "api_key": KEY, "api_base": f"http://127.0.0.1:{PORT + 1}/v1"}
    settings = {"settings": {"vlm": {"model": "their-own", "credentials": [credential]}}}
    note = {
        "uri": "viking://user/mira/memories/entities/place/quay.md",
        "content": "- The quay is long.",
        "mode": "create",
    }
    with ModelServer(PORT + 1), server.running(tmp_path) as client:
        client.call(admin, "POST", "/content/write", json=note)
        client.settle(admin)
        account = "/admin/accounts/default"
        client.call(admin, "PUT", f"{account}/memory-templates/profile", admin=True, json={"description": "Job only."})
        client.call(admin, "PATCH", f"{account}/configuration", admin=True, json=settings)

    world = open_world(tmp_path / WORKSPACE)
    found = overview(world, Scope()).extraction
    assert found.models == [ModelChoice("default", "extraction", "openai", "their-own")]
    assert KEY not in repr(found)
    (override,) = found.overrides
    built_in, custom = (set(text.split("\n")) for text in (override.built_in, override.custom))
    assert custom - built_in == {"description: Job only."}
    assert all(line.startswith("description: ") for line in built_in - custom)
    assert examine(world, Scope(), all_checks()).findings.to_pylist() == []
