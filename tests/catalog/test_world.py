import shutil

import pytest

from ovtui.catalog.where import Containing, Under
from ovtui.formats.records import Directory, File, IndexRecord, Memory, Message
from ovtui.scope import Scope
from tests.support import EDITOR, MIRA, SAMPLE, contents, on_disk, open_world, plant

NEW = f"{MIRA}/memories/habits/daily/tea.md"
SESSION = f"{MIRA}/sessions/tooling-cleanup"


def test_an_edited_world_equals_the_same_edits_made_on_disk(world, workspace):
    edited = world.edited({("default", NEW): b"Tea.", ("default", EDITOR): b"Ed.", ("default", SESSION): None})
    plant(workspace, NEW, "Tea.")
    plant(workspace, EDITOR, "Ed.")
    shutil.rmtree(on_disk(workspace, SESSION))
    assert contents(edited) == contents(open_world(workspace))
    assert edited.text("default", EDITOR) == "Ed."
    assert edited.read("default", f"{SESSION}/messages.jsonl") is None


def test_editing_leaves_the_first_world_alone(world):
    label = world.row(IndexRecord, account="default", uri=EDITOR).label
    edited = world.edited({("default", EDITOR): None}, [label])
    for record in (Memory, File, IndexRecord):
        assert world.row(record, uri=EDITOR)
        assert not edited.row(record, uri=EDITOR)


@pytest.mark.parametrize(
    "uri", ["viking://../default/user/mira/memories/profile.md", "viking://user//mira", MIRA, "\0"]
)
def test_only_files_inside_the_account_are_read(world, uri):
    assert world.read("northlight", uri) is None


def test_a_narrowed_load_reads_one_user_and_what_is_shared():
    world = open_world(SAMPLE, "default/wei")
    for record in (File, Message, IndexRecord):
        owners = {(row.account, row.user) for row in world.rows(record)}
        assert ("default", "wei") in owners
        assert owners <= {("default", "wei"), ("default", None)}
    assert world.row(Directory, uri="viking://resources/gauge-api")
    assert world.read("default", EDITOR) is None


def test_conditions(world):
    assert not world.rows(File, uri=Under(f"{MIRA}/mem"))
    assert [row.uri for row in world.rows(Memory, Scope("default"), body=Containing("uses Magit"))] == [EDITOR]
    assert not world.rows(Memory, body=Containing("uses.Magit"))
