from dataclasses import replace

import numpy as np
import pytest

from tests.support import corpus_of, topic_text, trained
from wordlab.corpus.dataset import ids_in
from wordlab.corpus.vocabulary import END, FIRST_WORD, UNKNOWN
from wordlab.messages import WordlabError
from wordlab.models.mixture import scoring
from wordlab.models.mixture.fast import cache
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import fit, mix
from wordlab.runtime.jobs import Cancelled, Job
from wordlab.storage.model_file import load_model, save_model

PLAIN, CACHED = MixtureSettings(), MixtureSettings(cache=True)
WORDS = [f"w{number}" for number in range(5000)]


@pytest.fixture(scope="module")
def pair():
    return [trained("ngram", topic_text(), order=order) for order in (1, 3)]


@pytest.fixture(scope="module")
def flat():
    """Every one of 5,000 words is equally likely."""
    return trained("ngram", " ".join(WORDS), order=1, smoothing="add-k")


def articles(seed, topic_size):
    """Twenty articles of 200 words, each drawn from a few words of its own."""
    random = np.random.default_rng(seed)
    topics = [random.choice(WORDS, topic_size, replace=False) for _ in range(20)]
    return corpus_of("\n".join(" ".join(random.choice(topic, 200)) for topic in topics))


def test_it_is_the_weighted_sum_of_its_members(pair):
    mixture, context = mix(pair, PLAIN, [1, 3]), pair[0].vocabulary.encode([["we", "meet"]])[:-1]
    one, other = (model.distribution(model.state_after(context)) for model in pair)
    np.testing.assert_allclose(mixture.distribution(mixture.state_after(context)), 0.25 * one + 0.75 * other)


def test_em_finds_the_weights_that_a_search_finds():
    models = [trained("ngram", "a a a a a a b c", order=1), trained("ngram", "a b b b b b b c", order=1)]
    mixture = mix(models, PLAIN)
    ids = ids_in(mixture.vocabulary, corpus_of("a a a b b c\n" * 500))
    tried = np.linspace(0, 1, 201)
    best = tried[np.argmax([mixture.reweighted([w, 1 - w]).score_text(ids).sum() for w in tried])]
    assert 0.55 < best < 0.95
    assert fit(mixture, ids, Job()).weights[0] == pytest.approx(best, abs=0.01)


def test_given_weights_can_be_kept_while_the_cache_is_fitted(pair):
    mixture = mix(pair, CACHED, [9, 1])
    fitted = fit(mixture, ids_in(mixture.vocabulary, corpus_of(topic_text(seed=1))), Job(), keep_weights=True)
    np.testing.assert_allclose(fitted.weights, [0.9, 0.1])
    assert not np.allclose(fitted.arrays["strengths"], mixture.arrays["strengths"])


def test_tokens_that_no_member_allows_do_not_spoil_the_fit():
    models = [trained("ngram", topic_text(), order=order, smoothing="mle") for order in (1, 2)]
    mixture = mix(models, CACHED)
    fitted = fit(mixture, ids_in(mixture.vocabulary, corpus_of(topic_text(seed=1) + "\nzebra zebra")), Job())
    assert fitted.weights[1] > 0.9 and np.isfinite(fitted.arrays["strengths"]).all()


def test_reweighting_copies_nothing_and_leaves_the_original(pair):
    mixture = mix(pair, CACHED)
    state, moved = mixture.state_after([3, 4, 5]), mixture.reweighted([0, 2])
    assert moved.members[0] is pair[0] and moved.arrays["strengths"] is mixture.arrays["strengths"]
    assert mixture.weights.tolist() == [0.5, 0.5] and moved.weights.tolist() == [0, 1]
    np.testing.assert_allclose(
        moved.distribution(state),
        mix(pair[1:], CACHED).distribution(state._replace(members=state.members[1:])),
    )


def test_shares_add_up_to_the_probability(pair):
    mixture = mix(pair, CACHED)
    ids = mixture.vocabulary.encode([["i", "drink", "tea"], ["i", "drink"]])[:-1]
    state = mixture.state_after(ids)
    tea, milk = (mixture.shares(state, mixture.vocabulary.id(word)) for word in ("tea", "milk"))
    total = sum(tea.members) + tea.recent_words + tea.recent_pairs
    assert total == pytest.approx(mixture.distribution(state)[mixture.vocabulary.id("tea")])
    assert tea.recent_pairs > 0 < tea.recent_words and milk.recent_pairs == 0 == milk.recent_words


@pytest.mark.parametrize("weights", [[1], [1, 2, 3], [0, 0], [-1, 2], [np.nan, 1], [np.inf, 1]])
def test_impossible_weights_are_refused(pair, weights):
    with pytest.raises(WordlabError, match="weight"):
        mix(pair, PLAIN, weights)


def test_different_tokenisers_are_refused(pair):
    with pytest.raises(WordlabError, match="--tokens"):
        mix([pair[0], trained("ngram", topic_text(), tokens="chars")], PLAIN)


