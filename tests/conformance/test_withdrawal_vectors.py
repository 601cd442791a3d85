import pytest

from ovtui.formats import uris
from ovtui.rules.withdrawal.deletion import Deletion
from ovtui.rules.withdrawal.draft import ancestors
from ovtui.rules.withdrawal.routes import withdraw
from ovtui.rules.withdrawal.unlinking import unlinked
from tests.rules.withdrawing import Texts
from tests.support import vectors


@pytest.mark.parametrize("case", vectors()["groups"]["resource.unlink"])
def test_a_memory_is_unlinked_to_the_byte(case):
    given = case["in"]
    after = unlinked(given["uri"], given["raw"], given["target"], recursive=given["recursive"], release="0.5")
    assert {"matches": after is not None, "raw": after or given["raw"]} == case["out"]


@pytest.mark.parametrize("case", vectors()["groups"]["withdraw"])
def test_a_deletion_removes_and_writes_what_the_server_did(case):
    given, expected = case["in"], case["out"]
    files = vectors()["fixtures"][given["fixture"]]["files"]
    deletion = Deletion("default", given["target"], recursive=given["recursive"], **given["who"])
    effects = withdraw(Texts(files), [deletion], "0.5")
    assert bool(effects.refused) == ("error" in expected)
    draft, directories = effects.draft, {directory for uri in files for directory in ancestors(uri)}
    assert sorted(filter(draft.is_removed, files)) == expected.get("removed_files", [])
    assert sorted(filter(draft.is_removed, directories - {uris.ROOT})) == expected.get("removed_dirs", [])
    assert {uri: text for uri, text in draft.written.items() if "/memories/" in uri} == expected.get("written", {})
