"""Whose rules should a simulation follow? No file states the server's version, so it is told from traces."""

from ovtui.catalog.where import Containing, where
from ovtui.catalog.world import World, remembered
from ovtui.formats.records import Archive, IndexRecord, Session
from ovtui.rules.release import LATEST, Release, Rules


@remembered
def rules_for(world: World, chosen: Release | None = None) -> Rules:
    """People upgrade in place and old files stay, so one trace of a later release outweighs any of an earlier."""
    if chosen:
        return Rules(chosen, "as asked")
    if _has_marker(world, "enable_working_memory") or _has_marker(world, "context_reset"):
        return Rules("0.5", "told from the archives' markers")
    if world.index.facts.has_new_rows:
        return Rules("0.5", "told from the index's row format")
    if _has_marker(world, "working_memory_enabled"):
        return Rules("0.4", "told from the archives' markers")
    sessions = world.table(Session.table).num_rows
    if sessions and world.select(Session, uri=Containing("viking://session/")).num_rows == sessions:
        return Rules("0.4", "the oldest that ovtui knows: this workspace is older, and its server may differ")
    if world.table(IndexRecord.table).num_rows and world.index.facts.collection and world.source.workspace:
        return Rules("0.4", "told from the index's row format")
    return Rules(LATEST, "assumed: nothing here tells the version")


def _has_marker(world: World, key: str) -> bool:
    return bool(where(world.table(Archive.table).select(["marker"]), marker=Containing(f'"{key}":')).num_rows)
