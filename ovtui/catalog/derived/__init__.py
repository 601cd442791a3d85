"""Tables that are built the first time that they are wanted, because they cross files or come from a side store.

Each module is named after its table and has `RECORD`, the record class, and `build(world)`, which returns the records
or an Arrow table of them. It may have `problems(world)`, which returns `Problem` records.
"""

import os
from functools import cache
from importlib import import_module
from types import ModuleType


@cache
def names() -> tuple[str, ...]:
    files = os.listdir(os.path.dirname(__file__))
    return tuple(sorted(name.removesuffix(".py") for name in files if not name.startswith(("_", "."))))


def module(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")
