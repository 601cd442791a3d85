"""Where ovtui may write what a user exports."""

from pathlib import Path

from ovtui.errors import CannotAnswer
from ovtui.sources.source import Source


def refuse_inside_workspace(source: Source, path: Path) -> None:
    for root in filter(None, (source.workspace, source.folder)):
        if path.resolve().is_relative_to(root.resolve()):
            raise CannotAnswer(f"{path} is inside the workspace, which ovtui never writes to")


def save_new_file(source: Source, path: Path, content: str) -> None:
    refuse_inside_workspace(source, path)
    try:
        with path.open("x", encoding="utf-8", newline="") as file:
            file.write(content)
    except FileExistsError:
        raise CannotAnswer(f"{path} exists, and an export never overwrites") from None
    except OSError as error:
        raise CannotAnswer(f"{path}: {error.strerror}") from None
