"""What sessions would still hand to a model, given a large enough budget."""

from collections import defaultdict
from functools import cached_property

from ovtui.catalog.world import World
from ovtui.formats import uris
from ovtui.formats.layout import place_of
from ovtui.formats.records import Archive
from ovtui.formats.values import dump_json
from ovtui.questions.context import ContextRequest, context
from ovtui.questions.whatif.sifting import Row
from ovtui.questions.whatif.trail import Server
from ovtui.rules.context.reconstruction import Gathered, Scan
from ovtui.rules.context.stored import Log, StoredArchive, StoredSession
from ovtui.rules.release import Release
from ovtui.selection import Selection


class Contexts:
    """A common word is in thousands of sessions, so where the archives' states decide, no message is read."""

    def __init__(self, world: World, release: Release) -> None:
        self._world = world
        self._release = release
        self._scans: dict[Selection, Scan] = {}

    def of_message(self, row: Row) -> Server | None:
        if row["archive_uri"] is None:
            return "context"
        return _served(any(archive.uri == row["archive_uri"] for archive in self._scan(row, "archive_uri").pending))

    def of_overview(self, row: Row) -> Server | None:
        terminal = self._scan(row, "uri").terminal
        return _served(bool(terminal and terminal.is_done and row["uri"] == uris.join(terminal.uri, uris.OVERVIEW)))

    def of_checkpoint(self, row: Row) -> Server | None:
        applied = (dump_json(found.said.parts) for found in self._whole(row).checkpoints.values() if found)
        return _served(any(dump_json(row["abstract"].strip())[1:-1] in parts for parts in applied))

    def of_stored_output(self, row: Row) -> Server | None:
        """The context has a stub, by which the agent can fetch the rest."""
        stubs = (part.get("tool_output_ref") for found in self._whole(row).merged for part in found.said.parts)
        return _served(any(uris.name(str(stub)) == uris.name(row["uri"]) for stub in stubs))

    def _whole(self, row: Row) -> Gathered:
        session = Selection(row["account"], row["session_uri"])
        return context(self._world, ContextRequest(session, server=self._release)).gathered

    def _scan(self, row: Row, column: str) -> Scan:
        session = Selection(row["account"], place_of(row["account"], row[column]).root_uri)
        if session not in self._scans:
            archives = [StoredArchive(uri, number, state) for number, uri, state in sorted(self._archives[session])]
            self._scans[session] = Gathered(StoredSession(archives, Log()), self._release).scan
        return self._scans[session]

    @cached_property
    def _archives(self) -> dict[Selection, list[tuple[int, str, str]]]:
        table, found = self._world.table(Archive.table), defaultdict(list)
        columns = (table[name].to_pylist() for name in ("account", "session_uri", "number", "uri", "state"))
        for account, session, number, uri, state in zip(*columns):
            found[Selection(account, session)].append((number, uri, state))
        return found


def _served(is_served: bool) -> Server | None:
    return "context" if is_served else None
