"""The steps of each route by which the server deletes."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.rules.release import Release
from ovtui.rules.withdrawal.deletion import Deletion, refusal
from ovtui.rules.withdrawal.draft import Draft, Files, ancestors
from ovtui.rules.withdrawal.overviews import defer_summary, rebuild_overview
from ovtui.rules.withdrawal.replacing import hand_over_links
from ovtui.rules.withdrawal.unlinking import unlinked

NOTICE_SESSION = "__openviking_resource_reason__"

_NOTICE_MARKERS = {"0.4": {"working_memory_enabled": True}, "0.5": {"enable_working_memory": False}}
_ARCHIVE = re.compile(r"archive_([0-9]{1,18})")


@dataclass
class Effects:
    """What some deletions in one account do. The files are in `draft`."""

    draft: Draft
    release: Release
    refused: dict[Deletion, str] = field(default_factory=dict)
    unwatched: list[str] = field(default_factory=list)  # watches under these stop
    reindexed: dict[str, str] = field(default_factory=dict)  # a directory's new overview
    resummarised: dict[str, bool] = field(default_factory=dict)  # by a model: for certain, or perhaps
    notices: dict[str, str] = field(default_factory=dict)  # an added archive, and the memory tree shown to a model
    unlinked: list[str] = field(default_factory=list)


def withdraw(files: Files, deletions: Sequence[Deletion], release: Release) -> Effects:
    """One after another, with a model that changes nothing."""
    effects = Effects(Draft(files), release)
    batch = frozenset(deletion.uri for deletion in deletions)
    for deletion in deletions:
        if reason := refusal(effects.draft, deletion, batch):
            effects.refused[deletion] = reason
            continue
        if deletion.route == "updater" and deletion.replacement:
            relinked = hand_over_links(effects.draft, deletion.uri, deletion.replacement, release)
        else:
            relinked = []
        effects.draft.remove(deletion.uri)
        if deletion.route == "updater":
            _rebuild_overviews(effects, [deletion.uri, *relinked])
        elif deletion.route == "rm":
            _clean_up(effects, deletion)
    return effects


def scanned_tree(deletion: Deletion) -> str:
    """The one memory tree in which the server looks for references to a resource."""
    peer = deletion.peer or deletion.place.peer
    return f"{deletion.home}/peers/{peer}/memories" if peer else f"{deletion.home}/memories"


def _clean_up(effects: Effects, deletion: Deletion) -> None:
    uri, place = deletion.uri, deletion.place
    if uris.is_under(uri, f"{uris.ROOT}system"):
        return  # plain files, with no summaries and no index
    if place.area == "memories":
        _rebuild_overviews(effects, [] if uris.name(uri) in uris.SIDECARS else [uri])
    elif place.area == "skills":
        if effects.release != "0.4" and place.inside.count("/") >= 2:
            _resummarise(effects, uris.parent(uri))
    else:  # the server takes everything else for a resource, sessions too
        effects.unwatched.append(uri)
        _resummarise(effects, uris.parent(uri))
        _unlink(effects, deletion)


def _rebuild_overviews(effects: Effects, changed: Iterable[str]) -> None:
    for directory in dict.fromkeys(map(uris.parent, changed)):
        body = rebuild_overview(effects.draft, directory)
        if body is not None and effects.release != "0.4":  # which does not index overviews
            effects.reindexed[directory] = body


def _resummarise(effects: Effects, directory: str) -> None:
    if directory == uris.ROOT or effects.draft.names(directory) is None or defer_summary(effects.draft, directory):
        return
    effects.resummarised[directory] = True
    top = place_of("", directory).root_uri
    for above in ancestors(directory):
        if uris.is_under(above, top):
            effects.resummarised.setdefault(above, False)


def _unlink(effects: Effects, deletion: Deletion) -> None:
    tree, changed = scanned_tree(deletion), []
    for uri, text in effects.draft.memories_holding(tree, deletion.uri).items():
        if after := unlinked(uri, text, deletion.uri, recursive=deletion.recursive, release=effects.release):
            effects.draft.write(uri, after)
            changed.append(uri)
    if changed:
        effects.unlinked += changed
        effects.notices[_write_notice(effects, deletion, changed)] = tree
        _rebuild_overviews(effects, changed)


def _write_notice(effects: Effects, deletion: Deletion, affected: list[str]) -> str:
    """The archive's name is exact. Its files are a stand-in that names what the real message names."""
    draft, history = effects.draft, f"{deletion.home}/sessions/{NOTICE_SESSION}/history"
    numbers = [int(found[1]) for name in draft.names(history) or () if (found := _ARCHIVE.fullmatch(name))]
    number = max(numbers, default=0) + 1
    archive = f"{history}/archive_{number:03}"
    said = "\n".join(["## Resource Deletion", f"Resource URI: {deletion.uri}", *(f"- {uri}" for uri in affected)])
    message = {"id": f"msg_what_if_{number}", "role": "user", "parts": [{"type": "text", "text": said}]}
    draft.write(f"{archive}/messages.jsonl", json.dumps(message) + "\n")
    draft.write(f"{archive}/.done", json.dumps(_NOTICE_MARKERS[effects.release]))
    return archive
