"""A fault for each check, as edits to the sample. No two touch one file, so they can all be planted at once."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from tests.support import MIRA, SAMPLE, on_disk

MEMORIES, SESSIONS = f"{MIRA}/memories", f"{MIRA}/sessions"
DAY = "2026-11-20T10:00:00Z"
NOW = datetime(2026, 12, 1, tzinfo=UTC)
TOKEN = "ghp_" + "a1B2" * 9
TOOL_RESULT = f"{SESSIONS}/dst-forecast-bug/tool-results/tr_call_1026080547_0_00eb454d9beba193"


@dataclass
class Fault:
    """`edits` are by URI, and `found` are the URIs that the check must name."""

    check: str
    edits: dict
    found: list
    says: str = ""
    unindexed: tuple = ()


def edited(world, edits, unindexed=()):
    def encoded(content):
        text = json.dumps(content) if isinstance(content, dict) else content
        return text.encode() if isinstance(text, str) else text

    return world.edited({("default", uri): encoded(content) for uri, content in edits.items()}, unindexed)


def stored(uri):
    return on_disk(SAMPLE, uri).read_text(encoding="utf-8")


def memory(body, **fields):
    return f"{body}\n\n<!-- MEMORY_FIELDS\n{json.dumps({'version': 1, **fields})}\n-->"


def said(*texts, prefix="m", time=None):
    """Messages by the user and the assistant in turn, a second apart unless they have one `time`."""
    start = datetime.fromisoformat(DAY)
    return "".join(
        json.dumps(
            {
                "id": f"{prefix}{n}",
                "role": ("user", "assistant")[n % 2],
                "parts": [text if isinstance(text, dict) else {"type": "text", "text": text}],
                "created_at": time or (start + timedelta(seconds=n)).isoformat(),
            }
        )
        + "\n"
        for n, text in enumerate(texts)
    )


def chatter(count):
    return [f"Remark number {n}" for n in range(count)]


def session(uri, *texts, ledger=None, **meta):
    files = {f"{uri}/messages.jsonl": said(*texts), f"{uri}/.meta.json": {"last_message_at": DAY, **meta}}
    entries = {name: {"turn": 1, "detail": detail} for name, detail in (ledger or {}).items()}
    return files | ({f"{uri}/.recall_log.json": {"entries": entries}} if ledger else {})


def archive(session_uri, number=1, texts=("Hello", "Hi"), *, state="completed", time=DAY, marker=None, **diff):
    uri, ids = f"{session_uri}/history/archive_{number:03}", [f"a{number}-{n}" for n in range(len(texts))]
    commit = {"status": "ready", "created_at": time, "archived_message_ids": ids, "queue_message": {"task_id": "t"}}
    files = session(session_uri) | {
        f"{uri}/messages.jsonl": said(*texts, prefix=f"a{number}-"),
        f"{uri}/.meta.json": {"phase1": commit},
    }
    if state == "completed":
        skipped = diff.pop("skipped", [])
        files[f"{uri}/.done"] = marker or {"enable_working_memory": False}
        files[f"{uri}/memory_diff.json"] = {"extracted_at": time, "operations": diff, "skipped_operations": skipped}
    elif state == "failed":
        files[f"{uri}/.failed.json"] = marker
    return files


def archives(session_uri, numbers):
    return {uri: content for number in numbers for uri, content in archive(session_uri, number).items()}


def archive_uri(session_uri, number=1):
    return f"{session_uri}/history/archive_{number:03}"


def _session(name, user="mira"):
    return f"viking://user/{user}/sessions/{name}"


def _wrote(uri, after, before=None):
    entry = {"uri": uri, "memory_type": "entities", "after": after}
    return {"adds": [entry]} if before is None else {"updates": [{**entry, "before": before}]}


def _note(name):
    return f"{MEMORIES}/entities/note/{name}.md"


def _in_memory(check, name, text, says="", found=None):
    return Fault(check, {_note(name): text}, [found or _note(name)], says)


def _link(source, target):
    return [{"from_uri": source, "to_uri": target, "link_type": "related_to"}]


_LONG = "\n".join(f"- Fact {word}." for word in ["one", "two", "three", "four", "five", "six", "seven", "eight"])
_PILOT = "The pilot boat leaves the outer quay twenty minutes before each ferry and waits by the green buoy until"
_EARLY, _LATE = "2026-11-20T09:00:00Z", "2026-11-20T09:00:05Z"
_STUB = {
    "type": "tool",
    "tool_name": "bash",
    "tool_output": "…",
    "tool_output_ref": f"{_session('stub')}/tool-results/tr_x",
}
_QUESTION, _ANSWER = "Which harbour is the shallowest one?", "That would be Ramsholm, by some way."
_HAVORN, _DEPLOYS = f"{MEMORIES}/entities/vessel/havorn.md", f"{MEMORIES}/preferences/mira/deploys.md"
_RUNBOOK = "viking://resources/oncall-runbook"

# These are planted in a sample without its index, which would rightly complain of every edit.
IN_FILES = [
    Fault(
        "commit_failed",
        archive(_session("fails"), state="failed", marker={"stage": "archive_read", "error": "disk on fire"}),
        [archive_uri(_session("fails"))],
        "disk on fire (archive_read): 2 messages stranded",
    ),
    Fault(
        "commit_stuck",
        archive(_session("passed"), state="pending", time=NOW.isoformat()) | archive(_session("passed"), 2),
        [archive_uri(_session("passed"))],
        "a later commit has settled",
    ),
    Fault(
        "commit_stuck",
        archive(_session("queue"), state="pending") | archive(_session("queue"), 2, state="pending"),
        [archive_uri(_session("queue")), archive_uri(_session("queue"), 2)],
        "the first blocker is archive_001",
    ),
    Fault(
        "messages_missing",
        archive(_session("short")) | {f"{archive_uri(_session('short'))}/messages.jsonl": said("Hello", prefix="a1-")},
        [archive_uri(_session("short"))],
        "1 missing, such as a1-1",
    ),
    Fault("archive_missing", archives(_session("gap"), [1, 3]), [_session("gap")], "from archive 1 to 3"),
    Fault("messages_fewer", session(_session("few"), "Hello", total_message_count=4), [_session("few")], "4 counted"),
    Fault(
        "commit_changed_nothing",
        archive(_session("large"), 1, chatter(20)),
        [archive_uri(_session("large"))],
        "20 mess",
    ),
    Fault("nothing_stored", archives(_session("s", "void"), range(1, 11)), ["viking://user/void"], "10 completed"),
    Fault(
        "extraction_silent",
        archives(_session("s", "hushed"), range(2, 7))
        | archive(
            _session("s", "hushed"), time="2026-10-01T00:00:00Z", **_wrote("viking://user/hushed/memories/a.md", "A")
        ),
        ["viking://user/hushed"],
        "since the last write on 2026-10-01",
    ),
    Fault(
        "extraction_silent",
        {uri: text for n in range(20) for uri, text in session(_session(n, "idle"), "Hello").items()},
        ["viking://user/idle"],
        "completed commits: 0, sessions: 20",
    ),
    Fault("uncommitted_backlog", session(_session("backlog"), *chatter(100)), [_session("backlog")], "100 live"),
    Fault(
        "operation_skipped",
        archive(_session("skips"), skipped=[{"memory_type": "events", "reason_code": "invalid_ranges"}]),
        [archive_uri(_session("skips"))],
        "invalid_ranges",
    ),
    Fault("turn_repeated", session(_session("twice"), *[_QUESTION, _ANSWER] * 2), [_session("twice")]),
    Fault(
        "turn_repeated",
        {f"{_session('hooks')}/messages.jsonl": said(_QUESTION, time=DAY) + said(_QUESTION, prefix="n", time=DAY)},
        [_session("hooks")],
    ),
    Fault(
        "context_lost",
        {f"{SESSIONS}/tidewatch-kickoff/history/archive_003/.overview.md": None},
        [f"{SESSIONS}/tidewatch-kickoff"],
        "overview is missing",
    ),
    Fault("tool_output_missing", session(_session("stub"), _STUB), [_STUB["tool_output_ref"]], "preview of bash"),
    Fault("tool_output_altered", {f"{TOOL_RESULT}/output.txt": "Nothing to see"}, [TOOL_RESULT], "checksum"),
    _in_memory("fields_missing", "bare", "- The north quay closes at dusk."),
    _in_memory("fields_broken", "arrow", memory("- Buoys drift east.", name="a --> b"), "closed early"),
    _in_memory("fields_broken", "sloppy", "- Fog comes in May.\n\n<!-- MEMORY_FIELDS\n{name: \n-->", "not valid JSON"),
    _in_memory("fields_broken", "cut", '- Gulls nest on the crane.\n\n<!-- MEMORY_FIELDS\n{"name"', "never closed"),
    Fault(
        "update_overwritten",
        archive(_session("one"), time=_EARLY, **_wrote(_note("raced"), "- Old\n- From one", "- Old"))
        | archive(_session("two"), time=_LATE, **_wrote(_note("raced"), "- Old\n- From two", "- Old")),
        [_note("raced")],
        f"dropped 1 line from {archive_uri(_session('one'))}",
    ),
    Fault(
        "update_dropped_lines",
        archive(_session("drops"), **_wrote(_note("dropped"), "- Fact one.", _LONG)),
        [_note("dropped")],
        "from 8 lines to 1",
    ),
    Fault("unlogged_change", {_DEPLOYS: stored(_DEPLOYS).replace("Fridays", "Mondays")}, [_DEPLOYS]),
    Fault(
        "duplicate",
        {f"{MIRA}/peers/tomas/memories/entities/ship/big.md": stored(_HAVORN).replace("The largest", "the  LARGEST")},
        [f"{MIRA}/peers/tomas/memories/entities/ship/big.md"],
        f"the same as {_HAVORN}",
    ),
    Fault(
        "near_duplicate",
        {_note("pilot"): memory(f"{_PILOT} dusk."), f"{MEMORIES}/preferences/mira/pilot.md": memory(f"{_PILOT} dark.")},
        [f"{MEMORIES}/preferences/mira/pilot.md"],
        f"like {_note('pilot')}",
    ),
    Fault(
        "near_duplicate",
        {
            _note(f"渡轮{n}"): memory(f"渡轮在大风天气停航，乘客可以在码头免费改签{end}")
            for n, end in enumerate(["", "一次"])
        },
        [_note("渡轮1")],
    ),
    _in_memory("memory_empty", "hollow", memory("# Hollow\n- ")),
    _in_memory("memory_bloated", "huge", memory(" ".join(f"word{n}" for n in range(2500)))),
    Fault(
        "template_untouched",
        {"viking://user/fresh/memories/soul.md": stored("viking://user/wei/memories/soul.md")},
        ["viking://user/fresh/memories/soul.md"],
    ),
    _in_memory("template_unrendered", "braces", memory("- **Vibe:** {{ vibe }}"), "{{ vibe }}"),
    Fault(
        "assistant_only",
        {_note("guess"): memory("- The lighthouse keeper breeds alpacas.")}
        | archive(
            _session("guess"),
            1,
            ["Any news?", "The lighthouse keeper breeds alpacas, I believe."],
            **_wrote(_note("guess"), "- The lighthouse keeper breeds alpacas."),
        ),
        [_note("guess")],
        "line 1",
    ),
    _in_memory(
        "link_dead", "stored", memory("- Knows a ghost.", links=_link(_note("stored"), _note("ghost"))), "ghost"
    ),
    _in_memory("link_dead", "inline", memory("- See [it](../place/old%20pier.md)."), "entities/place/old pier.md"),
    _in_memory("link_one_sided", "keen", memory("- Fond of her.", links=_link(_note("keen"), _HAVORN)), "no backlink"),
    _in_memory("resource_dead", "cites", memory("- Read [the charts](viking://resources/charts)."), "resources/charts"),
    _in_memory("resource_one_sided", "mute", memory("- Says no more.", resource_refs=[{"resource_uri": _RUNBOOK}])),
    _in_memory("secret", "token", memory(f"- Pushes with {TOKEN}"), "a GitHub token"),
    Fault(
        "secret", archive(_session("pasted"), 1, ["My password is hunter2hunter2"]), [archive_uri(_session("pasted"))]
    ),
    Fault(
        "recall_served_nothing",
        session(_session("bare"), "Hello", ledger={_HAVORN: "uri", "viking://user/wei/memories/soul.md": "full"}),
        [_session("bare")],
        "only templates and bare URIs",
    ),
    Fault(
        "recall_served_missing",
        session(_session("stale"), "Hello", ledger={_note("ghost"): "abstract"}),
        [_session("stale")],
        "ghost",
    ),
    Fault(
        "memories_under_peer",
        {f"viking://user/default/peers/repo/memories/entities/a/{n}.md": memory(f"- Thing {n}") for n in range(3)},
        ["viking://user/default/memories"],
        "3 under repo",
    ),
    Fault("unreadable", {_note("binary"): b"\xff\xfe"}, [_note("binary")], "not UTF-8"),
]

_LUNCH, _TESTING = f"{MEMORIES}/preferences/mira/team_lunch.md", f"{MEMORIES}/preferences/mira/testing.md"
_EXAMPLES = "viking://resources/gauge-api/examples"

IN_THE_INDEX = [
    Fault("index_record_missing", {}, [_LUNCH], unindexed=(_LUNCH,)),
    Fault("index_file_missing", {f"{_EXAMPLES}/polling/polling.md": None}, [f"{_EXAMPLES}/polling/polling.md"]),
    Fault("index_stale", {_TESTING: stored(_TESTING).replace("pytest", "unittest")}, [_TESTING]),
    Fault("index_file_changed", {f"{_RUNBOOK}/oncall-runbook.md": "Ring Ingrid."}, [f"{_RUNBOOK}/oncall-runbook.md"]),
    Fault("index_directory_missing", {}, [_EXAMPLES], unindexed=(_EXAMPLES,)),
    Fault(
        "summary_placeholder",
        {f"{_RUNBOOK}/.overview.md": "# oncall-runbook\n\n[Directory overview is not generated]"},
        [_RUNBOOK],
    ),
]

_MENTIONS = "Call `os.environ['API_KEY']`, password: ${DB_PASSWORD}, api_key = settings.api_key, sk-learn, secret: none"

# What looks like a fault and is not.
HARMLESS = {
    "an old archive has no meta and no marker": {
        f"{archive_uri(_session('old'))}/messages.jsonl": said(*chatter(30)),
        f"{archive_uri(_session('old'))}/.overview.md": "A talk.",
        **archive(_session("old"), 2),
    },
    "an empty session": {f"{_session('empty')}/messages.jsonl": "", f"{_session('empty')}/.meta.json": {}},
    "a commit under way": archive(_session("busy"), state="pending", time=(NOW - timedelta(minutes=5)).isoformat()),
    "a failure that the next commit took in": archive(_session("retried"), state="failed", marker={"error": "x"})
    | archive(_session("retried"), 2, marker={"covered_failed_archives": ["archive_001"]}),
    "saying go on twice": session(_session("again"), "go on", "ok", "go on", "ok"),
    "counters that disagree with diffs": session(_session("counts"), "Hello", memories_extracted={"total": 9}),
    "a memory from before MEMORY_FIELDS": {f"{MEMORIES}/entities/place/mem_0a1b-2c.md": "Sandvik has a new ramp."},
    "templates in code": {_note("jinja"): memory("Uses `{{ name }}`, ${{ secrets.X }} and {{ov_privacy:key}}.")},
    "talk about secrets": session(_session("about"), _MENTIONS),
    "a short fact": {_note("vim"): memory("- Uses Vim."), _note("茶"): memory("喝茶")},
    "one write that two commits share": archive(_session("left"), **_wrote(_note("both"), "- A\n- B", "- A"))
    | archive(_session("right"), **_wrote(_note("both"), "- A\n- B", "- A")),
}
