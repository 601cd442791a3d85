import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog.derived._batches import in_batches
from ovtui.catalog.world import World
from ovtui.formats.records import Directory
from ovtui.rules.lineage.model import Edge

RECORD = Edge


def build(world: World) -> pa.Table:
    from ovtui.catalog.lineage.edges import edges

    accounts = sorted(pc.unique(world.table(Directory.table)["account"]).to_pylist())
    return in_batches(Edge, (edge for account in accounts for edge in edges(world, account, None)))
