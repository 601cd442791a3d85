"""Starting the explorer."""

import ctypes
import sys
from pathlib import Path

from ovtui.cli.call import open_as
from ovtui.config import load_config
from ovtui.errors import CannotAnswer


def launch(name: str | None, owner: str | None, key_file: Path | None) -> int:
    source, scope = open_as(name, owner, key_file)
    config = load_config()

    _return_freed_memory()

    from ovtui.tui.app import Explorer

    explorer = Explorer(source, scope, config, key_file=key_file)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise CannotAnswer("The explorer needs a terminal. In a script, use a command: see `ovtui --help`")
    failure = explorer.run()
    if failure:
        raise CannotAnswer(failure)
    return explorer.return_code or 0


def _return_freed_memory() -> None:
    """Left alone, glibc keeps the largest buffers that each thread has ever had: a quarter of the explorer's peak."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(-8, 2)  # M_ARENA_MAX
        mallopt(-3, 2**20)  # M_MMAP_THRESHOLD
