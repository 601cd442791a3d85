"""`viking://` URIs as strings."""

import re

ROOT = "viking://"
ABSTRACT = ".abstract.md"
OVERVIEW = ".overview.md"
SIDECARS = (ABSTRACT, OVERVIEW)  # indexed by level

# Runs to the first character that ends a URI in prose, Markdown or JSON.
IN_TEXT = re.compile(r"""viking://[^\s<>\[\]()"'`,;!?\\，。；：！？、（）【】《》]*(?<![.:*])""")


def join(uri: str, name: str) -> str:
    return uri + name if uri == ROOT else f"{uri}/{name}"


def parent(uri: str) -> str:
    return ROOT + uri[len(ROOT) :].rpartition("/")[0]


def name(uri: str) -> str:
    return uri.rpartition("/")[2]


def trimmed(uri: str) -> str:
    return ROOT + uri[len(ROOT) :].strip("/")


def is_under(uri: str, root: str) -> bool:
    """Whether `uri` is `root` or lies below it, by whole segments."""
    return uri == root or uri.startswith(join(root, ""))


def expand(uri: str, user: str | None) -> str:
    """Spell out the aliases by which `user`'s clients name their own files."""
    head, _, rest = uri.removeprefix(ROOT).partition("/")
    if user is None:
        return uri
    if head == "~" or (head == "user" and rest.partition("/")[0] == "memories"):
        return trimmed(f"{ROOT}user/{user}/{rest}")
    if head == "session":
        return trimmed(f"{ROOT}user/{user}/sessions/{rest}")
    return uri
