from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import corpus_of, topic_text
from wordlab.corpus.dataset import MOST_HELD_OUT, default_split, hold_out, whole
from wordlab.corpus.vocabulary import END, FIRST_WORD, UNKNOWN
from wordlab.messages import WordlabError


def sentences_of_lengths(lengths):
    """No two begin alike, so none is a copy."""
    random = np.random.default_rng(0)
    lines = ([f"s{line}", *random.zipf(1.2, length - 1) % 500] for line, length in enumerate(lengths))
    return corpus_of("\n".join(" ".join(map(str, line)) for line in lines))


def random_lines(count, length, words=300):
    return [" ".join(map(str, row)) for row in np.random.default_rng(0).integers(0, words, (count, length))]


def passages(sentences):
    """Each sentence, and each run of 23 words."""
    runs = {tuple(words[start : start + 23]) for words in sentences for start in range(len(words) - 22)}
    return runs | {tuple(words) for words in sentences if len(words) > 2}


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
    split = default_split(corpus_of(" ".join(random_lines(1, 2_240_000, words=50))))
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


REPEATS = {
    "each line twice": lambda lines: [line for line in lines for _ in range(2)],
    "most of the text again": lambda lines: lines + lines[len(lines) // 7 :],
    "ten times over": lambda lines: lines * 10,
    "quoted": lambda lines: lines + [f"re {line}" for line in lines],
}


@pytest.mark.parametrize("repeat", REPEATS)
@pytest.mark.parametrize("length", [4, 30, 1000])
@pytest.mark.parametrize("shuffled", [False, True])
def test_no_held_out_passage_is_trained_on(repeat, length, shuffled):
    lines = REPEATS[repeat](random_lines(20_000 // length, length))
    if shuffled:
        np.random.default_rng(0).shuffle(lines)
    corpus = corpus_of("\n".join(lines))
    for split in (default_split(corpus), hold_out(corpus, 0.1)):
        vocabulary = split.vocabulary
        train, valid = (passages(vocabulary.decode(ids)) for ids in (split.train, split.valid))
        test = passages(split.test)
        assert len(split.valid) > 100 and not (train & valid or train & test or valid & test)
        assert len(split.train) > 0.65 * len(corpus.ids)
        assert vocabulary.counts.tolist() == np.bincount(split.train, minlength=len(vocabulary)).tolist()
    assert default_split(corpus).test


@given(st.lists(st.integers(0, 39), min_size=30, max_size=80), st.floats(0.05, 0.5), st.integers(8, 150))
def test_any_pattern_of_copies_is_kept_apart(chosen, fraction, length):
    lines = random_lines(40, length, words=5)
    try:
        split = hold_out(corpus_of("\n".join(lines[line] for line in chosen)), fraction)
    except WordlabError as error:
        assert "repeats itself" in str(error) and len(set(chosen)) < len(chosen)
        return
    train, valid = (passages(split.vocabulary.decode(ids)) for ids in (split.train, split.valid))
    assert not {passage for passage in train & valid if len(passage) >= min(length, 23)}


def test_a_common_sentence_stays_in_training():
    notice = "all rights reserved by the authors of this page"
    lines = [each for line in random_lines(2000, 9) for each in (line, notice)]
    split = default_split(corpus_of("\n".join(lines)))
    assert split.test and notice.split() not in split.test + split.vocabulary.decode(split.valid)
    assert split.vocabulary.decode(split.train).count(notice.split()) > 1800


def test_a_text_that_is_all_one_passage_is_not_split():
    corpus = corpus_of("this is the one and only thing that it says\n" * 2000)
    assert not len(default_split(corpus).valid)
    with pytest.raises(WordlabError, match="repeats itself"):
        hold_out(corpus, 0.1)
