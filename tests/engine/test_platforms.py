"""Faults of Windows, macOS and containers, brought about here by stand-ins."""

import os
import tempfile
from pathlib import Path

import pytest

from tests.support import topic_text
from wordlab.models.ngram.settings import NgramSettings
from wordlab.runtime import cgroups, kernels, threads
from wordlab.storage import atomic
from wordlab.storage.model_file import load_model


@pytest.fixture
def held_open(monkeypatch):
    """held_open(path, tries) has Windows refuse so many renames over the file."""

    def hold(path, tries):
        replace, refusals = Path.replace, iter(range(tries))

        def refuse(self, target):
            if target == path.resolve() and next(refusals, None) is not None:
                error = PermissionError(13, "Access is denied")
                error.winerror = 5
                raise error
            return replace(self, target)

        monkeypatch.setattr(Path, "replace", refuse)
        monkeypatch.setattr(atomic, "_PAUSES", [0] * len(atomic._PAUSES))

    return hold


def test_a_file_that_is_open_for_a_moment_is_replaced(tmp_path, held_open):
    held_open(tmp_path / "table.csv", 3)
    with atomic.replacing(tmp_path / "table.csv") as temporary:
        temporary.write_text("new")
    assert (tmp_path / "table.csv").read_text() == "new"


def test_a_trained_model_goes_beside_a_file_that_stays_open(tmp_path, held_open, wordlab):
    text, model = tmp_path / "text.txt", tmp_path / "m.wordlab"
    text.write_text(topic_text())
    wordlab("train", "ngram", text, "--order", 2, "-o", model)
    held_open(model, 100)
    errors = wordlab("train", "ngram", text, "--order", 3, "-o", model)[2]
    assert "has it open" in errors and "m.new.wordlab" in errors
    assert [load_model(tmp_path / name).settings.order for name in ("m.wordlab", "m.new.wordlab")] == [2, 3]


@pytest.mark.parametrize(
    ("membership", "files", "expected"),
    [
        ("0::/app", {"app/cpu.max": "max 100000", "cpu.max": "250000 100000"}, 3),
        (
            "3:cpu,cpuacct:/",
            {"cpu,cpuacct/cpu.cfs_quota_us": "50000", "cpu,cpuacct/cpu.cfs_period_us": "100000"},
            1,
        ),
        ("3:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 256),
    ],
)
def test_the_default_thread_count_keeps_to_quotas_and_to_its_range(
    tmp_path, monkeypatch, membership, files, expected
):
    for name, text in {**files, "membership": membership}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(cgroups, "_MEMBERSHIP", tmp_path / "membership")
    monkeypatch.setattr(cgroups, "_CGROUPS", tmp_path)
    monkeypatch.setattr(threads, "_processor_quotas", threads._processor_quotas.__wrapped__)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(384), raising=False)
    assert NgramSettings(threads=threads.available_threads()).threads == expected


def test_a_kernels_cache_folder_is_found_without_tempfile(monkeypatch):
    monkeypatch.delattr(tempfile, "TemporaryFile")
    assert Path(kernels.kernel(topic_text)._cache.cache_path).is_dir()
