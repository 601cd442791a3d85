"""A recall's result with a fate for every candidate, the verdict on one file, and what is not exact in either."""

import re
from collections.abc import Iterator
from functools import partial
from hashlib import md5
from typing import Literal

import msgspec
import pyarrow as pa
from msgspec import Struct
from msgspec.structs import replace

from ovtui.catalog.world import World, remembered
from ovtui.errors import Unreadable
from ovtui.formats.markdown_links import strip_links
from ovtui.formats.memory import read_memory
from ovtui.formats.values import Json, decode_text
from ovtui.questions.recall.ranking import has_index
from ovtui.questions.recall.simulating import clocks, session_uri, simulate
from ovtui.questions.release import rules_for
from ovtui.rules.recall import plugins
from ovtui.rules.recall.asking import Ask
from ovtui.rules.recall.assembly import Assembly
from ovtui.rules.recall.changes import Change
from ovtui.rules.recall.pool import Pool
from ovtui.rules.recall.remedies import remedy
from ovtui.rules.recall.search import Hit, Search, sidecar_body
from ovtui.rules.recall.trial import Fate, Reason, Trial
from ovtui.rules.release import Rules
from ovtui.rules.staleness import is_stale
from ovtui.selection import Selection

_MOST_CHECKED = 200  # served files that are compared with their index records
_SOURCE_CODE = re.compile(r"\.(py|[cm]?[jt]sx?|java|c|cc|cpp|h|hpp|cs|go|rs|php|lua|rb|kt|swift)$")


class Verdict(Struct, frozen=True):
    """`changes` together get the file served, or get it more than a bare URI. `rank` is by similarity alone."""

    account: str
    uri: str
    reason: Reason
    explanation: str
    score: float | None = None
    rank: int | None = None
    rivals: int | None = None
    changes: list[Change] = []
    warning: str | None = None


class Recall(Struct, frozen=True, omit_defaults=True):
    """`result` is the server's own. `block` is the text that reaches the model. `notes` name what is not exact, and
    `warnings` the served URIs whose text is not what their file now says."""

    account: str
    result: Json
    ranking: Literal["vector", "lexical"]
    ranked_by: str
    rules: Rules
    request: Json
    candidates: list[Fate]
    block: str | None
    warnings: dict[str, str]
    notes: list[str]
    why: Verdict | None = None


def recall(world: World, ask: Ask) -> Recall:
    """The simplest ask is `Ask(Caller(account, user), Request(query="…"))`, or `Ask(caller, like=uri)`."""
    trial = simulate(world, ask)
    served = trial.served[:_MOST_CHECKED]
    return Recall(
        account=ask.caller.account,
        result=msgspec.to_builtins(trial.result),
        ranking="lexical" if trial.search.basis == "lexical" else "vector",
        ranked_by=_ranked_by(trial.search),
        rules=rules_for(world, ask.release),
        request=ask.request.body,
        candidates=trial.fates,
        block=_block(trial),
        warnings={fate.uri: warning for fate in served if (warning := _warning(world, trial, fate))},
        notes=list(_notes(world, trial)),
    )


def why(world: World, ask: Ask, subject: Selection) -> Verdict:
    if subject.account != ask.caller.account:
        told = f"It is in the account {subject.account}, and no request reaches beyond its own."
        return Verdict(subject.account, subject.uri, "out_of_scope", told)
    trial = simulate(world, ask)
    fate, hit = trial.fate_of(subject.uri), trial.hit_of(subject.uri)
    is_ranked = hit and trial.search.basis == "vector" and fate.fate not in ("out_of_scope", "never_recalled")
    rank, rivals = trial.standing(hit) if hit and is_ranked and hit.score == fate.score else (None, None)
    alias = "" if fate.uri == subject.uri else f"Recall knows it as {fate.uri}. "
    if isinstance(trial, Assembly) and fate.detail == "uri":
        changes = trial.deepening(fate.uri)
    else:
        changes = remedy(trial, subject.uri, partial(simulate, world))
    warning = _warning(world, trial, fate) if fate.fate == "served" else None
    return Verdict(
        subject.account, subject.uri, fate.fate, alias + fate.explanation, fate.score, rank, rivals, changes, warning
    )


def candidates_with(world: World, ask: Ask, subject: Selection | None) -> list[Fate]:
    """The candidates, and last the subject if it is not among them."""
    trial = simulate(world, ask)
    if subject is None or subject.account != ask.caller.account or any(f.uri == subject.uri for f in trial.fates):
        return trial.fates
    return [*trial.fates, replace(trial.fate_of(subject.uri), uri=subject.uri)]


def candidate_table(answer: Recall) -> pa.Table:
    return pa.table({name: [getattr(fate, name) for fate in answer.candidates] for name in Fate.__struct_fields__})


