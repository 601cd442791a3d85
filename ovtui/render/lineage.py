"""Lineage as a chain: what a thing came from stands above it, and what came of it below."""

import re
from collections.abc import Collection, Hashable

from ovtui.formats import uris
from ovtui.questions.lineage import Lineage, Node
from ovtui.render.branches import Branches, Row
from ovtui.render.lines import BLANK, Destination, Lazy, Line, Span, chain, heading, line, muted, text
from ovtui.render.words import short
from ovtui.rules.blame.origins import bare
from ovtui.rules.lineage.model import USE, Edge, selection_of
from ovtui.selection import Selection

STROKES = {"recorded": "━━", "derived": "──", "inferred": "┄┄"}
_OUTCOMES = {
    "success": ("✓ succeeded", "ok"),
    "failure": ("✗ failed", "error"),
    "unknown": ("? outcome unknown", "warning"),
}
_RUN_SUFFIX = re.compile(r"_\d{14}(_[0-9a-f]{16})?\.md$")
_EDITORS = {"seed": "from the server's template", "compile": "by a memory compile", "api": "through the API"}


def legend() -> Line:
    return line(*((f"  {stroke} {evidence}", evidence) for evidence, stroke in STROKES.items()))


def lineage_lines(found: Lineage, toggled: Collection[Hashable] | None = frozenset()) -> tuple[Lazy, int]:
    """The lines, and the position of the centre. A line's `item` is its row's path; one in `toggled` is a fold that was
    opened or a branch that was closed. With `None`, nothing is folded."""
    nodes = {node.uri: node for node in found.nodes}
    above = Branches(found, "up", toggled).rows()[::-1]
    below = Branches(found, "down", toggled).rows()
    centre = line(*label(nodes[found.uri], "heading"), gutter=("● ", "info"), item=(found.uri,))

    def lines(rows: list[Row]) -> Lazy:
        return Lazy(len(rows), lambda index: _row_line(rows[index], nodes))

    links = [edge for edge in found.edges if edge.kind == "link"]
    linked = Lazy(len(links), lambda index: _link_line(links[index], found.uri, nodes))
    titled = [BLANK, heading("Links", f"{len(links):,}")] if links else []
    return chain(lines(above), [centre], lines(below), _lessons(found), titled, linked, _cautions(found)), len(above)


def label(node: Node, role: str = "uri") -> list[Span]:
    if node.speaker:
        return [(node.speaker, "assistant" if node.role == "assistant" else "user"), f": {node.excerpt or '(no text)'}"]
    name = _RUN_SUFFIX.sub("…", short(node.uri)) if node.memory_type == "trajectories" else short(node.uri)
    spans: list[Span] = [(name, role)]
    if node.outcome:
        spans += [" ", _OUTCOMES.get(node.outcome, (f"◐ {node.outcome}", "warning"))]
    if node.state not in (None, "completed"):
        spans.append((f" ({node.state})", "removed" if node.state in ("gone", "failed") else "warning"))
    return spans


def verb(edges: Collection[Edge]) -> str:
    """It reads from the source to the product: "wrote r1, r3", "said line 2"."""
    kind = next(iter(edges)).kind
    revisions = [f"r{edge.revision}" for edge in edges if kind in ("wrote", "taught") and edge.revision]
    details = revisions or [edge.detail for edge in edges if edge.detail and kind in ("said", "link")]
    listed = ", ".join(details) if len(details) < 5 else f"{details[0]} … {details[-1]}"
    return f"{kind.replace('_', ' ')} {listed}".strip()


def unlogged(edge: Edge) -> str:
    """What a revision's node stands for."""
    change, _, author = (edge.detail or "").partition(" ")
    return f"r{edge.revision}, {change} {_EDITORS.get(author, 'outside extraction')}"


def _row_line(row: Row, nodes: dict[str, Node]) -> Line:
    if not row.edges:
        words = f"▸ {row.hidden:,} more ({row.path[-2].replace('_', ' ')})"
        return line((words, "muted"), gutter=(f"{row.branches}   ", "muted"), item=row.path)
    node, first = nodes[row.path[-1]], row.edges[0]
    evidence = max((edge.evidence for edge in row.edges), key=list(STROKES).index)
    gutter = text((row.branches, "muted"), (f"{STROKES[evidence]} ", evidence))
    target = selection_of(node.account, node.uri)
    if node.kind == "revision":
        return line((unlogged(first), "changed"), gutter=gutter, target=Destination("history", target), item=row.path)
    if first.kind in USE and first.message_id and target.kind == "session":
        target = Selection(node.account, node.uri, first.message_id)
    remarks = [first.detail] if first.kind in ("served_in", "announced_in") else []
    remarks += [f"{len(row.edges)} times"] if first.kind in USE and row.edges[1:] else []
    after = "".join(f" · {remark}" for remark in (*remarks, row.note) if remark), "muted"
    action: Span = (verb(row.edges), "muted")
    if row.path[0] == "up" and node.speaker:  # a message is long, so it comes last
        said = [action, (" · ", "muted")] if first.kind != "archived_in" else []
        return line(*said, *label(node), after, gutter=gutter, target=target, item=row.path)
    if row.path[0] == "up":
        return line(*label(node), " ", action, after, gutter=gutter, target=target, item=row.path)
    return line(action, " ", *label(node), after, gutter=gutter, target=target, item=row.path)


def _lessons(found: Lineage) -> list[Line]:
    lines = [BLANK, line(("Learned from ", "heading"), *label(found.nodes[0]))] if found.lessons else []
    for lesson in found.lessons:
        target = Destination("blame", Selection(found.account, lesson.uri), (lesson.revision, lesson.number))
        place = (f"{uris.name(lesson.uri)} r{lesson.revision}", "muted")
        lines.append(line(bare(lesson.text), gutter=("+ ", "added"), right=place, target=target))
    return lines


def _link_line(edge: Edge, centre: str, nodes: dict[str, Node]) -> Line:
    arrow, other = ("→ ", edge.to_uri) if edge.from_uri == centre else ("← ", edge.from_uri)
    target, kind = selection_of(edge.account, other), (f"  {edge.detail or 'link'}", "muted")
    return line(*label(nodes[other]), kind, gutter=(arrow, "recorded"), target=target, item=("link", arrow, other))


def _cautions(found: Lineage) -> list[Line]:
    kinds = {edge.kind for edge in found.edges}
    outcomes = {node.uri: node.outcome for node in found.nodes}
    notes = []
    if not found.edges:
        notes.append("Nothing that survives leads to this or from it.")
    if any(edge.kind == "taught" and outcomes[edge.from_uri] != "success" for edge in found.edges):
        notes.append("▲ An experience here was learned from a run that is not known to have succeeded.")
    if kinds & {"read_in", "used_in"}:
        notes.append("Being read does not mean that it was followed.")
    if "mentioned_in" in kinds:
        notes.append("A memory that mentions a resource need not be derived from it.")
    if "served_in" in kinds:
        notes.append("A session's ledger keeps only recent serves.")
    return [BLANK, *map(muted, notes)] if notes else []
