"""Every action of the window, in the order of typical use. window_driver.py times them.

Each function does an action, then yields its name, with a condition to wait for if it is not to be seen
through. File dialogs are answered at once.
"""

from functools import partial
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QToolButton

from wordlab.models.kinds import KINDS
from wordlab_gui.state.word_lists import word_lists
from wordlab_gui.tabs.base import TABS
from wordlab_gui.widgets import dialogs, model_files
from wordlab_gui.widgets.figure_dialog import FigureDialog


def all_actions(app, source, analogies):
    window, state = app.window, app.state
    state.ask_to_open([source])
    yield "Open dialog, with its preview"
    QApplication.activeModalWidget().accept()
    yield "Open the text"
    words = [word for word in state.corpus.vocabulary.words[3:60] if word.isalpha()][-6:]
    yield from _corpus(window, words)
    yield from _train(window)
    state.select_word(words[0])
    yield "Select a word"
    yield from _type(window, "woxihuan " if source == "sample:zh" else "the cat ")
    yield from _tree(window, words)
    yield from _embeddings(window, words, analogies)
    yield from _compare(window)
    yield from _lesson(window)
    yield from _files(window)
    for key, value in (("theme", "dark"), ("language", "zh_CN")):
        state.preferences.set(key, value)
        app.rebuild()
        yield f"Change the {key}"
    state.delete_corpus(state.corpus_id)
    yield "Delete the corpus"


def _turn(window, name):
    window.pages.setCurrentIndex(list(TABS).index(name))
    yield f"{name.capitalize()}: first look"
    return window.show_tab(name)


def _answer(path):
    dialogs.ask_save_path = dialogs.ask_open_path = lambda *_: Path(path)
    FigureDialog.exec = FigureDialog.save


def _save(view, state, name):
    """Press the view's button for a picture or a table."""
    _answer(state.folder / name)
    tip = "CSV" if name.endswith(".csv") else "PNG"
    next(b for b in view.findChildren(QToolButton) if b.isVisible() and tip in b.toolTip()).click()


def _corpus(window, words):
    tab = window.show_tab("corpus")
    QTest.keyClicks(tab.words.search, "t")
    yield "Corpus: search the vocabulary"
    tab.words.search.clear()
    _save(tab.words, window.state, "vocabulary.csv")
    yield "Corpus: save the vocabulary"
    tab.views.set_value("ngrams")
    yield "Corpus: commonest n-grams"
    tab.ngrams.order.set_value("5")
    yield "Corpus: commonest n-grams"
    window.find_word()
    for letter in "zqx":
        QTest.keyClick(window.inspector.search, letter)
        yield "Find a word: a key"


def _train(window):
    state = window.state
    tab = yield from _turn(window, "train")
    for kind in ("nplm", "cbow", "skipgram", "ngram"):
        tab.new_run.kind.set_value(kind)
        yield "Train: another kind's form"
    tab.new_run.train.click()
    yield "Train a 4-gram"
    for kind, loss, name in (("skipgram", "ns", "Skip-gram NS"), ("cbow", "hs", "CBOW HS")):
        state.train(kind, KINDS[kind].settings_class(loss=loss, epochs=1))
        yield f"Train {name}, 1 epoch"
    run = state.train("nplm")
    yield "Train an NPLM, to its first loss", lambda: run.log.losses or not run.active
    state.training_queue.stop()
    yield "Stop it"


def _type(window, keys):
    tab = yield from _turn(window, "type")
    for index in range(tab.picker.count()):
        tab.picker.choose(tab.picker.itemData(index))
        yield "Type: another model"
        for key in keys:
            QTest.keyClick(tab.editor, key)
            yield "Type: a key, to the candidates", lambda: True
        yield "Type: phrases, side by side and why"
    for show in (tab.open_replay, tab.open_user_dictionary):
        show()
        yield "Type: Replay or User dictionary"
        QApplication.activeModalWidget().reject()


def _tree(window, words):
    tab = yield from _turn(window, "tree")
    for move in (partial(tab.view.reveal, words[1]), partial(tab.view.zoom, 0.5), tab.view.fit):
        move()
        yield "Tree: find, zoom or fit"
    tab.mode.set_value("model")
    tab.context.setText(" ".join(words[:3]))
    yield "Tree: predict from a context"


def _embeddings(window, words, analogies):
    state = window.state
    tab = yield from _turn(window, "embeddings")
    view = tab.show_view("map")
    yield "Map: t-SNE of all words"
    view.controls.amount.setCurrentIndex(view.controls.amount.findData(1000))
    yield "Map: t-SNE of 1,000 words"
    view.controls.method.set_value("pca")
    view.controls.amount.setCurrentIndex(view.controls.amount.findData(0))
    yield "Map: PCA of all words"
    for move in (partial(view.figure.zoom, 2), partial(view.figure.pan, 0.1, 0), view.figure.fit):
        move()
        yield "Map: zoom, pan or fit", lambda: not view.figure.gliding
    for suffix in ("png", "svg", "csv"):
        _save(view, state, f"map.{suffix}")
        yield f"Map: save all words as {suffix.upper()}"
    view.isolate.click()
    yield "Map: isolate a neighbourhood"
    word_lists(state).create("Benchmark", words)
    for name in ("neighbours", "grow", "axes", "hits", "analogies", "heat", "pair"):
        tab.show_view(name)
        yield "Neighbours, word lists, analogies, heat map or two models"
    tab = yield from _turn(window, "compare")
    tab.switch.set_value("vectors")
    _answer(analogies)
    tab.pages["vectors"].files.add_file()
    yield "Score a file of analogies"
    tab.switch.set_value("scoreboard")


def _compare(window):
    tab = yield from _turn(window, "compare")
    for page, name in (("sentences", "score sentences"), ("generation", "generate text")):
        tab.switch.set_value(page)
        yield f"Compare: {name}"
    tab.mix_button.click()
    yield "Mix: fit the weights"
    dialog = QApplication.activeModalWidget()
    dialog.members[0].slider.setValue(37)
    yield "Mix: move a slider"
    dialog.accept()
    yield "Mix: add the mixture"


def _lesson(window):
    tab = yield from _turn(window, "lesson")
    while tab.next.isEnabled():
        tab.next.click()
        yield "Lesson: a step"


def _files(window):
    state, corpus_id = window.state, window.state.corpus_id
    vectors = state.runs[1]
    _answer(state.folder / "saved.wordlab")
    model_files.save(state, window, vectors)
    yield "Save a model"
    model_files.ask_to_open(state, window)
    yield "Open a model"
    _answer(state.folder / "exported.vec")
    model_files.fill_export_menu(menu := QMenu(), state, window, vectors)
    menu.actions()[0].trigger()
    yield "Export vectors"
    model_files.ask_to_import(state, window)
    yield "Import vectors"
    state.rename(state.runs[-1], "Renamed")
    state.delete(state.runs[-1])
    yield "Rename and delete a model"
    state.open_text("Another text.", "other")
    yield "Open pasted text"
    state.switch_corpus(corpus_id)
    yield "Go back to the corpus and its models"
