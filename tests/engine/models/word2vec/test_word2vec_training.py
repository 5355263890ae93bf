import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from tests.engine.models.word2vec.support import trainer_of
from tests.support import TOPICS, corpus_of, topic_text, trained
from wordlab.corpus.dataset import hold_out, whole
from wordlab.corpus.loading import load_corpus
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.messages import WordlabError
from wordlab.models.training import train_model
from wordlab.models.word2vec import train
from wordlab.models.word2vec.fast import trainer as trainers
from wordlab.models.word2vec.fast.objective import keep_chances
from wordlab.models.word2vec.settings import CbowSettings, SkipgramSettings
from wordlab.models.word2vec.train import untrained
from wordlab.runtime.jobs import Job
from wordlab.storage.model_file import load_model

variants = pytest.mark.parametrize(
    ("kind", "loss"), [(k, loss) for k in ("cbow", "skipgram") for loss in ("hs", "ns")]
)


def assert_topics_are_learned(model):
    unit = model.vectors / np.linalg.norm(model.vectors, axis=1, keepdims=True)
    for words in TOPICS.values():
        nearest = np.argsort(-unit @ unit[model.vocabulary.id(words[0]) - FIRST_WORD])[:4]
        assert {model.vocabulary.words[FIRST_WORD + row] for row in nearest} == set(words)


@variants
@pytest.mark.parametrize("threads", [1, 2, 16])
def test_it_really_learns(kind, loss, threads):
    dataset = hold_out(corpus_of(topic_text(6000)), 0.1)
    settings = (CbowSettings if kind == "cbow" else SkipgramSettings)(loss=loss, threads=threads, sample=0)
    model = train_model(kind, dataset, settings, Job())
    first, last = model.log.losses[0], model.log.losses[-1]
    assert last.train < 0.8 * first.train and last.held_out < 0.8 * first.held_out
    assert (model.log.completed, model.log.diverged) == (1, False)
    assert_topics_are_learned(model)


@variants
def test_one_thread_and_many_draw_about_the_same_curve(kind, loss):
    runs = [trained(kind, topic_text(6000), loss=loss, threads=threads, sample=0) for threads in (1, 8)]
    alone, together = (np.array([point.train for point in run.log.losses]) for run in runs)
    assert together[10:] == pytest.approx(alone[10:], abs=0.1 * alone[0])
    assert together[-2:].mean() == pytest.approx(alone[-2:].mean(), rel=0.05)


def everyday_text(sentences):
    sample = load_corpus(["sample:en"], TokeniserSettings(), FileSettings(), Job())
    return "\n".join(map(" ".join, sample.vocabulary.decode(sample.ids[: 20 * sentences])[:sentences]))


def test_weight_decay_keeps_a_small_text_from_being_learned_by_heart():
    dataset = hold_out(corpus_of(everyday_text(1800)), 0.1)
    default, plain = (
        train_model("cbow", dataset, CbowSettings(loss="hs", threads=1, weight_decay=decay), Job()).log.losses
        for decay in (None, 0)
    )
    assert default[-1].held_out < default[0].held_out < plain[-1].held_out


@pytest.mark.parametrize("threads", [1, 2])
def test_a_word_with_no_context_decays_by_the_formula_but_never_to_zero(threads):
    text, settings = (
        topic_text(300) + "\nalone",
        {"min_count": 1, "sample": 0, "lr": 0.02, "threads": threads},
    )
    model = trained("cbow", text, weight_decay=1, epochs=100, **settings)
    before = untrained(whole(corpus_of(text)), model.settings)
    row = model.vocabulary.id("alone") - FIRST_WORD
    assert model.vectors[row] == pytest.approx(before.vectors[row] * np.exp(-0.02 * 100 / 2), rel=1e-3)
    assert abs(trained("cbow", text, weight_decay=20, epochs=600, **settings).vectors[row]).min() > 1e-7


