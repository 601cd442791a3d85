"""The server's `ov.conf`: where it is, and which workspace it names. Its content holds keys, so it is never shown."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats.values import Json, as_object, as_text, decode_text, load_object

CONFIG_NAME = "ov.conf"
SNAPSHOTS = ".ovgit"

_VARIABLE = "OPENVIKING_CONFIG_FILE"
_DOCKER_HOME = "/app"  # also the container's working directory
_USUAL_KEY_FILE = "~/.openviking/master.key"
_LARGEST = 16 * 2**20


def config_candidates() -> list[Path]:
    """Where the server looks, in order. With the variable set it looks nowhere else."""
    if named := os.environ.get(_VARIABLE):
        return [Path(os.path.expanduser(named))]
    return [Path.home() / ".openviking" / CONFIG_NAME, Path("/etc/openviking") / CONFIG_NAME]


def own_config() -> Path | None:
    """The user's own `ov.conf`, as opposed to one that came with some data."""
    return next((path for path in config_candidates() if os.path.isfile(path)), None)


def read_config(path: Path) -> Json:
    try:
        if path.stat().st_size > _LARGEST:
            raise Unreadable("too large to be an ov.conf")
        return load_object(os.path.expandvars(decode_text(path.read_bytes())))
    except OSError as error:
        raise CannotAnswer(f"{path}: {error.strerror}") from None
    except Unreadable as error:
        raise CannotAnswer(f"{path}{f', line {error.line}' if error.line else ''}: {error}") from None


def storage_backend(config_path: Path) -> str:
    return _setting(read_config(config_path), "storage", "agfs", "backend") or "local"


def workspace_candidates(config_path: Path, *, from_here: bool = False) -> list[Path]:
    """With `from_here`, a relative path is first tried as a server started in this directory would take it."""
    config = read_config(config_path)
    # Before there was `workspace`, the files had a path of their own.
    setting = _setting(config, "storage", "workspace") or _setting(config, "storage", "agfs", "path") or "./data"
    here = [Path(os.path.abspath(os.path.expanduser(setting)))] if from_here else []
    return list(dict.fromkeys(here + _configured_paths(config_path, setting)))


def snapshots_folder(config_path: Path | None, workspace: Path) -> Path:
    """Only the config that led to a workspace, or the user's own if it names this one, can point outside it."""
    with suppress(CannotAnswer):
        path = config_path or own_config()
        if path and (setting := _setting(read_config(path), "git", "local", "base_dir")):
            is_its_config = config_path or workspace in map(Path.resolve, workspace_candidates(path, from_here=True))
            moved = (each for each in _configured_paths(path, setting) if is_its_config and os.path.isdir(each))
            return next(map(Path.resolve, moved), workspace / SNAPSHOTS)
    return workspace / SNAPSHOTS


def key_file_candidates(config_path: Path | None, workspace: Path) -> Iterator[Path]:
    """Where a workspace's root key may be: as the config that led to it says, or one beside it, or the user's own."""
    beside = (folder / CONFIG_NAME for folder in (workspace, workspace.parent))
    for path in filter(None, [config_path, *beside, own_config()]):
        with suppress(CannotAnswer):
            if os.path.isfile(path):
                setting = _setting(read_config(path), "encryption", "local", "key_file")
                yield from _configured_paths(path, setting or _USUAL_KEY_FILE)
    yield Path(os.path.expanduser(_USUAL_KEY_FILE))


def _configured_paths(config_path: Path, setting: str) -> list[Path]:
    """Where a path in the config may point. A relative one depends on where the server was started, and one that
    is meant for a container, on what is mounted there: by default the config's own folder, as `~/.openviking`."""
    path, home = Path(os.path.expanduser(setting)), config_path.absolute().parent
    paths = [path] if path.is_absolute() else [base / path for base in (home, home.parent, Path.cwd())]
    contained = Path(_DOCKER_HOME, setting.removeprefix("~/"))
    if contained.is_relative_to(mount := Path(_DOCKER_HOME, ".openviking")):
        paths.append(home / contained.relative_to(mount))
    elif path.is_relative_to(_DOCKER_HOME):
        paths += [base / path.relative_to(_DOCKER_HOME) for base in (home, home.parent)]
    return list(dict.fromkeys(Path(os.path.abspath(each)) for each in paths))


def _setting(config: Json, *keys: str) -> str | None:
    for key in keys[:-1]:
        config = as_object(config.get(key))
    return as_text(config.get(keys[-1]))
