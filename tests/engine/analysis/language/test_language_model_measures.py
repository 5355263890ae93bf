"""Perplexity, generation and the scoreboard."""

import gc
import math
import weakref
from collections import Counter
from copy import copy

import numpy as np
import pytest

from tests.support import TOPICS, corpus_of, topic_text, trained
from wordlab.analysis.language import guessing, scoreboard
from wordlab.analysis.language.contamination import warning_for
from wordlab.analysis.language.generation import draw, generate
from wordlab.analysis.language.generation_settings import GenerationSettings
from wordlab.analysis.language.guessing import places_of_right_words
from wordlab.analysis.language.perplexity import measure_perplexity, rank_sentences, score_sentence
from wordlab.analysis.language.scoreboard import Scoreboard
from wordlab.analysis.language.scrambling import scrambled_example
from wordlab.corpus.dataset import default_split, ids_in, whole
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import fit, mix
from wordlab.models.ngram.settings import NgramSettings
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job


def varied_text(seed, sentences=1500):
    """Hardly any sentence comes twice, and new words keep turning up."""
    random = np.random.default_rng(seed)
    return "\n".join(
        f"{line} " + " ".join(f"w{number}" for number in random.zipf(1.3, 5))
        for line in topic_text(sentences, seed).splitlines()
    )


def ngram(dataset, **settings):
    return train_model("ngram", dataset, NgramSettings(**settings), Job())


@pytest.fixture(scope="module")
def corpus():
    return corpus_of(varied_text(0))


@pytest.fixture(scope="module")
def split(corpus):
    return default_split(corpus)


def test_perplexity_by_hand():
    model = trained("ngram", "a a b", order=1, smoothing="add-k")  # (count + 1) / 8 for a, b, </s> and <unk>
    measured = measure_perplexity(model, corpus_of("a zebra"), Job())
    assert measured.perplexity_as_unk == pytest.approx((3 / 8 * 1 / 8 * 2 / 8) ** (-1 / 3))
    assert measured.perplexity_known == pytest.approx((3 / 8 * 2 / 8) ** (-1 / 2))
    assert (measured.tokens, measured.oov, measured.oov_rate, measured.impossible) == (3, 1, 1 / 3, 0)


def test_a_sentence_is_a_chain_of_probabilities():
    model = trained("ngram", "a b\na c\na b\nb", order=2, smoothing="mle")
    scored = score_sentence(model, "a c")
    assert [word.word for word in scored.words] == ["a", "c", "</s>"]
    assert [word.probability for word in scored.words] == pytest.approx([3 / 4, 1 / 3, 1])
    assert scored.words[1].surprise == pytest.approx(math.log2(3))
    assert scored.log10_probability == pytest.approx(math.log10(1 / 4))
    impossible = score_sentence(model, "c a").measured
    assert impossible.perplexity == math.inf and impossible.impossible == 3


def test_chinese_is_segmented_unless_it_already_is():
    model = trained("ngram", "我 喜欢 足球\n世界 杯\n足球场地")
    for text, words in {"我喜欢足球": "我 喜欢 足球", "世界 杯": "世界 杯", "足球场地": "足球场地"}.items():
        assert [word.word for word in score_sentence(model, text).words[:-1]] == words.split()


def test_ranking_by_probability_and_by_perplexity():
    model = trained("ngram", "a a a a a a a a b c", order=1, smoothing="mle")
    sentences = [score_sentence(model, text) for text in ("b c", "a a a a a a a a a a", "c b", "b")]
    assert [(rank, s.text) for rank, s in rank_sentences(sentences, False)][::3] == [(1, "b"), (3, "c b")]
    assert [rank for rank, _ in rank_sentences(sentences, True)] == [1, 2, 2, 2]


@pytest.mark.parametrize(("temperature", "share"), [(0, 1), (1e-9, 1), (0.5, 16 / 17), (1, 0.8), (2, 2 / 3)])
def test_temperature_reshapes_the_chances(temperature, share):
    random = np.random.default_rng(0)
    drawn = Counter(draw(np.array([0, 0.4, 0, 0.1, 0]), temperature, random) for _ in range(3000))
    assert set(drawn) <= {1, 3} and drawn[1] / 3000 == pytest.approx(share, abs=0.025)