def test_a_model_saved_without_weight_decay_has_none():
    old = load_model(Path(__file__).parents[3] / "fixtures/models_format_1/skipgram.wordlab")
    assert old.settings.weight_decay == 0


def test_the_curve_of_a_text_read_in_order_does_not_follow_its_passages():
    model = trained("cbow", "a b\n" * 10_000 + everyday_text(3000), loss="hs", epochs=5, threads=1)
    assert model.settings.reads_in_order(model.vocabulary)
    late = [point.train for point in model.log.losses[-15:]]
    assert max(late) < 1.1 * min(late)


@variants
def test_a_long_repeated_passage_is_not_taken_for_divergence(kind, loss):
    text = "a b\n" * 10_000 + everyday_text(3000)
    assert not trained(kind, text, loss=loss, epochs=10, sample=0, threads=1).log.diverged


def pairs_visited(text, epochs, **settings):
    """How many predictions Skip-gram makes."""
    dataset = whole(corpus_of(text))
    chosen = SkipgramSettings(epochs=epochs, threads=1, **settings)
    model = untrained(dataset, chosen.with_defaults_for(dataset.vocabulary))
    with ThreadPoolExecutor(1) as pool:
        trainer = trainer_of(model, dataset.train, pool)
        trainer.train(0, trainer.schedule.steps, 10**9)
    return trainer.workers[0].batch.tally[1]


def test_every_neighbouring_pair_is_visited_once_and_no_window_crosses_a_sentence():
    lengths = [1, 2, 700, 3, 1500, 1, 511, 512, 9]
    text = "\n".join(" ".join("abc"[place % 3] for place in range(length)) for length in lengths)
    assert pairs_visited(text, 3, window=1, sample=0) == 3 * sum(2 * (length - 1) for length in lengths)


def test_window_widths_are_uniform_and_subsampling_follows_the_formula():
    text = "a a a b " * 20_000
    assert pairs_visited(text, 1, window=5, sample=0) / 80_000 == pytest.approx(6, rel=0.01)
    counts = np.array([60_000, 20_000])
    assert keep_chances(counts, 0.01) == pytest.approx((np.sqrt(counts / 800) + 1) * 800 / counts)
    kept = counts @ keep_chances(counts, 0.01)
    assert pairs_visited(text, 1, window=1, sample=0.01) == pytest.approx(2 * kept, rel=0.03)


@variants
def test_the_end_of_a_very_long_line_is_trained(kind, loss):
    text = topic_text(6000).replace("\n", " ") + " omega zeta"
    model = trained(kind, text, loss=loss, min_count=1, epochs=2)
    before = untrained(whole(corpus_of(text)), model.settings)
    assert (model.vectors[-2:] != before.vectors[-2:]).any(axis=1).all()


@variants
def test_a_learning_rate_of_ten_is_seen_to_diverge(kind, loss):
    model = trained(kind, topic_text(3000), loss=loss, lr=10, sample=0)
    assert model.log.diverged and "--lr" in model.log.notes[0]
    assert model.log.losses[-1].train > 2 * model.log.losses[0].train
    assert abs(model.vectors).max() < 1


def no_disk():
    raise OSError("No space left on device")


@pytest.mark.parametrize("place", ["memory", "file", "full disk"])
def test_a_run_that_diverges_late_keeps_the_weights_that_it_set_aside(place, monkeypatch):
    take_steps, seen = trainers.Word2vecTrainer.train, []

    def spoiled_at_the_fifth(trainer, *arguments):
        seen.append(trainer.copy_weights())
        if len(seen) == 5:
            trainer.weights.vectors[:] = np.nan
        return take_steps(trainer, *arguments)

    monkeypatch.setattr(trainers.Word2vecTrainer, "train", spoiled_at_the_fifth)
    monkeypatch.setattr(train, "_SECONDS_TO_FIRST_COPY", -1.0)
    if place != "memory":
        monkeypatch.setattr(trainers, "_KEPT_IN_MEMORY", 4)
    if place == "full disk":
        monkeypatch.setattr("tempfile.TemporaryFile", no_disk)
    model = trained("cbow", topic_text(3000), dim=21, epochs=4, threads=1)
    assert model.log.diverged and 0 < model.log.completed < 1
    assert all(np.array_equal(model.arrays[name], seen[4][name]) for name in ("vectors", "outputs"))


