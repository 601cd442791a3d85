"""The four depths at which a candidate can be served, and the fragment that the model gets."""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import filterfalse
from typing import Literal

from msgspec import Struct

from ovtui.formats.memory import read_as_server
from ovtui.rules.recall.search import sidecar_body
from ovtui.rules.tokens import estimate

Tier = Literal["uri", "abstract", "overview", "full"]
TIERS: tuple[Tier, ...] = ("uri", "abstract", "overview", "full")

_HEADING = re.compile(r"#{1,3}(?=[ \t])")
_ANY_HEADING = re.compile(r"\s*#")
_BLANK_LINES = re.compile(r"\n\s*\n")
_SUMMARY_HEADING = re.compile(r"#{1,3}[ \t]*summary[ \t]*", re.IGNORECASE)
_SUMMARY_LABEL = re.compile(r"\s*summary:\s*", re.IGNORECASE)
_CHAT_LOG = re.compile(r"\n[^\S\n]*+(?:\d{4}-\d\d-\d\d\s*+(?:\([^)]++\)\s*+)?)?chatlog:", re.IGNORECASE)
_OWN_TAG = re.compile(r"<(/?)memory(?=[\s/>])", re.IGNORECASE)
_ATTRIBUTE = str.maketrans({"&": "&amp;", '"': "&quot;", "<": "&lt;"})
_OUTLINED_HEADINGS = 24
_OUTLINED_CHARACTERS = 400


class Candidate(Struct, frozen=True):
    """`penalty` lowers its rank, but not the score that is reported."""

    uri: str
    category: str
    score: float
    is_directory: bool = False
    origin: str = "self"
    penalty: float = 0.0


class Entry(Struct, frozen=True):
    uri: str
    category: str
    score: float
    detail: Tier
    text: str
    origin: str = "self"

    @property
    def fragment(self) -> str:
        named = {"uri": self.uri, "type": self.category, "score": f"{self.score:.2f}", "detail": self.detail}
        opening = "<memory " + " ".join(f'{name}="{value.translate(_ATTRIBUTE)}"' for name, value in named.items())
        text = _OWN_TAG.sub(r"<\\\1memory", self.text)
        return f"{opening}>\n{text}\n</memory>" if text else f"{opening} />"


class Version(Struct, frozen=True):
    entry: Entry
    tokens: int


class Offer:
    """A candidate at each of its tiers, worked out when first wanted. `read` gives its file, or its overview."""

    def __init__(self, candidate: Candidate, abstract: str, read: Callable[[], str]) -> None:
        self.candidate = candidate
        self.abstract = abstract.strip()
        self._read = read
        self._versions: dict[Tier, Version | None] = {}

    def at(self, tier: Tier) -> Version | None:
        """`None` where that tier has no text."""
        if tier not in self._versions:
            of, text = self.candidate, self._text(tier)
            entry = Entry(of.uri, of.category, of.score, tier, text, of.origin)
            self._versions[tier] = Version(entry, estimate(entry.fragment)) if text or tier == "uri" else None
        return self._versions[tier]

    @cached_property
    def _content(self) -> str:
        return self._read()

    def _text(self, tier: Tier) -> str:
        match tier:
            case "abstract":
                return self.abstract
            case "overview":
                return overview(self.candidate.uri, self._content, is_directory=self.candidate.is_directory)
            case "full" if not self.candidate.is_directory:
                return self._content.strip()
        return ""


def content_of(uri: str, stored: str) -> str:
    """A file as recall reads it: a memory without its fields."""
    return read_as_server(stored).body if "/memories/" in uri else stored


def overview(uri: str, content: str, *, is_directory: bool) -> str:
    if is_directory:
        return sidecar_body(content).strip()
    return ("/memories/" in uri and _summary(content)) or _outline(content)


def labelled_summary(content: str) -> str | None:
    """What follows `Summary:` at the top of an event in the older form."""
    label = _SUMMARY_LABEL.match(content)
    return " ".join(_CHAT_LOG.split(content[label.end() :], maxsplit=1)[0].split()) if label else None


def _summary(content: str) -> str:
    lines = content.split("\n")
    start = next((n for n, line in enumerate(lines[:-1], start=1) if _SUMMARY_HEADING.fullmatch(line)), None)
    if start is None:
        return labelled_summary(content) or ""
    end = next((n for n in range(start, len(lines)) if _HEADING.match(lines[n])), None)
    return "\n".join(lines[start:end]).strip()


def _outline(content: str) -> str:
    headings = [
        "  " * (hashes.end() - 1) + hashes[0] + " " + (title.strip(" \t") or title[-1])
        for line in content.split("\n")
        if (hashes := _HEADING.match(line)) and (title := line[hashes.end() + 1 :])
    ]
    return ("\n".join(headings[:_OUTLINED_HEADINGS]) + "\n\n" + _first_prose(content)[:_OUTLINED_CHARACTERS]).strip()


def _first_prose(content: str) -> str:
    """The first paragraph that has more than headings in it, less those."""
    for paragraph in _BLANK_LINES.split(content):
        if prose := "\n".join(filterfalse(_ANY_HEADING.match, paragraph.splitlines())).strip():
            return prose
    return ""
