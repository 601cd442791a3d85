"""How VikingBot lays out what it recalls. Its budgets count characters."""

import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from ovtui.formats import uris
from ovtui.rules.recall.plugins import placeholder
from ovtui.rules.recall.tiers import labelled_summary
from ovtui.rules.release import Release

Mode = Literal["quota", "global", "experience"]
Form = Literal["full", "summary", "uri"]

QUOTAS = {"events": 10, "entities": 10, "preferences": 3}

_EVENT_SHARE = 0.75
_HINT_LENGTHS = {
    "events": 53,
    "entities": 139,
    "preferences": 112,
    "experiences": 132,
    "cases": 139,
    "trajectories": 119,
}
_OTHER_HINT_LENGTH = 83
_SECTION = re.compile(r"^##(?=\s)", re.MULTILINE)
_ITEM = re.compile(r"^ *- [- ]*+(.*)", re.MULTILINE)
_SIMPLE_LINK = re.compile(r"\[[^\]]++\]\(([^\s)]++)\)")  # the bot follows no target with a space in it


class Recalled(Struct, frozen=True):
    uri: str
    score: float
    abstract: str
    content: str

    @property
    def kind(self) -> str:
        return kind_of(self.uri)


class Slot(Struct, frozen=True):
    """With no `form` it is left out: because it repeats `twin`, or else because it does not fit."""

    memory: Recalled
    form: Form | None = None
    text: str = ""
    twin: str | None = None


def kind_of(uri: str) -> str:
    return uri.partition("/memories/")[2].partition("/")[0] or "other"


def fill(memories: Sequence[Recalled], mode: Mode, budget: int, release: Release) -> list[Slot]:
    ordered = sorted(memories, key=lambda memory: -memory.score)
    shares: dict[str, int] = {}
    if mode == "quota":
        ordered = [memory for kind in QUOTAS for memory in ordered if memory.kind == kind]
        shares = {"events": int(budget * _EVENT_SHARE), "entities": budget - int(budget * _EVENT_SHARE)}
    slots: list[Slot] = []
    spent: Counter[str] = Counter()
    by_text: dict[str, str] = {}
    for number, memory in enumerate(ordered, start=1):
        if (first := by_text.setdefault(memory.content or memory.abstract or memory.uri, memory.uri)) != memory.uri:
            slots.append(Slot(memory, twin=first))
            continue
        slot = Slot(memory) if mode == "experience" else _slot(number, memory, "uri")
        room = min(budget - spent.total(), shares.get(memory.kind, budget) - spent[memory.kind])
        for wanted in _forms(number, memory, mode, slots):
            is_free = wanted.form == "summary" and release == "0.4"
            cost = 0 if is_free else len(wanted.text) + any(earlier.form for earlier in slots)
            if cost <= room:
                slot = wanted
                spent[memory.kind] += cost
                break
        slots.append(slot)
    return slots


def hint_for(kind: str) -> str:
    return placeholder("the bot's hint", _HINT_LENGTHS.get(kind, _OTHER_HINT_LENGTH))


def grouped(slots: Sequence[Slot], hint: Callable[[str], str] = hint_for) -> str:
    groups: dict[str, list[str]] = {kind: [] for kind in (*QUOTAS, "other")}
    for slot in slots:
        if slot.form:
            groups.setdefault(slot.memory.kind, []).append(slot.text)
    return "\n".join(
        line
        for kind, texts in groups.items()
        if texts
        for line in (f'<memory_group type="{kind}">', _element("group_hint", hint(kind)), *texts, "</memory_group>")
    )


def linked_experiences(case_uri: str, content: str) -> list[str]:
    """What a case's section of them links to. With no link there, its list's items are taken for names."""
    sections = (section.partition("\n") for section in _SECTION.split(content)[1:])
    listed = next((text for title, _, text in sections if title.strip().lower() == "linked experiences"), "")
    targets = _SIMPLE_LINK.findall(listed) or filter(None, map(str.strip, _ITEM.findall(listed)))
    named = dict.fromkeys(_resolved(case_uri, target) for target in targets)
    return [uri for uri in named if "/memories/experiences/" in uri]


def _forms(number: int, memory: Recalled, mode: Mode, earlier: Sequence[Slot]) -> Iterator[Slot]:
    """The forms that cost something, best first. Under quotas, only one preference gets a try."""
    if not memory.content:
        return
    tried = (slot.memory.content and not slot.twin for slot in earlier if slot.memory.kind == "preferences")
    if not (mode == "quota" and memory.kind == "preferences" and any(tried)):
        yield _slot(number, memory, "full", _element("content", memory.content))
    if mode == "quota" and memory.kind == "events":
        labelled = labelled_summary(memory.content)
        if summary := memory.abstract.strip() if labelled is None else labelled:
            yield _slot(number, memory, "summary", _element("summary", summary))


def _slot(number: int, memory: Recalled, form: Form, *body: str) -> Slot:
    facts = {"uri": memory.uri, "filename": uris.name(memory.uri), "score": str(memory.score)}
    lines = [f'<memory index="{number}" type="{form}">', *map(_element, facts, facts.values()), *body, "</memory>"]
    return Slot(memory, form, "\n".join(lines))


def _element(name: str, text: str) -> str:
    return f"  <{name}>{text}</{name}>"


def _resolved(case_uri: str, target: str) -> str:
    """A bare name is that of an experience beside the cases."""
    if "://" in target:
        return target
    steps = [target] if "/" in target else ["..", "experiences", target.removesuffix(".md") + ".md"]
    return uris.ROOT + posixpath.normpath("/".join([case_uri.removeprefix(uris.ROOT), "..", *steps]))
