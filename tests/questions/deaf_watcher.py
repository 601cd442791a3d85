"""The watcher process on a system that gives it no file events. $DEAFNESS says in which way."""

import os
import time

from ovtui.sources.watcher import serve


def at_the_limit(root):
    raise OSError(f'OS file watch limit reached. about ["{root}"] (Error {{ kind: MaxFilesWatch }})')


def silent(root):
    while True:
        time.sleep(0.1)
        yield set()


if __name__ == "__main__":
    serve({"at_the_limit": at_the_limit, "silent": silent}[os.environ["DEAFNESS"]])