def test_only_a_dataset_for_a_single_use_loses_its_ids():
    kept = whole(corpus_of(topic_text(300)))
    spent = replace(kept, single_use=True)
    first, second = (train_model("cbow", each, CbowSettings(threads=1), Job()) for each in (spent, kept))
    assert len(spent.train) == 0 < len(kept.train)
    assert np.array_equal(first.vectors, second.vectors)


def test_too_high_a_minimum_count_names_one_that_works():
    with pytest.raises(WordlabError, match=r"--min-count\) to 1 "):
        trained("cbow", "a b c", min_count=5)
    assert len(trained("cbow", "a b c").vectors) == 3


def test_a_cap_keeps_exactly_the_commonest_words():
    model = trained("skipgram", topic_text(), max_words=5, epochs=1)
    commonest = [count for _, count in Counter(topic_text().split()).most_common(5)]
    assert model.counts.tolist() == commonest


class StoppedHalfway(Job):
    def checkpoint(self, take_snapshot=None):
        if self.progress.fraction > 0.5 and not self.stopping:
            self.snapshot = take_snapshot()
            self.copy = self.snapshot.vectors.copy()
            self.stop()


def test_a_stopped_run_is_usable_and_can_be_finished():
    dataset, job = whole(corpus_of(topic_text(3000))), StoppedHalfway()
    stopped = train_model("cbow", dataset, CbowSettings(sample=0), job)
    assert 0.5 < stopped.log.completed < 0.6
    assert np.array_equal(job.snapshot.vectors, job.copy) and not np.array_equal(stopped.vectors, job.copy)
    finished = train_model("cbow", dataset, stopped.settings, Job(), resume=stopped)
    assert finished.log.completed == 1
    assert finished.log.losses[-1].tokens == pytest.approx(
        stopped.settings.epochs * len(dataset.train), abs=2
    )
    assert_topics_are_learned(finished)
    with pytest.raises(WordlabError, match="--dim"):
        train_model("cbow", dataset, replace(stopped.settings, dim=5), Job(), resume=stopped)


def train_in_a_process(folder, name, **environment):
    (folder / "text.txt").write_text(topic_text(3000))
    main, output = Path(__file__).parents[4] / "main.py", folder / name
    command = ["train", "skipgram", folder / "text.txt", "--threads", "1", "--dim", "21", "-o", output]
    subprocess.run([sys.executable, main, *command], check=True, env=os.environ | environment)
    return load_model(output)


def test_a_seed_gives_identical_vectors_in_two_processes(tmp_path):
    first, second = (train_in_a_process(tmp_path, name, PYTHONHASHSEED=name) for name in "12")
    assert np.array_equal(first.vectors, second.vectors)


def test_it_learns_on_a_processor_without_wide_vectors(tmp_path):
    assert_topics_are_learned(train_in_a_process(tmp_path, "generic", NUMBA_CPU_NAME="generic"))


def test_the_formulas_hold_with_eight_lanes():
    formulas = Path(__file__).with_name("test_word2vec_formulas.py")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", formulas, "-k", "the_kernel"]
    subprocess.run(command, check=True, env=os.environ | {"NUMBA_CPU_NAME": "generic"})


@pytest.mark.parametrize("kind", ["cbow", "skipgram"])
@pytest.mark.parametrize("tokens", ["words", "spaces"])
def test_a_text_in_which_no_word_has_a_context_is_refused(kind, tokens):
    with pytest.raises(WordlabError, match="single word"):
        trained(kind, "apple\npear\nplum\n" * 50, tokens)
    with pytest.raises(WordlabError, match="common enough"):
        trained(kind, "".join(f"apple a{n}\npear p{n}\n" for n in range(9)), tokens, min_count=2)
