"""A world whose index holds records that a test chose."""

from dataclasses import replace
from hashlib import md5

import numpy as np
from xxhash import xxh64_intdigest

from ovtui.catalog.loading import load
from ovtui.formats import uris
from ovtui.formats.index_rows import Collection, index_record
from ovtui.sources.opening import open_source
from ovtui.sources.tree import IndexContent
from tests.support import plant


class ListedIndex:
    """Each record is its fields and a `vector`. Labels are made as the server makes them, since they break ties."""

    path = "vectordb/context"

    def __init__(self, records, collection):
        self._records = {_label(record): record for record in records}
        self._collection = collection

    def stamp(self):
        return []

    def content(self):
        records = [index_record(label, record) for label, record in self._records.items()]
        return IndexContent(self._collection, records, has_new_rows=True)

    def vectors(self):
        return ((label, np.array(record["vector"], "<f4").tobytes()) for label, record in self._records.items())


def indexed_world(folder, records, files, account="default", collection=None):
    for uri, content in files.items():
        plant(folder, uri, content, account)
    index = ListedIndex(records, collection or Collection())
    return load(replace(open_source(str(folder)), index=index, cache_key=None), loaders=0)


def _label(record):
    uri = record["uri"] if record["level"] == 2 else uris.join(record["uri"], uris.SIDECARS[record["level"]])
    return xxh64_intdigest(md5(f"{record['account_id']}:{uri}".encode()).hexdigest().encode())
