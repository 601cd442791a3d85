"""A workspace turned into each other kind of source, as the formats are documented."""

import json
import os
import re
import shutil
import struct
from zipfile import ZIP_DEFLATED, ZipFile

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from dulwich.index import commit_tree
from dulwich.object_store import DiskObjectStore
from dulwich.objects import Blob, Commit

from ovtui.formats.envelope import account_key

ROOT_KEY = bytes(range(32))


def files_under(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in sorted(folder.rglob("*")) if p.is_file()}


def sealed(account, data, provider=1):
    key, file_key, first, second = account_key(ROOT_KEY, account), os.urandom(32), os.urandom(12), os.urandom(12)
    header = b"OVE1" + struct.pack(">BBHHH", 1, provider, 48, 12, 12) + AESGCM(key).encrypt(first, file_key, None)
    return header + first + second + AESGCM(file_key).encrypt(second, data, None)


def encrypt(workspace, provider=1):
    """In place. Returns the key's file."""
    for path, data in files_under(workspace / "viking").items():
        account = path.split("/")[0] if "/" in path else "_system"
        (workspace / "viking" / path).write_bytes(sealed(account, data, provider))
    key_file = workspace.parent / "root.key"
    key_file.write_text(ROOT_KEY.hex() + "\n")
    return key_file


def bucket(workspace):
    """A copy of `viking/` with its names spelled as S3 keys."""
    prefix = shutil.copytree(workspace / "viking", workspace.parent / "bucket" / "prefix")
    for path in sorted(prefix.rglob("*"), reverse=True):
        path.rename(path.with_name(re.sub("[?#%+@]", lambda found: f"!{ord(found[0]):02X}", path.name)))
    return prefix


def pack(path, files, root="viking://", records=(), **manifest):
    manifest = {"kind": "openviking.ovpack", "format_version": 3, "root": {"uri": root}} | manifest
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("top/_ovpack/manifest.json", json.dumps(manifest))
        archive.writestr("top/_ovpack/index_records.jsonl", "\n".join(map(json.dumps, records)))
        for name, data in files.items():
            archive.writestr(f"top/files/{name}", data)
    return path


def snapshot(workspace, make_tree=None):
    """Makes the default account's only snapshot, of all its files. Returns the source's name."""
    repository = workspace / ".ovgit" / "default"
    shutil.rmtree(workspace / ".ovgit", ignore_errors=True)
    (repository / "refs/heads").mkdir(parents=True)
    store, commit = DiskObjectStore.init(str(repository / "objects")), Commit()
    commit.tree = make_tree(store) if make_tree else _tree_of(store, workspace / "viking/default")
    commit.author = commit.committer = b"test <test@localhost>"
    commit.author_time = commit.commit_time = commit.author_timezone = commit.commit_timezone = 0
    commit.message = b"All"
    store.add_object(commit)
    (repository / "refs/heads/main").write_bytes(commit.id)
    return f"{workspace}@main"


def _tree_of(store, folder):
    blobs = {path: Blob.from_string(data) for path, data in files_under(folder).items()}
    for blob in blobs.values():
        store.add_object(blob)
    return commit_tree(store, [(path.encode(), blob.id, 0o100644) for path, blob in blobs.items()])


def rows(world, table, *columns):
    return sorted(zip(*(world.table(table)[name].to_pylist() for name in columns)), key=repr)
