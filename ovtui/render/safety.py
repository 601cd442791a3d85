"""Stored text stays text: nothing in it can drive a terminal."""

import re

_C0 = {code: 0x2400 + code for code in range(0x20) if chr(code) not in "\t\n"}  # shown as Unicode's control pictures
_OTHERS = [*range(0x7F, 0xA0), 0x2028, 0x2029, *range(0x202A, 0x202F), *range(0x2066, 0x206A), *range(0xD800, 0xE000)]
_VISIBLE = _C0 | dict.fromkeys(_OTHERS, 0xFFFD)
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: str) -> str:
    """The text with each control character replaced by one that can be seen, so that positions hold."""
    return text.translate(_VISIBLE) if _UNSAFE.search(text) else text


def one_line(text: str) -> str:
    return visible(text).replace("\n", "␊")


def escaped_json(encoded: str) -> str:
    """The same JSON value, with the controls that JSON allows raw written as escapes."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", encoded)