def test_words_are_matched_by_spelling():
    pets, drinks = trained("ngram", "the cat\n" * 9 + "the dog"), trained("ngram", "tea\n" * 20 + "the tea")
    mixture = mix([pets, drinks], PLAIN, [1, 0])
    assert mixture.vocabulary.words[FIRST_WORD:] == ["tea", "the", "cat", "dog"]
    own = pets.distribution(pets.state_after([pets.vocabulary.id("the")]))
    mixed = mixture.distribution(mixture.state_after([mixture.vocabulary.id("the")]))
    assert mixed[mixture.vocabulary.id("cat")] == own[pets.vocabulary.id("cat")]
    assert mixed[mixture.vocabulary.id("tea")] + mixed[UNKNOWN] == pytest.approx(own[UNKNOWN])


def test_the_character_model_comes_from_a_member():
    models = [trained("ngram", "我 喜欢 足球\n我 观看 世界杯", order=order) for order in (1, 2)]
    assert mix(models, PLAIN).characters is models[0].characters is not None


def test_the_cache_follows_its_formula_across_every_band(flat):
    random = np.random.default_rng(0)
    ids = random.choice([UNKNOWN, END, 3, 20, 200, 2000, 4500, *range(40, 60)], 4500).astype(np.int32)
    mixture = mix([flat], CACHED)
    strengths = mixture.arrays["strengths"] = random.random(cache.SHAPE) / 50
    scores, alone = mixture.score_text(ids), np.exp(flat.score_text(ids))
    groups = np.searchsorted(cache.GROUP_STARTS, ids, "right") - 1
    for t in [0, 1, 2, 3, 50, 1999, 2000, 2001, 2002, 4095, 4096, 4499]:
        j = np.arange(max(t - cache.WINDOW, 0), t)
        bands = np.searchsorted(cache.BAND_ENDS, t - j)
        votes = strengths[cache.WORD, bands, groups[j]]
        votes += strengths[cache.PAIR, bands, groups[t - 1]] * ((j > 0) & (ids[j - 1] == ids[t - 1]))
        expected = (alone[t] + votes[ids[j] == ids[t]].sum()) / (1 + votes.sum())
        assert np.exp(scores[t]) == pytest.approx(expected, rel=1e-5)
        assert mixture.distribution(mixture.state_after(ids[:t]))[ids[t]] == pytest.approx(expected, rel=1e-5)


def test_the_cache_sees_only_earlier_text(flat):
    mixture, ids = mix([flat], CACHED), ids_in(flat.vocabulary, articles(0, 10))
    changed = ids.copy()
    changed[1000:-1] = ids[999]
    np.testing.assert_array_equal(mixture.score_text(ids)[:1000], mixture.score_text(changed)[:1000])


def test_a_state_stays_small_and_can_be_reached_either_way(flat):
    mixture, ids = mix([flat], CACHED), ids_in(flat.vocabulary, articles(0, 10))
    state = mixture.start()
    for word in ids.tolist():
        state = mixture.advance(state, word)
    assert state == mixture.state_after(ids) == mixture.state_after(iter(ids.tolist()))
    assert len(cache.ids_of(state.history)) == cache.WINDOW + 1


@pytest.mark.parametrize(("topic_size", "lowest", "highest"), [(20, 0, 0.03), (5000, 0.99, 1.01)])
def test_the_cache_helps_where_words_recur_and_is_harmless_elsewhere(flat, topic_size, lowest, highest):
    valid, test = (ids_in(flat.vocabulary, articles(seed, topic_size)) for seed in (1, 2))
    fitted = fit(mix([flat], CACHED), valid, Job())
    assert lowest < np.exp(flat.score_text(test).mean() - fitted.score_text(test).mean()) < highest


def test_scoring_in_pieces_changes_nothing_and_can_be_cancelled(pair, monkeypatch):
    monkeypatch.setattr(scoring, "_COUNTED_PIECE", 101)
    mixture = mix([mix(pair, CACHED), pair[1]], PLAIN)
    ids, job = ids_in(mixture.vocabulary, corpus_of(topic_text(seed=1))), Job()
    np.testing.assert_allclose(scoring.text_scorer(mixture, job, "")(mixture, ids), mixture.score_text(ids))
    assert 0.9 < job.progress.fraction < 1
    job.cancel()
    with pytest.raises(Cancelled):
        fit(mixture, ids, job)


@pytest.mark.parametrize(
    "damage",
    [
        lambda model: model.arrays.update(weights=np.array([0.5, 0.6])),
        lambda model: model.arrays.update(weights=np.array([1.0])),
        lambda model: model.arrays.update(strengths=np.zeros((2, 2, 2))),
        lambda model: model.arrays.update(strengths=np.full(cache.SHAPE, np.nan)),
        lambda model: model.parts.update({"1": trained("ngram", "other words entirely")}),
        lambda model: model.parts.update(
            {"1": replace(model.parts["1"], tokeniser=corpus_of("a", "chars").tokeniser)}
        ),
        lambda model: model.parts.pop("0"),
    ],
)
def test_an_inconsistent_file_is_refused(pair, tmp_path, damage):
    mixture = mix(pair, CACHED)
    damage(mixture)
    save_model(mixture, tmp_path / "mixture")
    with pytest.raises(WordlabError, match="damaged"):
        load_model(tmp_path / "mixture")


def test_without_weights_a_small_text_weighs_less_and_line_breaks_do_not_matter(pair):
    small = trained("ngram", "tea for two")
    small = replace(small, tokeniser=replace(small.tokeniser, keep_lines=True))
    mixture = mix([pair[1], small], PLAIN)
    assert mixture.tokeniser == pair[1].tokeniser and mixture.weights[0] > 5 * mixture.weights[1]
