from collections.abc import Iterable
from itertools import islice

import pyarrow as pa

from ovtui.catalog.columns import S, to_table

_ROWS = 20_000


def in_batches(record: type[S], rows: Iterable[S]) -> pa.Table:
    """A table of more rows than should be Python objects at once."""
    rest, tables = iter(rows), [to_table(record, [])]
    while batch := list(islice(rest, _ROWS)):
        tables.append(to_table(record, batch))
    return pa.concat_tables(tables)
