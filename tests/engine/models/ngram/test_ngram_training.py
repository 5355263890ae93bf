import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import corpus_of, trained, zipf_text
from wordlab.corpus.dataset import hold_out, whole
from wordlab.corpus.vocabulary import UNKNOWN
from wordlab.messages import WordlabError
from wordlab.models.ngram import characters, memory_check
from wordlab.models.ngram.settings import NgramSettings
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Cancelled, Job
from wordlab.storage.model_file import load_model, save_model

TEXT = zipf_text()
CHINESE = "我 喜欢 观看 足球 。\n我 喜欢 <unk> 𠮷 ok\n巴西 足球"


class ActsAtOrderThree(Job):
    def __init__(self, action):
        super().__init__()
        self.action, self.fractions = action, []

    def report(self, stage, fraction=None, words=0):
        self.fractions.append(fraction)
        if stage.startswith("Order 3"):
            self.action(self)


def train_with(job):
    return train_model("ngram", whole(corpus_of(TEXT)), NgramSettings(order=5), job)


def assert_same(model, other):
    assert model.settings == other.settings and model.arrays.keys() == other.arrays.keys()
    assert all(np.array_equal(array, other.arrays[name]) for name, array in model.arrays.items())


def test_a_stopped_run_is_a_model_of_a_lower_order():
    model = train_with(ActsAtOrderThree(Job.stop))
    assert_same(model, trained("ngram", TEXT, order=3))
    assert model.log.completed == 3 / 5


def test_a_snapshot_is_whole_and_training_goes_on():
    job = ActsAtOrderThree(Job.request_snapshot)
    assert_same(train_with(job), trained("ngram", TEXT, order=5))
    assert_same(job.snapshot, trained("ngram", TEXT, order=2))
    assert job.fractions[1:] == sorted(job.fractions[1:])


def test_cancelling():
    with pytest.raises(Cancelled):
        train_with(ActsAtOrderThree(Job.cancel))


def test_the_held_out_loss_is_over_known_words():
    dataset = hold_out(corpus_of(zipf_text(words=500)), 0.2)
    model = train_model("ngram", dataset, NgramSettings(), Job())
    (point,) = model.log.losses
    assert UNKNOWN in dataset.valid
    assert point.held_out == pytest.approx(-model.score_text(dataset.valid)[dataset.valid != UNKNOWN].mean())
    assert trained("ngram", TEXT).log.losses == ()


def test_a_minimum_count_that_leaves_nothing_is_refused():
    with pytest.raises(WordlabError, match=r"--min-count\) to 1"):
        trained("ngram", "a b c", min_count=5)


def test_a_model_too_big_for_memory_names_settings_that_fit(monkeypatch):
    monkeypatch.setattr(memory_check, "_SPARE", 0)
    monkeypatch.setattr(memory_check, "_CHUNK", 0)
    monkeypatch.setattr(memory_check, "available_memory", lambda: 60_000)
    with pytest.raises(WordlabError) as refusal:
        trained("ngram", TEXT, order=6)
    order, prune = map(int, re.search(r"--order\) to (\d+).*--prune\) to (\d+)", str(refusal.value)).groups())
    assert trained("ngram", TEXT, order=order).size_in_bytes < 60_000
    assert trained("ngram", TEXT, order=6, prune=prune).size_in_bytes < 60_000
    with pytest.raises(WordlabError, match="--order"):
        trained("ngram", TEXT, order=order + 1)
    monkeypatch.setattr(memory_check, "available_memory", lambda: 1000)
    with pytest.raises(WordlabError, match="shorter text"):
        trained("ngram", TEXT)


def test_a_saved_model_comes_back(tmp_path):
    model = trained("ngram", CHINESE, min_count=2)
    save_model(model, tmp_path / "model")
    loaded = load_model(tmp_path / "model")
    assert_same(loaded, model)
    assert_same(loaded.characters, model.characters)


def test_chinese_carries_a_model_of_its_characters():
    spelled = "\n".join(" ".join(re.findall(r"<unk>|\S", line)) for line in CHINESE.splitlines())
    carried = trained("ngram", CHINESE).characters
    direct = trained("ngram", spelled, **carried.settings.to_dict())
    assert carried.vocabulary.words == direct.vocabulary.words and carried.tokeniser.tokens == "chars"
    assert_same(carried, direct)
    assert trained("ngram", CHINESE, tokens="chars").characters is None
    assert trained("ngram", f"{TEXT} 足球").characters is None


def test_the_character_model_reads_a_sample_of_a_long_text(monkeypatch):
    monkeypatch.setattr(characters, "_MOST_TOKENS", 500)
    carried = trained("ngram", f"{CHINESE}\n" * 1000).characters
    assert 500 < carried.vocabulary.tokens < 1000
    assert carried.distribution(carried.start()).sum() == pytest.approx(1)


@pytest.fixture(scope="module")
def sound():
    return trained("ngram", zipf_text(20), order=3)


@pytest.mark.parametrize(
    ("name", "place", "value"),
    [
        ("words", -1, 10**6),
        ("children", 0, 2),
        ("children", 9, 2**32 - 1),
        ("children", -1, 10**6),
        ("log_probabilities", 5, np.nan),
        ("log_probabilities", 5, 1),
        ("log_backoffs", 5, np.inf),
    ],
)
def test_bad_values_are_refused(sound, name, place, value):
    array = sound.arrays[name].copy()
    array[place] = value
    with pytest.raises(ValueError):
        replace(sound, arrays={**sound.arrays, name: array})


def test_bad_shapes_types_and_orders_are_refused(sound):
    for name, array in sound.arrays.items():
        for bad in (array[..., :-1].copy(), np.zeros(array.shape, np.int16)):
            with pytest.raises(ValueError):
                replace(sound, arrays={**sound.arrays, name: bad})
    for order in (1, 2, 4):
        with pytest.raises(ValueError):
            replace(sound, arrays=dict(vars(sound.trie)), settings=replace(sound.settings, order=order))


@given(st.sampled_from(["words", "children"]), st.integers(0, 10**4), st.integers(0, 200))
def test_whatever_passes_the_check_can_be_asked(sound, name, place, value):
    array = sound.arrays[name].copy()
    array[place % len(array)] = value
    try:
        model = replace(sound, arrays={**sound.arrays, name: array})
    except ValueError:
        return
    ids = corpus_of(zipf_text(20)).ids
    assert not np.isnan(model.score_text(ids)).any()
    assert all(model.distribution(model.state_after(ids[:end])).sum() > 0 for end in range(20))
