"""Where the data that ships with ovtui lives."""

from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).parent


def asset(name: Literal["queries", "themes", "thesaurus", "sample_data"]) -> Path:
    """A data folder: inside the package in a wheel, beside it in a checkout."""
    installed = PACKAGE / name
    return installed if installed.is_dir() else PACKAGE.parent / name
