"""A small model of every kind, ways to spoil a file behind a valid checksum, and questions for what loads."""

from copy import deepcopy
from functools import cache

import numpy as np

from tests.support import topic_text, trained
from tests.vector_support import royals
from wordlab.analysis.vectors.neighbours import neighbours
from wordlab.corpus.vocabulary import END, FIRST_WORD
from wordlab.ime.suggestions import Suggester
from wordlab.models.base import EmbeddingModel, LanguageModel
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import mix
from wordlab.runtime.jobs import Job
from wordlab.storage.array_file import read_arrays, write_arrays
from wordlab.storage.formats.exchange import export_model, formats_for

_ODD_VALUES = [None, True, -1, 0, 1, 2, 7, 10**30, 0.5, np.nan, np.inf, "", "a\nb", "hs", "nplm", [], [1], {}]


@cache
def small_model(kind):
    if kind == "vectors":
        return royals()
    if kind == "mixture":
        stranger = trained("ngram", "i drink water\nyou drink tea", order=2, smoothing="witten-bell")
        return mix([small_model("ngram"), stranger], MixtureSettings(cache=True), [3, 1])
    settings = {
        "ngram": {"order": 3},
        "nplm": {"order": 3, "dim": 4, "epochs": 5, "lr": 0.1},
        "cbow": {"loss": "hs", "dim": 4, "sample": 0, "epochs": 10},
        "skipgram": {"loss": "ns", "dim": 4, "sample": 0, "epochs": 10},
    }
    return trained(kind, topic_text(200), threads=1, **settings[kind])


def spoil(source, target, random):
    """Copy a file with one array or one part of its description changed. Says which."""
    description, arrays = read_arrays(source)
    if random.random() < 0.4:
        changed = _spoil_description(description, random)
    else:
        changed = name = str(random.choice(sorted(arrays)))
        arrays[name] = _spoiled_array(arrays[name], random)
        if random.random() < 0.05:
            del arrays[name]
    write_arrays(target, description, arrays)
    return changed


def _spoil_description(holder, random):
    keys = list(holder) if isinstance(holder, dict) else range(len(holder))
    key = keys[random.integers(len(keys))]
    if isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.8:
        return f"{key}/{_spoil_description(holder[key], random)}"
    if random.random() < 0.1:
        del holder[key]
        return f"no {key}"
    holder[key] = deepcopy(_ODD_VALUES[random.integers(len(_ODD_VALUES))])
    return f"{key} = {holder[key]!r}"


def _spoiled_array(array, random):
    if array.size and random.random() < 0.75:
        if array.dtype.kind == "f":
            extremes = [np.nan, np.inf, -np.inf, 3e38, -3e38, 29, 1e14]
        else:
            extremes = [np.iinfo(array.dtype).min, np.iinfo(array.dtype).max, ord("\n"), ord(" ")]
        values = [*extremes, 0, 1, 2, array.flat[random.integers(array.size)]]
        array = array.copy()
        start, length = random.integers(array.size), random.choice([1, 1, 1, array.size])
        array.flat[start : start + length] = values[random.integers(len(values))]
        return array
    shapes = [array[:0], array[:-1], array[::-1], array[None], array.T, np.concatenate([array, array[-1:]])]
    with np.errstate(invalid="ignore"):
        changes = [*shapes, np.zeros_like(array), array.astype(np.int16), array.astype(np.float64)]
    return changes[random.integers(len(changes))]


def ask_everything(model, folder):
    """Whatever loads must give numbers, even if they are no longer good ones."""
    words = model.vocabulary.words
    if isinstance(model, LanguageModel):
        ids = np.r_[np.random.default_rng(0).integers(END, len(words), 60), END].astype(np.int32)
        states = [model.state_after(ids[:length]) for length in range(len(ids))]
        scores = [model.score_text(ids), model.score_pairs(states, ids), *map(model.distribution, states)]
        assert not np.isnan(np.concatenate(scores)).any()
        for typed in ("", "i ", "i drink t"):
            Suggester(model, exact=True).suggest(typed, 5)
        if model.kind == "ngram":
            for state, word in zip(states, ids.tolist(), strict=True):
                assert not np.isnan(model.explain(state, word).probability)
    if isinstance(model, EmbeddingModel):
        assert np.isfinite([each.similarity for each in neighbours(model, words[FIRST_WORD])]).all()
    if model.kind in ("cbow", "skipgram"):
        with np.errstate(over="ignore"):
            assert np.isfinite(model.word_probabilities([0, 1])).all()
    for each in formats_for(model)[:1]:
        export_model(model, each.name, folder / f"exported{each.suffix}", Job())
