"""Times as people type them."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, time, timedelta

from ovtui.errors import CannotAnswer

_SECONDS = {
    **dict.fromkeys(("s", "sec", "second"), 1),
    **dict.fromkeys(("m", "min", "minute"), 60),
    **dict.fromkeys(("h", "hr", "hour"), 3600),
    **dict.fromkeys(("d", "day"), 86_400),
    **dict.fromkeys(("w", "week"), 7 * 86_400),
    **dict.fromkeys(("mo", "month"), 30 * 86_400),
    **dict.fromkeys(("y", "year"), 365 * 86_400),
}
_AGE = re.compile(rf"(\d+(?:\.\d+)?|an? |last ) ?({'|'.join(_SECONDS)})s?(?: ago)?")
_DAY = re.compile(r"(today|yesterday)?(?:(?:^| )(\d\d?):(\d\d))?")
_DATE = re.compile(r"(\d{4})[-/](\d\d?)(?:[-/](\d\d?))?")
_SNAPSHOT_ID = re.compile(r"[0-9a-f]{4,40}")


def parse_time(typed: str, now: datetime, snapshot_time: Callable[[str], datetime | None] = lambda _: None) -> datetime:
    """A moment in UTC. With no zone it is local time, and a day alone is the midnight that starts it.

    `snapshot_time` gives the time of the snapshot whose id starts with some digits, if there is one.
    """
    text = " ".join(typed.lower().split())
    if _SNAPSHOT_ID.fullmatch(text) and (taken := snapshot_time(text)):
        return taken
    try:
        return _moment(text, now).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        examples = "2026-11-02, '2026-11-02 09:30', 3d, yesterday or a snapshot's id"
        raise CannotAnswer(f"'{typed}' is not a time. Try {examples}") from None


def _moment(text: str, now: datetime) -> datetime:
    if text == "now":
        return now
    if age := _AGE.fullmatch(text):
        return now - timedelta(seconds=_SECONDS[age[2]] * (float(age[1]) if age[1][0].isdigit() else 1))
    if text and (day := _DAY.fullmatch(text)):
        date = now.astimezone().date() - timedelta(days=day[1] == "yesterday")
        return datetime.combine(date, time(int(day[2] or 0), int(day[3] or 0)))
    if parts := _DATE.fullmatch(text):
        return datetime(int(parts[1]), int(parts[2]), int(parts[3] or 1))
    return datetime.fromisoformat(text.upper())
