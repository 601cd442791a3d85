"""Every way to name a workspace on disk."""

import json
import shutil

import pytest

from ovtui.errors import CannotAnswer
from ovtui.scope import Scope
from ovtui.selection import Selection
from ovtui.sources.opening import open_source
from tests.support import EDITOR, MIRA, SAMPLE, ask, on_disk

KICKOFF = f"{MIRA}/sessions/tidewatch-kickoff"


def bare_workspace(path):
    (path / "viking/default/user/ana/memories").mkdir(parents=True)
    return path


def configure(path, **settings):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(settings, indent=2))
    return str(path)


@pytest.mark.parametrize(
    ("path", "uri", "scope"),
    [
        (SAMPLE, None, Scope()),
        (SAMPLE / "viking", None, Scope()),
        (SAMPLE / "viking/_system", None, Scope()),
        (SAMPLE / "viking/default", "viking://", Scope("default")),
        (on_disk(SAMPLE, MIRA), MIRA, Scope("default", "mira")),
        (on_disk(SAMPLE, KICKOFF), KICKOFF, Scope("default", "mira")),
        (on_disk(SAMPLE, EDITOR), EDITOR, Scope("default", "mira")),
    ],
)
def test_a_path_inside_opens_the_workspace_around_it(path, uri, scope):
    source = open_source(str(path))
    assert (source.label, source.notes) == (str(SAMPLE), ())
    assert (source.start, source.implied_scope) == (uri and Selection("default", uri), scope)


def test_naming_a_user_is_as_good_as_asking_as_them():
    query = "SELECT DISTINCT account, user FROM memories"
    assert ask("sql", query, workspace=SAMPLE / "viking/default/user/wei") == [{"account": "default", "user": "wei"}]


def test_folders_that_are_only_called_viking_mislead_nothing(tmp_path, monkeypatch):
    workspace = bare_workspace(tmp_path / "viking" / "agent" / "data")
    user = workspace / "viking/default/user/viking/memories"
    user.mkdir(parents=True)
    monkeypatch.chdir(user)
    assert [open_source(str(path)).workspace for path in (workspace, user, ".", "..")] == [workspace] * 4


@pytest.mark.parametrize(
    ("setting", "place"),
    [
        (None, "conf/data"),
        ("./store", "store"),
        ("${STORE}/x", "elsewhere/x"),
        ("/app/.openviking/data", "conf/data"),
        ("~/.openviking/kept", "conf/kept"),
        ("/app/volume", "volume"),
    ],
)
def test_a_config_leads_to_its_workspace(tmp_path, monkeypatch, setting, place):
    monkeypatch.setenv("STORE", str(tmp_path / "elsewhere"))
    workspace = bare_workspace(tmp_path / place)
    config = configure(tmp_path / "conf/ov.conf", storage={"workspace": setting})
    assert open_source(config).workspace == open_source(str(tmp_path / "conf")).workspace == workspace


def test_a_config_saved_by_an_editor_reads_the_same(tmp_path):
    config = tmp_path / "ov.conf"
    configure(config, storage={"workspace": str(SAMPLE)})
    config.write_bytes(b"\xef\xbb\xbf" + config.read_bytes().replace(b"\n", b"\r\n") + b"\r\n\r\n")
    assert open_source(str(config)).workspace == SAMPLE


def test_with_no_name_the_workspace_is_the_one_that_a_server_started_here_would_use(tmp_path, monkeypatch):
    beside, here = bare_workspace(tmp_path / "conf/data"), bare_workspace(tmp_path / "project/data")
    monkeypatch.setenv("OPENVIKING_CONFIG_FILE", configure(tmp_path / "conf/ov.conf"))
    monkeypatch.chdir(here.parent)
    assert open_source(None).workspace == here
    shutil.rmtree(here)
    assert open_source(None).workspace == beside


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"api_key": "sk-1",\n oops}', r"ov\.conf, line 2: not valid JSON"),
        ('{"storage": {"workspace": "gone"}}', r"looked for .*gone/viking.*ovtui demo"),
        ('{"storage": {"agfs": {"backend": "s3"}}}', "copy of the bucket's prefix"),
    ],
)
def test_a_config_that_leads_nowhere_says_why(tmp_path, content, message):
    (tmp_path / "ov.conf").write_text(content)
    with pytest.raises(CannotAnswer, match=message) as refusal:
        open_source(str(tmp_path / "ov.conf"))
    assert "sk-1" not in str(refusal.value)


def test_an_unrelated_project_is_no_workspace(tmp_path):
    for folder in ("main/resources", "main/user", "main/_system"):
        (tmp_path / folder).mkdir(parents=True)
    with pytest.raises(CannotAnswer, match=r"looked for .*viking.*ovtui demo"):
        open_source(str(tmp_path))
    (tmp_path / "viking").symlink_to(tmp_path / "main")
    with pytest.raises(CannotAnswer, match="not followed"):
        open_source(str(tmp_path))
