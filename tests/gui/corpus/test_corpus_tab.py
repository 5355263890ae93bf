import csv
import threading

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QToolButton

from wordlab.corpus.settings import TokeniserSettings
from wordlab_gui.widgets.figure_dialog import save_picture

TEXT = "We saw London. The cat saw the cats, and the cat left London."


@pytest.fixture
def tab(open_text, show_tab):
    open_text(TEXT)
    return show_tab("corpus")


def test_an_empty_tab_offers_to_open_text(show_tab):
    tab = show_tab("corpus")
    assert tab.content is None
    assert tab.empty().action == tab.state.ask_to_open


def test_counts_tokens_and_vocabulary(tab):
    figures = {name: figure.text() for name, figure in tab.figures.items()}
    assert figures == {"tokens": "16", "sentences": "2", "words": "10", "once": "50%"}
    assert tab.text.tokens.sentences[0] == ["we", "saw", "london", "."]
    assert tab.words.table.rows[0] == (1, "the", 3, 3 / 16)
    assert "London" in [row[1] for row in tab.words.table.rows]


def test_searching_and_choosing_a_word(tab, state, qtbot, settle):
    qtbot.keyClicks(tab.words.search, "CAT")
    settle()
    assert [row[1] for row in tab.words.table.rows] == ["cat", "cats"]
    qtbot.keyClick(tab.words.search, Qt.Key.Key_Return)
    assert state.word == "cat"


def test_a_clicked_token_is_selected_everywhere(tab, state, qtbot):
    tokens = tab.text.tokens
    qtbot.mouseClick(
        tokens.viewport(), Qt.MouseButton.LeftButton, pos=tokens.chips[2].area.center().toPoint()
    )
    assert state.word == "london"
    assert tab.words.table.rows[tab.words.table.currentIndex().row()][1] == "London"
    assert tab.zipf.name.toPlainText() == "London: rank 4, count 2"


def test_a_click_on_the_zipf_plot_chooses_that_rank(tab, state, qtbot):
    point = tab.zipf.mapFromScene(tab.zipf.getViewBox().mapViewToScene(QPointF(0, 0.3)))
    qtbot.mouseClick(tab.zipf.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert state.word == "the"


def test_commonest_ngrams(tab, settle):
    tab.views.set_value("ngrams")
    settle()
    assert tab.ngrams.table.rows[0] == ("the cat", 2)
    tab.ngrams.table.selectRow(0)
    settle()
    assert "the cat saw" in tab.ngrams.note.text()
    tab.ngrams.punctuation.click()
    settle()
    assert ("London .", 2) in tab.ngrams.table.rows


def test_another_corpus_replaces_everything(tab, open_text):
    corpus = open_text()
    assert len(tab.words.table.rows) == len(corpus.vocabulary) - 3
    first = tab.text.tokens.sentences
    tab.text.on.click()
    assert tab.text.tokens.sentences != first
    tab.text.back.click()
    assert tab.text.tokens.sentences == first


@pytest.mark.parametrize("text", ["a", "<unk>", "x" * 9000])
def test_the_smallest_vocabularies(open_text, show_tab, text):
    open_text(text)
    tab = show_tab("corpus")
    assert not tab.grab().isNull()
    assert tab.figures["tokens"].text() == "1"
    assert tab.minimumSizeHint().width() < 800


def test_skipped_files_come_to_the_front(state, show_tab, settle, tmp_path):
    (tmp_path / "a.txt").write_text("some words")
    (tmp_path / "b.pdf").write_text("not a PDF")
    state.open_corpus([str(tmp_path / "a.txt"), str(tmp_path / "b.pdf")])
    settle()
    tab = show_tab("corpus")
    assert tab.files.isVisible()
    assert tab.files.table.rows[0][-1].startswith("b.pdf is damaged")


def test_markup_and_formulas_stay_text(state, open_text, show_tab, settle, answer, tmp_path):
    open_text("<b>x</b> <b>x</b> =1+1", TokeniserSettings(tokens="spaces"))
    tab = show_tab("corpus")
    state.select_word("<b>x</b>")
    save_picture(state, tab.zipf, tmp_path / "zipf.svg")
    state.transfers.finish()
    assert "&lt;b&gt;x&lt;/b&gt;" in (tmp_path / "zipf.svg").read_text("utf-8")
    answer(tmp_path / "words.csv")
    next(b for b in tab.words.findChildren(QToolButton) if "CSV" in b.accessibleName()).click()
    settle()
    rows = csv.reader((tmp_path / "words.csv").read_text("utf-8-sig").splitlines())
    assert [row[1] for row in rows] == ["Word", "<b>x</b>", "'=1+1"]


def test_the_last_corpus_is_not_shown_while_the_next_is_read(state, open_text, show_tab, settle, qtbot):
    open_text()
    tab, read = show_tab("corpus"), threading.Event()
    state.opening.start(lambda job: read.wait(60))
    qtbot.waitUntil(lambda: not tab.content.isVisible())
    read.set()
    settle()
    qtbot.waitUntil(tab.content.isVisible)
