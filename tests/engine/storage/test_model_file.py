from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays_st
from safetensors.numpy import save_file

from tests.engine.storage.spoiling import ask_everything, small_model, spoil
from tests.vector_support import royals, vectors_of
from wordlab.analysis.language.perplexity import score_sentence
from wordlab.analysis.vectors.neighbours import neighbours
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import FIRST_WORD, MARKERS
from wordlab.messages import WordlabError
from wordlab.models.base import LossPoint, TrainingLog
from wordlab.models.kinds import KINDS
from wordlab.storage import array_file
from wordlab.storage.array_file import read_arrays, write_arrays
from wordlab.storage.model_file import load_model, save_model

WORDS = st.text(st.characters(codec="utf-8", exclude_characters="\n"), min_size=1)
FIGURES = st.floats(0, 1e9)
FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "models_format_1"  # never to be made again


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.wordlab"


def assert_same(model, other):
    assert type(model) is type(other)
    assert (model.tokeniser, model.settings, model.log) == (other.tokeniser, other.settings, other.log)
    assert (model.vocabulary.words, model.vocabulary.forms) == (
        other.vocabulary.words,
        other.vocabulary.forms,
    )
    np.testing.assert_array_equal(model.vocabulary.counts, other.vocabulary.counts)
    assert model.arrays.keys() == other.arrays.keys() and model.parts.keys() == other.parts.keys()
    for name, array in model.arrays.items():
        np.testing.assert_array_equal(array, other.arrays[name], strict=True)
    for name, part in model.parts.items():
        assert_same(part, other.parts[name])


def load_or_refuse(path):
    """The model, or None after one line that names the file."""
    try:
        return load_model(path)
    except WordlabError as error:
        assert str(error).startswith(str(path)) and "\n" not in str(error)
        return None


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("mapped", [False, True])
def test_every_kind_comes_back_as_it_was(kind, mapped, path, monkeypatch):
    if mapped:
        monkeypatch.setattr(array_file, "_MAPPED_FROM", 0)
    save_model(small_model(kind), path)
    loaded = load_model(path, mapped)
    save_model(royals(), path)  # what was loaded outlives its file
    assert_same(loaded, small_model(kind))


def test_a_loaded_model_does_not_change_when_its_file_is_written_over(path, monkeypatch):
    monkeypatch.setattr(array_file, "_MAPPED_FROM", 0)
    save_model(small_model("cbow"), path)
    loaded = load_model(path)
    with path.open("rb+") as file:
        file.write(bytes(path.stat().st_size))
    assert_same(loaded, small_model("cbow"))


@given(
    words=st.lists(WORDS.filter(lambda word: word not in MARKERS), min_size=1, max_size=8, unique=True),
    losses=st.lists(st.builds(LossPoint, st.integers(0, 2**50), FIGURES, st.none() | FIGURES, FIGURES)),
    notes=st.lists(st.text()),
    data=st.data(),
)
def test_any_words_numbers_and_record_come_back(tmp_path_factory, words, losses, notes, data):
    path = tmp_path_factory.getbasetemp() / "any.wordlab"
    numbers = arrays_st.arrays(np.float32, (len(words), 3), elements=st.floats(-(2**40), 2**40, width=32))
    model = replace(
        vectors_of(words, data.draw(numbers)),
        tokeniser=TokeniserSettings(stop_words=tuple(notes), user_words=tuple(words)),
        log=TrainingLog(words[0], 1.5, 0.25, tuple(losses), tuple(notes), diverged=True),
    )
    save_model(model, path)
    assert_same(load_model(path), model)


def test_an_array_that_is_not_contiguous_is_not_scrambled(path):
    array = np.arange(12, dtype=np.float32).reshape(3, 4).T
    write_arrays(path, {}, {"array": array})
    np.testing.assert_array_equal(read_arrays(path)[1]["array"], array)


def test_a_model_with_a_huge_user_dictionary_opens(path):
    model = replace(royals(), tokeniser=TokeniserSettings(user_words=("卡尔·马克思" * 1000,) * 500))
    for _ in range(4):  # safetensors writes the header's entries in no fixed order
        save_model(model, path)
        assert load_model(path).tokeniser == model.tokeniser


def test_a_file_cut_short_anywhere_is_called_damaged(path):
    save_model(small_model("ngram"), path)
    whole = path.read_bytes()
    for length in [*range(30, len(whole), 41), len(whole) - 1]:
        path.write_bytes(whole[:length])
        with pytest.raises(WordlabError, match=r"damaged \(it is cut short"):
            load_model(path)


