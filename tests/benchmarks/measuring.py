"""Timing a process, and a full-screen program through a real terminal."""

import fcntl
import os
import pty
import re
import select
import statistics
import struct
import subprocess
import termios
import time
from dataclasses import dataclass

ESCAPES = re.compile(rb"\x1b\[[0-9;?<>=$ ]*[a-zA-Z]")
KEYS = {"down": "\x1b[B", "up": "\x1b[A", "pagedown": "\x1b[6~", "enter": "\r", "escape": "\x1b[27u", "tab": "\t"}


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float = 0


def run(command, runs=5, before=lambda: None):
    """The median time, and the peak resident memory of the largest process."""
    costs = []
    for _ in range(runs):
        before()
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        errors = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        costs.append(Cost(time.perf_counter() - start, usage.ru_maxrss / 1000))
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 1) or b"Traceback" in errors:
            raise RuntimeError(f"{command}: {errors.decode()}")
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def median_seconds(function, runs=9):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


class Terminal:
    """A program in a 160x50 pseudo-terminal."""

    def __init__(self, command):
        self.screen, side = pty.openpty()
        fcntl.ioctl(side, termios.TIOCSWINSZ, struct.pack("HHHH", 50, 160, 0, 0))
        environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.output = b""
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            list(map(str, command)), stdin=side, stdout=side, stderr=side, env=environment, start_new_session=True
        )
        os.close(side)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)

    def shows(self, text):
        """Seconds from the start, or from the last key, until the text is drawn."""
        while text.encode() not in ESCAPES.sub(b"", self.output):
            if not self._read(90):
                raise TimeoutError(f"never saw {text!r}")
        return time.perf_counter() - self.started

    def press(self, key):
        self.output, self.started = b"", time.perf_counter()
        os.write(self.screen, KEYS.get(key, key).encode())
        return self

    def settles(self, quiet=0.5):
        """Seconds from the last key until the last thing is drawn."""
        last = self.started
        while self._read(quiet):
            last = time.perf_counter()
        if b"has a fault" in self.output:
            raise RuntimeError(ESCAPES.sub(b"", self.output).decode())
        return last - self.started

    def idles(self):
        """The same, but waits until the program has stopped working, too."""
        seconds, ticks = 0, None
        while ticks is None or self._ticks() - ticks > 1:
            ticks = self._ticks()
            seconds = max(seconds, self.settles(0.25))
        return seconds

    def first_frame(self, patience):
        """Seconds from the last key until anything is drawn; `None` if nothing is."""
        return time.perf_counter() - self.started if self._read(patience) else None

    def _ticks(self):
        with open(f"/proc/{self.process.pid}/stat") as status:
            return sum(map(int, status.read().rpartition(")")[2].split()[11:13]))

    @property
    def megabytes(self):
        with open(f"/proc/{self.process.pid}/status") as status:
            return int(re.search(r"VmHWM:\s*(\d+)", status.read())[1]) / 1000

    def _read(self, timeout):
        is_ready = bool(select.select([self.screen], [], [], timeout)[0])
        if is_ready:
            self.output += os.read(self.screen, 2**20)
        return is_ready
