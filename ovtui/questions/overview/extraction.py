"""What governs extraction, as far as the workspace shows. The server's own `ov.conf` is not consulted."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.where import Containing, where
from ovtui.catalog.world import World, remembered
from ovtui.errors import Unreadable
from ovtui.formats import uris
from ovtui.formats.index_rows import Collection
from ovtui.formats.records import Archive, File, LedgerEntry, Link, MemoryChange, Watch
from ovtui.formats.sidecar import load_front_matter
from ovtui.formats.values import Json, as_flag, as_object, as_objects, as_text, load_object
from ovtui.questions.overview.counts import narrow
from ovtui.questions.overview.figures import rows_sql
from ovtui.questions.selection import owners
from ovtui.scope import Scope

_SETTINGS = f"{uris.ROOT}_system/setting.json"
_TEMPLATES = f"{uris.ROOT}system/memory/memory_templates"
_OVERRIDE_FOLDERS = (f"{_TEMPLATES}/custom", f"{uris.ROOT}_system/memory_templates")
_EDITABLE = ("description", "content_template")  # the server fills in the rest of an override from its defaults
_EVOLVED = "/memories/(cases|trajectories|experiences)/"
_RECENT = 20


class Feature(Struct, frozen=True):
    """`is_on` is `None` where nothing shows either way."""

    name: str
    is_on: bool | None
    evidence: str
    sql: str


class ModelChoice(Struct, frozen=True):
    """A model that an account uses in place of the server's."""

    account: str
    purpose: str
    provider: str | None
    model: str | None


class Override(Struct, frozen=True):
    """An account's own template for a memory type. Both texts are laid out alike; `built_in` may not be on disk."""

    account: str
    uri: str
    memory_type: str
    built_in: str | None
    custom: str


class Extraction(Struct, frozen=True):
    collection: Collection | None
    features: list[Feature]
    models: list[ModelChoice]
    watches: list[Watch]
    overrides: list[Override]


@remembered
def extraction(world: World, scope: Scope) -> Extraction:
    accounts = [owner.account for owner in owners(world) if owner.account and not owner.user]
    return Extraction(
        world.index.facts.collection,
        list(_features(world, scope)),
        [choice for account in accounts if scope.covers(account) for choice in _models(world, account)],
        sorted(world.rows(Watch, scope), key=lambda watch: (watch.account, watch.uri or "")),
        list(_overrides(world, scope)),
    )


def _features(world: World, scope: Scope) -> Iterator[Feature]:
    """Clients can choose for each session, so the latest commits are counted."""
    completed = where(narrow(world, scope, Archive, "uri", "state", "committed_at"), state="completed")
    newest = completed.take(pc.sort_indices(completed, [("committed_at", "descending")])[:_RECENT])
    keys = set(zip(newest["account"].to_pylist(), newest["uri"].to_pylist()))
    recent = [one for one in world.rows(Archive, uri={uri for _, uri in keys}) if (one.account, one.uri) in keys]
    metas = [load_object(archive.meta or "{}") for archive in recent]

    def of_commits(name: str, column: str, flags: list[bool | None]) -> Feature:
        known = [flag for flag in flags if flag is not None]
        evidence = f"in {sum(known)} of the last {len(known)} commits" if known else "no commit says"
        columns = f"uri, committed_at, {column}, account"
        sql = rows_sql(scope, columns, "archives", "state = 'completed'", order="committed_at DESC")
        return Feature(name, any(known) if known else None, evidence, sql)

    def of_traces(name: str, table: pa.Table, what: str, source: str, *conditions: str) -> Feature:
        sql = rows_sql(scope, "*", source, *conditions, order="ALL")
        return Feature(name, table.num_rows > 0 or None, f"{table.num_rows:,} {what}", sql)

    yield of_commits("working memory", "has_overview", [archive.has_overview for archive in recent])
    evolving = [as_flag(as_object(meta.get("agent_evolution")).get("enabled")) for meta in metas]
    yield of_commits("agent evolution", "meta ->> '$.agent_evolution' AS agent_evolution", evolving)
    automatic = [_is_automatic(meta) for meta in metas]
    yield of_commits("automatic commits", "meta ->> '$.phase1.queue_message.auto_commit_policy' AS policy", automatic)
    # Cases, trajectories and experiences are linked whatever the setting.
    links = world.select(Link, scope, side="link")
    links = links.filter(pc.invert(pc.match_substring_regex(links["from_uri"], _EVOLVED)))
    yield of_traces(
        "memory links", links, "stored", "links", "side = 'link'", f"NOT regexp_matches(from_uri, '{_EVOLVED}')"
    )
    yield of_traces("recall cooling", world.select(LedgerEntry, scope), "ledger entries", "ledger")
    traces = narrow(world, scope, MemoryChange, "trace_id").select(["trace_id"]).drop_null()
    yield of_traces("tracing", traces, "traced changes", "memory_changes", "trace_id IS NOT NULL")


def _is_automatic(meta: Json) -> bool | None:
    request = as_object(as_object(meta.get("phase1")).get("queue_message"))
    return bool(request["auto_commit_policy"]) if "auto_commit_policy" in request else None


def _models(world: World, account: str) -> Iterator[ModelChoice]:
    try:
        settings = load_object(world.read(account, _SETTINGS) or "{}")
    except Unreadable:
        return  # it may hold keys, so what cannot be parsed is hidden whole
    embedding = as_object(settings.get("embedding"))
    sections = {"extraction": settings.get("vlm"), "query planner": settings.get("query_planner")}
    sections |= {f"{kind} embedding": embedding.get(kind) for kind in ("dense", "sparse", "hybrid")}
    for purpose, section in sections.items():
        for chosen in as_objects(section):
            # Credentials are tried in order, and each may name a model of its own.
            names = ({**chosen, **_without_nulls(one)} for one in as_objects(chosen.get("credentials")) or [{}])
            for provider, model in dict.fromkeys((as_text(n.get("provider")), as_text(n.get("model"))) for n in names):
                yield ModelChoice(account, purpose, provider, model)


def _without_nulls(value: Json) -> Json:
    return {key: item for key, item in value.items() if item is not None}


def _overrides(world: World, scope: Scope) -> Iterator[Override]:
    files = world.rows(File, scope, uri=Containing("/memory_templates/"))
    for file in sorted(files, key=lambda file: (file.account, file.uri)):
        name = uris.name(file.uri)
        if uris.parent(file.uri) in _OVERRIDE_FOLDERS and name.endswith(".yaml"):
            built_in, custom = (
                _template(world, file.account, uri) for uri in (f"{_TEMPLATES}/builtin/{name}", file.uri)
            )
            yield Override(file.account, file.uri, name.removesuffix(".yaml"), built_in, custom or "")


def _template(world: World, account: str, uri: str) -> str | None:
    """A line for each line that an account can edit, so that the way the YAML was wrapped makes no difference."""
    try:
        text = world.text(account, uri)
        return text and "\n".join(_settings("", load_front_matter(text)))
    except Unreadable as error:
        return f"This file cannot be read: {error}"


def _settings(prefix: str, values: Json) -> Iterator[str]:
    for key, value in sorted(values.items(), key=lambda item: str(item[0])):
        if key == "fields" and not prefix:
            for field in as_objects(value):
                yield from _settings(f"{field.get('name')}.", field)
        elif key in _EDITABLE and isinstance(value, str):
            yield from (f"{prefix}{key}: {line.rstrip()}" for line in value.splitlines() if line.strip())
