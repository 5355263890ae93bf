"""Kneser-Ney against the pinned output of KenLM 0.3.0's estimator. In tests/fixtures/lmplz:

lmplz -o 3 -S 40M --vocab_estimate 1000 < text.txt > whole.arpa
lmplz -o 3 -S 40M --vocab_estimate 1000 --prune 0 1 < text.txt > pruned.arpa
"""

from pathlib import Path

import numpy as np
import pytest

from tests.support import trained
from wordlab.corpus.settings import TokeniserSettings
from wordlab.models.ngram import reference
from wordlab.runtime.jobs import Job
from wordlab.storage.formats.arpa_reader import read_arpa
from wordlab.storage.formats.arpa_writer import write_arpa

FOLDER = Path(__file__).parents[3] / "fixtures" / "lmplz"
TEXT = (FOLDER / "text.txt").read_text("utf-8")
SENTENCES = [line.split() for line in TEXT.splitlines()]
pinned = pytest.mark.parametrize(("name", "prune"), [("whole.arpa", 0), ("pruned.arpa", 1)])


def entries(path):
    """{n-gram: (log10 probability, log10 back-off)}. The probability of <s> is unused, so it is 0."""
    rows = (line.split("\t") for line in path.read_text("utf-8").splitlines() if "\t" in line)
    return {
        tuple(words.split()): (0 if words == "<s>" else float(log), float(backoff[0]) if backoff else 0)
        for log, words, *backoff in rows
    }


def assert_same(ours, theirs):
    assert ours.keys() == theirs.keys()
    np.testing.assert_allclose([ours[ngram] for ngram in theirs], list(theirs.values()), rtol=0, atol=1e-6)


@pinned
def test_the_trained_model_lists_what_lmplz_lists(name, prune, tmp_path):
    model = trained("ngram", TEXT, order=3, prune=prune)
    assert not model.log.notes  # every order's discounts are estimated
    write_arpa(model, tmp_path / name, Job())
    assert_same(entries(tmp_path / name), entries(FOLDER / name))


@pinned
def test_the_reference_lists_what_lmplz_lists(name, prune):
    model = reference.Ngram(SENTENCES, 3, prune=prune)
    ours = {
        ngram: np.log10([model.terms(ngram[:-1], ngram[-1]).probability, model.gammas.get(ngram, 1)])
        for ngram in [*model.kept, ("<unk>",)]
    }
    ours["<s>",] = 0, np.log10(model.gammas["<s>",])
    assert_same(ours, entries(FOLDER / name))


@pinned
def test_lmplzs_file_is_read_and_scores_new_text_the_same(name, prune):
    test = [*(sentence[::-1] for sentence in SENTENCES), ["we", "wait", "for", "the", "tram"]]
    expected = reference.Ngram(SENTENCES, 3, prune=prune).probabilities(test)
    theirs = read_arpa(FOLDER / name, TokeniserSettings(tokens="spaces"), Job())
    assert np.exp(theirs.score_text(theirs.vocabulary.encode(test))) == pytest.approx(expected, rel=1e-5)
