import gc
import weakref
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from wordlab.ime.suggestions import Suggester
from wordlab.models.kinds import KINDS
from wordlab.models.ngram.fast.suffix_array import SuffixArray
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job
from wordlab_gui.app import gc_policy


def frozen_garbage():
    cycle = [np.zeros(1)]
    cycle.append(cycle)
    gc.freeze()
    return weakref.ref(cycle[0])


@pytest.mark.parametrize(("seconds", "frozen"), [(0.0001, False), (0.01, True)])
def test_survivors_are_frozen_once_collecting_them_is_slow(collector, monkeypatch, seconds, frozen):
    survivor = [[]]
    with monkeypatch.context() as patch:
        patch.setattr(gc_policy, "time", SimpleNamespace(perf_counter=iter([0, seconds]).__next__))
        collector.collect()
    assert any(each is survivor for each in gc.get_objects()) != frozen


@pytest.mark.parametrize(
    ("growth", "busy", "free", "freed"),
    [
        (1e6, False, 2e9, False),
        (1e8, False, 2e9, True),
        (1e8, True, 1e8, False),
        (1e9, True, 2e9, True),
        (1e9, True, 8e9, False),
    ],
)
def test_frozen_garbage_goes_when_the_process_grows(collector, monkeypatch, growth, busy, free, freed):
    monkeypatch.setattr(gc_policy, "available_memory", lambda: free)
    garbage, resident = frozen_garbage(), collector._least + growth
    monkeypatch.setattr(collector, "_resident", lambda: resident)
    monkeypatch.setattr(gc_policy, "running_jobs", lambda: [Job()] * busy)
    for _ in range(20):
        collector.collect()
    assert (garbage() is None) == freed


def test_a_review_waits_for_a_pause_in_the_typing(collector, show_tab):
    window = show_tab("corpus").window().windowHandle()
    collector.follow_input(window)
    garbage = frozen_garbage()
    collector.review_soon()
    for typing in (True, False):
        for _ in range(20):
            if typing:
                QTest.keyClick(window, Qt.Key.Key_A)
            collector.collect()
        assert (garbage() is None) != typing


def test_a_deleted_model_is_freed_with_the_type_tab_open(
    collector, state, open_text, show_tab, settle, qtbot
):
    state.released.connect(collector.review_soon)
    open_text()
    run = state.train("ngram")
    settle()
    QTest.keyClicks(show_tab("type").editor, "the ")
    settle()
    model, garbage = weakref.ref(run.model), frozen_garbage()
    state.delete(run)
    del run
    qtbot.waitUntil(lambda: model() is None and garbage() is None, timeout=20_000)


def test_training_and_suggesting_leave_no_large_cycle(collector, state, open_text):
    open_text()
    for _ in range(2):  # the first may compile, which leaves cycles of numba's
        gc.collect()
        model = train_model("ngram", state.dataset, KINDS["ngram"].settings_class(), Job())
        Suggester(model).suggest("the ", 5)
        model = weakref.ref(model)
    assert model() is None and not any(isinstance(each, SuffixArray) for each in gc.get_objects())
