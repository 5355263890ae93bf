"""No slip, signal or closed pipe costs the user a file or a run."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import topic_text, trained
from tests.vector_support import royals
from wordlab.api import training
from wordlab.runtime.jobs import Job
from wordlab.storage.formats.exchange import export_model
from wordlab.storage.formats.overwriting import in_the_way, projector_files
from wordlab.storage.model_file import load_model, save_model

MAIN = Path(__file__).parents[3] / "main.py"
FORMATS = ("arpa", "word2vec", "word2vec-binary", "projector")
TEXTS = [
    b"my words",
    b"2024 2\nDear diary, today it rained.\n",
    "3 2\n今天 下雨了，我们没有出门。\n".encode(),
    "3 2\nnotes about the café and more\n".encode("cp1252"),
    b"\\documentclass{book}\nAn ARPA file begins with\n\\data\\\nngram 1=5\n",
    b"1\t2\nname\tage\n",
]
posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")


@pytest.fixture(autouse=True)
def text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("text.txt").write_text(topic_text())


def model_for(format_name):
    return trained("ngram", topic_text()) if format_name == "arpa" else royals()


@pytest.mark.parametrize("name", ["text8", "book.tex", "old.wordlab"])
@pytest.mark.parametrize("command", ["train ngram text.txt", "import v.vec", "mix a a --weights 1 1"])
def test_a_model_replaces_no_other_file_whatever_its_name(wordlab, command, name):
    Path("v.vec").write_text("1 2\nword 1 2\n")
    save_model(model_for("arpa"), Path("a"))
    Path(name).write_text("my words")
    code, _, errors = wordlab(*command.split(), "-o", name)
    assert code and "is not a model" in errors and Path(name).read_text() == "my words"


@pytest.mark.parametrize("format_name", FORMATS)
def test_an_export_replaces_an_export_but_not_a_text(wordlab, format_name):
    save_model(model_for(format_name), Path("m"))
    Path("notes.tsv").write_text("my words")
    names = ("out.tsv", "out.tsv", "notes.tsv")
    assert [wordlab("export", "m", "--format", format_name, "-o", name)[0] for name in names] == [0, 0, 1]
    assert Path("notes.tsv").read_text() == "my words"


@pytest.mark.parametrize("format_name", ["model", *FORMATS])
@pytest.mark.parametrize("contents", TEXTS)
def test_no_text_passes_for_an_output(format_name, contents):
    path = Path("notes.tsv")
    path.write_bytes(contents)
    assert in_the_way(path, format_name) == path


@pytest.mark.parametrize("format_name", FORMATS)
@pytest.mark.parametrize("name", ["out.tsv", "out.gz"])
def test_an_export_passes_for_its_own_format_only(format_name, name):
    path = Path(name)
    export_model(model_for(format_name), format_name, path, Job())
    assert in_the_way(path, format_name) is None
    if name == "out.tsv":
        assert [each for each in ("model", *FORMATS) if not in_the_way(path, each)] == [format_name]


@pytest.mark.parametrize("name", [".", "out.tsv"])
def test_the_projectors_second_file_is_guarded_too(name):
    words = projector_files(Path(name))[1]
    words.write_text("my words\n")
    assert in_the_way(Path(name), "projector") == words


@pytest.fixture
def stop_with(monkeypatch):
    """Have this process sent signals as soon as training begins."""
    train_model = training.train_model

    def arrange(*names):
        def train(kind, dataset, settings, job, resume):
            for name in names:
                os.kill(os.getpid(), getattr(signal, name))
                time.sleep(0.3)
            while not job.stopping:
                time.sleep(0.01)
            return train_model(kind, dataset, settings, job, resume)

        monkeypatch.setattr(training, "train_model", train)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background run ignores it
    hang_up = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield arrange
    signal.signal(signal.SIGINT, before)
    signal.signal(signal.SIGHUP, hang_up)


@posix_only
@pytest.mark.parametrize("names", [["SIGINT"], ["SIGTERM", "SIGTERM"], ["SIGHUP", "SIGHUP"]])
def test_a_signal_saves_the_run(wordlab, stop_with, names):
    stop_with(*names)
    code, _, errors = wordlab("train", "cbow", "text.txt", "-o", "m")
    assert code == 0 and len(errors.splitlines()) < 5 and load_model(Path("m")).log.completed < 1


@posix_only
def test_a_second_ctrl_c_saves_nothing(wordlab, stop_with):
    stop_with("SIGINT", "SIGINT")
    assert wordlab("train", "cbow", "text.txt", "-o", "m")[0] == 130 and not Path("m").exists()


@posix_only
def test_a_stopped_model_replaces_only_the_one_that_it_continues(wordlab, stop_with):
    train = ["train", "cbow", "text.txt", "-o"]
    wordlab(*train, "m.wordlab")
    finished = Path("m.wordlab").read_bytes()
    stop_with("SIGINT")
    assert "m.stopped.wordlab" in wordlab(*train, "m.wordlab")[2]
    assert "m.stopped-2.wordlab" in wordlab(*train, "m.wordlab", "--resume", "m.wordlab")[2]
    assert wordlab(*train, "m.stopped.wordlab", "--resume", "m.stopped.wordlab")[0] == 0
    assert Path("m.wordlab").read_bytes() == finished and len(list(Path().glob("*.wordlab"))) == 3


@pytest.mark.parametrize(("order", "code"), [("2", 0), ("0", 1)])
def test_a_closed_pipe_changes_neither_the_work_nor_the_exit_code(order, code):
    Path("text.txt").write_text("我们今天去看足球比赛。", "gbk")  # its encoding is named before training
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, MAIN, "train", "ngram", "text.txt", "--order", order, "-o", "m"]
    done = subprocess.run(command, stdout=writer, stderr=writer)
    os.close(writer)
    assert (done.returncode, Path("m").exists()) == (code, code == 0)
