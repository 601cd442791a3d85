"""Handing a deleted memory's links over to the memory that replaces it."""

import re
from collections import defaultdict

from ovtui.formats.markdown_links import LINK
from ovtui.formats.memory import read_as_server
from ovtui.formats.values import Json, as_integer, as_number, as_objects, as_text
from ovtui.rules.release import Release
from ovtui.rules.withdrawal.draft import Draft
from ovtui.rules.withdrawal.rewriting import link_destination, mention_of, written

_HOLDERS = {"links": "from_uri", "backlinks": "to_uri"}  # which end of a link keeps it in which field


def hand_over_links(draft: Draft, old: str, new: str, release: Release) -> list[str]:
    """Rewrite both ends of each link, and give the files that were rewritten."""
    fields = read_as_server(draft.text(old) or "").fields
    gained: dict[str, list[Json]] = defaultdict(list)
    for link in [*as_objects(fields.get("links")), *as_objects(fields.get("backlinks"))]:
        moved = link | {end: new for end in _HOLDERS.values() if link.get(end) == old}
        ends = {as_text(moved.get(end)) or "" for end in _HOLDERS.values()}
        for uri in ends if len(ends) == 2 else ():  # a link between the two would point at itself
            gained[uri].append(moved)
    texts = {uri: text for uri in sorted(gained) if uri and (text := draft.text(uri))}
    for uri, text in texts.items():
        draft.write(uri, _relinked(uri, text, old, gained[uri], release))
    return list(texts)


def _relinked(uri: str, text: str, old: str, gained: list[Json], release: Release) -> str:
    memory = read_as_server(text)
    fields = memory.fields | {"version": max(1, as_integer(memory.fields.get("version")) or 1) + 1}
    for field, end in _HOLDERS.items():
        kept = [link for link in as_objects(fields.get(field)) if old not in (link.get("from_uri"), link.get("to_uri"))]
        fields[field] = _merged([*kept, *(link for link in gained if link[end] == uri)])
    return written(uri, _undrawn(uri, memory.body, as_objects(memory.fields.get("links"))), fields, release)


def _merged(links: list[Json]) -> list[Json]:
    """Of two links with the same ends and words, the first stays, with the later wording and the greater weight."""
    merged: dict[str, Json] = {}
    for link in links:
        first = merged.setdefault(repr([link.get(key) for key in ("from_uri", "to_uri", "match_text")]), dict(link))
        if first != link:
            first["weight"] = max((side.get("weight", 1.0) for side in (first, link)), key=lambda w: as_number(w) or 0)
            first |= {key: link[key] for key in ("link_type", "description") if key in link}
    return list(merged.values())


def _undrawn(uri: str, body: str, links: list[Json]) -> str:
    """The body without the inline links that stand for stored ones. Those written by hand stay."""
    stored = [(link.get("to_uri"), as_text(link.get("match_text"))) for link in links if link.get("from_uri") == uri]

    def label_if_stored(inline: re.Match[str]) -> str:
        destination = link_destination(uri, inline[2])
        is_stored = any(to == destination and words and mention_of(words).search(inline[1]) for to, words in stored)
        return inline[1] if is_stored else inline[0]

    return LINK.sub(label_if_stored, body)
