"""The tables equal what the server said about the same workspace."""

import struct
from datetime import datetime

from ovtui.formats.records import Directory, File, IndexRecord, Memory, Problem


def answered(story, topic):
    for answer in story.answers(topic):
        request = answer["request"]
        if answer["status"] == 200:
            yield request["as"].partition("/")[0], request["params"].get("uri"), answer["response"]["result"]


def test_files_and_directories_equal_the_listing(any_story):
    world = any_story.world
    for account, root, entries in answered(any_story, "listing"):
        files, folders = (
            [row for row in world.rows(record, account=account) if row.uri.startswith(f"{root}/")]
            for record in (File, Directory)
        )
        assert {row.uri: row.size for row in files} == {e["uri"]: e["size"] for e in entries if not e["isDir"]}
        assert {row.uri for row in folders} == {entry["uri"] for entry in entries if entry["isDir"]}
    assert not world.rows(Problem)


def test_memories_equal_the_servers_reads(any_story):
    read = {(account, uri): text.strip() for account, uri, text in answered(any_story, "memory_reads")}
    assert {(row.account, row.uri): row.body for row in any_story.world.rows(Memory)} == read


def test_index_records_equal_the_servers(any_story):
    served = {record["id"]: record for _, _, page in answered(any_story, "index") for record in page["records"]}
    ours = any_story.world.rows(IndexRecord)
    vectors = dict(any_story.world.source.index.vectors())
    assert {row.id for row in ours} == served.keys()
    for row in ours:
        record = served[row.id]
        for name in ("uri", "level", "abstract", "context_type", "name", "search_tags", "md5", "active_count"):
            assert getattr(row, name) == record.get(name), (row.uri, name)
        assert (row.account, row.updated_at) == (record["account_id"], datetime.fromisoformat(record["updated_at"]))
        assert vectors[row.label] == struct.pack(f"<{len(record['vector'])}f", *record["vector"])
