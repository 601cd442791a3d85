"""From messages through archives and revisions to memories and skills."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import pyarrow.compute as pc

from ovtui.catalog.background import Background, is_renamed
from ovtui.catalog.history.timelines import BATCH, every_timeline, kept_timelines, renames
from ovtui.catalog.history.traces import all_changes, known_memories
from ovtui.catalog.keys import is_first, key_of
from ovtui.catalog.lineage.ends import Ends
from ovtui.catalog.where import Containing, where
from ovtui.formats.records import Archive, Link, Message, Task
from ovtui.formats.values import as_object, as_texts, load_json
from ovtui.rules.blame.attribution import BlamedLine, attribute, citation
from ovtui.rules.blame.origins import lines_of
from ovtui.rules.history.model import Timeline
from ovtui.rules.lineage.model import Edge, message_uri, revision_uri, type_of

_NEW_TEXT = ("added", "changed")
_INTO_THIS = {"renamed_from": "renamed_to", "merged_from": "merged_into", "supersedes": "superseded_by"}


def messages(ends: Ends) -> Iterator[Edge]:
    table = ends.world.table(Message.table).select(["account", "session_uri", "archive_uri", "id"])
    found = ends.select(
        table, archive_uri=ends.of_kind("archive"), id=ends.message_ids, session_uri=ends.of_kind("session")
    )
    distinct = found.filter(is_first(key_of(found, ("session_uri", "archive_uri", "id"))))
    for batch in distinct.to_batches():
        for session, archive, name in zip(*(column.to_pylist() for column in batch.columns[1:])):
            yield ends.edge(message_uri(session, name), archive or session, "archived_in" if archive else "waits_in")


def commits(ends: Ends) -> Iterator[Edge]:
    """A diff that only a snapshot still holds names its session, too."""
    wanted = {"session_uri": ends.of_kind("session"), "uri": ends.of_kind("archive", "other")}
    archives = ends.world.table(Archive.table).select(["account", "session_uri", "uri"])
    diffs = (
        all_changes(ends.world).select(["account", "session_uri", "archive_uri"]).rename_columns(archives.column_names)
    )
    for found in (ends.select(archives, **wanted), ends.select(diffs, **wanted)):
        for session, archive in set(zip(found["session_uri"].to_pylist(), found["uri"].to_pylist())):
            yield ends.edge(session, archive, "committed")


def revisions(ends: Ends) -> Iterator[Edge]:
    found: Iterable[Timeline] = every_timeline(ends.world, ends.account)
    if not ends.is_all:
        memories = _memories(ends, ends.of_kind("archive", "other") & ends.makers)
        found = kept_timelines(ends.world, [(ends.account, uri) for uri in memories])
    for timeline in found:
        yield from _revision_edges(ends, timeline)


def sayings(ends: Ends) -> Iterator[Edge]:
    """To an event from the messages in its `ranges`. To another memory from each message that blame puts first for a
    line, but not when all edges are wanted: that would read every conversation word by word."""
    table = ends.world.table(Message.table).select(["account", "archive_uri", "id"])
    archives = (
        set() if ends.is_all else set(ends.select(table, id=ends.message_ids)["archive_uri"].drop_null().to_pylist())
    )
    memories = _events(ends) if ends.is_all else _memories(ends, archives)
    for start in range(0, len(memories), BATCH):
        background = Background(ends.world, ends.account, batch := memories[start : start + BATCH])
        for timeline in background.followed(batch):
            if type_of(timeline.uri) == "events":
                yield from _cited(ends, background, timeline)
            elif timeline.last_text and not ends.is_all:
                only = None if timeline.uri in ends.uris else archives
                yield from _blamed(ends, attribute(background, timeline, timeline.last_text.number, only))


def skills(ends: Ends) -> Iterator[Edge]:
    """Only a commit's task record says so, and the server deletes that after a day."""
    if not (ends.is_all or ends.of_kind("archive", "skill")):
        return
    table = ends.world.select(Task, result=Containing('"session_skill_uris":["'))
    for task in ends.rows(Task, table, account=ends.account):
        for uri in as_texts(as_object(load_json(task.result or "{}")).get("session_skill_uris")):
            if task.archive_uri:
                yield ends.edge(task.archive_uri, uri.removesuffix("/SKILL.md").rstrip("/"), "extracted")


