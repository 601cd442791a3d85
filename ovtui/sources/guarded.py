"""Does a file's hidden part hold a phrase? Only a yes or a no leaves this module."""

from collections.abc import Iterator
from typing import Any

from ovtui.errors import Unreadable
from ovtui.formats.values import load_json
from ovtui.rules.phrases import folded
from ovtui.sources.git import Repository
from ovtui.sources.secrets import is_guarded
from ovtui.sources.source import Source


def file_hides(source: Source, path: str, phrase: str) -> bool:
    try:
        return is_guarded(path) and source.holds(path) and _holds(source.tree.read(path), phrase)
    except (FileNotFoundError, Unreadable):
        return False


def snapshot_hides(repository: Repository, path: str, blob: str, phrase: str) -> bool:
    return is_guarded(f"{repository.account}/{path}") and _holds(repository.unredacted(blob), phrase)


def _holds(data: bytes, phrase: str) -> bool:
    try:
        values = list(_values(load_json(data)))
    except (Unreadable, RecursionError):
        values = [data.decode(errors="replace")]
    return any(phrase in value or folded(phrase) in folded(value) for value in values)


def _values(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _values(item)
    elif value is not None:
        yield str(value)
