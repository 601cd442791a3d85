"""The two failures that are the input's fault and not ours."""


class CannotAnswer(Exception):
    """A question has no answer. The message is one line that says why, and is shown as it is."""


class Unreadable(Exception):
    """One file cannot be read. The message names the cause and never quotes the content."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line
