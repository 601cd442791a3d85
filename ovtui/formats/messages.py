"""`messages.jsonl`: one message a line."""

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.formats.values import Json, as_object, as_objects, as_text, load_object

LONGEST_LINE = 64 * 2**20
MOST_LINES = 1_000_000
MOST_BAD_LINES = 10_000


class MessageFile(Struct, frozen=True):
    """The good messages with their line numbers, and one error that speaks for all the bad lines."""

    messages: list[tuple[int, Json]]
    error: Unreadable | None


def read_messages(data: bytes) -> MessageFile:
    if len(data) > MOST_LINES and data.count(b"\n") > MOST_LINES:
        raise Unreadable(f"more lines than the limit of {MOST_LINES:,}")
    messages: list[tuple[int, Json]] = []
    first_error, bad_lines = None, 0
    # Only a line feed ends a line: U+2028 occurs inside strings.
    for number, line in enumerate(data.split(b"\n"), start=1):
        if not line or line.isspace():
            continue
        try:
            messages.append((number, _message(line)))
        except Unreadable as error:
            first_error = first_error or Unreadable(str(error), number)
            bad_lines += 1
            if bad_lines == MOST_BAD_LINES:
                cause = f"{first_error}; reading stopped at line {number:,}, after {bad_lines:,} bad lines"
                return MessageFile(messages, Unreadable(cause, first_error.line))
    if first_error and bad_lines > 1:
        first_error = Unreadable(f"{first_error}; {bad_lines:,} lines are bad in all", first_error.line)
    return MessageFile(messages, first_error)


def parts_of(message: Json) -> list[Json]:
    """A message's parts. An old message has a `content` string in their place."""
    parts = message.get("parts")
    if parts is None and (content := message.get("content")) is not None:
        return [{"type": "text", "text": content}]
    return as_objects(parts)


def part_type(part: Json) -> str:
    """A missing or unknown type is text."""
    kind = part.get("type")
    return str(kind) if kind in ("tool", "context", "image_url") else "text"


def describe_image(part: Json) -> str:
    """One line for an image, whose URL may be megabytes of base64."""
    url = as_text(part.get("image_url")) or as_text(as_object(part.get("image_url")).get("url")) or ""
    if not url.startswith("data:"):
        return f"image at {url[:200]}"
    header, _, payload = url.partition(",")
    return f"{header[5:45].partition(';')[0] or 'image'}, {len(payload) * 3 // 4:,} bytes inline"


def _message(line: bytes) -> Json:
    if len(line) > LONGEST_LINE:
        raise Unreadable(f"line is longer than the limit of {LONGEST_LINE >> 20} MiB")
    message = load_object(line)
    if type(message.get("id")) is not str or type(message.get("role")) is not str:
        raise Unreadable("message has no id or no role")
    return message
