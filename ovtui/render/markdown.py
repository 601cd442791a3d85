"""Markdown, one source line to one `Line`, so that blame and search can point into it and size costs nothing."""

import posixpath
import re
from collections.abc import Sequence
from urllib.parse import unquote

from rich.text import Text

from ovtui.formats import uris
from ovtui.formats.markdown_links import LINK
from ovtui.render.code import highlighted, pieces
from ovtui.render.lines import Lazy, Line, text
from ovtui.selection import Selection

_FENCE = re.compile(r"\s*(?:```|~~~)\s*(\w*)")
_BLOCK = re.compile(r"(?P<heading>#{1,6} +)|(?P<indent> *)(?:(?P<bullet>[-*+]) +|(?P<number>\d+[.)] +)|(?P<quote>> ?))")
_INLINE = re.compile(rf"{LINK.pattern}|\*\*(?P<strong>[^*]+)\*\*|`(?P<code>[^`]+)`|(?P<uri>{uris.IN_TEXT.pattern})")


def markdown_lines(content: str, file: Selection | None = None) -> Sequence[Line]:
    """`file` is where the text is stored: its links lead from there."""
    found = pieces(content)
    languages: list[str | None] = []
    language = None
    for source, _ in found:
        if fence := _FENCE.match(source):
            languages.append("")
            language = fence[1] if language is None else None
        else:
            languages.append(language)

    def make(index: int) -> Line:
        (source, runs_on), language = found[index], languages[index]
        if language is not None:
            return Line(highlighted(source, language) if language else Text(source, "code"), runs_on=runs_on)
        return markdown_line(source, file, runs_on)

    return Lazy(len(found), make)


def markdown_line(source: str, file: Selection | None = None, runs_on: bool = False) -> Line:
    block = _BLOCK.match(source)
    body, target = _inline(source[block.end() :] if block else source, file)
    gutter = None
    if block and block["heading"]:
        body.stylize_before("heading")
    elif block:
        mark = "• " if block["bullet"] else block["number"] or "▏ "
        gutter = text(block["indent"], (mark, "muted"))
    return Line(body, target, gutter, runs_on=runs_on, source=source)


def _inline(source: str, file: Selection | None) -> tuple[Text, Selection | None]:
    """The styled text, and where its first link leads."""
    result, position, targets = Text(), 0, []
    for match in _INLINE.finditer(source):
        result.append(source[position : match.start()])
        position = match.end()
        if role := match.lastgroup:
            result.append(match[role], role)
        else:
            result.append(match[1], "uri")
        if file and (address := match["uri"] or match[2]):
            targets.append(_resolve(address, file))
    return result.append(source[position:]), next(filter(None, targets), None)


def _resolve(address: str, file: Selection) -> Selection | None:
    address = unquote(address.partition("#")[0])
    if address.startswith(uris.ROOT):
        return Selection(file.account, uris.trimmed(address))
    if ":" in address or not address:
        return None
    path = posixpath.join("/", uris.parent(file.uri).removeprefix(uris.ROOT), address)
    return Selection(file.account, uris.ROOT + posixpath.normpath(path).lstrip("/"))
