"""The messages that an event came from: those that its `ranges` name, checked against the chat that it quotes."""

import re
from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from ovtui.formats.markdown_links import LINK
from ovtui.rules.history.model import Evidence

_SHORTEST_CHUNK = 100
_CUT = re.compile(r"\n+|[。！？；!?;]+|(?<!\d)\.(?!\d)")
_RANGE = re.compile(r"\s*(\d{1,9})\s*(?:-\s*(\d{1,9})\s*)?")
_SPEAKER = re.compile(r"(?:\*\*([^*]+)\*\*|\[([^\]]+)\]): ?")
_GAP = "..."


class Utterance(Struct, frozen=True):
    """A message as extraction saw it. `text` is its text parts run together."""

    speaker: str
    text: str
    is_text_only: bool = True


class Citation(Struct, frozen=True):
    """Messages by their positions. `quoted` has the message behind each quoted line. `agrees` is whether `ranges`
    named them all, and `None` if there was no quote to check."""

    messages: list[int]
    quoted: dict[int, int]
    agrees: bool | None

    @property
    def evidence(self) -> Evidence:
        return "inferred" if self.agrees is False else "derived"


class _Quote(Struct, frozen=True):
    speaker: str
    numbers: list[int]
    lines: list[str]


def cite(lines: Sequence[str], ranges: str, chat: Sequence[Utterance]) -> Citation:
    """Where the quotes contradict `ranges`, the quotes win."""
    quotes = list(_quotes(lines, {"user", "assistant", *(said.speaker for said in chat)}))
    by_chunk = [position for position, said in enumerate(chat) for _ in range(count_chunks(said))]
    if not quotes:
        return Citation(named(ranges, by_chunk), {}, None)
    for numbering in (by_chunk, range(len(chat))):  # servers before 0.4 counted whole messages
        messages = named(ranges, numbering)
        quoted = _locate(quotes, chat, messages)
        if len(quoted) == sum(len(quote.numbers) for quote in quotes):
            return Citation(messages, quoted, True)
    quoted = _locate(quotes, chat, range(len(chat)))
    return Citation(sorted(set(quoted.values())), quoted, False)


def count_chunks(said: Utterance) -> int:
    """Long text is offered to the model in chunks, and `ranges` counts those. What is left over joins the last."""
    if not said.is_text_only or len(said.text) < 2 * _SHORTEST_CHUNK:
        return 1
    chunks = start = 0
    for end in (*(cut.end() for cut in _CUT.finditer(said.text)), len(said.text)):
        if end - start >= _SHORTEST_CHUNK:
            chunks, start = chunks + 1, end
    return max(1, chunks)


def named(ranges: str, numbering: Sequence[int]) -> list[int]:
    """The messages that "0-3,7" names, given each number's message."""
    spans = filter(None, map(_RANGE.fullmatch, ranges.split(",")))
    return sorted({message for span in spans for message in numbering[int(span[1]) : int(span[2] or span[1]) + 1]})


def _quotes(lines: Sequence[str], speakers: Collection[str]) -> Iterator[_Quote]:
    """A quote runs from its speaker's name to the next speaker or gap."""
    quote = None
    for number, line in enumerate(lines):
        start = _SPEAKER.match(line)
        speaker = start and LINK.sub(r"\1", start[1] or start[2])
        if start and speaker and speaker in speakers:
            quote = _Quote(speaker, [number], [line[start.end() :]])
            yield quote
        elif line.strip() == _GAP:
            quote = None
        elif quote:
            quote.numbers.append(number)
            quote.lines.append(line)


def _locate(quotes: list[_Quote], chat: Sequence[Utterance], among: Sequence[int]) -> dict[int, int]:
    """Quotes are in the order of the chat, which tells apart messages that say the same."""
    located: dict[int, int] = {}
    previous = -1
    for quote in quotes:
        pieces = _verbatim_pieces("\n".join(quote.lines))
        holders = [n for n in among if chat[n].speaker == quote.speaker and all(p in chat[n].text for p in pieces)]
        if holders:
            previous = next((position for position in holders if position > previous), holders[-1])
            located.update(dict.fromkeys(quote.numbers, previous))
    return located


def _verbatim_pieces(quote: str) -> list[str]:
    """Links are put in later, and one may take the place of a URI, so only the text around them is as it was said."""
    parted = LINK.sub("\n\\1\n", quote.strip().removeprefix(_GAP).removesuffix(_GAP))
    return [piece.strip() for piece in parted.split("\n")]
