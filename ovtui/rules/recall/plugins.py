"""What the OpenCode and Claude Code plugins send to the server, and what they put before the prompt."""

import re

from ovtui.formats.values import Json
from ovtui.rules.recall.request import PURPOSES

PLUGINS = {"opencode": "OpenCode", "claude-code": "Claude Code"}
PLUGIN_DEDUP_TURNS = 5
SHORTEST_PROMPT = 3
COMPRESSED_FROM = 1500  # characters, at which Claude Code has its own model shorten the block

_INSTRUCTION_LENGTH = 78


def plugin_body(limit: int | None = None) -> Json:
    """The fields of a plugin's request. `limit` is the one in its own configuration."""
    body: Json = {"purpose": "coding", "score_threshold": 0.35, "dedup_turns": PLUGIN_DEDUP_TURNS}
    return body if limit is None else body | {"quotas": plugin_quotas(limit)}


def plugin_quotas(limit: int) -> dict[str, int]:
    """One slot each, and the rest in the proportions of the coding purpose."""
    shares = PURPOSES["coding"]
    ideal = {name: limit * share / sum(shares.values()) for name, share in shares.items()}
    quotas = {name: max(1, int(share) - len(shares)) for name, share in ideal.items()}  # a head start for a huge limit
    for _ in range(limit - sum(quotas.values())):
        quotas[max(quotas, key=lambda name: ideal[name] - quotas[name])] += 1
    return quotas


def peer_of_directory(directory: str) -> str:
    return re.sub(r"[^A-Za-z0-9]", "-", directory)


def injected(prompt: str | None, result: Json) -> str:
    """The block, or nothing. `prompt` is `None` where a stored vector stands in for it."""
    content = result["digest"] or result["rendered"]
    if not content or (prompt is not None and len(prompt.strip()) < SHORTEST_PROMPT):
        return ""
    instruction = placeholder("the plugin's instruction", _INSTRUCTION_LENGTH)
    return f"<openviking-context>\n{instruction}\n{content}\n</openviking-context>"


def placeholder(name: str, length: int) -> str:
    """Stands for a fixed sentence of OpenViking's own, and is as long."""
    return f"[{name}, {length} characters ".ljust(length - 1, ".") + "]"
