"""Whether an index record has fallen behind its file."""

import re

from ovtui.formats.markdown_links import strip_links

_INDEXED_BYTES = 50_000
_OLD_MEMORY = re.compile(r"/mem_[0-9a-f-]+\.md$")


def is_stale(abstract: str, body: str, uri: str = "") -> bool:
    """A record holds the start of a memory's body, or of a directory's abstract, with links reduced to their text."""
    if abstract == body or _OLD_MEMORY.search(uri):  # before MEMORY_FIELDS, a memory's record held a summary
        return False
    held = abstract.replace("\r\n", "\n").strip()
    expected = strip_links(body).encode()[:_INDEXED_BYTES].decode(errors="ignore").strip()
    # A case gains its list of experiences after it has been indexed.
    return held != expected and not (held.endswith("Linked Experiences") and expected.startswith(held))
