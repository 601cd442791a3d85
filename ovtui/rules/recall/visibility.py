"""What a caller may see, and which subtrees a search covers."""

from collections.abc import Iterable

from ovtui.formats import uris
from ovtui.rules.recall.asking import Caller
from ovtui.rules.recall.pool import Mask, Pool
from ovtui.rules.recall.request import refusal
from ovtui.rules.release import Release

RESOURCES = f"{uris.ROOT}resources"
AGENT = f"{uris.ROOT}agent"
AGENT_SKILLS = f"{AGENT}/skills"

_GRANT_LEVELS = (1, 3, 7)  # read, write and manage, each of which may read
_PEER_AREAS = ("memories", "resources")


def visible(pool: Pool, caller: Caller, release: Release) -> Mask:
    account = pool.having("account", caller.account)
    if caller.role == "root":
        return account
    agent = pool.under(AGENT_SKILLS if release == "0.4" else AGENT)
    return account & (pool.under(caller.home) | agent | (pool.under(RESOURCES) & ~locked(pool, caller)))


def locked(pool: Pool, caller: Caller) -> Mask:
    """The records whose access list has no grant for the caller."""
    if caller.role != "user" or caller.ignores_acl:
        return ~pool.everything()
    names = (f"user:{caller.user}", "user:*", *(f"group:{group}" for group in caller.groups))
    grants = [f"{level}:{name}" for name in names for level in _GRANT_LEVELS]
    inherits = pool.having("acl_mode", "inherit") & ~pool.having("acl_inherited_grants", *grants)
    return (inherits | pool.having("acl_mode", "restricted")) & ~pool.having("acl_direct_grants", *grants)


def subtrees(caller: Caller, targets: Iterable[str] = ()) -> list[str]:
    """Where a search with these targets looks."""
    named = [spelt_out(caller, target) for target in targets if target not in ("", "/", uris.ROOT)]
    if named:
        return [subtree for target in named for subtree in _subtrees_of(caller, target)]
    return [uris.ROOT] if caller.role == "root" else [RESOURCES, *_subtrees_of(caller, caller.home)]


def spelt_out(caller: Caller, uri: str) -> str:
    if not uri.strip().startswith(uris.ROOT):
        raise refusal(f"'{uri}' is not a viking:// URI")
    return uris.expand(uris.trimmed(uri.strip()), caller.user or None)


def origin_of(caller: Caller, uri: str) -> str:
    if not uris.is_under(uri, caller.peers):
        return "self"
    return "actor_peer" if caller.peer and uris.is_under(uri, f"{caller.peers}/{caller.peer}") else "other_peer"


def _subtrees_of(caller: Caller, target: str) -> list[str]:
    actors = [f"{caller.peers}/{caller.peer}/{area}" for area in _PEER_AREAS]
    match target.removeprefix(uris.ROOT).split("/"):
        case ["user", user, *_] if caller.user not in ("", user):
            if caller.role != "root":
                raise refusal(f"{target} is another user's")
        case ["user", _] if caller.peer:
            return [*(f"{target}/{area}" for area in (*_PEER_AREAS, "skills")), *actors]
        case ["user", _, "peers"] if caller.peer:
            return actors
        case ["user", _, "peers", peer, *_] if caller.peer not in (None, peer):
            raise refusal(f"{target} belongs to another peer than {caller.peer}")
        case ["user", _, "peers", _]:
            return [f"{target}/{area}" for area in _PEER_AREAS]
        case ["user", _, "peers", _, area, *_] if area not in _PEER_AREAS:
            raise refusal("of a peer, only memories and resources can be searched")
    return [target]
