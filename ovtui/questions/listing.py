"""What does it know? Listings of directories, and the tree of memories, resources and skills."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.where import Under, where
from ovtui.catalog.world import World, remembered
from ovtui.formats import uris
from ovtui.formats.records import Directory, File
from ovtui.scope import Scope
from ovtui.selection import Selection

_FILE_KINDS = {"memories": "memory", "resources": "resource", "skills": "skill"}
_SMALL_TREE = 300  # files; a tree this small starts fully open


def list_files(world: World, scope: Scope, top: Selection | None, recursive: bool, hidden: bool) -> pa.Table:
    """The `account`, `uri`, `kind` and `size` of what is in a directory, or at the top of every account."""
    uri = top.uri if top else uris.ROOT
    scope = Scope(top.account if top else scope.account, scope.user)
    files = world.select(File, scope, uri=Under(uri)).select(["account", "uri", "kind", "size"])
    folders = world.select(Directory, scope, uri=Under(uri)).select(["account", "uri"])
    folders = folders.filter(pc.not_equal(folders["uri"], uri))
    folders = folders.append_column("kind", pa.repeat("directory", folders.num_rows))
    both = pa.concat_tables([files, folders], promote_options="default")
    below = pc.utf8_slice_codeunits(both["uri"], len(uris.join(uri, "")))
    unwanted = [*([] if recursive else ["/"]), *([] if hidden else [r"(^|/)\.[^/]*$"])]
    if unwanted:
        both = both.filter(pc.invert(pc.match_substring_regex(below, "|".join(unwanted))))
    return both.sort_by([("account", "ascending"), ("uri", "ascending")])


class Branch(Struct, frozen=True):
    """A directory or a file in the tree. `kind` is the kind of file that its root shows; `None` shows all."""

    account: str
    uri: str
    kind: str | None


class TreeRow(Struct, frozen=True):
    """`files` counts what is below a directory, and is `None` for a file."""

    branch: Branch
    label: str
    depth: int
    files: int | None
    is_open: bool = False

    def is_for(self, selection: Selection) -> bool:
        return (self.branch.account, self.branch.uri) == (selection.account, selection.uri)


class TreeView(Struct, frozen=True):
    """What the user has opened and closed. `everything` shows the server's own files too."""

    opened: frozenset[Branch] = frozenset()
    closed: frozenset[Branch] = frozenset()
    everything: bool = False

    def toggled(self, row: TreeRow) -> "TreeView":
        one = {row.branch}
        if row.is_open:
            return TreeView(self.opened - one, self.closed | one, self.everything)
        return TreeView(self.opened | one, self.closed - one, self.everything)


def revealing(world: World, view: TreeView, selection: Selection) -> TreeView:
    """The view with every directory above the selection open."""
    file = world.row(File, account=selection.account, uri=selection.uri)
    kind = file.kind if file else _FILE_KINDS.get(selection.place.area)
    everything = view.everything or kind not in (*_FILE_KINDS.values(), "other")
    above, uri = set(), selection.uri
    while uri != uris.ROOT:
        uri = uris.parent(uri)
        above.add(Branch(selection.account, uri, None if everything else kind))
    return TreeView(view.opened | above, view.closed - above, everything)


def tree(world: World, scope: Scope, view: TreeView) -> list[TreeRow]:
    """The rows that can be seen. Only open directories are looked into."""
    roots = _roots(world, scope, view.everything)
    is_small = sum(row.files or 0 for row in roots) <= _SMALL_TREE

    def unfold(row: TreeRow, by_default: bool) -> Iterator[TreeRow]:
        branch = row.branch
        if row.files is None or branch in view.closed or not (by_default or branch in view.opened):
            yield row
            return
        label, inside = row.label, _children(world, scope, branch)
        while row.depth and len(inside) == 1 and inside[0][2] is not None:  # a/b/c takes one row
            label, inside = f"{label}/{inside[0][1]}", _children(world, scope, inside[0][0])
        yield TreeRow(branch, label, row.depth, row.files, True)
        for child, name, files in inside:
            yield from unfold(TreeRow(child, name, row.depth + 1, files), is_small and not view.everything)

    return [row for number, root in enumerate(roots) for row in unfold(root, is_small or number < 3)]


@remembered
def _roots(world: World, scope: Scope, everything: bool) -> list[TreeRow]:
    accounts = sorted(pc.unique(world.select(Directory, scope, is_root=True)["account"]).to_pylist())
    labelled: list[tuple[Branch, str]] = []
    tops = [] if everything else world.rows(Directory, scope, is_root=True, area=list(_FILE_KINDS))
    for top in sorted(tops, key=lambda top: (top.area, top.account, top.user or "", top.peer or "", top.uri)):
        if scope.peer is None or top.peer in (None, scope.peer):
            owner = Scope(top.account if accounts[1:] or not top.user else None, top.user, top.peer)
            name = top.uri.removeprefix(uris.ROOT) if top.user is None else top.area
            labelled.append((Branch(top.account, top.uri, _FILE_KINDS[top.area]), f"{owner} {name}"))
    kind, name = (None, "files") if everything else ("other", "other files")
    labelled += [(Branch(account, uris.ROOT, kind), f"{account} {name}") for account in accounts]
    rows = (TreeRow(branch, label, 0, len(_uris_under(world, scope, branch))) for branch, label in labelled)
    return [row for row in rows if row.files]


def _uris_under(world: World, scope: Scope, branch: Branch) -> pa.ChunkedArray:
    return where(_files_of_kind(world, scope, branch.account, branch.kind), uri=Under(branch.uri))["uri"]


@remembered
def _files_of_kind(world: World, scope: Scope, account: str, kind: str | None) -> pa.Table:
    files = world.table(File.table).select(["account", "user", "uri", "kind"])
    return where(files, scope, account=account, **({"kind": kind} if kind else {})).select(["uri"])


@remembered
def _children(world: World, scope: Scope, branch: Branch) -> list[tuple[Branch, str, int | None]]:
    """Directories first. A directory's name keeps its slash until it has been counted."""
    below = pc.utf8_slice_codeunits(_uris_under(world, scope, branch), len(uris.join(branch.uri, "")))
    counts = pc.value_counts(pc.struct_field(pc.extract_regex(below, "^(?P<name>[^/]*/?)"), "name"))
    names = zip(counts.field("values").to_pylist(), counts.field("counts").to_pylist())
    children = []
    for name, count in sorted(names, key=lambda item: (not item[0].endswith("/"), item[0].lower())):
        child = Branch(branch.account, uris.join(branch.uri, name.rstrip("/")), branch.kind)
        children.append((child, name.rstrip("/"), count if name.endswith("/") else None))
    return children
