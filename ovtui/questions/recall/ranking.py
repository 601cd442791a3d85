"""What a recall searches, and how its query ranks that."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from ovtui.catalog.columns import to_table
from ovtui.catalog.vectors import Vectors, vectors_of
from ovtui.catalog.where import where
from ovtui.catalog.world import World, remembered
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats import uris
from ovtui.formats.index_rows import index_record
from ovtui.formats.markdown_links import strip_links
from ovtui.formats.records import Directory, File, IndexRecord, Label, Memory, Summary
from ovtui.formats.values import as_object, load_object
from ovtui.questions.release import rules_for
from ovtui.rules.recall.asking import Ask, Vector
from ovtui.rules.recall.lexical import WordRanking
from ovtui.rules.recall.listing import public_text
from ovtui.rules.recall.pool import Pool, Rows
from ovtui.rules.recall.request import CONTEXT_TYPES, refusal
from ovtui.rules.recall.search import Basis, Search, sidecar_body
from ovtui.rules.release import Release
from ovtui.rules.scores import Quantised, Scores, quantise, similarity

_ACCOUNT_SETTINGS = f"{uris.ROOT}_system/setting.json"


class AccountFiles(Struct, frozen=True):
    world: World
    account: str

    def text(self, uri: str) -> str | None:
        try:
            return self.world.text(self.account, uri)
        except Unreadable:
            return None

    def is_directory(self, uri: str) -> bool:
        return uri in _skill_directories(self.world, self.account)


def search_for(world: World, ask: Ask) -> Search:
    release = rules_for(world, ask.release).release
    basis, scores = _ranking(world, ask, release)
    files = AccountFiles(world, ask.caller.account)
    if _has_acl_off(files):
        ask = replace(ask, caller=replace(ask.caller, ignores_acl=True))
    search = Search(pool_of(world), files, ask, release, ask.now or world.now, basis, scores)
    has_decay = ask.request.protection is not None
    if basis == "filter" and not search.conditions.keys() - {"level"}:
        raise CannotAnswer("There is nothing to search for: give a question, --like URI, --vector FILE or a filter")
    if basis == "filter" and has_decay:
        raise refusal("time decay needs a query")
    newer = {
        "time decay": has_decay,
        "search by a filter alone": basis == "filter",
        "read_content": ask.request.read_content,
    }
    if release == "0.4" and (lacking := next(filter(newer.get, newer), None)):
        raise refusal(f"0.4 has no {lacking}")
    return search


def has_index(world: World) -> bool:
    return world.index.facts.collection is not None


@remembered
def pool_of(world: World) -> Pool:
    if has_index(world):
        return Pool(world.table(IndexRecord.table))
    return Pool(to_table(IndexRecord, _records_from_files(world)))


def _has_acl_off(files: AccountFiles) -> bool:
    """Records keep their access lists when an account turns them off."""
    try:
        settings = load_object(files.text(_ACCOUNT_SETTINGS) or "{}")
    except Unreadable:
        return False
    return as_object(settings.get("acl")).get("enabled") is False


def _ranking(world: World, ask: Ask, release: Release) -> tuple[Basis, list[Scores]]:
    """The most exact that the ask and the source allow."""
    texts = [planned.query for planned in ask.queries]
    if ask.vectors and len(ask.vectors) != len(texts):
        raise CannotAnswer(f"Each query needs one vector: there are {len(texts)} and {len(ask.vectors)}")
    if ask.vectors and vectors_of(world.index):
        return "vector", [_vector_scores(world, vector, release) for vector in ask.vectors]
    if ask.like:
        if len(texts) > 1:
            raise CannotAnswer("A stored vector is one query, so the planner's cannot go with it")
        if (row := _stored_row(world, ask.caller.account, ask.like)) is not None:
            return "vector", [_vector_scores(world, row, release)]
        files = AccountFiles(world, ask.caller.account)
        text = public_text(files, ask.like) or sidecar_body(files.text(uris.join(ask.like, uris.ABSTRACT)) or "")
        texts = [f"{uris.name(ask.like).removesuffix('.md')} {strip_links(text[:2000])}"]
    if any(map(str.strip, texts)):
        return "lexical", [_word_scores(world, text) for text in texts]
    if ask.vectors or ask.request.image_url:
        lacking = "this source has no vectors" if ask.vectors else "an image needs its embedding, as --vector FILE"
        raise CannotAnswer(f"There are no words to rank by, and {lacking}")
    return "filter", [np.zeros(len(pool_of(world)), np.float32)]


@remembered
def _stored_row(world: World, account: str, uri: str) -> int | None:
    """Looks past a what-if, so that a deleted memory can still be the query."""
    records = where(world.index.records.select(["account", "uri", "level", "label"]), account=account)
    if (name := uris.name(uri)) in uris.SIDECARS:
        records, uri = where(records, level=uris.SIDECARS.index(name)), uris.parent(uri)
    labels = where(records, uri=uri).sort_by("level")["label"].to_numpy()
    vectors = vectors_of(world.index)
    return next((int(row) for row in vectors.rows_of(labels) if row >= 0), None) if vectors else None


@remembered
def _vector_scores(world: World, query: Vector | int, release: Release) -> Scores:
    """`query` is a vector, or the row of a stored one."""
    vectors, collection = vectors_of(world.index), world.index.facts.collection
    assert vectors and collection
    scores = similarity(vectors.matrix, _quantised(vectors, query, collection.distance), collection.distance, release)
    rows = _vector_rows(world, vectors)
    return np.where(rows < 0, np.float32("nan"), scores[rows])


def _quantised(vectors: Vectors, query: Vector | int, distance: str) -> Quantised:
    if isinstance(query, int):
        return vectors.matrix.row(query)
    if len(query) != vectors.dimension:
        raise CannotAnswer(f"The query's vector has {len(query):,} dimensions, but the index has {vectors.dimension:,}")
    return quantise(np.array([query]), distance)


@remembered
def _vector_rows(world: World, vectors: Vectors) -> Rows:
    return vectors.rows_of(pool_of(world).labels)


@remembered
def _word_scores(world: World, query: str) -> Scores:
    return _word_ranking(world).scores(query)


@remembered
def _word_ranking(world: World) -> WordRanking:
    return WordRanking(pool_of(world))


@remembered
def _skill_directories(world: World, account: str) -> set[str]:
    return set(world.select(Directory, account=account, area="skills")["uri"].to_pylist())


def _records_from_files(world: World) -> list[IndexRecord]:
    """What the index would hold, but for the abstracts that a model writes of resource and skill files."""
    types = {area: name for name, area in CONTEXT_TYPES.items()}
    found = [
        *((m.account, m.uri, "memory", strip_links(m.body)) for m in world.rows(Memory)),
        *((s.account, s.uri, types[s.area], s.body) for s in world.rows(Summary, area=tuple(types))),
        *((f.account, f.uri, f.kind, "") for f in world.rows(File, kind=("resource", "skill"))),
    ]
    names = ("account_id", "uri", "context_type", "abstract")
    return [index_record(Label(label), dict(zip(names, fields))) for label, fields in enumerate(sorted(found))]
