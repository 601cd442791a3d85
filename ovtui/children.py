"""Helper processes. They are plain `python -m` children: inside Textual `multiprocessing` cannot spawn, and forking
is unsafe beside DuckDB's threads."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from typing import IO, Any, cast


class Child:
    """Runs a module that calls `serve_parent`, and reads the pickles that it writes to its standard output."""

    def __init__(self, module: str, request: object) -> None:
        # -P: the working directory may be anyone's repository, so nothing is imported from it.
        command = [sys.executable, "-P", "-m", module]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self._input = cast(IO[bytes], self._process.stdin)
        pickle.dump(request, self._input)
        self._input.flush()

    def replies(self) -> Iterator[Any]:
        with cast(IO[bytes], self._process.stdout) as output:
            while True:
                try:
                    yield pickle.load(output)
                except (EOFError, pickle.UnpicklingError):
                    return

    def stop(self) -> None:
        self._input.close()

    def succeeded(self) -> bool:
        """Waits for it to end."""
        code = self._process.wait()
        self.stop()
        return code == 0


def serve_parent() -> Any:
    """In a child: the parent's request. From then on the child ends when its parent stops it, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    request = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_exit_at_end_of_input, daemon=True).start()
    return request


def reply(value: object) -> None:
    """In a child: send something to the parent's `replies`."""
    pickle.dump(value, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _exit_at_end_of_input() -> None:
    os.read(0, 1)
    os._exit(1)
