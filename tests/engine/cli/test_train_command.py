import io
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import topic_text
from wordlab.storage.model_file import load_model


@pytest.fixture
def text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("empty.txt").touch()
    Path("picture.txt").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 20)
    Path("text.txt").write_text(topic_text())
    return "text.txt"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("ngram empty.txt -o m", "empty.txt"),
        ("ngram picture.txt -o m", "picture.txt"),
        ("ngram missing.txt -o m", "missing.txt"),
        ("ngram text.txt -o m --order 0", "--order"),
        ("ngram text.txt -o m --smoothing best", "--smoothing"),
        ("nplm text.txt -o m --lr nan", "--lr"),
        ("cbow text.txt -o m --dim 1000000", "--dim"),
        ("cbow text.txt -o m --holdout 2", "--holdout"),
        ("cbow text.txt -o m --min-count 9999", "--min-count"),
        ("cbow text.txt -o nowhere/m", "nowhere"),
        ("cbow text.txt -o .", "not a file"),
        ("cbow text.txt -o text.txt", "also an input"),
        ("cbow text.txt -o m --resume text.txt", "not a Wordlab file"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(wordlab, text, arguments, cause):
    code, output, errors = wordlab("train", *arguments.split())
    assert code and not output and cause in errors.splitlines()[-1] and "Unexpected" not in errors
    assert Path(text).read_text() == topic_text()
    assert not Path("m").exists() and not list(Path().glob(".*"))


@pytest.mark.parametrize("kind", ["cbow", "nplm"])
def test_a_model_is_trained_further_with_its_own_settings(wordlab, text, kind):
    assert wordlab("train", kind, text, "--tokens", "chars", "--dim", 8, "--epochs", 2, "-o", "m")[0] == 0
    first = load_model(Path("m"))
    assert wordlab("train", kind, text, "--resume", "m", "--epochs", 1, "-o", "m")[0] == 0
    second = load_model(Path("m"))
    assert second.settings.dim == 8 and second.tokeniser.tokens == "chars"
    assert second.log.losses[-1].tokens > first.log.losses[-1].tokens


def test_a_run_that_diverges_fails_and_keeps_the_last_good_weights(wordlab, text):
    code, _, errors = wordlab("train", "skipgram", text, "--lr", 10, "--sample", 0, "-o", "m")
    assert code and "--lr" in errors and load_model(Path("m")).log.diverged


def test_help_loads_nothing_heavy():
    program = "import sys; from wordlab.cli.app import build_parser; build_parser(); print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", program], cwd=Path(__file__).parents[3], text=True
    )
    assert not {"numba", "scipy", "rjieba", "PySide6", "pypinyin"} & set(loaded.split())


def test_a_run_that_diverges_does_not_replace_a_model(wordlab, text):
    assert wordlab("train", "ngram", text, "-o", "m")[0] == 0
    code, _, errors = wordlab("train", "skipgram", text, "--lr", 10, "--sample", 0, "-o", "m")
    assert code and "left as it was" in errors and load_model(Path("m")).kind == "ngram"


@pytest.mark.parametrize(
    "arguments", ["-o other.txt text.txt", "folder -o folder/notes", "text.txt --stop-words stop -o stop"]
)
def test_a_model_never_replaces_a_text(wordlab, text, arguments):
    Path("folder").mkdir()
    files = [Path(name) for name in ("other.txt", "folder/notes", "stop")]
    for file in files:
        file.write_text("my words")
    code, _, errors = wordlab("train", "ngram", *arguments.split())
    assert code and "Give -o another name" in errors
    assert {file.read_text() for file in files} == {"my words"}


def test_a_model_replaces_a_model_whatever_its_name(wordlab, text):
    for order in (2, 3):
        assert wordlab("train", "ngram", ".", "--order", order, "-o", "model.txt")[0] == 0
    assert load_model(Path("model.txt")).settings.order == 3


def test_patterns_are_expanded_and_a_guessed_encoding_is_named(wordlab, text):
    Path("a1.txt").write_text("我们今天去看足球比赛。", "gbk")
    Path("a2.txt").write_text("Hello.")
    code, output, errors = wordlab("corpus", "a?.txt")
    assert code == 0 and "sentences\t2" in output and "gb18030" in errors


def test_standard_input_in_another_encoding_is_refused(wordlab, text, monkeypatch):
    wordlab("train", "ngram", text, "-o", "m")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("我喜欢\n".encode("gbk"))))
    code, output, errors = wordlab("suggest", "m")
    assert code and not output and "not UTF-8" in errors


def test_a_few_sentences_are_not_subsampled_away(wordlab, text):
    Path(text).write_text("The cat sat on the mat. The dog sat on the rug. I like tea. You like coffee.")
    wordlab("train", "skipgram", text, "--threads", 1, "-o", "m")
    losses = load_model(Path("m")).log.losses
    assert losses[-1].train < 0.7 * losses[0].train
