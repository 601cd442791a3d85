"""What did it once know? Deleted memories, as one more branch of the tree."""

import pyarrow as pa

from ovtui.catalog.history.traces import gone_memories, keys_of
from ovtui.catalog.where import where
from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.records import File
from ovtui.questions.listing import Branch, TreeRow, TreeView
from ovtui.scope import Scope
from ovtui.selection import Selection

DELETED = Branch("", uris.ROOT, "deleted")


def deleted_rows(world: World, scope: Scope, view: TreeView) -> list[TreeRow]:
    """None in a past world, where a memory that is missing may be yet to come."""
    gone = _gone(world, scope)
    if not gone.num_rows:
        return []
    is_open = DELETED in view.opened
    rows = [TreeRow(DELETED, "deleted memories", 0, gone.num_rows, is_open)]
    for account, uri in keys_of(gone) if is_open else ():
        place = place_of(account, uri)
        label = f"{uris.name(uri).removesuffix('.md')} · {place.peer or place.user or account}"
        rows.append(TreeRow(Branch(account, uri, "memory"), label, 1, None))
    return rows


def is_deleted(world: World, selection: Selection) -> bool:
    if selection.kind != "memory" or world.row(File, account=selection.account, uri=selection.uri):
        return False
    return bool(where(_gone(world, Scope(selection.account)), uri=selection.uri).num_rows)


def _gone(world: World, scope: Scope) -> pa.Table:
    return where(gone_memories(world.present)[:0] if world.present else gone_memories(world), scope)
