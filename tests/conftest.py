import shutil
import time

import pytest
from hypothesis import settings

from tests.support import SAMPLE, Recording, open_world

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def private_home(tmp_path_factory):
    """No test sees the developer's own config, cache, workspace or time zone."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(home))
        patch.setenv("XDG_CACHE_HOME", str(home / "cache"))
        patch.setenv("XDG_CONFIG_HOME", str(home / "config"))
        patch.setenv("TZ", "UTC")
        patch.delenv("OPENVIKING_CONFIG_FILE", raising=False)
        patch.delenv("NO_COLOR", raising=False)
        time.tzset()
        yield home


@pytest.fixture(scope="session")
def recording(tmp_path_factory):
    """Unpacks a recording by its name, once. Never change what it gives."""
    parent, unpacked = tmp_path_factory.mktemp("recordings"), {}

    def unpack(name):
        if name not in unpacked:
            unpacked[name] = Recording(name, parent)
        return unpacked[name]

    return unpack


@pytest.fixture(scope="session")
def story(recording):
    return recording("story-0.5.2")


@pytest.fixture(scope="session")
def old_story(recording):
    return recording("story-0.4.16")


@pytest.fixture(scope="session", params=["story-0.5.2", "story-0.4.16"])
def any_story(request, recording):
    return recording(request.param)


@pytest.fixture(scope="session")
def stores(recording):
    return recording("stores-0.5.2").path


@pytest.fixture(scope="session")
def world():
    return open_world(SAMPLE)


@pytest.fixture
def workspace(tmp_path):
    """A copy of the sample to change."""
    return shutil.copytree(SAMPLE, tmp_path / "workspace")
