"""Starting the explorer."""

import sys
from pathlib import Path

from ovtui.config import load_config
from ovtui.errors import CannotAnswer
from ovtui.scope import Scope
from ovtui.sources.opening import open_source


def launch(name: str | None, owner: str | None, key_file: Path | None) -> int:
    scope = Scope.parse(owner) if owner is not None else Scope()
    source = open_source(name, Scope(scope.account, scope.user), key_file)
    config = load_config()

    from ovtui.tui.app import Explorer

    explorer = Explorer(source, scope, config)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise CannotAnswer("The explorer needs a terminal. In a script, use a command: see `ovtui --help`")
    failure = explorer.run()
    if failure:
        raise CannotAnswer(failure)
    return explorer.return_code or 0
