import _thread
import json
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordlab as api
from tests.support import TOPICS, topic_text
from wordlab.runtime.jobs import Job

ROOT = Path(__file__).parents[2]
LINES = topic_text().splitlines()


@pytest.fixture
def text(tmp_path):
    path = tmp_path / "topics.txt"
    path.write_text(topic_text())
    return path


@pytest.fixture(scope="module")
def vectors():
    return api.train("skipgram", LINES, threads=1)


def test_importing_loads_nothing_heavy_and_training_changes_no_setting_of_the_process():
    program = """
import gc, logging, signal, sys, wordlab
assert not {"numpy", "numba", "PySide6"} & set(sys.modules)
import numba
def settings():
    numba_settings = {key: str(value) for key, value in vars(numba.config).items() if key.isupper()}
    handlers = logging.getLogger().handlers[:]
    interpreter = gc.get_threshold(), sys.getswitchinterval(), sys.path[:]
    return numba_settings, interpreter, signal.getsignal(2), handlers
before = settings()
wordlab.train("ngram", ["a b c", "a b d"]).score("a b")
assert settings() == before and "PySide6" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT / "engine", check=True)


def test_paths_strings_and_token_lists_give_the_same_corpus(text):
    tokens = [line.split() for line in LINES]
    for source in (text, str(text), [str(text)], [text], iter(LINES), tokens, map(tuple, tokens)):
        assert list(api.read(source)) == tokens


@given(st.lists(st.lists(st.text("aB中.,'", min_size=1), min_size=1), min_size=1))
def test_token_lists_are_taken_as_they_are(sentences):
    corpus = api.read(sentences)
    assert list(corpus) == sentences and len(corpus) == len(sentences)
    assert corpus.counts.sum() == sum(map(len, sentences))


def test_a_mistyped_path_is_not_read_as_text(text):
    for source in ("no such.txt", [str(text), "no such.txt"], [Path("no such.txt")]):
        with pytest.raises(api.WordlabError, match="no such"):
            api.read(source)


@pytest.mark.parametrize(
    ("source", "cause"),
    [([["new york"]], "white space"), ([["a"], "b"], "not a list"), ([[1]], "strings"), ([], "empty")],
)
def test_bad_text_is_refused_with_its_cause(source, cause):
    with pytest.raises(api.WordlabError, match=cause):
        api.read(source)


def test_a_wrong_keyword_is_refused_with_the_nearest_name():
    with pytest.raises(TypeError, match="Try: order"):
        api.train("ngram", LINES, ordre=3)
    with pytest.raises(api.WordlabError, match="read already"):
        api.train("ngram", api.read(LINES), keep_case=True)


def test_keywords_take_numpy_numbers_and_lists_of_words():
    model = api.train("ngram", LINES, order=np.int64(2), stop_words={"the"})
    assert model.settings["order"] == 2 and "the" not in model and "tea" in model


def test_it_gives_the_command_lines_figures(text, tmp_path, wordlab):
    path = tmp_path / "model.wordlab"
    wordlab("train", "ngram", text, "--order", 3, "-o", path)
    model = api.train("ngram", text, order=3)
    assert json.loads(wordlab("eval", path, "--text", text, "--json")[1]) == model.evaluate(text=LINES)
    assert json.loads(wordlab("score", path, "i drink tea", "--json")[1]) == [model.score("i drink tea")]
    assert {word for word, _ in model.suggest("i drink ", k=4)} == set(TOPICS["i drink"])


def test_a_corpus_that_was_read_differently_is_not_scored():
    with pytest.raises(api.WordlabError, match="other settings"):
        api.train("ngram", LINES).evaluate(text=api.read(LINES, tokens="chars"))


def test_vectors_are_arrays_that_cannot_spoil_the_model(vectors):
    row = vectors.words.index("tea")
    assert np.array_equal(vectors["Tea"], vectors.vectors[row]) and not vectors.vectors.flags.writeable
    vectors["tea"][:] = 0
    word, similarity = vectors.neighbors("tea", k=1)[0]
    assert word in TOPICS["i drink"] and similarity == pytest.approx(
        vectors.similarity("tea", word), abs=1e-6
    )
    with pytest.raises(KeyError, match="zebra"):
        vectors["zebra"]
    with pytest.raises(api.WordlabError, match="not a language model"):
        vectors.score("tea")
    assert len(repr(vectors)) < 80 and len(repr(api.read(LINES))) < 80


def test_saving_replaces_a_model_but_no_text(vectors, text, tmp_path):
    for _ in range(2):
        vectors.save(tmp_path / "v.wordlab")
    assert np.array_equal(api.load(tmp_path / "v.wordlab").vectors, vectors.vectors)
    for write in (vectors.save, lambda path: vectors.export(path, "word2vec")):
        with pytest.raises(api.WordlabError, match="another name"):
            write(text)
    assert text.read_text() == topic_text()


def test_an_interrupt_hands_over_the_model_as_it_stood(monkeypatch):
    report, once = Job.report, threading.Lock()

    def interrupt(job, stage, fraction=None, words=0):
        report(job, stage, fraction, words)
        if words and once.acquire(blocking=False):
            _thread.interrupt_main()

    corpus = api.read(LINES)
    monkeypatch.setattr(Job, "report", interrupt)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background run ignores it
    with pytest.raises(api.TrainingInterrupted) as stopped:
        api.train("skipgram", corpus, epochs=10_000, dim=512)
    signal.signal(signal.SIGINT, before)
    assert 0 < stopped.value.model.core.log.completed < 1


def test_a_format_1_workspace_opens_with_its_split():
    workspace = api.open_workspace(ROOT / "tests" / "fixtures" / "workspace_format_1")
    (row,) = workspace.corpora()
    corpus, (model,) = workspace.corpus(row["name"]), workspace.models(row["id"]).values()
    again = api.train(model.kind, corpus, **model.settings)
    assert again.evaluate(text=corpus.test_set) == pytest.approx(model.evaluate(text=corpus.test_set))


def test_the_example_notebook_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for cell in json.loads((ROOT / "docs" / "example.ipynb").read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    assert names["perplexities"][3] < names["perplexities"][2] < names["perplexities"][1]
    assert "friday" in dict(names["loaded"].neighbors("monday"))
