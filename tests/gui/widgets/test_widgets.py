import csv
from xml.etree import ElementTree

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from wordlab_gui.widgets.export import csv_button
from wordlab_gui.widgets.figure_dialog import save_picture
from wordlab_gui.widgets.model_picker import ModelPicker
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.word_list import WordBar, WordList
from wordlab_gui.widgets.word_search import WordSearch


def test_a_table_saves_as_csv_that_excel_reads_as_text(state, settle, answer, tmp_path):
    table = Table([Column("Word"), Column("Score", "{:.1f}")])
    table.set_rows([("=1+1", -0.25), ("足球", None)])
    answer(tmp_path / "words.csv")
    button = csv_button(state, table.csv_rows, "words")
    button.click()
    settle()
    assert (tmp_path / "words.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader((tmp_path / "words.csv").read_text("utf-8-sig").splitlines()))
    assert rows == [["Word", "Score"], ["'=1+1", "-0.25"], ["足球", ""]]


def test_words_stay_text_in_an_svg(state, tmp_path):
    words = WordList()
    words.set_bars([WordBar("<b>x</b>", 1), WordBar("a&b", 0.5)])
    words.resize(200, 80)
    save_picture(state, words, tmp_path / "words.svg")
    state.transfers.finish()
    assert {"<b>x</b>", "a&b"} <= set(ElementTree.parse(tmp_path / "words.svg").getroot().itertext())
    assert ', sans-serif"' in (tmp_path / "words.svg").read_text("utf-8")


def test_a_word_list_answers_the_mouse_and_the_keyboard(state, qtbot):
    words, clicked = WordList(), []
    words.set_bars([WordBar("tea", 1), WordBar("milk", 0.5)])
    words.clicked.connect(clicked.append)
    qtbot.mouseClick(words, Qt.LeftButton, pos=QPoint(5, words.row_height + 5))
    qtbot.keyClick(words, Qt.Key_Up)
    qtbot.keyClick(words, Qt.Key_Return)
    assert clicked == ["milk", "tea"]


def test_search_finds_a_word_in_any_case(state, open_text, qtbot):
    corpus, found = open_text(), []
    search = WordSearch(lambda: corpus.vocabulary)
    search.chosen.connect(found.append)
    qtbot.keyClicks(search, "Monday\r")
    assert found == ["monday"]
    assert ModelPicker(state).run is None


def test_copied_cells_stay_text(qtbot, state):
    table = Table([Column("Word"), Column("Count", "{:,}")])
    qtbot.addWidget(table)
    table.set_rows([("=1+1", -2), ("plain", None)])
    table.selectAll()
    qtbot.keyClick(table, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QApplication.clipboard().text() == "'=1+1\t-2\nplain\t"
