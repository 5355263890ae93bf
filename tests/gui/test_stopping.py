"""Stopping a view's work from the status bar, and starting it again."""

import time

import pytest

from wordlab_gui.tabs.compare import generation_page, vectors_page
from wordlab_gui.tabs.corpus import ngrams_page
from wordlab_gui.widgets.export import save_csv

PATIENCE_MS = 180_000


@pytest.fixture
def hold_up(monkeypatch):
    """hold_up(module, name, n) makes a function, whose nth argument is a job, run until it is cancelled."""

    def hold_up(module, name, position):
        def endless(*arguments, **options):
            while True:
                time.sleep(0.005)
                arguments[position].checkpoint()

        original = getattr(module, name)
        monkeypatch.setattr(module, name, endless)
        return lambda: monkeypatch.setattr(module, name, original)

    return hold_up


def stop(work, qtbot):
    qtbot.waitUntil(work.stop.isVisible, timeout=PATIENCE_MS)
    work.stop.click()
    assert (work.text.text(), work.again.isVisible(), work.stop.isVisible()) == ("Stopped", True, False)


def test_counting_ngrams_is_stopped_while_training_goes_on(long_run, show_tab, hold_up, qtbot):
    tab, release = show_tab("corpus"), hold_up(ngrams_page, "commonest_ngrams", 2)
    work = tab.window().status.work
    tab.views.set_value("ngrams")
    stop(work, qtbot)
    assert tab.ngrams.note.text() == "Stopped" and not long_run.job.stopping
    release()
    work.again.click()
    qtbot.waitUntil(lambda: bool(tab.ngrams.table.rows) and not work.isVisible(), timeout=PATIENCE_MS)


def test_scoring_is_stopped_and_started_again(add_run, show_tab, hold_up, answer, settle, qtbot, tmp_path):
    words = add_run("cbow").model.vocabulary.words[3:7]
    (tmp_path / "analogies.txt").write_text(" ".join(words))
    view, release = show_tab("compare").pages["vectors"], hold_up(vectors_page, "score_or_reason", 2)
    answer(tmp_path / "analogies.txt")
    view.files.add_file()
    stop(view.window().status.work, qtbot)
    assert view.figure.message == "Stopped"
    release()
    view.window().status.work.again.click()
    qtbot.waitUntil(lambda: not view.figure.message, timeout=PATIENCE_MS)
    assert view.figure.shown.questions == 1


def test_the_offer_to_start_again_goes_with_its_view(add_run, show_tab, hold_up, qtbot):
    add_run("ngram")
    tab = show_tab("compare")
    hold_up(generation_page, "generate", 2)
    tab.switch.set_value("generation")
    stop(work := tab.window().status.work, qtbot)
    show_tab("train")
    qtbot.waitUntil(lambda: not work.isVisible())


def test_stopping_a_table_leaves_the_old_file(state, show_tab, settle, qtbot, tmp_path):
    def endless_rows():
        while True:
            time.sleep(0.0001)
            yield ["a"]

    (path := tmp_path / "table.csv").write_text("old")
    work = show_tab("train").window().status.work
    state.write_file(path, lambda job: save_csv(endless_rows(), path, job))
    qtbot.waitUntil(work.stop.isVisible)
    work.stop.click()
    settle()
    assert path.read_text() == "old"
