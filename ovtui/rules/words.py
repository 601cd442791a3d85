"""The terms of a text, for comparing texts by their words. Chinese and Japanese, which have no spaces, give pairs."""

import re
from collections.abc import Iterator
from functools import lru_cache

Extent = tuple[int, int]  # a start and an end, in characters

_UNSPACED = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7af\uf900-\ufaff"
_LETTER = f"[^\\W_{_UNSPACED}]"
_EMOJI = "[\u2600-\u27bf\U0001f300-\U0001faff]"
_BEFORE_A_UNIT = r"\d+(?=[a-zA-Z]{1,3}\b)"  # "2MB" is "2 MB"
_FIGURE = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:[-.:]\d+)+"  # amounts, dates, times and versions stay whole
_TOKEN = re.compile(f"([{_UNSPACED}]+)|{_FIGURE}|{_BEFORE_A_UNIT}|{_LETTER}+(?:['’]{_LETTER}+)?|{_EMOJI}")
_ENDING = re.compile(r"(?<=\w{3})(?:(?<=t)ions?|ments?|ings?|ied|ies|ed|(?<=\w{4})ly|(?<![su])s)$")
_LOOSE_END = re.compile(r"(?<=\w{3})[ey]$|(?<=\w\w(\w))\1$")  # "store", "ferry", "plann"
_CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
NUMBER_WORDS = dict(zip(_CARDINALS.split(), [*range(20), *range(20, 100, 10)]))
_NUMBERS = {word: str(value) for word, value in NUMBER_WORDS.items() if value > 1}
_CLOCK = re.compile(r"^0?(\d\d?)(?::00|(:\d\d))$")  # "07:00" is "seven", and "06:30" is "6:30"
_FILLERS = frozenset(
    "a about after again all also am an and any are as at be because been before being both but by "  # noqa: SIM905
    "can can't cannot could did didn't do does doesn't don't each every for from had has have he her "
    "here him his how i if in into is isn't it its just let may me more must my no not now of off on "
    "one only or our out over own please shall she should so some such than that the their them then "
    "there these they this those to too under until up us very was we were what when where which "
    "while who whom why will with won't would yes you your "
    "的 了 是 在 和 我 你 我们 你们 他们 这个 那个 一个 什么 可以 好的".split()
)


def terms(text: str) -> list[str]:
    """In order, with repeats: lower-cased, without common endings, and without words such as "the"."""
    return [term for term, _ in located_terms(text)]


def term_set(text: str) -> set[str]:
    """The same without order, and several times as fast."""
    return set().union(*map(_terms_of_word, text.split()))


def located_terms(text: str) -> Iterator[tuple[str, Extent]]:
    for token in _TOKEN.finditer(text):
        if not token[1]:
            if term := _term(token[0]):
                yield term, token.span()
            continue
        for start in range(token.start(), max(token.start() + 1, token.end() - 1)):
            end = min(start + 2, token.end())
            if text[start:end] not in _FILLERS:
                yield text[start:end], (start, end)


@lru_cache(maxsize=65_536)
def _terms_of_word(word: str) -> tuple[str, ...]:
    if word.isascii() and word.isalpha():
        return (term,) if (term := _term(word)) else ()
    return tuple(terms(word))


@lru_cache(maxsize=65_536)
def _term(token: str) -> str:
    """Empty for a filler. The stem need not be a word: it only has to be the same for "store" and "stored"."""
    word = token.casefold().replace("’", "'")
    if word in _FILLERS or (word := word.partition("'")[0]) in _FILLERS:
        return ""
    if word in _NUMBERS or not word.isalpha():
        return _NUMBERS.get(word) or _CLOCK.sub(r"\1\2", word.replace(",", ""))
    stem = _ENDING.sub("", word)
    return _LOOSE_END.sub("", _LOOSE_END.sub("", stem))
