"""The OpenCode plugin's state lies outside the workspace, so it is read only where the user names it."""

from pathlib import Path

from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats.opencode import HostSession, read_state
from ovtui.sources.tree import LARGEST_FILE

USUAL_PATH = "~/.config/opencode/openviking/openviking-session-state.json"


def host_sessions(typed: str) -> list[HostSession]:
    try:
        path = Path(typed).expanduser()
        if not path.is_file():
            raise Unreadable("there is no such file")
        if path.stat().st_size > LARGEST_FILE:
            raise Unreadable(f"it is larger than the limit of {LARGEST_FILE >> 20} MiB")
        return read_state(path.read_bytes())
    except OSError as error:
        raise CannotAnswer(f"Cannot read {typed}: {error.strerror}") from None
    except (Unreadable, RuntimeError) as error:
        raise CannotAnswer(f"Cannot read {typed}: {error}") from None
