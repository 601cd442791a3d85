"""The records that fill the tables. Each class is a table's schema, and its docstring the table's reference."""

from datetime import datetime
from typing import ClassVar, NewType

from msgspec import Struct

Label = NewType("Label", int)  # unsigned, 64 bits


class Record(Struct, frozen=True, gc=False):
    table: ClassVar[str]
    account: str


class File(Record, frozen=True):
    """Every file under `viking/`. `kind` is memory, resource, skill, summary, session, tool_output, privacy, task,
    internal or other."""

    table = "files"
    user: str | None
    peer: str | None
    uri: str
    kind: str
    size: int
    modified_at: datetime | None


class Directory(Record, frozen=True):
    """Every directory under `viking/`, with its area, whether it is the top of that, and its path on disk."""

    table = "directories"
    user: str | None
    peer: str | None
    uri: str
    area: str
    is_root: bool
    path: str


class Memory(Record, frozen=True):
    """Memory files as they are now. `fields` is MEMORY_FIELDS as JSON. `flaw` is missing, unclosed, unparsable,
    closed_early or several where that comment is not in order."""

    table = "memories"
    user: str | None
    peer: str | None
    uri: str
    memory_type: str
    version: int
    body: str
    fields: str
    flaw: str | None


class Link(Record, frozen=True):
    """Links between memories, once for each file that stores them: `side` is link or backlink."""

    table = "links"
    user: str | None
    memory_uri: str
    side: str
    from_uri: str
    to_uri: str
    link_type: str | None
    weight: float | None
    match_text: str | None
    description: str | None
    created_at: datetime | None


class ResourceRef(Record, frozen=True):
    """The resources that a memory's `resource_refs` field mentions."""

    table = "resource_refs"
    user: str | None
    memory_uri: str
    resource_uri: str
    source: str | None
    match_text: str | None
    reason: str | None
    created_at: datetime | None


class Summary(Record, frozen=True):
    """Generated summaries of directories: level 0 is `.abstract.md` and level 1 is `.overview.md`."""

    table = "summaries"
    user: str | None
    peer: str | None
    uri: str
    directory_uri: str
    area: str
    level: int
    body: str


class Skill(Record, frozen=True):
    """Skill packages, from the front matter of their `SKILL.md`."""

    table = "skills"
    user: str | None
    uri: str
    name: str
    description: str | None


class Session(Record, frozen=True):
    """Sessions. `meta` is `.meta.json`, whose counters may disagree with the archives."""

    table = "sessions"
    user: str | None
    uri: str
    id: str
    created_at: datetime | None
    last_message_at: datetime | None
    live_messages: int
    total_messages: int | None
    llm_tokens: int | None
    embedding_tokens: int | None
    meta: str | None


class Archive(Record, frozen=True):
    """One for each commit. `state` is completed, failed, pending or reset. `marker` is `.done` or `.failed.json`.
    Early servers wrote no `meta` and no marker, so their archives stay pending."""

    table = "archives"
    user: str | None
    uri: str
    session_uri: str
    number: int
    state: str
    committed_at: datetime | None
    last_message_at: datetime | None
    message_count: int
    has_overview: bool
    has_diff: bool
    task_id: str | None
    stage: str | None
    error: str | None
    failed_at: datetime | None
    meta: str | None
    marker: str | None


class Message(Record, frozen=True):
    """Every line of every `messages.jsonl`. Live ones have no archive. An id can repeat: the `transcripts` view has
    each once, in order. `text` joins the text parts."""

    table = "messages"
    user: str | None
    session_uri: str
    archive_uri: str | None
    archive_number: int | None
    line: int
    id: str
    role: str
    peer: str | None
    kind: str | None
    created_at: datetime | None
    text: str


class Part(Record, frozen=True):
    """The parts of messages. `text` is the text, a context part's abstract, a tool's output or an image's
    description."""

    table = "parts"
    user: str | None
    session_uri: str
    archive_uri: str | None
    message_id: str
    position: int
    type: str
    text: str
    uri: str | None = None
    tool_id: str | None = None
    tool_name: str | None = None
    tool_status: str | None = None
    tool_input: str | None = None
    tool_output_ref: str | None = None
    tool_output_source_ref: str | None = None