@pytest.mark.parametrize("kind", ["ngram", "nplm"])
def test_generated_text_follows_the_model_and_the_seed(kind):
    model = trained(kind, topic_text(), threads=1)
    settings = GenerationSettings(sentences=12, temperature=0.4)
    sentences = generate(model, settings, Job())
    assert set(sentences) <= {f"{opening} {word}" for opening in TOPICS for word in TOPICS[opening]}
    assert sentences == generate(model, settings, Job())
    assert sentences != generate(model, GenerationSettings(sentences=12, temperature=0.4, seed=2), Job())


@pytest.mark.parametrize(
    ("text", "opening", "written"),
    [
        ("Well, I like London.", "", "Well, I like London."),
        ("Well, I like London.", "well,  I", "well, I like London."),
        ("Well, I like London.", "Hello.", "Hello. Well, I like London."),
        ("我喜欢足球，你呢？", "我喜欢", "我喜欢足球，你呢？"),
    ],
)
def test_generated_text_is_written_as_people_write(text, opening, written):
    model = trained("ngram", f"{text}\n" * 5, tokens="words")
    assert generate(model, GenerationSettings(temperature=0, sentences=1), Job(), opening) == [written]


def test_generation_writes_no_marker_and_always_ends():
    looping = trained("ngram", "a a a a <unk> <unk> <unk> <unk> <unk>", order=1)
    assert generate(looping, GenerationSettings(temperature=0, sentences=1, longest=3), Job()) == ["a a a…"]
    stuck = trained("ngram", "a <unk>", order=2, smoothing="mle")
    assert generate(stuck, GenerationSettings(sentences=1), Job()) == ["a"]


def test_where_the_right_word_comes_among_the_guesses():
    model = trained("ngram", "a a a b b c d", order=1, smoothing="mle")
    ids = model.vocabulary.encode([["a", "b"], ["d", "zebra", "c"]])
    assert places_of_right_words(model, ids, Job()).tolist() == [1, 2, 4, math.inf, 3]


