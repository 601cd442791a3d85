"""One module per command, named after it and exposing `command`."""