def _ranked_by(search: Search) -> str:
    ask = search.ask
    if search.basis != "vector":
        return "shared words: our ranking, not the server's" if search.basis == "lexical" else "the filter alone"
    if ask.vectors:
        return f"the vector from {ask.embedded_by}" if ask.embedded_by else "the given vector"
    return f"the stored vector of {ask.like}"


def _block(trial: Trial) -> str | None:
    ask, result = trial.ask, trial.result
    if ask.consumer in plugins.PLUGINS:
        return plugins.injected(ask.request.query or None, result)
    if ask.consumer == "bot":
        return "\n\n".join(filter(None, (result["memories"], result["reminder"])))
    return None if ask.consumer == "find" else result["digest"] or result["rendered"]


def _warning(world: World, trial: Trial, fate: Fate) -> str | None:
    hit = trial.chosen_hits.get(fate.uri)
    if hit is None or fate.uri not in (hit.uri, hit.shown_uri) or not has_index(world):
        return None
    drift = _drift(world, trial.search.pool, fate.account, hit)
    is_from_index = trial.ask.consumer == "find" or fate.detail in ("abstract", "summary")
    if drift == "gone" and (is_from_index or hit.level == 2):
        return "Its file is gone, but the index still has it."
    return "The text comes from the index, and the file has changed since." if drift and is_from_index else None


@remembered
def _drift(world: World, pool: Pool, account: str, hit: Hit) -> Literal["gone", "changed"] | None:
    """The record of a memory or an abstract holds its text. That of another file has a checksum."""
    abstract = pool.cell("abstract", hit.row)
    try:
        data = world.read(account, hit.shown_uri.partition("#chunk_")[0])
        if data is None:
            return "gone"
        if hit.level == 1:
            return None  # its record often holds the directory's abstract, so the two cannot be compared
        if hit.level == 0:
            is_changed = is_stale(strip_links(sidecar_body(abstract)), sidecar_body(decode_text(data)))
        elif hit.context_type == "memory":
            is_changed = is_stale(abstract, read_memory(decode_text(data)).body, hit.shown_uri)
        else:
            is_changed = pool.cell("md5", hit.row) not in (None, "", md5(data, usedforsecurity=False).hexdigest())
    except Unreadable:
        return None
    return "changed" if is_changed else None


def _notes(world: World, trial: Trial) -> Iterator[str]:
    ask, request, basis, facts = trial.ask, trial.ask.request, trial.search.basis, world.index.facts
    if facts.collection is None:
        cause = f"The index cannot be read ({facts.error})" if facts.error else "There is no index"
        yield f"{cause}, so the files stand in for its records."
    elif basis == "lexical" and (ask.vectors or ask.like):
        yield "There is no stored vector to compare, so words stand in."
    elif basis == "vector" and facts.collection.is_hybrid:
        yield "This index is hybrid. Only the dense half of each score is simulated."
    if basis == "lexical":
        yield "This order is ours, by shared words, with no threshold. The server's takes --embed, --like or --vector."
    if basis == "filter":
        yield f"With no query the server takes a random {request.width:,} of the matches, so its answer varies."
    if request.session_id and request.query_expansion == "auto" and not ask.planned and ask.consumer != "bot":
        yield "The planner is not run. The server may ask it for other queries: give them with --planned."
    if ask.consumer == "find" and (request.mode == "list" or request.session_id or ask.planned):
        yield "The reranker is not run. If the server has one, it reorders a list search."
    if request.rewrite and ask.reply is None:
        yield "The rewrite model is not run. Check a reply of its with --reply."
    if request.dedup_turns and not request.session_id:
        yield "No session is named, so nothing is cooling down."
    elif request.dedup_turns and not ask.ledger and session_uri(ask) not in clocks(world, ask.caller.account):
        yield f"There is no session {request.session_id}: the server would create it, with nothing cooling down."
    if ask.consumer in plugins.PLUGINS and 0 < len(request.query.strip()) < plugins.SHORTEST_PROMPT:
        yield f"The plugin asks nothing for a prompt of under {plugins.SHORTEST_PROMPT} characters."
    if ask.consumer == "claude-code" and len(trial.result["rendered"]) >= plugins.COMPRESSED_FROM:
        yield "By default Claude Code has its own model shorten a block this long. That is not run."
    if isinstance(trial, Assembly):
        for entry in trial.plan.entries:
            if entry.detail == "overview" and _SOURCE_CODE.search(entry.uri):
                yield f"For {entry.uri} the server may give a skeleton of the code. This is its outline as text."
            if entry.detail != "abstract" and "{{ov_privacy:" in entry.text:
                yield f"The server puts private values back into {entry.uri}. Here its placeholders stay."
