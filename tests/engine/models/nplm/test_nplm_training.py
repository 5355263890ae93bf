import math
from dataclasses import replace

import numpy as np
import pytest
from threadpoolctl import threadpool_info

from tests.support import TOPICS, corpus_of, topic_text, trained
from wordlab.corpus.dataset import whole
from wordlab.corpus.vocabulary import END, START, UNKNOWN, Vocabulary
from wordlab.messages import WordlabError
from wordlab.models.nplm.fast import trainer
from wordlab.models.nplm.settings import NplmSettings
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Cancelled, Job
from wordlab.runtime.threads import single_threaded_blas
from wordlab.storage.model_file import load_model, save_model

SMALL = {"order": 4, "dim": 16, "epochs": 3, "batch": 64, "lr": 0.03, "dropout": 0, "threads": 1}
# Of 4⅔ tokens in a sentence, only the opening (1 of 3) and the last word (1 of 4) are in doubt.
LEAST_LOSS = math.log(12) / (14 / 3)


@pytest.fixture(scope="module")
def dataset():
    return whole(corpus_of(topic_text()), corpus_of(topic_text(80, seed=1)))


def fit(dataset, job=None, resume=None, **settings):
    return train_model("nplm", dataset, NplmSettings(**{**SMALL, **settings}), job or Job(), resume)


def loss_of(model, ids):
    return -model.score_text(ids).mean()


def same_weights(one, other):
    return all(np.array_equal(array, other.arrays[name]) for name, array in one.arrays.items())


class Interrupted(Job):
    """Does something to itself at its tenth checkpoint."""

    def __init__(self, action):
        super().__init__()
        self.action, self.checkpoints = action, 0

    def checkpoint(self, take_snapshot=None):
        self.checkpoints += 1
        if self.checkpoints == 10:
            self.action(self)
        super().checkpoint(take_snapshot)


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"samples": 8},
        {"softmax": "full", "hidden": 24},
        {"direct": True, "samples": 8},
        {"dropout": 0.2, "tied": False},
        {"order": 9, "near": 0},
        {"order": 9, "direct": True},
        {"threads": 3, "batch": 400, "epochs": 20, "samples": 8},
    ],
    ids=str,
)
def test_it_learns_nearly_all_there_is_to_learn(dataset, settings):
    model = fit(dataset, **settings)
    assert loss_of(model, dataset.valid) < LEAST_LOSS + 0.06
    for opening, words in TOPICS.items():
        probabilities = model.distribution(model.state_after(map(model.vocabulary.id, opening.split())))
        assert {model.vocabulary.words[word] for word in np.argsort(-probabilities)[:4]} == set(words)


def test_a_far_word_is_heeded():
    random = np.random.default_rng(0)
    lines = [
        f"open{key} {' '.join(random.choice(list('abc'), 12))} then close{key}"
        for key in random.integers(4, size=800)
    ]
    model = trained("nplm", "\n".join(lines), dim=16, threads=1, epochs=20, weight_decay=0, dropout=0)
    assert model.settings.order == 16 and model.settings.blocks == 3
    for line in lines[:20]:
        *context, last = map(model.vocabulary.id, line.split())
        assert model.distribution(model.state_after(context))[last] > 0.8