@pytest.mark.parametrize("kind", KINDS)
def test_a_flipped_bit_never_gives_another_model(kind, path):
    save_model(small_model(kind), path)
    whole, random = path.read_bytes(), np.random.default_rng(0)
    for place in random.integers(len(whole), size=60):
        flipped = bytearray(whole)
        flipped[place] ^= 1 << random.integers(8)
        path.write_bytes(flipped)
        if model := load_or_refuse(path):
            assert_same(model, small_model(kind))


@pytest.mark.parametrize("content", [b"", b"2 3\nking 1 2 3\n", b"\x80\x04\x95" + bytes(99), b"{" * 99, None])
def test_a_foreign_file_is_called_foreign(content, path):
    if content is None:
        save_file({"weight": np.ones(3)}, path, {"format": "pt"})
    else:
        path.write_bytes(content)
    with pytest.raises(WordlabError, match="is not a Wordlab file"):
        load_model(path)


def test_a_newer_file_asks_for_an_upgrade(path, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(array_file, "FORMAT_VERSION", array_file.WORKSPACE_FORMAT + 1)
        save_model(royals(), path)
    with pytest.raises(WordlabError, match="newer Wordlab"):
        load_model(path)


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        ("ngram", "arrays/words", 10**6),
        ("ngram", "arrays/children", 10**6),
        ("ngram", "arrays/unigram_backoff", np.nan),
        ("nplm", "arrays/hidden_weights", 3e38),
        ("cbow", "arrays/outputs", np.inf),
        ("cbow", "vocabulary0/counts", 2**62),
        ("skipgram", "arrays/vectors", np.nan),
        ("mixture", "arrays/weights", -1),
        ("mixture", "1.arrays/log_probabilities", 1),
        ("vectors", "arrays/vectors", np.nan),
    ],
)
def test_impossible_numbers_behind_a_valid_checksum_are_refused(kind, name, value, path):
    save_model(small_model(kind), path)
    description, arrays = read_arrays(path)
    arrays[name][...] = value
    write_arrays(path, description, arrays)
    with pytest.raises(WordlabError, match="damaged"):
        load_model(path)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.filterwarnings("ignore:.*encountered in:RuntimeWarning")
def test_an_inconsistent_file_is_refused_or_answers(kind, path, tmp_path):
    """With NUMBA_BOUNDSCHECK=1 and a fresh NUMBA_CACHE_DIR, this also shows that no kernel reads astray."""
    save_model(small_model(kind), path)
    spoiled, random, refused = tmp_path / "spoiled.wordlab", np.random.default_rng(0), 0
    for _ in range(50):
        print(spoil(path, spoiled, random))
        if model := load_or_refuse(spoiled):
            ask_everything(model, tmp_path)
        else:
            refused += 1
    assert 15 < refused < 50


def test_every_kind_has_a_file_of_format_1():
    assert {path.stem: load_model(path).kind for path in FORMAT_1.iterdir()} == {kind: kind for kind in KINDS}


@pytest.mark.parametrize(
    ("kind", "seen", "unseen"),
    [("ngram", -1.20782, -9.26772), ("nplm", -2.3486, -18.59352), ("mixture", -1.24443, -5.0541)],
)
def test_a_language_model_of_format_1_scores_as_it_did(kind, seen, unseen):
    model = load_model(FORMAT_1 / f"{kind}.wordlab")
    sentences = [score_sentence(model, s) for s in ("i drink tea", "you drink water water")]
    # The model gives P(<unk> | context). An unseen word's spelling is scored outside it.
    scores = [sum(w.log_probability - w.log_spelling for w in s.words) / np.log(10) for s in sentences]
    assert scores == pytest.approx([seen, unseen], abs=1e-3)


@pytest.mark.parametrize(
    ("kind", "word", "nearest", "cosine"),
    [
        ("nplm", "tea", "juice", 0.99436),
        ("cbow", "tea", "coffee", 0.99919),
        ("skipgram", "tea", "coffee", 0.99924),
        ("vectors", "king", "man", 0.70886),
    ],
)
def test_vectors_of_format_1_have_the_neighbours_that_they_had(kind, word, nearest, cosine):
    [found] = neighbours(load_model(FORMAT_1 / f"{kind}.wordlab"), word, 1)
    assert (found.word, found.similarity) == (nearest, pytest.approx(cosine, abs=1e-5))


@pytest.mark.parametrize(("kind", "probability"), [("cbow", 0.4622), ("skipgram", 0.7335)])
def test_an_output_layer_of_format_1_predicts_as_it_did(kind, probability):
    model = load_model(FORMAT_1 / f"{kind}.wordlab")
    drink, i = (model.vocabulary.id(word) - FIRST_WORD for word in ("drink", "i"))
    assert model.word_probabilities([drink])[i] == pytest.approx(probability, abs=1e-4)