@pytest.mark.parametrize("sample", [2, 40])
def test_a_sample_of_guesses_sees_the_whole_context(split, monkeypatch, sample):
    model = mix([ngram(split)], MixtureSettings(cache=True))
    ids = ids_in(model.vocabulary, corpus_of(varied_text(1, 600)))
    monkeypatch.setattr(guessing, "GUESSED_WORDS", len(ids))
    every = places_of_right_words(model, ids, Job())
    monkeypatch.setattr(guessing, "GUESSED_WORDS", sample)
    expected = every[np.arange(sample) * len(every) // sample]
    np.testing.assert_array_equal(places_of_right_words(model, ids, Job()), expected)


def test_the_scoreboard_ranks_and_remembers(split, monkeypatch):
    unigram, trigram = ngram(split, order=1), ngram(split, order=3)
    board = Scoreboard.on_test_set(split)
    model_scores = board.fill({unigram: split, trigram: split}, Job())
    best, worst = model_scores[trigram], model_scores[unigram]
    assert (best.rank, worst.rank) == (1, 2) and best.warning is worst.warning is None
    assert best.measured == measure_perplexity(trigram, board.text, Job())
    assert best.perplexity_shared == best.measured.perplexity_known
    assert worst.top_1 < best.top_1 < best.top_5 < 1 and worst.keystrokes_saved < best.keystrokes_saved

    monkeypatch.delattr(scoreboard, "score_tokens")
    assert board.fill({unigram: split}, Job())[unigram].rank == 1
    gone = weakref.ref(trigram)
    del trigram, model_scores
    gc.collect()
    assert gone() is None


def test_slow_models_are_first_ranked_on_one_sample(split, monkeypatch):
    class Recording(Job):
        def __setattr__(self, name, value):
            super().__setattr__(name, value)
            if name == "partial" and value:
                shown.append([(score.measured.tokens, score.rank) for score in value.values()])

    models, shown = {ngram(split, order=1): split, ngram(split, order=3): split}, []
    expected = dict(Scoreboard.on_test_set(split).fill(models, Job()))
    board = Scoreboard.on_test_set(split)
    whole_text = len(board.text.ids)
    monkeypatch.setattr(scoreboard, "is_slow_to_score", lambda *_: True)
    monkeypatch.setattr(scoreboard, "FIRST_TOKENS", whole_text // 4)
    monkeypatch.setattr(scoreboard, "_STRETCH", 20)
    assert dict(board.fill(models, Recording())) == expected
    sampled = shown[0][0][0]
    assert sampled < whole_text / 2 and shown[0] == [(sampled, 2), (sampled, 1)]
    assert all(result == [(whole_text, 2), (whole_text, 1)] for result in shown[1:])


def test_a_mixture_reuses_its_members_scores(split, monkeypatch):
    models = {ngram(split, order=1): split, ngram(split, order=3, max_words=25): split}
    mixed, board = mix(list(models), MixtureSettings(cache=True)), Scoreboard.on_test_set(split)
    board.fill(models, Job())
    monkeypatch.delattr(scoreboard, "score_tokens")
    measured = board.fill(models | {mixed: split}, Job())[mixed].measured
    assert measured == measure_perplexity(mixed, board.text, Job())


def test_a_test_set_has_one_board_for_as_long_as_it_exists(split):
    dataset = copy(split)
    board = weakref.ref(scoreboard.scoreboard_of(dataset))
    assert scoreboard.scoreboard_of(dataset) is board()
    del dataset
    gc.collect()
    assert board() is None


def test_a_smaller_vocabulary_does_not_win_by_calling_words_unknown(split):
    full, capped = ngram(split, order=2), ngram(split, order=2, max_words=25)
    narrow = trained("ngram", topic_text() + "\nw1 w1", order=1)
    model_scores = Scoreboard.on_test_set(split).fill({full: split, capped: split, narrow: None}, Job())
    assert (
        model_scores[capped].measured.oov
        == model_scores[full].measured.oov
        < model_scores[narrow].measured.oov
    )
    assert model_scores[narrow].measured.oov_rate > 0.3 and model_scores[narrow].rank == 3
    assert model_scores[full].perplexity_shared < model_scores[full].measured.perplexity_known


def test_a_model_that_has_met_the_text_is_not_ranked(corpus, split):
    everything = whole(corpus)
    honest, known, unknown = ngram(split), ngram(everything), ngram(everything)
    mixed = mix([honest, unknown], MixtureSettings())
    model_scores = Scoreboard.on_test_set(split).fill(
        {honest: split, known: everything, unknown: None, mixed: None}, Job()
    )
    assert [model_score.rank for model_score in model_scores.values()] == [1, None, None, None]
    assert "100%" in model_scores[known].warning.reason and "seems" in model_scores[unknown].warning.reason


def test_a_chosen_text_is_checked_against_training_steering_and_fitting(split):
    model, fresh = ngram(split), corpus_of(varied_text(5, 100))
    assert warning_for(model, fresh, split) is None
    assert not warning_for(model, fresh, None).unfair
    assert warning_for(model, corpus_of("abc", "chars"), split).unfair
    for ids in (split.train, split.valid):
        lines = map(" ".join, split.vocabulary.decode(ids)[:20])
        assert warning_for(model, corpus_of("\n".join(lines)), split).unfair
    partly = warning_for(
        model, corpus_of(varied_text(5, 100) + "\n" + "\n".join(varied_text(0).splitlines()[:25])), split
    )
    assert "20%" in partly.reason and not partly.unfair
    fitted = fit(mix([model], MixtureSettings(cache=True)), ids_in(model.vocabulary, fresh), Job())
    assert warning_for(mix([fitted, model], MixtureSettings()), fresh, split).unfair


@pytest.mark.parametrize("text", ["The cat sat on the mat.", "word", "我喜欢看巴西的足球。"])
def test_an_example_holds_the_sentence_and_its_scramblings(text):
    lines = scrambled_example(whole(corpus_of(text, "words")), seed=3)
    letters = {"".join(sorted(line.lower().replace(" ", ""))) for line in lines}
    assert text.lower() in map(str.lower, lines) and len(letters) == 1
    assert len(lines) == (1 if text == "word" else 3)
