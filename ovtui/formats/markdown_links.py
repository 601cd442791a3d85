"""Inline Markdown links, as the server writes them into memory bodies."""

import re

# The target may hold one level of parentheses. Possessive runs keep the scan linear.
LINK = re.compile(r"\[([^\[\]]++)\]\(((?:[^()]++|\([^()]*+\))++)\)")


def strip_links(text: str) -> str:
    """Reduce each `[label](target)` to its label, as the index does."""
    return LINK.sub(r"\1", text) if "](" in text else text
