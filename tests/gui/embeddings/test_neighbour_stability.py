"""Neighbours' counts and stability, two models side by side, and Copy methods."""

import json

from PySide6.QtWidgets import QApplication, QMenu

from tests.change_support import TOPICS, documents
from tests.engine.analysis.change.test_word_change import commands_in
from tests.support import topic_text
from tests.vector_support import royals
from wordlab.models.word2vec.settings import SkipgramSettings
from wordlab_gui.widgets import run_actions
from wordlab_gui.widgets.methods import MethodsDialog


def test_counts_a_filter_stability_and_commands_that_repeat_them(
    state, settle, open_view, drawn, wordlab, tmp_path, monkeypatch
):
    texts = documents(36, 1)
    texts[0] = texts[0].replace("kab", "smith")
    (folder := tmp_path / "texts").mkdir()
    for number, text in enumerate(texts):
        (folder / f"{number}.txt").write_text(text)
    state.open_corpus([str(folder)])
    settle()
    state.train("skipgram", SkipgramSettings(dim=16, epochs=10, sample=0.0, min_count=2, threads=1))
    settle()
    state.select_word("kaa")
    _, view = open_view("neighbours")
    view.count.setValue(6)
    assert set(drawn(view)) == {"smith", *TOPICS[0][1:]}
    assert [row[2:] for row in view.table.rows if row[0] == "smith"] == [(texts[0].count("smith"), 1, None)]
    view.min_count.setValue(30)
    view.count.setValue(5)
    view.test.click()
    assert set(drawn(view)) == set(TOPICS[0][1:]) and [row[4] for row in view.table.rows] == [10] * 5

    view.methods.click()
    view.window().findChild(MethodsDialog).accept()
    monkeypatch.chdir(tmp_path)
    train, stability = commands_in(QApplication.clipboard().text(), tmp_path)
    assert wordlab(*train)[0] == 0
    assert [tuple(row.values()) for row in json.loads(wordlab(*stability, "--json")[1])] == view.table.rows


def test_imported_vectors_have_nothing_to_resample(state, open_view, drawn):
    state.select_word("king")
    _, view = open_view("neighbours", royals())
    assert drawn(view) and not any(each.isEnabled() for each in (view.test, view.methods, view.min_count))


def test_the_second_model_may_be_of_another_corpus(state, open_text, add_run, open_view, drawn, save):
    add_run("skipgram", "First", epochs=5, dim=16, sample=0.0)
    state.select_word("tea")
    _, view = open_view("pair")
    assert "second model" in view.figure.message
    open_text(topic_text(3000).replace("milk", "cocoa"), name="later")
    add_run("skipgram", "Second", epochs=5, dim=16, sample=0.0)
    state.select_word("tea")
    view.count.setValue(3)
    assert set(drawn(view)) == {"coffee", "milk", "juice", "cocoa"}
    assert view.figure.caption.startswith("2 of 3 neighbours")
    assert {row[0] for row in save(view, "a.csv")[1:]} == {"Second", "topics · First"}


def test_any_trained_model_has_methods_to_save(state, add_run, answer, settle, tmp_path):
    run, menu = add_run("ngram", order=2), QMenu()
    run_actions.fill_run_menu(menu, state, menu, run)
    next(action for action in menu.actions() if action.text() == "Copy methods").trigger()
    answer(tmp_path / "methods.txt")
    menu.findChild(MethodsDialog).save()
    settle()
    text = (tmp_path / "methods.txt").read_text()
    assert text == QApplication.clipboard().text() and "--order=2" in text and "not on record" in text
