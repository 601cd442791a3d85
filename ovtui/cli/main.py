"""The `ovtui` command: finds a subcommand, and turns every way of ending into an exit code."""

import gc
import os
import sys
from contextlib import suppress
from importlib import import_module
from pkgutil import iter_modules
from typing import NoReturn

import click

from ovtui import __version__
from ovtui.cli import commands
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.render.safety import one_line


class _Commands(click.Group):
    """Imports only the command that is run. Anything that is not a command is a source to explore."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        names, first = self.list_commands(ctx), args[0] if args else ""
        if first not in (*names, "-h", "--help", "--version") and not ctx.resilient_parsing:
            _refuse_misspelling(first, names)
            args = ["explore", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with suppress(BrokenPipeError):  # Click would make it exit code 1, which is doctor's
            return super().invoke(ctx)
        return 0


def _refuse_misspelling(word: str, names: list[str]) -> None:
    if word.isalpha() and not os.path.exists(word):
        from difflib import get_close_matches

        for name in get_close_matches(word, names, 1, cutoff=0.7):
            raise CannotAnswer(f"There is no command or workspace called {word}. Did you mean `ovtui {name}`?")


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="ovtui", message="%(prog)s %(version)s")
def ovtui() -> None:
    """git log, git blame and a debugger for an OpenViking agent's memory. It never changes the workspace.

    \b
    ovtui demo        explore the sample workspace
    ovtui             explore the workspace that your ov.conf names
    ovtui SOURCE      explore that one

    Exit codes: 0 answered, 1 doctor found an error, 2 could not answer.
    """


def run(arguments: list[str]) -> int:
    try:
        code = ovtui.main(arguments, prog_name="ovtui", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        return _fail(error.format_message())
    except (CannotAnswer, Unreadable) as error:
        return _fail(str(error))
    except UnicodeEncodeError:
        return _fail("An argument is not valid UTF-8")
    except (click.Abort, KeyboardInterrupt):
        return 130
    except BrokenPipeError:
        return 0
    except OSError as error:  # such as a full disk; a traceback's exit code would be doctor's
        return _fail(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
    return code if isinstance(code, int) else 0


def _fail(message: str) -> int:
    print(f"ovtui: {one_line(' '.join(message.split(chr(10))))}", file=sys.stderr, flush=True)
    return 2


def main() -> NoReturn:
    if sys.stdout is None:
        sys.exit(_fail("Standard output is closed"))
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]  # whatever the locale
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or numpy starts a pool of threads that nothing needs
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # Arrow's own keeps tens of megabytes a thread
    gc.set_threshold(100_000)  # imports make many objects and little garbage
    sys.setswitchinterval(0.001)  # a key must not wait long for a thread that is working out an answer
    # Nothing needs tidying, and freeing a large world or waiting for a cancelled query would only delay the prompt.
    os._exit(run(sys.argv[1:]))
