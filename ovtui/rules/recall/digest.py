"""What the server keeps of a rewrite model's reply."""

import re
from collections.abc import Collection
from typing import Literal

from msgspec import Struct

_HEADING = "OpenViking memory digest:"
_NOTHING_RELEVANT = "NO_RELEVANT_MEMORY"
_LONGEST_BULLET = 500
_CITATION = re.compile(r"""viking://[^\s<>"')\]]+""")


class Bullet(Struct, frozen=True):
    """A line of the reply. `flaw` says why the server drops it."""

    text: str
    citations: list[str]
    flaw: str | None = None


class Digest(Struct, frozen=True):
    status: Literal["ok", "no_relevant", "failed"]
    bullets: list[Bullet]

    @property
    def text(self) -> str:
        kept = [bullet.text for bullet in self.bullets if not bullet.flaw]
        return "\n".join([_HEADING, *kept]) if kept else ""


def check_reply(reply: str, served: Collection[str], most_bullets: int) -> Digest:
    if reply.strip().upper() == _NOTHING_RELEVANT:
        return Digest("no_relevant", [])
    bullets, room = [], max(1, most_bullets)
    for line in filter(None, map(str.strip, reply.splitlines())):
        bullet = _checked(line, served)
        if not bullet.flaw and (room := room - 1) < 0:
            bullet = Bullet(bullet.text, bullet.citations, f"only the first {max(1, most_bullets)} are kept")
        bullets.append(bullet)
    return Digest("ok" if any(not bullet.flaw for bullet in bullets) else "failed", bullets)


def claim_of(bullet: Bullet) -> str:
    """What a bullet says, without its citations."""
    return _CITATION.sub(" ", bullet.text)


def _checked(line: str, served: Collection[str]) -> Bullet:
    if line[0] not in "-*" or not line[1:2].isspace():
        return Bullet(line, [], "not a bullet")
    whole = "- " + line[1:].lstrip()
    text = whole[:_LONGEST_BULLET].rstrip()
    cited = _CITATION.findall(text)
    stray = next((uri for uri in cited if uri not in served), None)
    if cited and not stray:
        return Bullet(text, cited)
    if cited != _CITATION.findall(whole)[: len(cited) or 1]:
        return Bullet(text, cited, f"its citation is lost in the cut at {_LONGEST_BULLET} characters")
    if stray and (meant := stray.rstrip(".,;:!?`*/。，")) in served:
        return Bullet(text, cited, f"the '{stray[len(meant) :]}' after its citation is read as part of the URI")
    return Bullet(text, cited, f"cites {stray}, which was not served" if stray else "cites nothing")
