import time
from datetime import UTC, datetime

import pytest

from ovtui.errors import CannotAnswer
from ovtui.rules.times import parse_time

NOW = datetime(2026, 11, 10, 23, 30, tzinfo=UTC)


@pytest.fixture
def in_tokyo():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2026-11-02", "2026-11-01T15:00"),
        ("2026/11/2", "2026-11-01T15:00"),
        ("2026-11", "2026-10-31T15:00"),
        ("2026-11-02 09:30", "2026-11-02T00:30"),
        ("2026-11-02T09:30:00Z", "2026-11-02T09:30"),
        ("2026-11-02T09:30+01:00", "2026-11-02T08:30"),
        ("3d", "2026-11-07T23:30"),
        ("90 minutes ago", "2026-11-10T22:00"),
        ("last week", "2026-11-03T23:30"),
        ("today", "2026-11-10T15:00"),  # it is already the 11th there
        (" Yesterday ", "2026-11-09T15:00"),
        ("yesterday 9:05", "2026-11-10T00:05"),
        ("now", "2026-11-10T23:30"),
    ],
)
def test_times_are_local_unless_they_say_otherwise(in_tokyo, typed, expected):
    assert parse_time(typed, NOW) == datetime.fromisoformat(expected).replace(tzinfo=UTC)


def test_a_snapshot_id_wins_over_an_age_that_is_spelled_the_same():
    taken = datetime(2026, 1, 1, tzinfo=UTC)
    assert parse_time("365d", NOW, {"365d": taken}.get) == taken
    assert parse_time("365d", NOW).date().isoformat() == "2025-11-10"


@pytest.mark.parametrize("typed", ["", "soon", "2026-13-01", "25:00", "9" * 30 + "d", "abcdef1", "-3d"])
def test_what_is_no_time_is_refused_with_examples(typed):
    with pytest.raises(CannotAnswer, match="yesterday"):
        parse_time(typed, NOW)
