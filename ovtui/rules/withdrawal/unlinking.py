"""Taking the references to a deleted resource out of a memory."""

import re
from functools import cache

from ovtui.formats.memory import read_as_server
from ovtui.formats.values import as_objects, as_text
from ovtui.rules.release import Release
from ovtui.rules.withdrawal.rewriting import link_destination, written

_PUNCTUATION = ",.!?;:，。；：！？"
_CLOSERS = "、）】》"
_OPENERS = {"0.4": "", "0.5": "（【《"}  # these end a URI only since 0.5
# Applied to the whole body, code included, and not only where a reference stood.
_TIDYING = (
    (re.compile(rf"(?<![ \t])[ \t]++(?=[{_PUNCTUATION}])"), ""),
    (re.compile(r"[ \t][ \t]+"), " "),
    (re.compile(r"\n\n\n+"), "\n\n"),
)


def unlinked(uri: str, text: str, target: str, *, recursive: bool, release: Release) -> str | None:
    """The memory file without its references to `target`, or `None` if it has none."""

    def is_target(named: str | None) -> bool:
        named, wanted = _bare(named or "").rstrip("/"), _bare(target).rstrip("/")
        return named == wanted or (recursive and named.startswith(f"{wanted}/"))

    def without(mention: re.Match[str]) -> str:
        if (plain := mention["plain"]) is not None:
            return plain.removeprefix(_bare(plain)) if is_target(plain) else plain
        linked = mention["linked"] if release == "0.4" else link_destination(uri, mention["linked"])
        # A label that spells out the URI goes the way of any other bare URI.
        return _mentions(release).sub(without, mention["label"].strip()) if is_target(linked) else mention[0]

    memory = read_as_server(text)
    body = _mentions(release).sub(without, memory.body)
    references = as_objects(memory.fields.get("resource_refs"))
    kept = [reference for reference in references if not is_target(as_text(reference.get("resource_uri")))]
    if body == memory.body and kept == references:
        return None
    for pattern, replacement in _TIDYING:
        body = pattern.sub(replacement, body)
    return written(uri, body.strip(), memory.fields | {"resource_refs": kept or None}, release)


def _bare(named: str) -> str:
    return named.rstrip(_PUNCTUATION + _CLOSERS)


@cache
def _mentions(release: Release) -> re.Pattern[str]:
    """A link to a resource, or a resource's URI in prose."""
    delimiters = r"""\s<>\])"'"""
    ends = delimiters + _PUNCTUATION.replace(".", "") + _CLOSERS + _OPENERS[release]
    owner = rf"user/[^/{delimiters}]+/(?:peers/[^/{delimiters}]+/)?"
    resource = rf"viking://(?:{owner})?resources(?:/[^{ends}]+)?(?![^{ends}.])"
    return re.compile(rf"\[(?P<label>[^\]\n]++)\]\((?P<linked>{resource})\)|(?P<plain>{resource})")
