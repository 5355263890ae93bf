import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import corpus_of
from wordlab.models.cutoff import Cutoff
from wordlab.models.ranking import top_k


def test_the_unknown_mass_is_shared_by_count():
    vocabulary = corpus_of("a a a a b b b c c d e <unk>").vocabulary
    cutoff = Cutoff(vocabulary, 4)  # keeps a; unseen words weigh two singletons and one <unk>
    spread = cutoff.spread(np.array([0.5, 0, 0.2, 0.3]))
    assert spread == pytest.approx([0.15, 0, 0.2, 0.3, 0.15, 0.1, 0.05, 0.05])
    assert cutoff.fold(np.arange(8)).tolist() == [0, 1, 2, 3, 0, 0, 0, 0]
    assert (Cutoff(vocabulary, 8).log_shares == 0).all()


@given(st.integers(0, 6000), st.integers(0, 3000), st.sampled_from([1, 5, 10**6]))
def test_top_k_is_a_stable_sort(length, k, spread):
    scores = np.random.default_rng(length).integers(0, spread, length).astype(float)
    assert top_k(scores, k).tolist() == np.argsort(-scores, kind="stable")[:k].tolist()
