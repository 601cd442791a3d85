"""A timeline and the conversations behind it, to the source of each line."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from datetime import datetime
from functools import cached_property
from typing import Literal, Protocol

from msgspec import Struct, structs

from ovtui.formats.records import Message
from ovtui.formats.values import Json, as_text
from ovtui.rules.blame.claims import Claim, topic_of
from ovtui.rules.blame.keywords import excerpt, keywords
from ovtui.rules.blame.origins import bare, is_structure, lines_of, origins, statement
from ovtui.rules.blame.ranges import Citation, Utterance, cite
from ovtui.rules.blame.ranking import MOST_MESSAGES, Conversation, Match
from ovtui.rules.history.model import Author, Evidence, Revision, Timeline

# said: a message resembles the line. quoted: it is a copy of one. assistant_only: only the assistant's resemble it.
# no_source: none does. no_messages: its archive's are gone. not_extracted: no archive wrote it.
Verdict = Literal["said", "quoted", "assistant_only", "no_source", "no_messages", "not_extracted", "structure"]

_SHOWN_TOOL_CALLS = frozenset({"trajectories", "experiences"})  # other types are extracted from text alone


class Source(Struct, frozen=True):
    """A message behind a line. `terms` are the words that the two share."""

    id: str
    role: str
    evidence: Evidence
    speaker: str
    session: str
    archive: str | None
    time: datetime | None
    excerpt: str
    terms: tuple[str, ...]


class BlamedLine(Struct, frozen=True):
    """One line of a memory. If a merge brought it here, `archives` ends with those that first wrote it."""

    uri: str
    number: int
    text: str
    revision: int
    time: datetime | None
    author: Author
    archives: tuple[str, ...]
    verdict: Verdict
    messages: tuple[Source, ...] = ()
    formerly: str | None = None
    moved_from: str | None = None


class Records(Protocol):
    def timeline(self, uri: str) -> Timeline: ...

    def conversation(self, archives: tuple[str, ...], with_tools: bool) -> Conversation:
        """What extraction was shown."""

    def utterances(self, messages: Sequence[Message]) -> list[Utterance]: ...


def attribute(
    records: Records, timeline: Timeline, number: int, only: Set[str] | None = None, via: tuple[str, ...] = ()
) -> list[BlamedLine]:
    """The lines of one revision, or at least those that the archives in `only` wrote. `via` names the memories whose
    merges led here."""
    revisions = timeline.revisions[:number]
    lines = lines_of(revisions[-1].body or "")
    introduced: dict[int, dict[int, str | None]] = defaultdict(dict)
    for index, origin in enumerate(origins([revision.body or "" for revision in revisions])):
        introduced[origin.position][index] = origin.formerly
    blamed: list[BlamedLine] = []
    for position, formerly in introduced.items():
        revision = revisions[position]
        inherited = {bare(line.text): line for line in _inherited(records, timeline, revision, via)}
        if only is None or inherited or not only.isdisjoint(revision.archives):
            share = _Share(records, timeline, revision, lines, formerly)
            blamed += (_with_past(line, inherited.get(bare(line.text))) for line in map(share.blame, formerly))
    return sorted(blamed, key=lambda line: line.number)


def citation(records: Records, event: Timeline, messages: Sequence[Message], lines: Sequence[str]) -> Citation:
    """`ranges` never changes, so any sighting of the file will do."""
    stated = (as_text((revision.fields_at() or {}).get("ranges")) for revision in event.revisions)
    return cite(lines, next(filter(None, stated), ""), records.utterances(messages))


def _inherited(records: Records, timeline: Timeline, revision: Revision, via: tuple[str, ...]) -> Iterator[BlamedLine]:
    """The last lines of the memories that a revision absorbed."""
    for relation in timeline.relations:
        is_absorbed = relation.kind in ("merged_from", "supersedes") and relation.revision == revision.number
        if is_absorbed and relation.uri not in via:
            other = records.timeline(relation.uri)
            for end in other.revisions[1:]:
                if end.body is None and set(end.archives) & set(revision.archives):
                    yield from attribute(records, other, end.number - 1, via=(*via, timeline.uri))


def _with_past(line: BlamedLine, past: BlamedLine | None) -> BlamedLine:
    if past is None or line.verdict == "structure":
        return line
    archives = tuple(dict.fromkeys(line.archives + past.archives))
    return structs.replace(line, archives=archives, verdict=past.verdict, messages=past.messages, moved_from=past.uri)


class _Share:
    """One revision's share of some lines: `formerly` has the index of each, and what it reworded."""

    def __init__(
        self,
        records: Records,
        timeline: Timeline,
        revision: Revision,
        lines: list[str],
        formerly: dict[int, str | None],
    ) -> None:
        self._records = records
        self._timeline = timeline
        self._revision = revision
        self._lines = lines
        self._formerly = formerly
        self._topic = topic_of(timeline.account, revision.uri)

    def blame(self, index: int) -> BlamedLine:
        revision, (verdict, sources) = self._revision, self._trace(index)
        return BlamedLine(
            uri=self._timeline.uri,
            number=index + 1,
            text=self._lines[index],
            revision=revision.number,
            time=revision.time,
            author=revision.author,
            archives=revision.archives,
            verdict=verdict,
            messages=tuple(sources),
            formerly=self._formerly[index],
        )

    def _trace(self, index: int) -> tuple[Verdict, list[Source]]:
        if index in self._structure:
            return "structure", []
        if not self._revision.archives:
            return "not_extracted", []
        if not self._conversation.messages:
            return "no_messages", []
        cited, messages = self._citation, self._conversation.messages
        if index in cited.quoted:
            quote = Match(cited.quoted[index], frozenset(keywords(statement(self._lines[index]))))
            return "quoted", [self._source(quote, cited.evidence)]
        matches, evidence = self._ranked_within_ranges[index] if cited.messages else [], cited.evidence
        if not matches and cited.agrees:
            users_first = sorted(cited.messages, key=lambda position: messages[position].role == "assistant")
            matches = [Match(position, frozenset()) for position in users_first[:MOST_MESSAGES]]
        if not matches:
            matches, evidence = self._ranked[index], "inferred"
        if not matches:
            return "no_source", []
        is_assistants = all(messages[match.position].role == "assistant" for match in matches)
        sources = [self._source(match, evidence) for match in matches]
        return "assistant_only" if is_assistants else "said", sources

    def _rank(self, among: list[int] | None) -> dict[int, list[Match]]:
        stating = sorted(self._formerly.keys() - self._structure - self._citation.quoted.keys())
        claims = [Claim(statement(self._lines[i]), self._topic, self._formerly[i] or "") for i in stating]
        return dict(zip(stating, self._conversation.rank(claims, among)))

    def _source(self, match: Match, evidence: Evidence) -> Source:
        said = self._conversation.messages[match.position]
        where = said.session_uri, said.archive_uri, said.created_at
        shared = excerpt(said.text, match.terms), tuple(sorted(match.terms))
        return Source(said.id, said.role, evidence, said.peer or said.role, *where, *shared)

    @cached_property
    def _conversation(self) -> Conversation:
        return self._records.conversation(self._revision.archives, self._topic.type in _SHOWN_TOOL_CALLS)

    @cached_property
    def _ranked(self) -> dict[int, list[Match]]:
        return self._rank(None)

    @cached_property
    def _ranked_within_ranges(self) -> dict[int, list[Match]]:
        return self._rank(self._citation.messages)

    @cached_property
    def _structure(self) -> set[int]:
        return {
            index for index in self._formerly if is_structure(self._lines[index], self._topic.type, self._own_fields)
        }

    @cached_property
    def _own_fields(self) -> Json:
        """As a whole file showed them while it had these very lines."""
        holders = (
            r for r in reversed(self._timeline.revisions) if r.sightings and lines_of(r.body or "") == self._lines
        )
        return next((revision.fields_at() or {} for revision in holders), {})

    @cached_property
    def _citation(self) -> Citation:
        if self._topic.type != "events":
            return Citation([], {}, None)
        return citation(self._records, self._timeline, self._conversation.messages, self._lines)
