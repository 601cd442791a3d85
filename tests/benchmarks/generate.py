"""Generates a workspace in the server's formats: `python -m tests.benchmarks.generate DIRECTORY FILES [SEED]`.

Half of the files are memories, each with a 1,024-dimension index record, and there are 2.5 messages to a file.
The seed also changes the shape: the number of users, the length of sessions and the share of Chinese.
"""

import json
import random
import sys
from datetime import UTC, datetime, timedelta
from hashlib import md5, sha256
from itertools import accumulate
from pathlib import Path

import numpy as np

from ovtui.assets import asset
from tests.benchmarks.store_writer import write_store

HOME = "viking://user/u0"
CROWDED_DIRECTORY = f"{HOME}/memories/entities/crowded"  # 3,000 children
MUCH_REVISED = f"{HOME}/memories/profile.md"  # 500 revisions
LONG_SESSION = f"{HOME}/sessions/long"  # 300 archives
HEAVY_SESSION = f"{HOME}/sessions/heavy"  # an archive of 2,000 messages, and a 5 MB tool output
RESOURCE = "viking://resources/manual0"
RARE_PHRASE = "amber lighthouse"


class Generator:
    def __init__(self, root, files, seed, dimension):
        self.dimension = dimension
        self.root, self.files, self.random = root, files, random.Random(seed)
        self.users = [f"viking://user/u{n}" for n in range(3 + 4 * (seed % 3))]
        self.archives_per_session = 4 + 3 * (seed % 4)
        self.chinese = 0.15 + 0.1 * (seed % 5)
        syllables = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
        self.words = ["".join(self.random.choices(syllables, k=self.random.randint(1, 4))) for _ in range(20_000)]
        self.weights = list(accumulate(1 / rank for rank in range(1, len(self.words) + 1)))
        self.time = datetime(2026, 1, 5, tzinfo=UTC)
        self.memories = {}  # by URI: the body and the fields
        self.by_user = {home: [] for home in self.users}
        self.records, self.directories, self.revisions, self.serial = [], set(), 0, 0

    def generate(self):
        archives = self.files * 66 // 1000
        self.step = timedelta(days=330) / archives
        self.memories_per_archive = self.files / 2 / archives
        self.messages_per_archive = round(self.files * 2.5 / archives)
        self.write_resources(self.files * 3 // 100)
        long = min(300, archives // 4)
        self.write_session(LONG_SESSION, long)
        self.write_session(HEAVY_SESSION, 1, messages=2000)
        for number in range((archives - long - 1) // self.archives_per_session):
            home = self.random.choice([HOME, HOME, *self.users])
            self.write_session(f"{home}/sessions/oc-{self.hex(12)}{number}", self.archives_per_session)
        self.write_memories()
        self.write_index()

    def sentence(self, length=12):
        if self.random.random() < self.chinese:
            return "".join(chr(0x4E00 + int(self.random.random() ** 3 * 3000)) for _ in range(length * 2)) + "。"
        words = self.random.choices(self.words, cum_weights=self.weights, k=length)
        return " ".join(words + [RARE_PHRASE] * (self.random.random() < 0.0005)).capitalize() + "."

    def hex(self, digits=32):
        return f"{self.random.getrandbits(digits * 4):0{digits}x}"

    def write(self, uri, content):
        path = self.root / "viking/default" / uri.removeprefix("viking://")
        if path.parent not in self.directories:
            self.directories.add(path.parent)
            path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes((content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)).encode())

    def write_summaries(self, uri):
        front, abstract = f"---\ndirectory: {uri}/\n---\n\n", self.sentence()
        self.write(f"{uri}/.abstract.md", f"{front}{abstract}\n")
        self.write(f"{uri}/.overview.md", front + "\n".join(f"- {self.sentence()}" for _ in range(8)) + "\n")
        return abstract

    def write_resources(self, count):
        for number in range(count // 12 + 1):
            uri = f"viking://resources/manual{number}"
            self.index(uri, self.write_summaries(uri), "resource", level=0)
            for page in range(10):
                self.write(f"{uri}/page{page}.md", "\n\n".join(self.sentence(30) for _ in range(20)))
                self.index(f"{uri}/page{page}.md", self.sentence(), "resource")

    def write_session(self, uri, archives, messages=None):
        count, started = messages or self.messages_per_archive, self.time
        for number in range(1, archives + 1):
            self.write_archive(uri, number, count)
        self.write(f"{uri}/messages.jsonl", _lines(self.messages(uri, 6)))
        total = count * archives + 6
        meta = {"session_id": uri.rpartition("/")[2], "created_at": started.isoformat(), "message_count": 6}
        meta |= {"total_message_count": total, "commit_count": archives, "last_message_at": self.time.isoformat()}
        self.write(f"{uri}/.meta.json", meta | {"llm_token_usage": {"total_tokens": total * 400}})
        served = self.random.choices(self.by_user[_home(uri)], k=8)
        entries = {memory: {"turn": total - 2, "detail": "abstract"} for memory in served}
        self.write(f"{uri}/.recall_log.json", {"version": 1, "updated_turn": total - 2, "entries": entries})

    def messages(self, session, count):
        found = []
        for number in range(count):
            parts = [{"type": "text", "text": self.sentence(self.random.randint(6, 40))}]
            if number % 6 == 3:
                call = {
                    "type": "tool",
                    "tool_id": f"call_{self.hex(8)}",
                    "tool_name": "bash",
                    "tool_status": "completed",
                }
                parts.append(call | {"tool_input": {"command": "ls"}, "tool_output": self.sentence(60)})
                if (session, number, count) == (HEAVY_SESSION, 3, 2000):
                    parts[-1] |= self.externalise(session)
            said = (self.time + timedelta(seconds=number)).isoformat()
            role = "assistant" if number % 2 else "user"
            found.append({"id": f"msg_{self.hex()}", "role": role, "parts": parts, "created_at": said})
        return found

    def externalise(self, session):
        output = "\n".join(self.sentence(20) for _ in range(45_000))[:5_000_000]
        digest = sha256(output.encode()).hexdigest()
        uri = f"{session}/tool-results/tr_call_{digest[:16]}"
        self.write(f"{uri}/output.txt", output)
        self.write(f"{uri}/metadata.json", {"tool_name": "bash", "original_chars": len(output), "sha256": digest})
        stub = {"tool_output": f"[OpenViking tool result externalized]\n{output[:2000]}", "tool_output_ref": uri}
        return stub | {"tool_output_truncated": True, "tool_output_sha256": digest}

    def write_archive(self, session, number, count):
        self.time += self.step
        uri, now = f"{session}/history/archive_{number:03}", self.time.isoformat()
        messages = self.messages(session, count)
        ids = [message["id"] for message in messages]
        self.write(f"{uri}/messages.jsonl", _lines(messages))
        commit = {"status": "ready", "created_at": now, "original_message_ids": ids, "archived_message_ids": ids}
        self.write(f"{uri}/.meta.json", {"phase1": commit | {"retained_message_ids": []}})
        if number > 1 and session != LONG_SESSION and self.random.random() < 0.01:
            self.write(f"{uri}/.failed.json", {"stage": "memory_extraction", "error": "Timed out", "failed_at": now})
            return
        operations = self.extract(_home(session), [message["parts"][0]["text"] for message in messages[::2]])
        self.write(f"{uri}/memory_diff.json", {"archive_uri": uri, "extracted_at": now, "operations": operations})
        self.write_summaries(uri)
        self.write(
            f"{uri}/.done", {"starting_message_id": ids[0], "ending_message_id": ids[-1], "enable_working_memory": True}
        )

    def extract(self, home, said):
        adds, updates = [], []
        existing = set(self.random.choices(self.by_user[home], k=2)) - {MUCH_REVISED} if self.by_user[home] else set()
        if home == HOME and self.revisions < 500:
            existing.add(MUCH_REVISED)
            self.revisions += 1
        for uri in sorted(existing):
            before, fields = self.memories.get(uri, ("", {"version": 0, "memory_type": "profile"}))
            if fields["memory_type"] != "events":
                after = "\n".join([*before.splitlines()[-40:], f"- {self.random.choice(said)}"])
                self.memories[uri] = after, fields | {"version": fields["version"] + 1}
                entry = {"uri": uri, "memory_type": fields["memory_type"], "after": after}
                (updates if before else adds).append(entry | ({"before": before} if before else {}))
        for _ in range(int(self.memories_per_archive + self.random.random())):
            uri, body, fields = self.new_memory(home, said)
            self.memories[uri] = body, fields
            self.by_user[home].append(uri)
            adds.append({"uri": uri, "memory_type": fields["memory_type"], "after": body})
        return {"adds": adds, "updates": updates, "deletes": []}

    def new_memory(self, home, said):
        self.serial += 1
        name, draw = f"{self.random.choice(self.words)}_{self.serial}", self.random.random()
        body = "\n".join(f"- {line}" for line in self.random.sample(said, 3))
        if home == HOME and self.serial <= 3000:
            path, fields = f"entities/crowded/{name}", {"category": "crowded", "name": name}
        elif draw < 0.4:
            summary = self.sentence()
            path, fields = (
                f"events/{self.time:%Y/%m/%d}/{name}",
                {"event_name": name, "summary": summary, "ranges": "0"},
            )
            body = f"# Summary\n{summary}\n# {self.time:%Y-%m-%d (%A)} ChatLog:\n**user**: {said[0]}"
        elif draw < 0.9:
            category = self.random.choice(self.words[100 : 100 + self.files // 1000])
            path, fields = f"entities/{category}/{name}", {"category": category, "name": name}
        else:
            path, fields = f"preferences/user/{name}", {"user": "user", "topic": name}
        fields |= {"source_extraction_id": self.hex(), "version": 1}
        if self.random.random() < 0.002:
            body += f"\n- See [the manual]({RESOURCE})."
            fields["resource_refs"] = [{"resource_uri": RESOURCE, "source": "session.commit"}]
        uri = f"{home}/memories/{path}.md"
        if self.by_user[home] and self.random.random() < 0.1:
            other = self.random.choice(self.by_user[home])
            fields["links"] = [{"from_uri": uri, "to_uri": other, "link_type": "related_to", "weight": 0.8}]
            self.memories[other][1].setdefault("backlinks", []).extend(fields["links"])
        return uri, body, fields | {"memory_type": path.partition("/")[0]}

    def write_memories(self):
        for uri, (body, fields) in self.memories.items():
            self.write(uri, f"{body}\n\n<!-- MEMORY_FIELDS\n{json.dumps(fields, ensure_ascii=False, indent=2)}\n-->")
            abstract = body.replace(f"[the manual]({RESOURCE})", "the manual")
            self.index(uri, abstract, "memory", tags=[f"memory_type={fields['memory_type']}"])

    def index(self, uri, abstract, kind, level=2, tags=()):
        key = f"default:{uri}" + ("/.abstract.md" if level == 0 else "")
        now = f"{self.time:%Y-%m-%dT%H:%M:%S}.000Z"
        record = {"id": md5(key.encode()).hexdigest(), "uri": uri, "type": "", "context_type": kind, "level": level}
        record |= {"created_at": now, "updated_at": now, "active_count": 0, "abstract": abstract, "search_tags": tags}
        record |= dict.fromkeys(("name", "description", "tags", "content", "md5"), "")
        record |= {"account_id": "default", "owner_user_id": uri.split("/")[3] if kind == "memory" else ""}
        self.records.append(record | {"acl_mode": "none", "acl_direct_grants": [], "acl_inherited_grants": []})

    def write_index(self):
        collection = self.root / "vectordb/context"
        numbers = np.random.default_rng(self.random.getrandbits(32))
        write_store(
            collection / "store", self.records, lambda _: numbers.standard_normal(self.dimension, "<f4").tobytes()
        )
        (collection / "index/default").mkdir(parents=True)
        for name in ("collection_meta.json", "index/default/index_meta.json"):
            meta = (asset("sample_data") / "vectordb/context" / name).read_text(encoding="utf-8")
            (collection / name).write_text(meta.replace(": 256", f": {self.dimension}"), encoding="utf-8")
        (self.root / "viking/backend_meta.json").touch()


def _home(uri):
    return "/".join(uri.split("/")[:4])


def _lines(messages):
    return "".join(json.dumps(message, ensure_ascii=False) + "\n" for message in messages)


def generate(root, files, seed=0, dimension=1024):
    Generator(root, files, seed, dimension).generate()


if __name__ == "__main__":
    generate(Path(sys.argv[1]), *map(int, sys.argv[2:]))
