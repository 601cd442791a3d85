"""The records that a `messages.jsonl` yields."""

from datetime import datetime

from ovtui.catalog.folder import Folder
from ovtui.formats.messages import describe_image, part_type, parts_of, read_messages
from ovtui.formats.records import Message, Part
from ovtui.formats.values import as_text, as_time, dump_json
from ovtui.sources.tree import LARGEST_FILE

MESSAGES = "messages.jsonl"


def scan_messages(folder: Folder, archive_number: int | None) -> tuple[int, datetime | None]:
    """Returns how many messages there are, and the time of the last."""
    file = folder.parse(MESSAGES, read_messages, LARGEST_FILE)
    if file is None:
        return 0, None
    if file.error:
        folder.report(MESSAGES, file.error)
    place, add, time = folder.place, folder.add, None
    owner = place.account, place.user, place.root_uri, None if archive_number is None else place.uri
    for line, message in file.messages:
        message_id, texts = message["id"], []
        for position, part in enumerate(parts_of(message)):
            kind, get = part_type(part), part.get
            if kind == "text":
                texts.append(as_text(get("text")) or "")
                add(Part(*owner, message_id, position, kind, texts[-1]))
            elif kind == "context":
                add(Part(*owner, message_id, position, kind, as_text(get("abstract")) or "", as_text(get("uri"))))
            elif kind == "image_url":
                add(Part(*owner, message_id, position, kind, describe_image(part)))
            else:
                add(
                    Part(
                        *owner,
                        message_id,
                        position,
                        kind,
                        as_text(get("tool_output")) or "",
                        uri=as_text(get("skill_uri")) or None,
                        tool_id=as_text(get("tool_id")),
                        tool_name=as_text(get("tool_name")),
                        tool_status=as_text(get("tool_status")),
                        tool_input=None if get("tool_input") is None else dump_json(get("tool_input")),
                        tool_output_ref=as_text(get("tool_output_ref")) or None,
                        tool_output_source_ref=as_text(get("tool_output_source_ref")) or None,
                    )
                )
        time = as_time(message.get("created_at"))
        peer, message_kind = (
            as_text(message.get("peer_id") or message.get("role_id")),
            as_text(message.get("message_kind")),
        )
        add(
            Message(
                *owner, archive_number, line, message_id, message["role"], peer, message_kind, time, "\n".join(texts)
            )
        )
    return len(file.messages), time
