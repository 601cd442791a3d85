"""The events of what lies beside the files: the index and the snapshots."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, takewhile

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.catalog.where import where
from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.questions.watch.events import Event
from ovtui.sources.git import repositories_in
from ovtui.sources.source import Source

_MOST_NAMED = 100
_TELLING = ("id", "updated_at", "md5", "active_count")


def index_events(source: Source, old: pa.Table, new: pa.Table) -> Iterator[Event]:
    """One for each owner. A compaction changes every file and no record, and is no event."""
    old, new = where(old, source.scope), where(new, source.scope)
    written = new.filter(pc.invert(pc.is_in(_versions(new), _versions(old))))
    removed = old.filter(pc.invert(pc.is_in(old["label"], new["label"])))
    owners: dict[tuple[str, str | None], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for word, table in (("written", written), ("removed", removed)):
        for account, user, uri in zip(*(table[name].to_pylist() for name in ("account", "user", "uri"))):
            owners[account, user][word].append(uri)
    for (account, user), records in owners.items():
        named = tuple(islice(dict.fromkeys(uri for found in records.values() for uri in found), _MOST_NAMED))
        detail = ", ".join(f"{len(found):,} {word}" for word, found in records.items())
        uri = named[0] if len(named) == 1 else uris.ROOT
        yield Event(kind="index_updated", uri=uri, account=account, user=user, detail=detail, uris=named)


def _versions(records: pa.Table) -> pa.ChunkedArray:
    columns = [records[name].cast(pa.int64()) if name == "updated_at" else records[name] for name in _TELLING]
    texts = (column.cast(pa.string()) for column in (*columns, pc.binary_length(records["abstract"])))
    return pc.binary_join_element_wise(*texts, "\0", null_handling="replace")


class Snapshots:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._heads: dict[str, str | None] = {}
        self._tell(is_first=True)

    def taken(self) -> list[Event]:
        return self._tell(is_first=False)

    def _tell(self, *, is_first: bool) -> list[Event]:
        events = []
        for repository in repositories_in(self._source.snapshots):
            account, known = repository.account, self._heads.get(repository.account)
            with suppress(Unreadable):  # its branch is being written, and will change again
                head = repository.head()
                if head != known and not is_first and self._source.scope.covers(account):
                    commits = takewhile(lambda commit: commit.id != known, repository.commits())  # noqa: B023
                    for commit in reversed(list(islice(commits, _MOST_NAMED))):
                        detail = f"{commit.id[:7]} {commit.message.partition(chr(10))[0]}"
                        events.append(Event(kind="snapshot_taken", uri=uris.ROOT, account=account, detail=detail))
                self._heads[account] = head or known
        return events
