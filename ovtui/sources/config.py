"""The server's `ov.conf`: where it is, and which workspace it names. Its content holds keys, so it is never shown."""

import os
from pathlib import Path

from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats.values import Json, as_object, as_text, decode_text, load_object

_VARIABLE = "OPENVIKING_CONFIG_FILE"
_DOCKER_HOME = "/app/.openviking"


def config_candidates() -> list[Path]:
    """Where the server looks, in order. With the variable set it looks nowhere else."""
    if named := os.environ.get(_VARIABLE):
        return [Path(named).expanduser()]
    return [Path.home() / ".openviking" / "ov.conf", Path("/etc/openviking/ov.conf")]


def own_config() -> Path | None:
    """The user's own `ov.conf`, as opposed to one that came with some data."""
    return next((path for path in config_candidates() if path.is_file()), None)


def read_config(path: Path) -> Json:
    try:
        return load_object(os.path.expandvars(decode_text(path.read_bytes())))
    except OSError as error:
        raise CannotAnswer(f"{path}: {error.strerror}") from None
    except Unreadable as error:
        raise CannotAnswer(f"{path}{f', line {error.line}' if error.line else ''}: {error}") from None


def configured_paths(config_path: Path, setting: str) -> list[Path]:
    """Where a path in the config may point. A relative one depends on where the server was started."""
    path, home = Path(setting).expanduser(), config_path.parent
    if path.is_absolute():
        return [path, *([home / path.relative_to(_DOCKER_HOME)] if path.is_relative_to(_DOCKER_HOME) else [])]
    return list(dict.fromkeys((base / path).resolve() for base in (home, home.parent, Path.cwd())))


def workspace_candidates(config_path: Path) -> list[Path]:
    setting = as_text(as_object(read_config(config_path).get("storage")).get("workspace"))
    return configured_paths(config_path, setting or "./data")
