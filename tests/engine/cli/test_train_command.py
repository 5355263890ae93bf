import subprocess
import sys
from pathlib import Path

import pytest

from engine.storage.model_file import load_model
from tests.support import topic_text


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
    assert second.record.losses[-1].tokens > first.record.losses[-1].tokens


def test_a_run_that_diverges_fails_and_keeps_the_last_good_weights(wordlab, text):
    code, _, errors = wordlab("train", "skipgram", text, "--lr", 10, "--sample", 0, "-o", "m")
    assert code and "--lr" in errors and load_model(Path("m")).record.diverged


def test_help_loads_nothing_heavy():
    program = "import sys; from engine.cli.app import build_parser; build_parser(); print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", program], cwd=Path(__file__).parents[3], text=True
    )
    assert not {"numba", "scipy", "rjieba", "PySide6", "pypinyin"} & set(loaded.split())
