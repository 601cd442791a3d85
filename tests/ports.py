"""Ports that the system chooses, so that tests that run at once never share one."""

import socket
from contextlib import suppress


def free_pair():
    """A free loopback port whose successor is free too: a server finds its models there."""
    while True:
        with socket.create_server(("127.0.0.1", 0)) as first, suppress(OSError, OverflowError):
            port = first.getsockname()[1]
            with socket.create_server(("127.0.0.1", port + 1)):
                return port
