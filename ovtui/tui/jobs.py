"""Work off the UI thread. In each lane one job runs at a time, a newer one replaces a waiting one, and late answers
are dropped."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from threading import Lock, Thread
from typing import Any


@dataclass(eq=False)
class Job:
    """`work` gives any number of answers, and is not resumed once the job has been replaced."""

    work: Callable[[], Iterable[Any]]
    on_answer: Callable[[Any], object]
    on_error: Callable[[Exception], object]
    is_awaited: bool = True  # by the user, until its first answer


class Jobs:
    def __init__(self, on_ui_thread: Callable[[Callable[[], None]], object]) -> None:
        self._on_ui_thread = on_ui_thread
        self._lock = Lock()
        self._latest: dict[Hashable, Job] = {}
        self._running: set[Hashable] = set()

    def is_busy(self, lane: Hashable = None) -> bool:
        """Whether an answer is still to come, in that lane or in any."""
        return lane in self._latest if lane else bool(self._latest)

    def is_unanswered(self, lane: Hashable) -> bool:
        return lane in self._latest and self._latest[lane].is_awaited

    def start(self, lane: Hashable, job: Job) -> None:
        with self._lock:
            self._latest[lane] = job
            if lane not in self._running:
                self._running.add(lane)
                # A daemon, so that quitting never waits for an answer.
                Thread(target=self._drain, args=(lane,), daemon=True).start()

    def drop(self, lane: Hashable) -> None:
        with self._lock:
            self._latest.pop(lane, None)

    def _drain(self, lane: Hashable) -> None:
        done = None
        while True:
            with self._lock:
                job = self._latest.get(lane)
                if job is None or job is done:
                    self._running.discard(lane)
                    return
            with suppress(RuntimeError):  # the app has closed
                self._run(lane, job)
            done = job

    def _run(self, lane: Hashable, job: Job) -> None:
        try:
            for answer in job.work():
                if self._latest.get(lane) is not job:
                    return
                self._on_ui_thread(partial(self._deliver, lane, job, job.on_answer, answer))
        except Exception as error:
            self._on_ui_thread(partial(self._deliver, lane, job, job.on_error, error))
        self._on_ui_thread(partial(self._deliver, lane, job, self.drop, lane))

    def _deliver(self, lane: Hashable, job: Job, receive: Callable[[Any], object], value: object) -> None:
        if self._latest.get(lane) is job:
            job.is_awaited = False
            receive(value)
