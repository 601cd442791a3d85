"""Finding a phrase in stored text, however link markup, JSON escapes or percent-encoding spell it."""

import json
import re
from contextlib import suppress
from urllib.parse import quote

from ovtui.formats.markdown_links import strip_links

_LINK_EDGE = r"(?:\]\([^)]*\))?\[?"  # the server writes links into the middle of phrases
_SPACE = r"(?:\s|[\x85\xa0" + "\u2000-\u200a\u2028\u2029\u202f\u3000" + r"]|\\+[nrt]|%20)+"
_PIECE = re.compile(r"[0-9A-Za-z]+|\s+|.")
_ESCAPES = re.compile(r'(?:\\u[0-9a-fA-F]{4}|\\["\\/nrt])+')
_BREAK = re.compile(r'\n|"[,:] ?"|"[}\]]')
_BEFORE, _AFTER, _REACH = 40, 120, 400


def pattern_of(phrase: str) -> str:
    """A pattern that means the same to RE2 and to `re`. Match it ignoring case."""
    # Chinese has no spaces, so a link can start or end at any of its characters.
    return _LINK_EDGE.join(map(_spellings, _PIECE.findall(phrase.strip().encode(errors="replace").decode())))


def readable(text: str) -> str:
    """The text without link markup and with its JSON escapes read, whether or not it is valid JSON."""
    return strip_links(_ESCAPES.sub(_read_escapes, text) if "\\" in text else text)


def folded_words(text: str) -> list[str]:
    return readable(text).casefold().split()


def folded(text: str) -> str:
    """What is left when case, spacing, links and escapes are disregarded."""
    return " ".join(folded_words(text))


def snippet(text: str, start: int, end: int) -> str:
    """A stretch of text on one line, with some of its line, or of its JSON value, either side."""
    before = _BREAK.split(text[max(0, start - _REACH) : start])[-1]
    after = _BREAK.split(text[end : end + _REACH])[0]
    before = "…" + before[-_BEFORE:] if len(before) > _BEFORE else before
    after = after[:_AFTER] + "…" if len(after) > _AFTER else after
    return " ".join((before + text[start:end] + after).split())


def _spellings(piece: str) -> str:
    if piece.isspace():
        return _SPACE
    if piece.isascii() and piece.isalnum():
        return piece
    units = piece.encode("utf-16-be").hex(" ", 2).split()
    # JSON inside JSON doubles its backslashes.
    escape = "".join(rf"\\+u{unit}" for unit in units)
    return rf"(?:\\*{re.escape(piece)}|{escape}|{re.escape(quote(piece, safe=''))})"


def _read_escapes(run: re.Match[str]) -> str:
    with suppress(ValueError):
        return str(json.loads(f'"{run[0]}"')).encode(errors="replace").decode()
    return run[0]
