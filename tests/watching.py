"""Following a workspace while a test changes it."""

import json
import os
import shutil
import time
from contextlib import contextmanager
from threading import Condition, Thread

from ovtui.questions.watch.following import Following
from tests.support import open_world


def memory(body, **fields):
    """A memory file as the server writes it."""
    return f"{body}\n\n<!-- MEMORY_FIELDS\n{json.dumps({'version': 1, **fields}, indent=2)}\n-->"


def messages(*ids):
    said = ({"id": name, "role": "user", "parts": [{"type": "text", "text": f"Said {name}."}]} for name in ids)
    return "".join(json.dumps(message) + "\n" for message in said)


def shake(workspace, chance, times):
    """Write, truncate, rename and delete files and directories at random."""
    paths = sorted((workspace / "viking").glob("*/*/*/**/*"))
    for path in chance.choices(paths, k=times):
        other, name = chance.choice(paths), f"{chance.randrange(10**6)}-{path.name}"[:60]
        act = chance.choice(["write", "truncate", "rename", "move", "delete", "copy"])
        if not (path.exists() and other.exists()) or other.is_relative_to(path):
            continue
        if act in ("rename", "move"):
            path.rename((path if act == "rename" else other).with_name(name))
        elif path.is_dir():
            shutil.rmtree(path) if act == "delete" else shutil.copytree(path, path.with_name(name))
        elif act == "write":
            path.write_text(messages(name) if path.suffix == ".jsonl" else memory(name, links=[{"to_uri": name}]))
        elif act == "truncate":
            os.truncate(path, chance.randint(0, path.stat().st_size))
        else:
            path.unlink() if act == "delete" else shutil.copy(path, path.with_name(name))


class Watched:
    def __init__(self, following, on_update):
        self.world, self.events, self.state = following.world, [], "loading"
        self._changed, self._fault = Condition(), None
        Thread(target=self._collect, args=(following, on_update), daemon=True).start()

    def _collect(self, following, on_update):
        try:
            for update in following.updates():
                on_update(update)
                with self._changed:
                    self.world, self.state = update.world, update.state
                    self.events += update.events
                    self._changed.notify_all()
        except Exception as error:
            self._fault = error

    def until(self, condition, seconds=60):
        """The condition's value, once it is true."""
        deadline = time.monotonic() + seconds
        while not (found := condition()):
            if self._fault:
                raise self._fault
            assert time.monotonic() < deadline, f"still waiting, after {[(e.kind, e.uri) for e in self.events[-20:]]}"
            with self._changed:
                self._changed.wait(0.2)
        return found

    def told(self, kind, uri=None):
        return [event for event in self.events if event.kind == kind and uri in (None, event.uri)]

    def next(self, kind, uri=None):
        return self.until(lambda: self.told(kind, uri))[-1]


@contextmanager
def watching(workspace, *, world=None, since=None, on_update=lambda update: None):
    since = since or time.time()
    following = Following(world or open_world(workspace), since)
    try:
        watched = Watched(following, on_update)
        watched.next("ready")
        yield watched
    finally:
        following.stop()
