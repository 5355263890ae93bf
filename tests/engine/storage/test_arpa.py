import gzip
import shutil
import subprocess

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import trained, zipf_text
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import UNKNOWN
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job
from wordlab.storage.formats import arpa_text, arpa_writer
from wordlab.storage.formats.arpa_reader import read_arpa
from wordlab.storage.formats.arpa_writer import write_arpa
from wordlab.storage.model_file import load_model, save_model

TEXT, TEST = zipf_text(3000, 2000), zipf_text(60, 2000, seed=1)
# As SRILM writes it: no <unk>, optional back-offs, and "<s> 足球 b" although "足球 b" was pruned.
SRILM = """
\\data\\
ngram 1=5
ngram 2=3
ngram 3=2

\\1-grams:
-0.6\t</s>
-99\t<s>\t-0.3
-0.5\t足球\t-0.25
-0.7\tb\t-0.1
-0.9\t\\end\\

\\2-grams:
-0.4\tb </s>
-0.2\t<s> 足球\t-0.15
-0.35\t足球 足球\t0.05

\\3-grams:
-0.1\t<s> 足球 b
-0.45\t足球 足球 足球

\\end\\
"""
SRILM_TEST = "足球 b\n足球 足球 足球 b \\end\\\nb new"


def scores(model, text):
    return model.score_text(model.vocabulary.encode(line.split() for line in text.splitlines())) / np.log(10)


def kenlm_scores(path, text):
    peer = pytest.importorskip("kenlm").Model(str(path))
    return np.array([score for line in text.splitlines() for score, *_ in peer.full_scores(line)])


def read(path, data=None):
    if data is not None:
        path.write_bytes(data)
    return read_arpa(path, TokeniserSettings(tokens="spaces"), Job())


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("arpa") / "model.arpa"


@pytest.mark.parametrize("smoothing", ["kneser-ney", "witten-bell", "add-k", "mle"])
@pytest.mark.parametrize(("order", "prune"), [(1, 0), (3, 0), (5, 2)])
def test_kenlm_scores_an_export_the_same(path, smoothing, order, prune):
    model = trained("ngram", TEXT, order=order, prune=prune, smoothing=smoothing)
    assert write_arpa(model, path, Job()) == ()
    ours, theirs = (np.maximum(logs, -99) for logs in (scores(model, TEST), kenlm_scores(path, TEST)))
    assert theirs == pytest.approx(ours, abs=1e-5)


def test_an_export_with_a_cut_off_differs_only_on_the_words_cut(path):
    model = trained("ngram", TEXT, min_count=3)
    (note,) = write_arpa(model, path, Job())
    ids = model.vocabulary.encode(line.split() for line in TEST.splitlines())
    cut = ids >= model.trie.size
    assert "cut-off" in note and cut.any() and UNKNOWN in ids
    assert kenlm_scores(path, TEST)[~cut] == pytest.approx(scores(model, TEST)[~cut], abs=1e-5)


@pytest.mark.skipif(not shutil.which("lmplz"), reason="lmplz is not on the PATH")
@pytest.mark.parametrize("prune", [0, 1])
def test_lmplz_agrees_and_its_file_is_read(path, prune):
    command = ["lmplz", "-o", "4", "-S", "40M", "--vocab_estimate", "5000", "--prune", "0", str(prune)]
    theirs = read(
        path, subprocess.run(command, input=f"{TEXT}\n".encode(), capture_output=True, check=True).stdout
    )
    ours = trained("ngram", TEXT, prune=prune)
    assert theirs.ngram_counts == ours.ngram_counts
    assert scores(theirs, TEST) == pytest.approx(kenlm_scores(path, TEST), abs=1e-5)
    assert scores(theirs, TEST) == pytest.approx(scores(ours, TEST), abs=1e-4)


words = st.text(st.characters(exclude_categories=["Z", "C"]), min_size=1, max_size=3)


@given(
    st.lists(st.lists(words, min_size=1, max_size=6).map(" ".join), min_size=1),
    st.integers(2, 6),
    st.integers(0, 1),
)
def test_a_round_trip_is_exact(path, lines, order, prune):
    text = "\n".join(["a", *lines, *lines[::2]])
    model = trained("ngram", text, order=order, prune=prune)
    write_arpa(model, path, Job())
    back = read(path)
    assert back.vocabulary.words == model.vocabulary.words
    assert all(np.array_equal(array, model.arrays[name]) for name, array in back.arrays.items())


@pytest.mark.parametrize("suffix", ["arpa", "gz", "bz2", "xz"])
def test_compressed_and_in_small_blocks(tmp_path, monkeypatch, suffix):
    monkeypatch.setattr(arpa_writer, "_BLOCK", 17)
    monkeypatch.setattr(arpa_text, "_BLOCK", 301)
    model, path = trained("ngram", TEST), tmp_path / f"model.{suffix}"
    write_arpa(model, path, Job())
    assert path.read_bytes().startswith(b"\\data\\") == (suffix == "arpa")
    assert np.array_equal(scores(read(path), TEST), scores(model, TEST))


