"""A credential, planted wherever the server keeps one, is in no table, output, export or cache of any source."""

import json
import shutil

import pyarrow.parquet as pq
import pytest

from ovtui.catalog.loading import load
from ovtui.formats.records import File, Task, Watch
from ovtui.sources.opening import open_source
from ovtui.sources.secrets import redact
from tests.sources import making
from tests.support import MIRA, SAMPLE, ovtui, plant

SECRET = "zq7-planted-credential"
PRIVACY = f"{MIRA}/privacy/skill/deploy"
WATCH = {
    "path": f"https://ci:{SECRET}@localhost/repo?access_token={SECRET}",
    "to_uri": "viking://resources/repo",
    "auth_state": {"path": SECRET},
    "connector_states": {"cursor": SECRET},
    "processor_kwargs": {"anything": SECRET},
}
PLANTED = {
    "_system/users.json": {"users": {"mira": {"role": "user", "key": SECRET, "key_prefix": SECRET}}},
    "_system/setting.json": {"vlm": {"credentials": [{"ak": SECRET, "extra_headers": {"model": SECRET}}]}},
    "_system/setting.backup.json": f'{{"github": {{"token": "{SECRET}',
    "_system/tasks/mira/t.json": {
        "status": "failed",
        "auth": {"anything": SECRET},
        "meta": {"args": {"accessToken": SECRET}},
        "result": {"user_key": SECRET},
        "error": f"401 for https://{SECRET}@localhost/ with Bearer {SECRET}",
    },
    "tasks/mira/old.json": {"auth": {"anything": SECRET}},
    f"{MIRA}/settings/user_config.json": {"anything": SECRET},
    f"{PRIVACY}/current.json": {"version": 2, "values": {"version": SECRET}, "change_reason": SECRET},
    f"{PRIVACY}/history/version_001.json": f'{{"values": {{"a": "{SECRET}',
    f"{MIRA}/skills/deploy/.source.json": {"source": f"https://{SECRET}@localhost/skills.git"},
    "resources/.watch_tasks.json": {"tasks": [WATCH]},
    "resources/.watch_tasks.json.bak": {"tasks": [WATCH]},
    "resources/repo/.abstract.md": f"---\nsource:\n  kind: git\n  uri: {WATCH['path']}\n---\n\nA",
    "resources/repo/.env": f"KEY={SECRET}",
    "resources/repo/ov.conf": {"server": {"root_api_key": SECRET}},
}


@pytest.fixture
def planted(workspace):
    for path in ("user/mira/sessions", "_system/tasks"):  # most of the sample's files, and none of the credentials
        shutil.rmtree(workspace / "viking/default" / path)
    for uri, content in PLANTED.items():
        plant(workspace, uri, content)
    for path in ("ov.conf", ".env", "oauth.db", "viking/_system/accounts.json"):
        (workspace / path).write_text(json.dumps({"key": SECRET}))
    return workspace


def as_pack(workspace):
    records = [{"path": "resources/repo/.env", "level": 2, "scalars": {"abstract": SECRET}}]
    return making.pack(workspace.parent / "a.ovpack", making.files_under(workspace / "viking/default"), records=records)


def as_encrypted(workspace):
    shutil.copy(making.encrypt(workspace), workspace / "master.key")
    (workspace / "ov.conf").write_text(json.dumps({"key": SECRET, "encryption": {"local": {"key_file": "master.key"}}}))
    return workspace


@pytest.mark.parametrize("make", [str, as_pack, making.snapshot, as_encrypted, making.bucket])
def test_no_credential_comes_out(planted, make, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr("ovtui.catalog.loader.is_settled", lambda entries: True)
    name = make(planted)
    world = load(open_source(str(name)), loaders=0)
    assert world.row(Task, id="t").status == "failed"
    assert world.row(Watch).path == "https://[hidden]@localhost/repo?access_token=[hidden]"

    seen = [world.read(file.account, file.uri) for file in world.rows(File)]
    seen += making.files_under(tmp_path / "cache").values()
    assert ovtui("export", tmp_path / "tables", "--decrypted", workspace=name).code == 0
    seen += (repr(pq.ParquetFile(path).read().to_pylist()).encode() for path in tmp_path.glob("tables/*/*/*"))
    for command in (["show", f"{PRIVACY}/current.json"], ["search", "zq7"]):
        outcome = ovtui(*command, "--format", "json", workspace=name)
        assert outcome.code != 2, outcome.err
        seen.append((outcome.out + outcome.err).encode())
    assert [data for data in seen if SECRET.encode() in data] == []


@pytest.mark.parametrize("name", ["ov.conf.md", ".env.md", "privacy/a.md", "settings/a.md", "tasks/a.json"])
def test_what_only_sounds_like_a_credential_is_left_alone(name):
    assert redact(f"default/user/mira/memories/{name}", b"token") == b"token"


def test_real_tasks_lose_nothing_but_their_auth():
    for path, data in making.files_under(SAMPLE / "viking/default/_system/tasks").items():
        shown, stored = json.loads(redact(f"default/_system/tasks/{path}", data)), json.loads(data)
        assert shown | {"auth": None} == stored | {"auth": None}
