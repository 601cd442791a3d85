import pyarrow.compute as pc

from ovtui.catalog.world import World
from ovtui.formats.records import Directory
from ovtui.rules.lineage.model import Edge

RECORD = Edge


def build(world: World) -> list[Edge]:
    from ovtui.catalog.lineage.edges import edges

    accounts = sorted(pc.unique(world.table(Directory.table)["account"]).to_pylist())
    return [edge for account in accounts for edge in edges(world, account, None)]