class Checkpoint(Record, frozen=True):
    """Summaries of the archived part of a turn that a commit split."""

    table = "checkpoints"
    user: str | None
    session_uri: str
    archive_uri: str
    position: int
    version: int
    anchor_message_id: str | None
    source_message_ids: list[str]
    abstract: str


class ToolResult(Record, frozen=True):
    """Tool output stored outside its message. `size` is null where `output.txt` is missing."""

    table = "tool_results"
    user: str | None
    session_uri: str
    uri: str
    message_id: str | None
    tool_id: str | None
    tool_name: str | None
    created_at: datetime | None
    original_chars: int | None
    sha256: str | None
    size: int | None


class MemoryChange(Record, frozen=True):
    """The entries of every `memory_diff.json`, repeats and link-only touches included. `operation` is add, update or
    delete. For a manual extraction, `archive_uri` is the session's `manual_extract` directory."""

    table = "memory_changes"
    user: str | None
    uri: str
    session_uri: str
    archive_uri: str
    position: int
    operation: str
    memory_type: str | None
    before: str | None
    after: str | None
    extracted_at: datetime | None
    trace_id: str | None


class SkippedOperation(Record, frozen=True):
    """What an extraction proposed and the server declined to write."""

    table = "skipped_operations"
    user: str | None
    session_uri: str
    archive_uri: str
    memory_type: str | None
    reason_code: str | None
    reason: str | None
    extracted_at: datetime | None


class LedgerEntry(Record, frozen=True):
    """What recall last served to a session. `turn` is how many messages the session had then."""

    table = "ledger"
    user: str | None
    session_uri: str
    uri: str
    turn: int | None
    detail: str | None


class Task(Record, frozen=True):
    """Background tasks. The server deletes them after a day, or a week if they failed. `result` is JSON."""

    table = "tasks"
    user: str | None
    uri: str
    id: str
    task_type: str | None
    status: str | None
    stage: str | None
    resource_id: str | None
    archive_uri: str | None
    created_at: datetime | None
    updated_at: datetime | None
    error: str | None
    result: str | None


class Watch(Record, frozen=True):
    """Resources that the server imports again on a schedule."""

    table = "watches"
    user: str | None
    uri: str | None
    path: str | None
    reason: str | None
    interval_minutes: float | None
    last_run_at: datetime | None
    is_active: bool


class Problem(Record, frozen=True):
    """What could not be read, and why. `path` is relative to the workspace."""

    table = "problems"
    user: str | None
    uri: str | None
    path: str
    line: int | None
    message: str


class IndexRecord(Record, frozen=True):
    """The vector index. A file has one record, of level 2; a directory has two, of levels 0 and 1, under one `uri`.
    `extra` is JSON of the fields that have no column."""

    table = "index_records"
    user: str | None
    uri: str
    level: int
    context_type: str
    abstract: str
    id: str
    label: Label
    type: str | None
    name: str | None
    description: str | None
    tags: str | None
    search_tags: list[str]
    md5: str | None
    owner_user_id: str | None
    active_count: int | None
    created_at: datetime | None
    updated_at: datetime | None
    acl_mode: str | None
    acl_direct_grants: list[str]
    acl_inherited_grants: list[str]
    extra: str | None


class Witnessed(Struct, frozen=True):
    """A memory's change as seen while watching. A body is `None` where the file did not exist."""

    account: str
    uri: str
    time: datetime
    before: str | None
    after: str | None


# What the files under `viking/` yield.
FILE_RECORDS: tuple[type[Record], ...] = (
    File,
    Directory,
    Memory,
    Link,
    ResourceRef,
    Summary,
    Skill,
    Session,
    Archive,
    Message,
    Part,
    Checkpoint,
    ToolResult,
    MemoryChange,
    SkippedOperation,
    LedgerEntry,
    Task,
    Watch,
    Problem,
)
