"""A message's parts as lines. They are planned cheaply, as rows, and styled only when they are looked at."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from msgspec import Struct

from ovtui.formats.messages import describe_image
from ovtui.formats.values import Json, as_object, as_text, as_time
from ovtui.render.code import code_lines, text_lines
from ovtui.render.lines import BLANK, Lazy, Line, Span, chain, line, text
from ovtui.render.words import count, short, when
from ovtui.rules.context.messages import Said, body_of
from ovtui.rules.context.tool_outputs import StoredOutput, stored_name
from ovtui.selection import Selection

_INDENT = "  "
_OPENED = (_INDENT + "│ ", "muted")
_LONGEST_UNSPLIT = 2000
_INLINE_IMAGE = re.compile(r"data:image/[\w.+-]{1,40}(?:;[\w=.+-]{1,40}){0,4};base64,[\w+/=-]+", re.ASCII)
_BARE_IMAGE = re.compile(r"(?<![\w+/])(?:iVBORw0KGgo|/9j/|R0lGOD|UklGR)[\w+/=]{200,}", re.ASCII)

Row = Callable[[], Line]


class ToolCall(Struct, frozen=True):
    """Names a tool part, for folding."""

    message_id: str
    position: int


@dataclass(frozen=True)
class Showing:
    """How one session's messages are shown. `toggled` calls are the opposite of `is_open`."""

    session: Selection
    stored_outputs: frozenset[str] = frozenset()
    toggled: frozenset[ToolCall] = frozenset()
    is_open: bool = False

    def target(self, said: Said) -> Selection:
        return Selection(self.session.account, self.session.uri, said.id)


def rows_as_lines(rows: Sequence[Row]) -> Lazy:
    return Lazy(len(rows), lambda index: rows[index]())


def ready(lines: Sequence[Line]) -> list[Row]:
    return [partial(lines.__getitem__, index) for index in range(len(lines))]


def speaker(said: Said) -> Span:
    if said.message_kind == "checkpoint":
        return "checkpoint", "series2"
    return as_text(said.peer_id) or said.role, "user" if said.role == "user" else "assistant"


def said_at(said: Said) -> Span:
    return (f"  {when(time)}" if (time := as_time(said.created_at)) else ""), "time"


def gist(said: Said, length: int = 60) -> str:
    """The start of a message, on one line."""
    parts = (f"{part['tool_name']}()" if part["type"] == "tool" else readable(part) for part in said.parts)
    return _start(" ".join(parts), length) or "(empty)"


def part_rows(said: Said, showing: Showing) -> list[Row]:
    rows: list[Row] = []
    for position, part in enumerate(said.parts):
        if part["type"] == "tool":
            call = ToolCall(said.id, position)
            is_open = showing.is_open != (call in showing.toggled)
            rows.append(partial(_tool_line, said, call, showing, is_open=is_open))
            if is_open:
                opened = _tool_body(part)
                rows += [partial(_owned, row, showing.target(said), call) for row in ready(opened)]
        elif part["type"] != "text" or (len(body := body_of(part)) <= _LONGEST_UNSPLIT and "\n" not in body):
            rows.append(partial(_part_line, said, part, showing))
        else:
            long = text_lines(without_images(body), gutter=_INDENT)
            rows += [partial(_owned, row, showing.target(said), None) for row in ready(long)]
    return rows


def stored_output_lines(part: Json, output: StoredOutput) -> Sequence[Line]:
    check: Span = {
        True: ("✓ its SHA-256 matches the recorded one", "ok"),
        False: ("✗ its SHA-256 is not the recorded one: the file has changed", "error"),
        None: ("no hash was recorded", "muted"),
    }[output.is_intact]
    extent = "characters {:,} to {:,}".format(*output.span) if output.span else count(len(output.text), "character")
    head = [line(f"tool-results/{output.name}/output.txt, {extent}"), line(check)]
    if not output.is_extracted:
        head.append(line(("▲ Extraction reads the stub and not this.", "warning")))
    return chain([*head, BLANK], code_lines(without_images(output.text), _language(part, output.text)))


def without_images(content: str) -> str:
    content = _INLINE_IMAGE.sub(lambda found: f"[{describe_image({'image_url': found[0]})}]", content)
    return _BARE_IMAGE.sub(lambda found: f"[{describe_image({'image_url': 'data:;base64,' + found[0]})}]", content)


def readable(part: Json) -> str:
    return f"[{describe_image(part)}]" if part["type"] == "image_url" else without_images(body_of(part))


def readable_input(part: Json) -> str:
    return without_images(json.dumps(part["tool_input"], ensure_ascii=False, indent=2))


def _start(content: str, length: int) -> str:
    start = " ".join(content[: 4 * length].split())
    return f"{start[: length - 1].rstrip()}…" if len(start) > length or len(content) > 4 * length else start


def _owned(row: Row, target: Selection, call: ToolCall | None) -> Line:
    return replace(row(), target=target, item=call)


def _part_line(said: Said, part: Json, showing: Showing) -> Line:
    if part["type"] == "context" and (uri := as_text(part["uri"])):
        source = Selection(showing.session.account, uri)
        return line(("↳ ", "muted"), (short(uri), "uri"), " ", readable(part), gutter=_INDENT, target=source)
    role = "muted" if part["type"] == "image_url" else ""
    return line((readable(part).replace("\r\n", "\n"), role), gutter=_INDENT, target=showing.target(said))


def _tool_line(said: Said, call: ToolCall, showing: Showing, *, is_open: bool) -> Line:
    part = said.parts[call.position]
    given = next((value for value in as_object(part.get("tool_input")).values() if isinstance(value, str)), "")
    spans: list[Span] = [(str(part["tool_name"]) or "tool", "tool")]
    if given and not is_open:
        spans.append(f" {_start(without_images(given), 48)}")
    if part["tool_status"] != "completed":
        spans.append((f" {part['tool_status']}", "error" if part["tool_status"] == "error" else "warning"))
    gutter = text(_INDENT, ("▾ " if is_open else "▸ ", "muted"))
    return line(*spans, "  ", _output_note(part, showing), gutter=gutter, target=showing.target(said), item=call)


def _output_note(part: Json, showing: Showing) -> Span:
    name, original = stored_name(part), part.get("tool_output_original_chars")
    whole = f"{original:,}" if isinstance(original, int) else "more"
    if name and name not in showing.stored_outputs:
        return "✗ a stub with nothing behind it", "error"
    if name:
        return f"a stub for {whole} stored characters", "info"
    if part.get("tool_output_externalization_error"):
        return "▲ storing the output failed: only this survives", "warning"
    if part.get("tool_output_truncated"):
        return f"{len(body_of(part)):,} of {whole} characters", "warning"
    return count(len(body_of(part)), "character") if body_of(part) else "no output", "muted"


def _tool_body(part: Json) -> Sequence[Line]:
    output = readable(part)
    return chain(
        code_lines(readable_input(part), "json", _OPENED) if part.get("tool_input") else [],
        code_lines(output, "text" if stored_name(part) else _language(part, output), _OPENED) if output else [],
    )


def _language(part: Json, output: str) -> str:
    """Told from how the output starts, or from the file that the tool was given."""
    if output.startswith(("diff ", "--- ", "@@ ")):
        return "diff"
    if output.startswith(("{", "[{", "[\n")):
        return "json"
    if output.startswith("Traceback "):
        return "pytb"
    given = as_object(part.get("tool_input"))
    paths = (as_text(given.get(key)) for key in ("path", "file", "file_path", "filePath"))
    return next((path for path in paths if path and "." in path), "text")
