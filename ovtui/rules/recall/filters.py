"""The conditions that a request puts on records, before any is ranked."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import reduce
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from ovtui.formats import uris
from ovtui.formats.values import Json, as_time, dump_json
from ovtui.rules.recall.pool import Mask, Pool
from ovtui.rules.recall.request import Request, duration, refusal
from ovtui.rules.release import Release

_BOUNDS = {"gt": pc.greater, "gte": pc.greater_equal, "lt": pc.less, "lte": pc.less_equal}
# Each operator on text, the key of its operand, and its test.
_ON_TEXT: dict[str, tuple[str, Callable[..., Any]]] = {
    "prefix": ("prefix", pc.starts_with),
    "contains": ("substring", pc.match_substring),
    "regex": ("pattern", pc.match_substring_regex),
}
_TAG = re.compile(r"[^=]+=[^=]+")


def conditions(pool: Pool, request: Request, now: datetime, release: Release, *, with_level: bool) -> dict[str, Mask]:
    """A mask for each field of the request that narrows it."""
    masks = {}
    if request.context_types:
        masks["context_type"] = pool.having("context_type", *request.context_types)
    if with_level and request.levels:
        masks["level"] = pool.having("level", *(level for level in request.levels if 0 <= level <= 2))
    if request.tags:
        if malformed := [tag for tag in request.tags if not tags_of([tag])]:
            raise refusal(f"the tag '{malformed[0]}' is not KEY=VALUE")
        masks["tags"] = ~pool.union(~pool.having("search_tags", tag) for tag in tags_of(list(request.tags)))
    since, until = _moment(request.since, now, is_end=False), _moment(request.until, now, is_end=True)
    if since and until and since > until:
        raise refusal("since is later than until")
    for name, bound, moment in (("since", "gte", since), ("until", "lte", until)):
        if moment:
            masks[name] = _within(pool, request.time_field or "updated_at", {bound: moment.isoformat()})
    if request.filter:
        masks["filter"] = _tree(pool, request.filter, release)
    return masks


def tags_of(stored: list[str]) -> list[str]:
    """The tags that count, as the server spells them."""
    return list(dict.fromkeys(filter(_TAG.fullmatch, (tag.strip().lower() for tag in stored))))


def _moment(given: str | None, now: datetime, *, is_end: bool) -> datetime | None:
    if not (text := (given or "").strip()):
        return None
    ago = duration(text)
    if (moment := as_time(text if ago is None else now.timestamp() - ago.total_seconds())) is None:
        raise refusal(f"'{text}' is not an ISO time, a date or an age such as 7d")
    is_date = re.fullmatch(r"\d{4}-\d\d-\d\d", text)
    return moment + timedelta(days=1, milliseconds=-1) if is_date and is_end else moment


def _tree(pool: Pool, node: Json, release: Release) -> Mask:
    try:
        return _node(pool, node, release)
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError, RecursionError, pa.ArrowException):
        raise refusal(f"this filter is malformed: {dump_json(node)[:200]}") from None


def _node(pool: Pool, node: Json, release: Release) -> Mask:
    operator = node["op"]
    if operator == "or":
        return pool.union(_node(pool, child, release) for child in node["conds"])
    if operator == "and":
        return ~pool.union(~_node(pool, child, release) for child in node["conds"])
    column = "account" if node["field"] == "account_id" else node["field"]
    if column not in pool.table.column_names:
        raise refusal(f"index records have no field '{column}'")
    if operator in ("must", "must_not"):
        usual = {"para": "-d=0"} if operator == "must_not" and release == "0.4" else {}  # that path alone
        found = _on_paths(pool, usual | node) if column == "uri" else pool.having(column, *node["conds"])
        return found if operator == "must" else ~found
    if operator in ("range", "time_range", "range_out"):
        return ~_within(pool, column, node) if operator == "range_out" else _within(pool, column, node)
    key, test = _ON_TEXT[operator]
    operand = _as_uri(node[key]) if column == "uri" and operator == "prefix" else node[key]
    return pool.matching(column, lambda values: test(values, operand))


def _on_paths(pool: Pool, node: Json) -> Mask:
    """A path matches its subtree, down to the depth that `para` may give as `-d=N`."""
    limited = re.search(r"-d=([0-9]+)", node.get("para") or "")

    def subtree(root: str) -> Mask:
        if not limited:
            return pool.under(root)
        deepest = uris.join(root, "").count("/") - 1 + int(limited[1])
        return pool.under(root) & pool.matching("uri", lambda u: pc.less_equal(pc.count_substring(u, "/"), deepest))

    return pool.union(subtree(_as_uri(path)) for path in node["conds"])


def _as_uri(path: str) -> str:
    return uris.trimmed(uris.ROOT + path.removeprefix(uris.ROOT))


def _within(pool: Pool, column: str, bounds: Json) -> Mask:
    def test(values: pa.ChunkedArray) -> pa.ChunkedArray:
        read = as_time if pa.types.is_timestamp(values.type) else float
        passed = (check(values, read(bounds[key])) for key, check in _BOUNDS.items() if bounds.get(key) is not None)
        return reduce(pc.and_, passed, pc.is_valid(values))

    return pool.matching(column, test)
