"""Writes a vector store as a server leaves it after a compaction."""

from itertools import islice

from xxhash import xxh64_intdigest

from tests.stores import Store, row

ROWS_PER_TABLE = 400


def write_store(directory, records, vector_of):
    """`records` are field dictionaries; `vector_of(record)` gives float32 bytes."""
    labelled = ((xxh64_intdigest(record["id"].encode()), record) for record in records)
    store, ordered = Store(directory), iter(sorted(labelled, key=lambda pair: str(pair[0])))
    while batch := list(islice(ordered, ROWS_PER_TABLE)):
        store.load((b"C%d" % label, row(label, record, vector_of(record))) for label, record in batch)