def test_srilm_by_hand_and_in_kenlm(path):
    model = read(path, SRILM.encode())
    expected = [-0.2, -0.1, -0.4, -0.2, -0.5, -0.45, -0.9, -1.0, -0.6, -1.0, -100.1, -0.6]
    assert scores(model, SRILM_TEST) == pytest.approx(expected)
    assert "<unk>" in model.log.notes[0]
    # KenLM's table has room for the missing suffix only beside more bigrams.
    roomier = SRILM.replace("2=3", "2=6").replace(
        "\\2-grams:", "\\2-grams:\n-1\tb b\n-1\tb 足球\n-1\t<s> </s>"
    )
    path.write_bytes(roomier.encode())
    assert kenlm_scores(path, SRILM_TEST) == pytest.approx(expected)


def test_an_import_is_saved_and_explained_without_counts(path, tmp_path):
    save_model(read(path, SRILM.encode()), tmp_path / "model")
    model = load_model(tmp_path / "model")
    state = model.state_after([model.vocabulary.id("足球")] * 2)
    explanation = model.explain(state, model.vocabulary.id("b"))
    assert not model.has_counts and not explanation.has_counts
    assert [step.listed for step in explanation.steps] == [False, False, True]
    assert explanation.probability == pytest.approx(10**-0.9)
    for word, probability in enumerate(model.distribution(state)):
        assert model.explain(state, word).probability == pytest.approx(probability, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    "data",
    [
        SRILM.replace("\n", "\r\n").encode(),
        SRILM.strip().encode("utf-8-sig"),
        SRILM.encode("utf-16"),
        SRILM.replace("\t", "  ").replace("\n", " \n ").encode(),
        SRILM.replace("\n\n", "\n").replace("=", " =   ").encode(),
        SRILM.replace("-0.35", "\n\n-3.5E-1").encode(),
        f"# made by some tool\nfrom some text{SRILM}and a last word".encode(),
        gzip.compress(SRILM.encode()),
    ],
    ids=["crlf", "bom", "utf-16", "spaces", "tight", "blank", "comments", "gzip"],
)
def test_files_as_people_save_them(path, data):
    assert np.array_equal(
        scores(read(path, data), SRILM_TEST), scores(read(path, SRILM.encode()), SRILM_TEST)
    )


def test_words_in_gbk(path):
    write_arpa(trained("ngram", "我们 喜欢 观看 巴西 足球 世界杯 比赛\n今天 天气 很 好"), path, Job())
    assert "世界杯" in read(path, path.read_text("utf-8").encode("gbk")).vocabulary.words


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("ngram 2=3", "ngram 3=3", "line 4: ngram 2="),
        ("ngram 2=3", "ngram 2=4", "line 14: The header promises 4"),
        ("ngram 2=3", "ngram 2=2", "line 14: The header promises 2"),
        ("ngram 2=3", "ngram 2=999999999999", "of memory"),
        ("ngram 3=2\n", "".join(f"ngram {n}=1\n" for n in range(3, 12)), "line 13: The highest order"),
        ("-0.6\t</s>", "-0.6\tc", "line 15: It has a word that is not among"),
        ("-0.7\tb", "0.7\tb", "line 11: It must start with a log probability"),
        ("-0.7\tb", "nan\tb", "line 11: It must start with a log probability"),
        ("-0.9\t\\end\\", "-0.9\tb", "line 12: It repeats the n-gram of line 11"),
        ("b </s>", "b", "line 15: It must hold a log probability, a 2-gram"),
        ("b </s>", "b b b", "line 15: It must hold a log probability, a 2-gram"),
        ("b </s>", "c </s>", "line 15: It has a word that is not among"),
        ("0.05", "1e9", "line 17: Its back-off"),
        ("足球 足球 足球", "b b b", "line 21: Its context is not among the 2-grams"),
        ("\\3-grams:", "\\4-grams:", "line 19: \\3-grams: should come here"),
        ("\n\n\\end\\\n", "", "line 21: The file ends before \\end\\"),
        (SRILM, "just\nsome text", "line 2: The file ends before \\data\\"),
        (SRILM, "", "ends before \\data\\"),
    ],
    ids=range(18),
)
def test_a_fault_is_named_with_its_line(path, old, new, message):
    with pytest.raises(WordlabError) as refusal:
        read(path, SRILM.replace(old, new).encode())
    assert message in str(refusal.value)


@given(st.lists(st.tuples(st.integers(0, len(SRILM)), st.integers(0, 9), st.binary(max_size=3)), max_size=3))
def test_a_damaged_file_is_refused_or_usable(path, edits):
    data = bytearray(SRILM.encode())
    for at, length, replacement in edits:
        data[at : at + length] = replacement
    try:
        model = read(path, bytes(data))
    except WordlabError as refusal:
        assert "\n" not in str(refusal)
    else:
        assert not np.isnan(scores(model, SRILM_TEST)).any()
