"""Which checks there are: ours, and the user's own."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from ovtui.catalog.library import saved_queries
from ovtui.config import config_home
from ovtui.errors import CannotAnswer
from ovtui.questions.doctor.checks import SEVERITIES, Check, sql_check, users_check
from ovtui.questions.doctor.coded import CODED

_AREAS = ("commits", "files", "memories", "index", "recall")


def users_folder() -> Path:
    return config_home() / "checks"


def all_checks() -> list[Check]:
    """The gravest first. A user's file replaces our check of the same name."""
    users = (users_check(path) for path in sorted(users_folder().glob("[!.]*.sql")))
    checks = {check.name: check for check in (*map(sql_check, saved_queries("checks")), *CODED, *users)}
    return sorted(checks.values(), key=gravity)


def gravity(check: Check) -> tuple[int, int, str]:
    area = _AREAS.index(check.area) if check.area in _AREAS else len(_AREAS)
    return SEVERITIES.index(check.severity), area, check.name


def chosen_checks(only: Iterable[str] = (), skip: Iterable[str] = ()) -> list[Check]:
    """Each word is a check's name, an area or a severity, or several with commas between."""
    checks = all_checks()
    wanted, unwanted = (_known_words(words, checks) for words in (only, skip))
    return [check for check in checks if (not wanted or wanted & _words(check)) and not unwanted & _words(check)]


def _words(check: Check) -> set[str]:
    return {check.name.lower(), check.area.lower(), check.severity}


def _known_words(typed: Iterable[str], checks: list[Check]) -> set[str]:
    known = {word for check in checks for word in _words(check)}
    words = {word.strip().lower() for entry in typed for word in entry.split(",")}
    for word in sorted(words - known):
        hint = "".join(f"Did you mean {close}? " for close in get_close_matches(word, known, 1))
        raise CannotAnswer(f"There is no check, area or severity '{word}'. {hint}`ovtui doctor --list` names them")
    return words
