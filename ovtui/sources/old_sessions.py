"""Sessions under the top-level `session/`, from before 0.4. Reading one takes facts from other folders."""

from ovtui.errors import Unreadable
from ovtui.formats.layout import IN_SESSION, locate
from ovtui.formats.uris import ROOT
from ovtui.formats.values import as_text, load_object
from ovtui.sources.tree import OldSession, Tree

_META = ".meta.json"
_OWNER_KEYS = ("created_by_user_id", "user_id", "owner_user_id", "created_by")


def old_session(tree: Tree, folder: str) -> OldSession | None:
    """The old session that a folder is part of, if any."""
    if "session/" not in folder or not (place := locate(folder)).is_old_session:
        return None
    # In 0.1 there is no account level, and this is empty.
    account = folder.removesuffix(place.uri.removeprefix(ROOT))
    path = account + place.root_uri.removeprefix(ROOT)
    if not tree.encloses(path) or (place.user is None and not _is_session(tree, path)):
        return None
    users = _folders(tree, f"{account}user")
    owner = _stated_owner(tree, path) or place.user or _only([name for name in users if name != "memories"])
    copy = f"{account}user/{owner}/sessions/{path.rpartition('/')[2]}"
    roots = {}
    if owner and "memories" not in users:
        roots[f"{ROOT}user/memories"] = f"{ROOT}user/{owner}/memories"
    if agent := _only([name for name in _folders(tree, f"{account}agent") if _has_memories(tree, account, name)]):
        roots[f"{ROOT}agent/memories"] = f"{ROOT}agent/{agent}/memories"
    return OldSession(owner, owner in users and _is_session(tree, copy), roots)


def _is_session(tree: Tree, path: str) -> bool:
    """As opposed to one user's folder of sessions."""
    listing = tree.list(path)
    if listing is None:
        return False
    has_files = any(entry.name in (_META, "messages.jsonl") for entry in listing.files)
    return has_files or not IN_SESSION.isdisjoint(listing.folders)


def _stated_owner(tree: Tree, path: str) -> str | None:
    try:
        meta = load_object(tree.read(f"{path}/{_META}"))
    except (FileNotFoundError, Unreadable):
        return None
    return next(filter(None, ((as_text(meta.get(key)) or "").strip() for key in _OWNER_KEYS)), None)


def _has_memories(tree: Tree, account: str, agent: str) -> bool:
    return "memories" in _folders(tree, f"{account}agent/{agent}")


def _folders(tree: Tree, path: str) -> list[str]:
    listing = tree.list(path, with_files=False)
    return listing.folders if listing else []


def _only(names: list[str]) -> str | None:
    return names[0] if len(names) == 1 else None
