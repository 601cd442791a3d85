from collections import Counter

import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from ovtui.catalog.keys import is_first, latest, positions, tally_by

NAMES = st.sampled_from(["a", "b", "ab", "界"])
CHUNKS = st.lists(st.lists(NAMES, max_size=12), max_size=3)
ROWS = st.lists(st.fixed_dictionaries({"account": NAMES, "uri": NAMES, "time": st.none() | st.integers(0, 5)}))
SCHEMA = pa.schema([("account", pa.string()), ("uri", pa.string()), ("time", pa.int64())])


@given(CHUNKS, CHUNKS)
def test_keys_are_found_where_they_first_occur(keys, among):
    columns = [pa.chunked_array(chunks, pa.string()) for chunks in (keys, among)]
    wanted, others = (column.to_pylist() for column in columns)
    assert positions(*columns).to_pylist() == [others.index(key) if key in others else None for key in wanted]
    assert is_first(columns[0]).to_pylist() == [wanted.index(key) == row for row, key in enumerate(wanted)]


@given(ROWS)
def test_groups_are_counted_and_give_their_latest_row(rows):
    table = pa.Table.from_pylist(rows, SCHEMA)
    counts = Counter((row["account"], row["uri"]) for row in rows)
    assert tally_by(table, "account", "uri") == counts
    found = latest(table, "time").to_pylist()
    assert len(found) == len(counts)
    for one in found:
        times = (row["time"] for row in rows if (row["account"], row["uri"]) == (one["account"], one["uri"]))
        assert one["time"] == max((time for time in times if time is not None), default=None)