def _events(ends: Ends) -> list[str]:
    """All of them. Those of one commit come together, so that its conversation is read once."""
    named = Containing("/memories/events")
    entries = where(all_changes(ends.world).select(["account", "uri", "archive_uri"]), account=ends.account, uri=named)
    commits = dict(zip(entries["uri"].to_pylist(), entries["archive_uri"].to_pylist()))
    known = where(known_memories(ends.world), account=ends.account, uri=named)["uri"].to_pylist()
    return sorted((uri for uri in known if type_of(uri) == "events"), key=lambda uri: (commits.get(uri, ""), uri))


def _memories(ends: Ends, archives: set[str]) -> list[str]:
    """The wanted memories, and those that these archives may have written."""
    world = ends.world
    entries = all_changes(world).select(["account", "archive_uri", "uri"])
    changed = set(pc.unique(ends.select(entries, archive_uri=archives)["uri"]).to_pylist())
    # A commit also rewrites, with no diff entry, the links to what it renamed and the cases of an experience.
    moved = (
        {name for move in renames(world) if move.new in changed for name in (move.old, move.new)} if changed else set()
    )
    linked = moved | {uri for uri in changed if type_of(uri) == "experiences"}
    neighbours = {link.from_uri for link in ends.rows(Link, to_uri=linked)}
    return sorted(ends.of_kind("memory") | changed | moved | neighbours)


def _cited(ends: Ends, background: Background, event: Timeline) -> Iterator[Edge]:
    for written in [revision for revision in event.revisions if revision.archives and revision.change in _NEW_TEXT][
        -1:
    ]:
        shown = background.conversation(written.archives, False).messages
        cited = citation(background, event, shown, lines_of(written.body or ""))
        for said in (shown[position] for position in cited.messages):
            facts = {"revision": written.number, "archive_uri": said.archive_uri, "message_id": said.id}
            yield ends.edge(message_uri(said.session_uri, said.id), event.uri, "said", cited.evidence, **facts)


def _blamed(ends: Ends, lines: list[BlamedLine]) -> Iterator[Edge]:
    said: dict[tuple[str, int], list[BlamedLine]] = defaultdict(list)
    for line in (line for line in lines if line.messages):
        said[message_uri(line.messages[0].session, line.messages[0].id), line.revision].append(line)
    for (message, revision), own in said.items():
        source, numbers = own[0].messages[0], ", ".join(str(line.number) for line in own)
        facts = {"revision": revision, "archive_uri": source.archive, "message_id": source.id}
        detail = f"lines {numbers}" if own[1:] else f"line {numbers}"
        yield ends.edge(message, own[0].uri, "said", source.evidence, detail=detail, **facts)


def _revision_edges(ends: Ends, timeline: Timeline) -> Iterator[Edge]:
    for revision in timeline.revisions[:-1] if is_renamed(timeline) else timeline.revisions:
        kind, number = "deleted" if revision.body is None else "wrote", revision.number
        for archive in revision.archives:
            yield ends.edge(archive, revision.uri, kind, revision.evidence, revision=number)
        if not revision.archives:
            node, detail = revision_uri(revision.uri, number), f"{revision.change} {revision.author}"
            yield ends.edge(node, revision.uri, "edited", revision.evidence, revision=number, detail=detail)
    # A timeline starts with the revisions under earlier names, so not all of its relations are of this name.
    arrivals = [relation for relation in timeline.relations if relation.kind == "renamed_from"]
    for relation in timeline.relations[timeline.relations.index(arrivals[-1]) if arrivals else 0 :]:
        pair = (relation.uri, timeline.uri) if relation.kind in _INTO_THIS else (timeline.uri, relation.uri)
        kind, commit = _INTO_THIS.get(relation.kind, relation.kind), next(iter(relation.archives), None)
        yield ends.edge(*pair, kind, relation.evidence, archive_uri=commit)
