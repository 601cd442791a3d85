"""One module per pane, each exposing `PANE`. They are imported when first opened."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ovtui.tui.pane import Pane

TABS = {
    "overview": "Overview",
    "memories": "Memories",
    "history": "History",
    "lineage": "Lineage",
    "sessions": "Sessions",
    "recall": "Recall",
    "whatif": "What if",
    "live": "Live",
    "sql": "SQL",
}
# Panes that have no tab of their own, and the tab that they belong under.
UNDER_TABS = {"blame": "lineage", "index": "overview"}


def pane_class(name: str) -> type[Pane]:
    pane: type[Pane] = import_module(f"{__name__}.{name}").PANE
    return pane
