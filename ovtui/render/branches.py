"""Laying out one half of a lineage as a tree, though it is a graph that may have cycles."""

from collections import defaultdict, deque
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from msgspec.structs import replace

from ovtui.questions.lineage import Lineage
from ovtui.rules.lineage.model import USE, Edge

Path = tuple[str, ...]  # a row's place: a direction, then a kind and a URI for each step
Step = tuple[str, str]  # a kind of edge, and the node at its far end

_FAN = 8  # more rows of one kind than this are folded
_SHOWN = 5
_WRITES = ("wrote", "edited", "deleted")
_FIRST = ("renamed_to", "merged_into", "superseded_by", "committed", "tried_in", "led_to", "ran", "taught", "said")


@dataclass(frozen=True)
class Row:
    """The edges of one kind between two nodes, or with none, a fold that hides `hidden` such rows."""

    path: Path
    branches: str
    edges: tuple[Edge, ...] = ()
    note: str = ""
    hidden: int = 0


class Branches:
    """From the centre outwards. A node that is reached twice is opened where it is nearest the centre."""

    def __init__(self, found: Lineage, direction: Literal["up", "down"], toggled: Collection[Hashable] | None) -> None:
        self._centre, self._is_up, self._root, self._toggled = found.uri, direction == "up", (direction,), toggled
        self._unfollowed = set(found.unfollowed)
        self._next: dict[Path | str, dict[Step, list[Edge]]] = defaultdict(lambda: defaultdict(list))
        self._gather(found.edges)
        self._homes: dict[str, Path] = {found.uri: self._root}
        waiting = deque([found.uri])
        while waiting:
            uri = waiting.popleft()
            for kind, far in self._next.get(uri, ()):
                if far not in self._homes and kind not in (*USE, "used_in") and not self._is_short_cut(uri, kind, far):
                    self._homes[far] = (*self._homes[uri], kind, far)
                    waiting.append(far)

    def rows(self) -> list[Row]:
        return list(self._below(self._root, self._next.get(self._centre, {}), ""))

    def _gather(self, edges: list[Edge]) -> None:
        runs = {edge.to_uri: edge.from_uri for edge in edges if edge.kind == "ran"}
        written = {(edge.from_uri, edge.to_uri): edge.revision for edge in edges if edge.kind == "wrote"}
        for edge in edges:
            near: Path | str = edge.to_uri if self._is_up else edge.from_uri
            if self._goes_without_saying(edge, near, runs):
                continue
            if edge.kind == "taught":  # the revision that was written along with the trajectory
                edge = replace(edge, revision=written.get((runs.get(edge.from_uri, ""), edge.to_uri)))
            if edge.kind == "said" and self._is_up and edge.archive_uri and (edge.archive_uri, near) in written:
                near = (*self._root, "wrote", edge.archive_uri)
            self._next[near][edge.kind, edge.from_uri if self._is_up else edge.to_uri].append(edge)

    def _is_short_cut(self, near: str, kind: str, far: str) -> bool:
        """A case leads to an experience directly, but it says more by way of its trajectory."""
        if kind != "led_to":
            return False
        runs = (run for _, run in self._next[near])
        return any(end == far for run in runs for _, end in self._next.get(run, ()))

    def _goes_without_saying(self, edge: Edge, near: Path | str, runs: dict[str, str]) -> bool:
        """Links are listed apart. Away from the centre, an archive's name has its session's, and so on."""
        if edge.kind == "link" or near == self._centre:
            return edge.kind == "link" or (edge.kind == "wrote" and not self._is_up and runs.get(edge.to_uri) == near)
        if edge.kind == "wrote":
            return runs.get(edge.to_uri) == edge.from_uri
        return self._is_up and edge.kind in ("committed", "archived_in", "deleted")

    def _below(self, path: Path, steps: dict[Step, list[Edge]], indent: str) -> Iterator[Row]:
        shown = list(self._folded(path, steps))
        for number, (own, edges, hidden) in enumerate(reversed(shown) if self._is_up else shown, 1):
            is_last = number == len(shown)
            onward, note = self._onward(own) if edges else ({}, "")
            yield Row(own, indent + ("├" if not is_last else "┌" if self._is_up else "└"), tuple(edges), note, hidden)
            yield from self._below(own, onward, indent + ("    " if is_last else "│   "))

    def _folded(self, path: Path, steps: dict[Step, list[Edge]]) -> Iterator[tuple[Path, list[Edge], int]]:
        """Of a wide fan, the rows that are drawn nearest the centre stay."""
        ordered = sorted(steps.items(), key=lambda step: self._order(step[1][0]))
        for kind, fan in groupby(ordered, key=lambda step: "wrote" if step[0][0] in _WRITES else step[0][0]):
            rows, fold = [((*path, *step), edges, 0) for step, edges in fan], (*path, kind, "more")
            if len(rows) <= _FAN or self._toggled is None or fold in self._toggled:
                yield from rows
            elif self._is_up:
                yield from [(fold, [], len(rows) - _SHOWN), *rows[-_SHOWN:]]
            else:
                yield from [*rows[:_SHOWN], (fold, [], len(rows) - _SHOWN)]

    def _order(self, edge: Edge) -> tuple[int, str, int]:
        """Revisions stay in their order, whoever wrote them."""
        if edge.kind in _WRITES:
            return len(_FIRST), "", (edge.revision or 0) * self._is_up
        return _FIRST.index(edge.kind) if edge.kind in _FIRST else len(_FIRST) + 1 + (edge.kind in USE), edge.kind, 0

    def _onward(self, own: Path) -> tuple[dict[Step, list[Edge]], str]:
        """The steps to draw under a row, or a note on why there are none."""
        uri, is_home = own[-1], self._homes.get(own[-1]) == own
        if uri == self._centre or uri in own[:-1]:
            return {}, "↺ a cycle"
        steps = {**(self._next.get(uri, {}) if is_home else {}), **self._next.get(own, {})}
        if steps and own in (self._toggled or ()):
            return {}, f"▸ {len(steps):,} folded"
        if uri in self._unfollowed:
            return steps, "▸ not followed"
        return steps, "drawn in full elsewhere" if not is_home and uri in self._next and uri in self._homes else ""
