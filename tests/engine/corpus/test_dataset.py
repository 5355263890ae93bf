from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.corpus.dataset import MOST_HELD_OUT, default_split, hold_out, whole
from engine.corpus.vocabulary import END, FIRST_WORD, UNKNOWN
from engine.messages import WordlabError
from tests.support import corpus_of, topic_text


def sentences_of_lengths(lengths):
    random = np.random.default_rng(0)
    return corpus_of("\n".join(" ".join(map(str, random.zipf(1.5, length) % 500)) for length in lengths))


def words_in(ids):
    return int(np.count_nonzero(ids != END))


@given(st.lists(st.integers(1, 12) | st.integers(90, 900), min_size=2, max_size=30), st.floats(0.001, 0.5))
def test_a_split_loses_nothing(lengths, fraction):
    corpus = sentences_of_lengths(lengths)
    dataset = hold_out(corpus, fraction)
    vocabulary = dataset.vocabulary
    assert words_in(dataset.train) + words_in(dataset.valid) == sum(lengths)
    for ids in (dataset.train, dataset.valid):
        assert ids.dtype == np.int32
        assert ids[-1] == END
        assert all(vocabulary.decode(ids))
    assert vocabulary.counts.tolist() == np.bincount(dataset.train, minlength=len(vocabulary)).tolist()
    ranked = list(zip(-vocabulary.counts[FIRST_WORD:], vocabulary.words[FIRST_WORD:], strict=True))
    assert ranked == sorted(ranked)
    assert vocabulary.counts[-1] > 0


@pytest.mark.parametrize("fraction", [0.1, 0.3, 0.5])
@pytest.mark.parametrize("lengths", [[5] * 10, [3, 9, 14] * 40, [20_000], [9000, 3, 11_000], [300] * 50])
def test_the_share_held_out_is_close_to_what_was_asked(lengths, fraction):
    dataset = hold_out(sentences_of_lengths(lengths), fraction)
    assert words_in(dataset.valid) / sum(lengths) == pytest.approx(fraction, rel=0.1)


def test_ordinary_sentences_stay_whole():
    corpus = corpus_of(topic_text(4000))
    split = default_split(corpus)
    parts = split.vocabulary.decode(split.train) + split.vocabulary.decode(split.valid) + split.test
    assert Counter(map(tuple, parts)) == Counter(map(tuple, corpus.vocabulary.decode(corpus.ids)))
    assert len(split.test) == pytest.approx(100, abs=10)
    assert len(split.valid) == pytest.approx(0.025 * len(corpus.ids), rel=0.1)


def test_the_default_split_has_a_ceiling_and_a_floor():
    split = default_split(corpus_of("a b c d e f g " * 320_000))
    held = len(split.valid) + sum(len(sentence) + 1 for sentence in split.test)
    assert 0.99 * MOST_HELD_OUT < held <= MOST_HELD_OUT
    assert not default_split(corpus_of(topic_text(100))).test


def test_another_text_steers_by_spelling():
    dataset = whole(corpus_of("a a b"), corpus_of("b c"))
    assert dataset.valid.tolist() == [FIRST_WORD + 1, UNKNOWN, END]


@pytest.mark.parametrize(("fraction", "cause"), [(0.1, "too short"), (0.9, "from 0 to 0.5")])
def test_an_impossible_share(fraction, cause):
    with pytest.raises(WordlabError, match=cause):
        hold_out(corpus_of("a b c"), fraction)
