"""From what the user typed to a `Source`."""

import os
from pathlib import Path

from ovtui.errors import CannotAnswer
from ovtui.formats.layout import is_servers_own, locate
from ovtui.scope import Scope
from ovtui.selection import Selection
from ovtui.sources.bucket import BucketTree, unescaped
from ovtui.sources.config import key_file_candidates, snapshots_folder
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.encryption import unlocked
from ovtui.sources.finding import Found, find
from ovtui.sources.index import LocalIndex
from ovtui.sources.source import Source

_ZIP = b"PK\x03\x04"
_ONLY_AN_INDEX = "Only the index is here. If the server keeps its files in S3, open a synced copy of the prefix."


def open_source(name: str | None, scope: Scope | None = None, key_file: Path | None = None) -> Source:
    """Open the named source, or with no name the workspace that the server would use."""
    scope = scope or Scope()
    try:
        # The readers of packs and snapshots are slow to import.
        if name and _is_pack(path := Path(os.path.expanduser(name))):
            from ovtui.sources.ovpack import open_pack

            return open_pack(path.resolve(), scope)
        if name and (at := _at_snapshot(name)):
            from ovtui.sources.snapshot import open_snapshot

            found = find(at[0] or None)
            workspace = found.workspace or found.folder
            return open_snapshot(workspace, snapshots_folder(found.config, workspace), at[1], scope)
        found = find(name or None)
        return unlocked(_on_disk(found, scope), key_file, key_file_candidates(found.config, found.folder.parent))
    except OSError as error:
        raise CannotAnswer(f"{error.filename or name}: {error.strerror}") from None


def _is_pack(path: Path) -> bool:
    if not os.path.isfile(path):
        return False
    with path.open("rb") as file:
        return path.suffix.lower() == ".ovpack" or file.read(len(_ZIP)) == _ZIP


def _at_snapshot(name: str) -> tuple[str, str] | None:
    """`WORKSPACE@SNAPSHOT`, unless there is a file of that very name: a user's id may hold an `@`."""
    workspace, at, snapshot = name.rpartition("@")
    if not at or "/" in snapshot or os.path.lexists(os.path.expanduser(name)):
        return None
    return (workspace, snapshot) if not workspace or os.path.exists(os.path.expanduser(workspace)) else None


def _on_disk(found: Found, scope: Scope) -> Source:
    is_in_workspace = found.workspace is not None and (found.workspace / "viking").resolve() == found.folder
    index = LocalIndex.find(found.workspace) if found.workspace else None
    label = str(found.workspace if is_in_workspace else found.folder)
    return Source(
        label=label,
        tree=BucketTree(found.folder, is_in_workspace) if found.is_bucket else DirectoryTree(found.folder),
        index=index,
        workspace=found.workspace,
        snapshots=found.workspace and snapshots_folder(found.config, found.workspace),
        folder=found.folder,
        cache_key=label,
        scope=scope,
        notes=(_ONLY_AN_INDEX,) if index and not os.listdir(found.folder) else (),
        start=_start(found),
        has_escaped_names=found.is_bucket,
    )


def _start(found: Found) -> Selection | None:
    path = "/".join(found.named.relative_to(found.folder).parts) if found.named else ""
    if is_servers_own(path):
        return None
    place = locate(unescaped(path) if found.is_bucket else path)
    return Selection(place.account, place.uri)
