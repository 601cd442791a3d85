"""The amounts, dates and times in a text, however they are written. A memory has "2027-03-04" and "220" where people
said "the 4th of March" and "two hundred and twenty"."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from ovtui.rules.words import NUMBER_WORDS, Extent

_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
_ORDINALS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth"
)
_VALUES: dict[str, int] = {
    **NUMBER_WORDS,
    **dict(zip(_ORDINALS.split(), NUMBER_WORDS.values())),
    **dict(zip("零一二三四五六七八九", range(10))),
    "两": 2,
}
_SCALES: dict[str, int] = {"hundred": 100, "thousand": 1000, "grand": 1000, "k": 1000, "million": 10**6}
_SCALES |= {"十": 10, "百": 100, "千": 1000, "万": 10**4}
_IDIOMS = {"twice": [2], "dozen": [12], "fortnight": [2, 14], "half": [30, 50], "quarter": [15, 25, 45], "noon": [12]}
_IDIOMS |= {"midday": [12], "midnight": [12]}
_PERCENT = {"fifth": [20], "tenth": [10]}
_VAGUE = frozenset({"1", "2", "3", "30", "50", *_WEEKDAYS})
_NUMBER_WORD = "|".join(word for word in (*_VALUES, *_SCALES) if word.isascii() and word != "k")
_HAN = "零一二两三四五六七八九十百千万"
_FIGURE = re.compile(
    r"(?P<date>\d{4}-\d\d(?:-\d\d)?)(?!\d)|(?P<clock>\d\d?:\d\d)|(?P<label>\d{1,6}(?:\.\d{1,6}){2,5}|0\d{2,})"
    r"|(?P<month_number>\d\d?)月"
    r"|(?P<digits>\d{1,12}(?:,\d{3}){0,4}(?:\.\d{1,6})?)(?: ?(?P<scale>k\b|thousand|grand|million|千|万))?"
    rf"|(?:周|星期|礼拜)(?P<day>[一二三四五六日天])|(?P<han>[{_HAN}]{{1,12}})(?P<moon>月)?"
    rf"|\b(?P<month>{'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in _MONTHS)})\b"
    rf"|(?i:\b(?:(?P<weekday>{'|'.join(_WEEKDAYS)})s?|(?P<idiom>{'|'.join(_IDIOMS)})"
    rf"|(?P<words>(?:{_NUMBER_WORD})(?:(?:[ -]|(?<=d) and )(?:{_NUMBER_WORD})){{0,8}})"
    rf"(?P<part> and a half| point(?: (?:{_NUMBER_WORD})){{1,3}})?)\b)"
)


def located_figures(text: str) -> Iterator[tuple[str, Extent]]:
    """Numbers in digits, months as "March" and weekdays as "monday". What is ambiguous gives each of its readings."""
    for found in _FIGURE.finditer(text):
        for reading in _readings(found):
            yield reading if isinstance(reading, str) else f"{reading:.12g}", found.span()


def is_figure(keyword: str) -> bool:
    return keyword[:1].isdigit() or keyword in _MONTHS or keyword in _WEEKDAYS


def is_vague(figure: str) -> bool:
    """Whether a figure turns up in talk that is about something else: "one", "first", "half", or a date's weekday."""
    return figure in _VAGUE


def _readings(found: re.Match[str]) -> Iterator[str | float]:
    if found["date"]:
        year, month, *day = map(int, found["date"].split("-"))
        yield from _month(month)
        yield from day
        with suppress(ValueError):
            yield from (_WEEKDAYS[date(year, month, number).weekday()] for number in day)
    elif found["clock"]:
        hour, minute = map(int, found["clock"].split(":"))
        yield from filter(None, (hour % 12 or 12, minute))
    elif found["label"]:
        yield found["label"]
    elif found["month_number"]:
        yield from _month(int(found["month_number"]))
    elif found["digits"]:
        yield float(found["digits"].replace(",", "")) * _SCALES.get(found["scale"], 1)
    elif found["day"]:
        yield _WEEKDAYS[min(6, "一二三四五六日天".index(found["day"]))]
    elif found["han"]:
        value = _chinese(found["han"])
        yield from _month(value) if found["moon"] else [value]
    elif found["month"]:
        yield next(name for name in _MONTHS if name.startswith(found["month"]))
    elif found["weekday"]:
        yield found["weekday"].lower()
    elif found["idiom"]:
        yield from _IDIOMS.get(found["idiom"].lower(), ())
    else:
        words = [word for word in re.split("[ -]", found["words"].lower()) if word != "and"]
        yield from [_sum(words) + _fraction(found["part"].lower())] if found["part"] else _english(words)
        yield from _PERCENT.get(found["words"].lower(), ())


def _month(number: int) -> list[str]:
    return _MONTHS[number - 1 : number]


def _english(words: list[str]) -> list[int]:
    """Six-twenty is a price, or a time."""
    first, *rest = (_VALUES.get(word, 0) for word in words[:2])
    if rest and first and rest[0] >= 10:
        return [first * 100 + _sum(words[1:]), first, _sum(words[1:])]
    return [_sum(words)]


def _fraction(part: str) -> float:
    return 0.5 if "half" in part else float("0." + "".join(str(_VALUES.get(word, 0)) for word in part.split()[1:]))


def _chinese(numeral: str) -> int:
    """A last digit counts in the next lower unit: 一万五 is 15,000."""
    if numeral[-1] in _VALUES and numeral[-2:-1] in _SCALES:
        return _sum(list(numeral[:-1])) + _VALUES[numeral[-1]] * _SCALES[numeral[-2]] // 10
    return _sum(list(numeral))


def _sum(words: list[str]) -> int:
    parts: list[int] = []
    for word in words:
        if word in _SCALES:
            smaller = sum(part for part in parts if part < _SCALES[word])
            parts = [*(part for part in parts if part >= _SCALES[word]), (smaller or 1) * _SCALES[word]]
        else:
            parts.append(_VALUES.get(word, 0))
    return sum(parts)
