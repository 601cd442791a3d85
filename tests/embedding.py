"""The recorder's scripted model as the user's own embedding endpoint."""

import json

import pytest

from tests.oracle.embedding import DIMENSION
from tests.oracle.model_server import ModelServer


@pytest.fixture
def configure(tmp_path, monkeypatch):
    """Writes the user's own ov.conf, with any changes, and gives the host that it names."""
    with ModelServer(0) as model:
        host = f"127.0.0.1:{model.server_port}"

        def write(**changes):
            dense = {"provider": "openai", "model": "hashed-words", "dimension": DIMENSION, "api_key": "sk-hidden"}
            dense |= {"api_base": f"http://{host}/v1", **changes}
            (tmp_path / "ov.conf").write_text(json.dumps({"embedding": {"dense": dense}}))
            monkeypatch.setenv("OPENVIKING_CONFIG_FILE", str(tmp_path / "ov.conf"))
            return host

        yield write
