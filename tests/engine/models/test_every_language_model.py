"""What the protocol promises, held against every kind of language model."""

from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import corpus_of, trained
from wordlab.corpus.dataset import ids_in
from wordlab.corpus.vocabulary import END, START, UNKNOWN
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import fit, mix
from wordlab.runtime.jobs import Job
from wordlab.storage.formats.arpa_reader import read_arpa
from wordlab.storage.formats.arpa_writer import write_arpa
from wordlab.storage.model_file import load_model, save_model


def zipf_text(seed, words=60):
    """Common words, singletons and literal <unk>s, in sentences of 1 to 8 words."""
    random = np.random.default_rng(seed)
    spellings = [f"w{number}" if number != 5 else "<unk>" for number in range(words)]
    chances = np.arange(1, words + 1) ** -1.4
    sentences = (
        random.choice(spellings, random.integers(1, 9), p=chances / chances.sum()) for _ in range(150)
    )
    return "\n".join(map(" ".join, sentences))


TEXT, OTHER_TEXT = zipf_text(0), zipf_text(1, words=90)
NETWORK = {"dim": 8, "epochs": 1, "threads": 1}
TRAINED = {
    **{
        f"{smoothing} {name}": ("ngram", {"smoothing": smoothing, **more})
        for smoothing in ("kneser-ney", "witten-bell", "add-k", "mle")
        for name, more in {
            "unigram": {"order": 1},
            "trigram": {"order": 3},
            "cut off": {"order": 2, "min_count": 3},
            "capped": {"order": 5, "max_words": 6},
            "pruned": {"order": 4, "prune": 1},
        }.items()
    },
    "nplm": ("nplm", {**NETWORK, "min_count": 1}),
    "nplm cut off": ("nplm", {**NETWORK, "min_count": 3, "order": 2, "softmax": "full"}),
    "nplm direct": ("nplm", {**NETWORK, "max_words": 9, "hidden": 5, "direct": True}),
}
MIXED = {
    "mixture": (["kneser-ney trigram", "nplm cut off"], False),
    "mixture with cache": (["kneser-ney capped", "nplm", "mle trigram"], True),
    "cache alone": (["mle trigram"], True),
    "two vocabularies": (["witten-bell cut off", "other text"], True),
    "with an import": (["imported", "nplm"], False),
    "nested": (["mixture with cache", "two vocabularies", "add-k pruned"], True),
}
NAMES = [*TRAINED, "imported", *MIXED]


@pytest.fixture(scope="module")
def model_named(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")

    @cache
    def model_named(name, reloaded=False):
        if reloaded:
            save_model(model_named(name), folder / "model")
            return load_model(folder / "model")
        if name == "other text":
            return trained("ngram", OTHER_TEXT, order=3)
        if name == "imported":
            write_arpa(model_named("other text"), folder / "model.arpa", Job())
            return read_arpa(folder / "model.arpa", model_named("other text").tokeniser, Job())
        if name in TRAINED:
            return trained(TRAINED[name][0], TEXT, **TRAINED[name][1])
        members, with_cache = MIXED[name]
        mixture = mix([model_named(member) for member in members], MixtureSettings(cache=with_cache))
        return fit(mixture, ids_in(mixture.vocabulary, corpus_of(zipf_text(2))), Job())

    return model_named


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=12)
@given(drawn=st.lists(st.one_of(st.integers(0, 6), st.integers(0, 200)), max_size=30), reloaded=st.booleans())
def test_it_sums_to_one_and_every_way_of_scoring_agrees(model_named, name, drawn, reloaded):
    model = model_named(name, reloaded)
    size = len(model.vocabulary)
    ids = np.array([UNKNOWN if word % size == START else word % size for word in [*drawn, END]], np.int32)
    states, expected = [model.start()], []
    for word in ids.tolist():
        distribution = model.distribution(states[-1])
        assert distribution.shape == (size,) and distribution.dtype == np.float64
        assert distribution.sum() == pytest.approx(1, abs=1e-5)
        assert distribution.min() >= 0 and distribution[START] < 1e-30
        assert "mle" in name or name == "cache alone" or np.delete(distribution, START).min() > 0
        expected.append(distribution[word])
        distribution[:] = 0  # it is the caller's own
        states.append(model.advance(states[-1], word))

    assert model.state_after(ids[:-1]) == states[-2]
    together = list(model.distributions(states))
    np.testing.assert_allclose(together, list(map(model.distribution, states)), rtol=1e-4)
    np.testing.assert_allclose(np.exp(model.score_text(ids)), expected, rtol=1e-4)
    np.testing.assert_allclose(np.exp(model.score_pairs(states[:-1], ids)), expected, rtol=1e-4)
    np.testing.assert_array_equal(model.score_text(ids), model_named(name, not reloaded).score_text(ids))
