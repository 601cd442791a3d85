"""The things whose edges are wanted."""

from collections.abc import Collection, Set
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import pyarrow as pa

from ovtui.catalog.columns import to_rows
from ovtui.catalog.where import where
from ovtui.catalog.world import World
from ovtui.formats.layout import place_of
from ovtui.formats.records import Record
from ovtui.rules.lineage.model import Edge, selection_of
from ovtui.selection import Selection

R = TypeVar("R", bound=Record)


class Ends:
    """Some URIs of one account, or with `None` all of them. A finder may give more edges than touch them.

    If `makers` is given, the edges that lead away from the others are not wanted.
    """

    def __init__(
        self, world: World, account: str, uris: Collection[str] | None, makers: Set[str] | None = None
    ) -> None:
        self.world = world
        self.account = account
        self.is_all = uris is None
        self.uris = frozenset(uris or ())
        self.makers = self.uris if makers is None else makers

    def of_kind(self, *kinds: str) -> set[str]:
        """A message counts by its session's URI."""
        return {selection.uri for kind, selection in self._selections if kind in kinds}

    @cached_property
    def message_ids(self) -> set[str]:
        return {selection.message_id for _, selection in self._selections if selection.message_id}

    @cached_property
    def sessions(self) -> set[str]:
        """Those that are wanted, or that have an archive or a message which is."""
        return {selection.place.root_uri for _, selection in self._selections if selection.is_conversation}

    def rows(self, record: type[R], table: pa.Table | None = None, **any_of: Any) -> list[R]:
        return to_rows(record, self.select(self.world.table(record.table) if table is None else table, **any_of))

    def select(self, table: pa.Table, **any_of: Any) -> pa.Table:
        """The account's rows that meet any of the conditions, some perhaps twice; or all, if all are wanted."""
        if not self.is_all:
            found = [where(table, **{column: wanted}) for column, wanted in any_of.items() if wanted]
            table = pa.concat_tables([table.slice(0, 0), *found])
        return where(table, account=self.account)

    def edge(self, source: str, product: str, kind: str, evidence: str = "recorded", **more: Any) -> Edge:
        user = _user_of(product) or _user_of(source)
        return Edge(self.account, user, source, product, kind, evidence, **more)

    @cached_property
    def _selections(self) -> list[tuple[str, Selection]]:
        selections = [selection_of(self.account, uri) for uri in self.uris]
        return [(selection.kind, selection) for selection in selections]


@lru_cache(maxsize=4096)
def _user_of(uri: str) -> str | None:
    return place_of("", uri).user
