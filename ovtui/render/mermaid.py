"""Lineage as a Mermaid flowchart."""

from collections import defaultdict
from collections.abc import Iterator

from ovtui.questions.lineage import Lineage
from ovtui.render.lineage import label, unlogged, verb
from ovtui.render.lines import text
from ovtui.render.safety import one_line
from ovtui.rules.lineage.model import Edge

_ARROWS = {"recorded": "==>", "derived": "-->", "inferred": "-.->"}
_SHAPES = {"message": ("([", "])"), "archive": ("[(", ")]"), "session": ("[[", "]]"), "revision": ("{{", "}}")}


def mermaid(found: Lineage) -> Iterator[str]:
    ids = {node.uri: f"n{number}" for number, node in enumerate(found.nodes)}
    edits = {edge.from_uri: unlogged(edge) for edge in found.edges if edge.kind == "edited"}
    arrows: dict[tuple[str, str, str, str], list[Edge]] = defaultdict(list)
    for edge in found.edges:
        arrows[edge.from_uri, edge.to_uri, edge.kind, edge.evidence].append(edge)
    yield "flowchart LR"
    yield "  %% thick: recorded, thin: derived, dotted: inferred"
    for node in found.nodes:
        opening, closing = _SHAPES.get(node.kind, ("[", "]"))
        yield f"  {ids[node.uri]}{opening}{_quoted(edits.get(node.uri) or text(*label(node)).plain)}{closing}"
    for (source, product, _, evidence), edges in arrows.items():
        yield f"  {ids[source]} {_ARROWS[evidence]}|{_quoted(verb(edges))}| {ids[product]}"
    yield f"  style {ids[found.uri]} stroke-width:4px"


def _quoted(words: str) -> str:
    """Mermaid reads markup, HTML and directives inside quotes, so all but plain punctuation becomes an entity."""
    escaped = (c if c.isalnum() or c in " .,/-'" or not c.isascii() else f"#{ord(c)};" for c in one_line(words))
    return f'"{"".join(escaped)}"'
