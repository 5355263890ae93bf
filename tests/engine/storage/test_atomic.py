import errno
import os
from pathlib import Path

import pytest

from wordlab.messages import WordlabError
from wordlab.storage.atomic import replacing


@pytest.fixture
def path(tmp_path):
    (tmp_path / "kept.txt").write_text("old")
    return tmp_path / "kept.txt"


def contents(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


def test_a_full_disk_leaves_the_old_file_and_nothing_else(path):
    with pytest.raises(WordlabError, match="No space left"), replacing(path) as temporary:
        temporary.write_text("ne")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert contents(path.parent) == {"kept.txt": "old"}


def test_a_write_protected_file_is_not_replaced(path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions would not stop an administrator
    with pytest.raises(WordlabError, match="Permission denied"), replacing(path) as temporary:
        temporary.write_text("new")
    assert contents(path.parent) == {"kept.txt": "old"}


def test_a_disk_without_permissions_is_written(path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(Path, "chmod", refuse)
    with replacing(path) as temporary:
        temporary.write_text("new")
    assert contents(path.parent) == {"kept.txt": "new"}
