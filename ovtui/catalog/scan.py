"""The records that one folder's files yield."""

from collections.abc import Callable

from ovtui.catalog.folder import Folder
from ovtui.catalog.scan_memories import scan_memory
from ovtui.catalog.scan_sessions import scan_session_folder
from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import Place, is_servers_own
from ovtui.formats.records import Directory, File, Record, Skill, Summary, Task, Watch
from ovtui.formats.sidecar import load_front_matter, split_front_matter
from ovtui.formats.values import Json, as_number, as_object, as_objects, as_text, as_time, decode_text, dump_json
from ovtui.sources.source import Source
from ovtui.sources.tree import Listing

_KINDS = {"memories": "memory", "resources": "resource", "skills": "skill", "sessions": "session", "tasks": "task"}
_WATCHES = ".watch_tasks.json"
_SERVER_FILES = (_WATCHES, ".artifact_manifest.json", ".image_mappings.json", ".source.json", ".relations.json")


def scan_folder(source: Source, path: str, listing: Listing, add: Callable[[Record], None]) -> None:
    folder = Folder(source, path, listing, add)
    place = folder.place
    for name, cause in listing.refused:
        folder.report(name, Unreadable(cause))
    if is_servers_own(path):
        return
    add(Directory(place.account, place.user, place.peer, place.uri, place.area, place.uri == place.root_uri, path))
    for name, entry in folder.files.items():
        kind, uri = file_kind(place, name), folder.uri(name)
        modified = as_time(entry.mtime_ns / 1e9) if entry.mtime_ns else None
        add(File(place.account, place.user, place.peer, uri, kind, entry.size, modified))
        if kind == "memory":
            scan_memory(folder, name, uri)
        elif kind == "summary":
            _scan_summary(folder, name, uri)
        elif kind == "task":
            _scan_task(folder, name, uri)
    if place.area == "sessions":
        scan_session_folder(folder)
    elif place.area == "skills" and place.inside and "/" not in place.inside:
        _scan_skill(folder)
    elif place.area == "resources":
        _scan_watches(folder)


def file_kind(place: Place, name: str) -> str:
    if name in uris.SIDECARS:
        return "summary"
    if name.startswith(_SERVER_FILES):
        return "internal"
    if place.area == "memories" and (name.startswith(".") or not _is_markdown(name)):
        return "other"
    if place.area == "sessions" and name == "output.txt":
        return "tool_output"
    return _KINDS.get(place.area, place.area)


def _is_markdown(name: str) -> bool:
    # The server cuts a name of over 255 bytes and ends it with a hash, which loses the extension.
    return name.endswith(".md") or (name[-9:-8] == "_" and len(name.encode()) > 250)


def _scan_summary(folder: Folder, name: str, uri: str) -> None:
    body = folder.parse(name, lambda data: split_front_matter(decode_text(data))[1])
    if body is not None:
        place, level = folder.place, uris.SIDECARS.index(name)
        folder.add(Summary(place.account, place.user, place.peer, uri, place.uri, place.area, level, body.strip()))


def _scan_skill(folder: Folder) -> None:
    front = folder.parse("SKILL.md", _front_matter)
    if front is not None:
        place = folder.place
        name = as_text(front.get("name")) or place.inside
        folder.add(Skill(place.account, place.user, place.uri, name, as_text(front.get("description"))))


def _front_matter(data: bytes) -> Json:
    source, _ = split_front_matter(decode_text(data))
    front = load_front_matter(source) if source else {}
    # YAML escapes can spell a lone surrogate, which Arrow refuses.
    return {key: value.encode("utf-8", "replace").decode() for key, value in front.items() if isinstance(value, str)}


def _scan_task(folder: Folder, name: str, uri: str) -> None:
    task = folder.object(name) if name.endswith(".json") else None
    if task is None:
        return
    result, error = task.get("result"), task.get("error")
    folder.add(
        Task(
            account=folder.place.account,
            user=folder.place.user,
            uri=uri,
            id=as_text(task.get("task_id")) or name.removesuffix(".json"),
            task_type=as_text(task.get("task_type")),
            status=as_text(task.get("status")),
            stage=as_text(task.get("stage")),
            resource_id=as_text(task.get("resource_id")),
            archive_uri=as_text(as_object(result).get("archive_uri")),
            created_at=as_time(task.get("created_at")),
            updated_at=as_time(task.get("updated_at")),
            error=as_text(error) or (dump_json(error) if error else None),
            result=None if result is None else dump_json(result),
        )
    )


def _scan_watches(folder: Folder) -> None:
    for watch in as_objects((folder.object(_WATCHES) or {}).get("tasks")):
        folder.add(
            Watch(
                account=as_text(watch.get("account_id")) or folder.place.account,
                user=as_text(watch.get("user_id")),
                uri=as_text(watch.get("to_uri")),
                path=as_text(watch.get("path")),
                reason=as_text(watch.get("reason")),
                interval_minutes=as_number(watch.get("watch_interval")),
                last_run_at=as_time(watch.get("last_execution_time")),
                is_active=watch.get("is_active") is not False,
            )
        )
