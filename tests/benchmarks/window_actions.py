"""Every action of the window, in the order of typical use. window_driver.py times them.

Each function does an action, then yields its name, with a condition to wait for if it is not to be seen
through. File dialogs are answered at once.
"""

from functools import partial
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QToolButton

from wordlab.models.base import LanguageModel
from wordlab.models.kinds import KINDS
from wordlab_gui.state.word_lists import word_lists
from wordlab_gui.tabs.base import TABS
from wordlab_gui.widgets import dialogs, model_files, sharing
from wordlab_gui.widgets.dictionary_dialog import DictionaryDialog
from wordlab_gui.widgets.downloads_dialog import show_downloads
from wordlab_gui.widgets.figure_dialog import FigureDialog
from wordlab_gui.widgets.lines import PassageDialog


def all_actions(app, source, analogies):
    window, state = app.window, app.state
    words = yield from _open(state, source)
    yield from _corpus(window, words)
    yield from _evidence(window, words)
    yield from _train(window)
    state.select_word(words[0])
    yield "Select a word"
    yield from _type(window, "woxihuan " if source == "sample:zh" else "the cat ")
    yield from _tree(window, words)
    yield from _embeddings(window, words)
    yield from _compare(window, analogies)
    yield from _lesson(window)
    yield from _sharing(window)
    yield from _files(window)
    for key, value in (("theme", "dark"), ("language", "zh_CN")):
        state.preferences.set(key, value)
        app.rebuild()
        yield f"Change the {key}"
    state.delete_corpus(state.corpus_id)
    yield "Delete the corpus"


def dated_actions(app, folder):
    """Those that need groups of documents. The last three train many models."""
    window, state = app.window, app.state
    words = yield from _open(state, folder, ", as dated documents")
    page = window.show_tab("corpus").show_page("documents")
    page.new.click()
    dialog = QApplication.activeModalWidget()
    dialog.forms[0].high.setText("2000")
    dialog.save.click()
    yield "Define a group"
    state.show_lines(words[0], state.groups[0])
    yield "Concordance of a group, with its chart"
    state.save_group(None, state.groups[0])
    state.train("cbow", KINDS["cbow"].settings_class(epochs=1))
    yield "Train CBOW NS, 1 epoch"
    tab = window.show_tab("embeddings")
    controls = tab.show_view("map").controls
    yield "Map: t-SNE of all words"
    controls.colouring.setCurrentIndex(controls.colouring.findData("group"))
    yield "Map: colour by group"
    view = tab.show_view("neighbours")
    yield "Neighbours"
    view.test.click()
    yield "Neighbours: test stability"
    page = window.show_tab("compare").pages["change"]
    page.start.click()
    yield "Word change: compare two periods"
    assert page.work.result, page.work.problem
    page.table.selectRow(0)
    yield "Word change: a word's neighbours and lines"
    _save(page.table.parentWidget(), state, "change.csv")
    yield "Word change: save the table"
    page.methods.click()
    yield "Copy methods"
    QApplication.activeModalWidget().accept()
    form = window.show_tab("train").new_run
    form.kind.set_value("ngram")
    form.sweep.toggle.click()
    form.swept.setCurrentText("Order")
    form.values.setText("1, 2")
    form.train.click()
    yield "Train: try two orders"


def _open(state, source, manner=""):
    """Returns six common words."""
    state.ask_to_open([source])
    yield f"Open dialog, with its preview{manner}"
    QApplication.activeModalWidget().accept()
    yield f"Open the text{manner}"
    return [word for word in state.corpus.vocabulary.words[3:60] if word.isalpha()][-6:]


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


def _evidence(window, words):
    tab = window.show_tab("corpus")
    tab.search.ask(words[0], None)
    page = tab.show_page("concordance")
    yield "Concordance of a common word"
    page.order.set_value("left")
    yield "Concordance: sort"
    _save(page.lines.parentWidget(), window.state, "concordance.csv")
    yield "Concordance: save every line"
    page.lines.row_opened.emit(0)
    yield "Concordance: open a passage"
    page.findChild(PassageDialog).close()
    tab.search.ask(f"{words[0]} * {words[1][0]}*", None)
    yield "Concordance with wildcards"
    tab.search.ask(words[0], None)
    for name in ("collocates", "terms", "documents"):
        tab.show_page(name)
        yield name.capitalize()
    tab.switch.set_value("overview")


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


def _embeddings(window, words):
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
    view = tab.show_view("grow")
    yield "Word list: candidates"
    view.accept.click()
    yield "Word list: accept a word"
    for name, title in (("axes", "axes"), ("hits", "hits in each document"), ("heat", "heat map")):
        tab.show_view(name)
        yield f"Word list: {title}"
    for name in ("neighbours", "analogies", "pair"):
        tab.show_view(name)
        yield "Neighbours, analogies or two models"


def _compare(window, analogies):
    state = window.state

    def is_ranked():
        scoring = state.kept.get("CompareTab", {}).get("scoring")
        done = scoring and not scoring.task.running
        return done or (scoring and len(scoring.model_scores) == len(state.ready_runs(LanguageModel)))

    window.pages.setCurrentIndex(list(TABS).index("compare"))
    yield "Compare: first look, to a ranking of every model", is_ranked
    yield "Compare: from there to the last figure"
    tab = window.show_tab("compare")
    tab.switch.set_value("vectors")
    _answer(analogies)
    tab.pages["vectors"].files.add_file()
    yield "Score a file of analogies"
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


def _sharing(window):
    state = window.state
    _answer(state.folder / "report.html")
    sharing.save_report(state, window)
    yield "Save a report"
    _answer(bundle := state.folder / "all.wordlab-bundle")
    sharing.save_bundle(state, window)
    yield "Save a bundle"
    model_files.open_model(state, bundle)
    yield "Open a bundle"
    _answer(state.folder / "wordlab.dict.yaml")
    dialog = DictionaryDialog(state, window)
    dialog.export_button.click()
    yield "Export a Rime dictionary"
    dialog.accept()
    dialog = show_downloads(state, window)
    yield "List the downloads"
    dialog.reject()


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
