"""From a path that the user typed, or from none, to the folder of accounts and the workspace around it."""

import os
from pathlib import Path

from msgspec import Struct

from ovtui.errors import CannotAnswer
from ovtui.sources.bucket import holds_accounts, is_account
from ovtui.sources.config import (
    CONFIG_NAME,
    SNAPSHOTS,
    config_candidates,
    own_config,
    storage_backend,
    workspace_candidates,
)

_TRY_THE_DEMO = "Name a workspace, or try `ovtui demo`."
_VIKING = "viking"
_SIDE_STORES = ("vectordb", SNAPSHOTS, "_system/queue", ".openviking.lock", ".openviking.pid")
_ACCOUNT_FOLDERS = ("user", "resources", "agent", "session")


class Found(Struct, frozen=True):
    folder: Path  # holds the accounts
    workspace: Path | None  # holds the side stores
    config: Path | None = None  # the `ov.conf` that led here
    named: Path | None = None  # what the path named below `folder`
    is_bucket: bool = False  # its names may be spelled as S3 keys


def find(name: str | None) -> Found:
    if name is None:
        if config := own_config():
            return _through_config(config, is_own=True)
        looked = " and ".join(map(str, config_candidates()))
        raise CannotAnswer(f"No workspace was named and there is no ov.conf (looked for {looked}). {_TRY_THE_DEMO}")
    path = Path(os.path.abspath(os.path.expanduser(name)))
    if os.path.exists(path) and (found := _around(path)):
        return found
    if os.path.isfile(path):
        return _through_config(path)
    if os.path.isfile(path / CONFIG_NAME):
        return _through_config(path / CONFIG_NAME)
    if found := _workspace(path / "data") or (_bucket(path.resolve()) if os.path.isdir(path) else None):
        return found
    cause = f"looked for {path / _VIKING}, {path / CONFIG_NAME} and folders of accounts"
    raise CannotAnswer(
        f"No OpenViking workspace at {path} ({cause if os.path.lexists(path) else 'nothing is there'}). {_TRY_THE_DEMO}"
    )


def enclosing_workspace(path: Path) -> Path | None:
    """The workspace, anyone's, that a path is in or would be in."""
    path = Path(os.path.realpath(path))
    return next((folder for folder in (path, *path.parents) if _is_surely_workspace(folder)), None)


def _around(path: Path) -> Found | None:
    """The workspace that a path is, or whose `viking/` it is in. A user or a resource may be called `viking` too."""
    for spelled in dict.fromkeys((path, path.resolve())):
        for folder in reversed(spelled.parents):
            if folder.name == _VIKING and _is_way_in(folder, spelled) and (found := _workspace(folder.parent)):
                named = spelled.resolve()
                is_inside = found.folder in named.parents
                return Found(found.folder, found.workspace, None, named if is_inside else None, found.is_bucket)
    return _workspace(path) or (_workspace(path.parent) if path.name == _VIKING else None)


def _is_way_in(viking: Path, path: Path) -> bool:
    """Whether the path goes on into an account, and not, say, into the home of someone called viking."""
    top = viking / path.relative_to(viking).parts[0]
    if _workspace(top):
        return False
    has_no_accounts = top.name in _ACCOUNT_FOLDERS and is_account(viking)
    return is_account(top) or has_no_accounts or _is_surely_workspace(viking.parent)


def _workspace(path: Path, config: Path | None = None) -> Found | None:
    viking = path / _VIKING
    if not os.path.isdir(viking):
        return None
    if viking.is_symlink() and not holds_accounts(viking):
        raise CannotAnswer(f"{viking} is a link to a folder that holds no accounts, and is not followed")
    # A server that keeps its files on this disk keeps its index there too, as a rule.
    is_bucket = storage_backend(config) == "s3" if config else not os.path.isdir(path / "vectordb")
    return Found(viking.resolve(), path.resolve(), config, None, is_bucket)


def _is_surely_workspace(path: Path) -> bool:
    viking = path / _VIKING
    if not os.path.isdir(viking):
        return False
    return any(os.path.exists(path / name) for name in _SIDE_STORES) or holds_accounts(viking)


def _bucket(path: Path) -> Found | None:
    """A folder of accounts under any name, or something in one of its accounts."""
    # From the top down, since a user's folder looks much like an account's.
    above = (folder for folder in reversed(path.parents[:6]) if path.relative_to(folder).parts[0] in _ACCOUNT_FOLDERS)
    if account := next(filter(is_account, (*above, path)), None):
        folder, named = account.parent, path
    elif holds_accounts(path):
        folder, named = path, None
    else:
        return None
    # In a bucket, snapshots lie outside the prefix, unless that is empty.
    workspace = next((place for place in (folder, folder.parent) if os.path.isdir(place / SNAPSHOTS)), None)
    return Found(folder, workspace, None, named, True)


def _through_config(config: Path, *, is_own: bool = False) -> Found:
    candidates = workspace_candidates(config, from_here=is_own)
    found = next(filter(None, (_workspace(candidate, config) for candidate in candidates)), None)
    backend = storage_backend(config)
    if backend != "local" and not (found and holds_accounts(found.folder)):
        what_to_do = "a synced or mounted copy of the bucket's prefix, or " if backend == "s3" else ""
        raise CannotAnswer(f"{config} keeps its files off this disk. Name {what_to_do}an .ovpack backup")
    if found is None:
        looked = " and ".join(str(candidate / _VIKING) for candidate in candidates)
        raise CannotAnswer(f"No OpenViking workspace where {config} says (looked for {looked}). {_TRY_THE_DEMO}")
    return found