def test_words_of_a_topic_get_like_vectors(dataset):
    model = fit(dataset)
    vectors = model.arrays["vectors"][[model.vocabulary.id(w) for words in TOPICS.values() for w in words]]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    nearest = np.argsort(-vectors @ vectors.T)[:, 1]
    assert (nearest // 4 == np.arange(12) // 4).all()


def test_the_curve_shows_exact_losses(dataset):
    job = Job()
    model = fit(dataset, job, samples=8)
    points = model.log.losses
    assert job.partial.losses == points
    assert len(points) > 25
    assert points[0].tokens == 0
    assert points[-1].tokens == pytest.approx(3 * len(dataset.train), abs=64)
    assert min(p.held_out for p in points) == pytest.approx(loss_of(model, dataset.valid), abs=1e-5)
    assert points[-1].train == pytest.approx(loss_of(model, dataset.train), abs=0.02)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_seed_fixes_the_weights(dataset, threads):
    settings = {"threads": threads, "batch": 256, "samples": 8, "dropout": 0.1}
    model = fit(dataset, **settings)
    assert same_weights(model, fit(dataset, **settings))
    assert not same_weights(model, fit(dataset, **settings, seed=2))


@pytest.mark.parametrize("held_out", [True, False])
@pytest.mark.parametrize("settings", [{"lr": 10}, {"lr": 100, "direct": True}], ids=str)
def test_too_high_a_rate_is_seen_and_stops_the_run(dataset, held_out, settings):
    model = fit(dataset if held_out else replace(dataset, valid=dataset.valid[:0]), **settings)
    first, *_, last = model.log.losses
    assert model.log.diverged
    assert last.train > 2 * first.train
    assert last.tokens < len(dataset.train)
    assert "--lr" in model.log.notes[0]
    assert loss_of(model, dataset.train) < first.train + 0.05


def test_the_best_held_out_weights_are_kept():
    random = np.random.default_rng(0)
    texts = ("\n".join(" ".join(map(str, row)) for row in random.integers(30, size=(40, 8))) for _ in "ab")
    noise = whole(*map(corpus_of, texts))
    model = fit(noise, epochs=40)
    losses = [point.held_out for point in model.log.losses]
    assert losses[-1] > min(losses) + 1
    assert loss_of(model, noise.valid) == pytest.approx(min(losses), abs=1e-5)
    assert "lowest" in model.log.notes[0]


def test_a_snapshot_is_a_still_copy_and_changes_nothing(dataset):
    job = Interrupted(Job.request_snapshot)
    model = fit(dataset, job)
    assert 0 < job.snapshot.log.completed < 1
    assert loss_of(job.snapshot, dataset.valid) == pytest.approx(
        job.snapshot.log.losses[-1].held_out, abs=0.1
    )
    assert not same_weights(job.snapshot, model)
    assert same_weights(model, fit(dataset))


@pytest.mark.parametrize("order", [4, 9])
def test_a_stopped_run_is_usable_and_goes_on_from_its_file(dataset, tmp_path, order):
    stopped = fit(dataset, Interrupted(Job.stop), order=order)
    assert 0 < stopped.log.completed < 0.5
    assert loss_of(stopped, dataset.valid) < 1
    save_model(stopped, tmp_path / "stopped.wordlab")

    finished = fit(dataset, resume=load_model(tmp_path / "stopped.wordlab"), order=order)
    assert finished.log.completed == 1
    assert finished.log.losses[: len(stopped.log.losses)] == stopped.log.losses
    assert finished.log.losses[-1].tokens == pytest.approx(3 * len(dataset.train), abs=64)
    assert loss_of(finished, dataset.valid) < loss_of(stopped, dataset.valid)
    assert (
        fit(dataset, resume=finished, order=order).log.losses[-1].tokens == 2 * finished.log.losses[-1].tokens
    )


def test_cancelling_unwinds(dataset):
    with pytest.raises(Cancelled):
        fit(dataset, Interrupted(Job.cancel))


def test_one_threads_failure_ends_the_run(dataset, monkeypatch):
    def fail_on_second_thread(table, thread, step, rate):
        if thread == 1:
            raise MemoryError

    monkeypatch.setattr(trainer, "descend", fail_on_second_thread)
    with pytest.raises(MemoryError):
        fit(dataset, threads=2, batch=256)


def test_blas_gets_its_threads_back_when_the_last_holder_leaves():
    before, first, second = threadpool_info(), single_threaded_blas(), single_threaded_blas()
    first.__enter__(), second.__enter__(), first.__exit__(None, None, None)
    assert 1 in [library["num_threads"] for library in threadpool_info()]
    second.__exit__(None, None, None)
    assert threadpool_info() == before


@pytest.mark.parametrize("text", ["a b c", "a"])
def test_the_defaults_learn_a_tiny_text(text):
    model = trained("nplm", text)
    assert {point.held_out for point in model.log.losses} == {None}
    assert not model.log.notes
    assert model.distribution(model.state_after(map(model.vocabulary.id, text.split()))).argmax() == END


def test_unseen_words_are_expected_where_singletons_were():
    text = "\n".join(f"call name{number}\ni drink tea" for number in range(200))
    model = trained("nplm", text, **SMALL, min_count=1)
    after_call, after_drink = (
        model.distribution(model.state_after(map(model.vocabulary.id, words.split())))[UNKNOWN]
        for words in ("call", "i drink")
    )
    assert after_call > 0.3
    assert after_drink < 0.02


def test_a_sentence_scores_alike_wherever_it_stands_and_however_it_is_asked(dataset):
    model = fit(dataset, max_words=12)
    ids = dataset.valid[:60]
    states = [model.state_after(ids[:position]) for position in range(len(ids))]
    expected = model.score_text(ids)
    for _ in ("afresh", "remembered"):
        assert model.score_pairs(states, ids) == pytest.approx(expected, abs=1e-5)
    second = np.argmax(ids == END) + 1
    assert model.score_text(ids[second:]) == pytest.approx(expected[second:], abs=1e-5)
    assert model.distribution(states[7])[START] == 0
    assert len(model.score_pairs([], ids[:0])) == len(model.score_text(ids[:0])) == 0


def test_inconsistent_arrays_are_refused(dataset):
    model = fit(dataset, epochs=1)
    q = model.arrays["output_bias"]
    for damage in ({"output_bias": q[:-1]}, {"output_bias": q * np.nan}, {"direct_weights": q}):
        with pytest.raises(ValueError):
            replace(model, arrays={**model.arrays, **damage})
    with pytest.raises(ValueError):
        replace(model, settings=replace(model.settings, order=None))


def test_a_short_context_and_a_model_of_format_1_share_no_weights(dataset):
    assert NplmSettings(order=6).with_defaults_for(dataset.vocabulary).blocks == 5
    assert NplmSettings(order=10).with_defaults_for(dataset.vocabulary).blocks == 3
    assert NplmSettings.from_saved({"order": 10}).blocks == 9
    assert NplmSettings.from_saved({"order": 10, "near": None}).near is None


def test_impossible_settings_name_their_remedy(dataset, monkeypatch):
    with pytest.raises(WordlabError, match="--hidden"):
        NplmSettings(tied=True, dim=8, hidden=9)
    with pytest.raises(WordlabError, match=r"--min-count\) to 1"):
        trained("nplm", "a b c", min_count=5)
    monkeypatch.setattr("wordlab.runtime.memory.available_memory", lambda: 10**8)
    with pytest.raises(WordlabError, match=r"memory.*--dim"):
        fit(dataset, dim=2048)


@pytest.mark.parametrize("preset", ["quick", "balanced", "best"])
def test_presets_follow_the_corpus_and_give_way_to_what_is_set(preset):
    def zipf(words):
        counts = np.concatenate([[0, 0, words], 2 * words // np.arange(1, words + 1)])
        return replace(Vocabulary.without_counts(list(map(str, range(words)))), counts=counts)

    vocabulary = zipf(300_000)
    small, large = (NplmSettings(preset=preset).with_defaults_for(v) for v in (zipf(300), vocabulary))
    assert None not in small.to_dict().values()
    assert small.epochs > large.epochs >= 1
    assert small.batch < large.batch
    assert small.min_count == 1
    assert 40_000 < vocabulary.prefix_size(large.min_count) < 60_000
    assert not NplmSettings(preset=preset, hidden=50).with_defaults_for(vocabulary).tied
    assert NplmSettings(preset=preset, hidden=50, tied=True).with_defaults_for(vocabulary).dim == 50
