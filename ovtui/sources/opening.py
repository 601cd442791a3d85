"""From what the user typed to a `Source`."""

from pathlib import Path

from ovtui.errors import CannotAnswer
from ovtui.scope import Scope
from ovtui.sources.config import config_candidates, own_config, workspace_candidates
from ovtui.sources.directory import DirectoryTree
from ovtui.sources.index import LocalIndex
from ovtui.sources.source import Source

_TRY_THE_DEMO = "Name a workspace, or try `ovtui demo`."


def open_source(name: str | None, scope: Scope | None = None, key_file: Path | None = None) -> Source:
    """Open the named source, or with no name the workspace that the server would use."""
    workspace = _find_workspace(name).resolve()
    folder = workspace / "viking"
    return Source(
        label=str(workspace),
        tree=DirectoryTree(folder),
        index=LocalIndex.find(workspace),
        workspace=workspace,
        folder=folder,
        cache_key=str(workspace),
        scope=scope or Scope(),
    )


def _find_workspace(name: str | None) -> Path:
    path = Path(name).expanduser() if name else own_config()
    if path is None:
        looked = " and ".join(map(str, config_candidates()))
        raise CannotAnswer(f"No workspace was named and there is no ov.conf (looked for {looked}). {_TRY_THE_DEMO}")
    candidates = workspace_candidates(path) if path.is_file() else [path]
    for candidate in candidates:
        if (candidate / "viking").is_dir():
            return candidate
    looked = " and ".join(str(candidate / "viking") for candidate in candidates)
    raise CannotAnswer(f"No OpenViking workspace at {path} (looked for {looked}). {_TRY_THE_DEMO}")
