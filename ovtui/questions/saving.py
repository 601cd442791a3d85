"""Where ovtui may write what a user exports."""

from pathlib import Path

from ovtui.errors import CannotAnswer
from ovtui.sources.finding import enclosing_workspace
from ovtui.sources.source import Source


def refuse_inside_workspace(source: Source, path: Path) -> None:
    own = filter(None, (source.workspace, source.folder))
    if enclosing_workspace(path) or any(path.resolve().is_relative_to(root.resolve()) for root in own):
        raise CannotAnswer(f"{path} is inside a workspace, which ovtui never writes to")


def save_new_file(source: Source, path: Path, content: str) -> None:
    refuse_inside_workspace(source, path)
    if source.is_decrypted:
        raise CannotAnswer("The workspace is encrypted, and the explorer writes no decrypted text to disk")
    try:
        with path.open("x", encoding="utf-8", newline="") as file:
            file.write(content)
    except FileExistsError:
        raise CannotAnswer(f"{path} exists, and an export never overwrites") from None
    except OSError as error:
        raise CannotAnswer(f"{path}: {error.strerror}") from None
