import csv
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QToolButton

from wordlab.corpus.fields import Group
from wordlab_gui.shell.inspector import Inspector
from wordlab_gui.widgets.figure_dialog import FigureDialog
from wordlab_gui.widgets.group_dialog import GroupDialog
from wordlab_gui.widgets.lines import PassageDialog
from wordlab_gui.widgets.text import WrappedHtml


@pytest.fixture
def tab(state, show_tab, settle, tmp_path):
    folder = tmp_path / "texts"
    folder.mkdir()
    for number in range(20):
        extra = "=Green tea <b>now</b>. " * (number < 5)
        (folder / f"{1890 + number}.txt").write_text(
            f"😀 Year{number} brought green\ntea to us{99 - number}. {extra}", "utf-8"
        )
    state.open_corpus([str(folder)])
    settle()
    return show_tab("corpus")


def test_searching_sorting_sampling_and_saving(tab, state, settle, answer, tmp_path):
    state.show_concordance("green tea")
    settle()
    page = tab.pages["concordance"]
    assert page.note.text() == "Hits: 25, in 20 of 20 documents"
    assert page.lines.rows[0][:3] == ["1890.txt", "😀 Year0 brought", "green tea"]
    page.order.set_value("right")
    settle()
    assert page.lines.rows[5][0] == "1909.txt"
    answer(tmp_path / "lines.csv")
    next(b for b in page.lines.parent().findChildren(QToolButton) if "CSV" in b.accessibleName()).click()
    settle()
    with (tmp_path / "lines.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert (len(rows), rows[5]["Hit"], rows[5]["year"], rows[5]["Query"]) == (
        25,
        "green\ntea",
        "1909",
        "green tea",
    )
    page.sample.setValue(7)
    page.sampling.click()
    settle()
    assert len(page.lines.rows) == 7


def test_a_line_opens_its_passage(tab, state, settle, qtbot):
    state.show_lines("brought")
    settle()
    lines = tab.pages["concordance"].lines
    lines.selectRow(7)
    qtbot.keyClick(lines, Qt.Key.Key_Return)
    passage = lines.findChild(PassageDialog).text
    assert passage.toPlainText().strip() == "😀 Year7 brought green\ntea to us92."
    assert [mark.cursor.selectedText() for mark in passage.extraSelections()] == ["brought"]


def test_a_column_of_the_chart_shows_its_lines(tab, state, settle, qtbot):
    state.show_concordance("tea")
    settle()
    page = tab.pages["concordance"]
    assert [share.hits for share in page.chart.shares] == [2] * 5 + [1] * 15
    qtbot.mouseClick(page.chart, Qt.MouseButton.LeftButton, pos=QPoint(page.chart.width() - 3, 20))
    settle()
    assert [line[0] for line in page.lines.rows] == ["1909.txt"]


def test_a_group_is_defined_kept_and_trained_on(tab, state, settle, qtbot):
    page = tab.show_page("documents")
    page.new.click()
    dialog = page.findChild(GroupDialog)
    assert not dialog.save.isEnabled()
    qtbot.keyClicks(dialog.forms[0].high, "1899")
    assert dialog.count.text().startswith("10 of 20 documents")
    dialog.save.click()
    assert (page.groups.rows[1][:2], len(page.table.rows)) == (("up to 1899", 10), 10)
    whole = state.corpus_id
    page.train.click()
    settle()
    assert (state.corpus.name, len(state.corpus.documents)) == ("texts · up to 1899", 10)
    assert state.dataset.vocabulary.find("year9") and not state.dataset.vocabulary.find("year10")
    state.switch_corpus(whole)
    settle()
    assert [group.name for group in state.groups] == ["up to 1899"]
    state.save_group(None, state.groups[0])
    assert not state.groups


def test_collocates_follow_the_word_and_the_group(tab, state, settle):
    page = tab.show_page("collocates")
    state.select_word("brought")
    settle()
    assert (page.table.rows[0][:3], len(page.lines.rows)) == (("green", 0, 20), 20)
    tab.search.groups.set_group(Group.parse("year=1900.."))
    settle()
    assert page.table.rows[0][:3] == ("green", 0, 10)
    state.select_word("nothing")
    settle()
    assert not page.table.rows and "nothing" in page.note.text()


def test_ticked_terms_go_to_the_dictionary(state, open_text, show_tab, settle, qtbot, monkeypatch):
    open_text(" ".join(f"So a{n} has green tea with b{n}." for n in range(9)))
    page, asked = show_tab("corpus").show_page("terms"), []
    settle()
    monkeypatch.setattr(state, "ask_to_read_again", asked.append)
    assert (page.add.isEnabled(), len(page.lines.rows)) == (False, 9)
    qtbot.keyClick(page.table, Qt.Key.Key_Space)
    page.add.click()
    assert asked == [["green tea"]]


def test_the_inspector_counts_a_phrase_and_opens_its_lines(tab, state, settle, qtbot):
    inspector = Inspector(state)
    qtbot.addWidget(inspector)
    inspector.show()
    qtbot.keyClicks(inspector.search, "green tea")
    inspector.search.returnPressed.emit()
    settle()
    assert not inspector.search.property("invalid")
    sources = {line.toolTip() for line in inspector.findChildren(WrappedHtml) if line.toolTip()}
    assert len(sources) == 8
    inspector.all_lines.click()
    settle()
    assert len(tab.pages["concordance"].lines.rows) == 25


def test_a_corpus_of_format_1_offers_to_be_read_again(state, show_tab, settle):
    shutil.copytree(
        Path(__file__).parents[2] / "fixtures" / "workspace_format_1", state.folder, dirs_exist_ok=True
    )
    state.switch_corpus("c19120ad07b4fc40")
    settle()
    tab = show_tab("corpus")
    assert not tab.show_page("concordance").isVisible()
    page = tab.show_page("collocates")
    state.select_word("drink")
    settle()
    assert page.table.rows


def test_the_saved_chart_names_its_query_and_its_unit(tab, state, settle):
    state.show_concordance("green tea")
    settle()
    page = FigureDialog(state, tab.pages["concordance"].chart, "chart").page
    assert page.title == "“green tea”: hits per million tokens" and page.height > 6


def test_hits_inside_other_words_are_told_apart(open_text, show_tab, state, settle):
    open_text("The nation grew. The nation's debt grew. A nation fell.")
    page = show_tab("corpus").show_page("concordance")
    for word, told in (("nation", True), ("grew", False)):
        state.show_lines(word)
        settle()
        assert page.inside.isVisible() == told and len(page.lines.rows) == 2 + told
        assert not told or "count 2 of these" in page.inside.text()
