"""An unseen word gets P(<unk> | context) P(spelling)."""

import json
import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import corpus_of, trained
from wordlab.analysis.language.perplexity import measure_perplexity, score_sentence
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import mix
from wordlab.models.spelling import SpellingModel
from wordlab.runtime.jobs import Job
from wordlab.storage.formats.exchange import export_model, import_model
from wordlab.storage.model_file import save_model

TEXT = """the cat sat
the dog sat
the cat ran
the dog ran
foxes hunt mice
owls watch fields
bees make honey
snow covers hills"""


@pytest.mark.parametrize("cut_off", [{"min_count": 1}, {"min_count": 2}, {"max_words": 2}], ids=str)
@pytest.mark.parametrize("kind", ["kneser-ney", "witten-bell", "add-k", "nplm", "mixture", "import"])
def test_nonsense_loses(kind, cut_off, tmp_path):
    if kind == "nplm":
        model = trained("nplm", TEXT, threads=1, **cut_off)
    elif kind == "mixture":
        members = [trained("ngram", text, **cut_off) for text in (TEXT, "a b c\na b d")]
        model = mix(members, MixtureSettings(cache=True))
    elif kind == "import":
        export_model(trained("ngram", TEXT, **cut_off), "arpa", tmp_path / "a.arpa", Job())
        model = import_model(tmp_path / "a.arpa", None, Job())
    else:
        model = trained("ngram", TEXT, smoothing=kind, **cut_off)
    nonsense, english = (score_sentence(model, text) for text in ("zorb blix quon", "bees make honey"))
    assert nonsense.log10_probability < english.log10_probability
    assert nonsense.measured.perplexity > english.measured.perplexity


def test_a_literal_unk_is_the_whole_class():
    model = trained("ngram", TEXT, min_count=2)
    literal, spelled = (
        measure_perplexity(model, corpus_of(f"the {w} sat"), Job()) for w in ("<unk>", "zorb")
    )
    assert literal.perplexity == literal.perplexity_as_unk == spelled.perplexity_as_unk < spelled.perplexity


def test_eval_gives_both_figures(wordlab, tmp_path):
    model = trained("ngram", TEXT)
    save_model(model, tmp_path / "model")
    (tmp_path / "test.txt").write_text("the zorb sat zorb\n")
    result = json.loads(wordlab("eval", tmp_path / "model", "--text", tmp_path / "test.txt", "--json")[1])
    as_unk = model.score_text(model.vocabulary.encode([["the", "zorb", "sat", "zorb"]])).sum()
    spelling = by_the_formula(sorted(set(TEXT.split())), "zorb")
    assert result["perplexity_as_unk"] == pytest.approx(math.exp(-as_unk / 5))
    assert result["perplexity"] == pytest.approx(math.exp(-(as_unk + 2 * spelling) / 5))


def by_the_formula(vocabulary, word):
    def steps(word):
        padded = f"\n\n{word}\n"
        return [(padded[at - 2 : at], padded[at]) for at in range(2, len(padded))]

    seen, total = [step for known in vocabulary for step in steps(known)], 0.0
    for history, character in steps(word):
        probability = 1 / 0x110000
        for context in ("", history[1:], history):
            if after := Counter(c for h, c in seen if h.endswith(context)):
                probability = (after[character] + len(after) * probability) / (after.total() + len(after))
        total += math.log(probability)
    return total


words = st.lists(st.text("ab猫\U0010ffff", min_size=1, max_size=5), max_size=8, unique=True)


@given(words, words.filter(len))
def test_the_spelling_model_follows_its_formula(vocabulary, asked):
    scores = SpellingModel(vocabulary).log_probabilities(asked)
    assert scores == pytest.approx([by_the_formula(vocabulary, word) for word in asked])
    assert np.exp(scores).sum() < 1
