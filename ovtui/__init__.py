"""git log, git blame and a debugger for an OpenViking agent's memory."""

__version__ = "0.1.0"
