import csv
import json

import pytest
from PySide6.QtWidgets import QApplication, QToolButton

from tests.change_support import QUICK, SWAPPED, TOPICS, documents, write_periods
from tests.engine.analysis.change.test_word_change import commands_in
from wordlab.analysis.change.settings import ChangeSettings
from wordlab.corpus.fields import Condition, Group
from wordlab.corpus.settings import FileSettings
from wordlab_gui.widgets.methods import MethodsDialog


@pytest.fixture
def page(state, settle, show_tab, tmp_path):
    """The page as it opens on a folder with two groups and no model."""
    texts, table = write_periods(tmp_path)
    state.open_corpus([str(texts)], files=FileSettings(metadata=str(table)))
    settle()
    for name, years in (("<b>old</b>", "1800..1899"), ("new", "1900.."), ("few", "1900..1902")):
        state.save_group(Group(name, (Condition.parse(f"year={years}"),)))
    page = show_tab("compare").pages["change"]
    page.work.settings = ChangeSettings(**QUICK)
    return page


@pytest.fixture
def compare(page, settle):
    def compare(*names):
        for picker, name in zip(page.pickers, names, strict=False):
            picker.choose(picker.box.findText(name))
        page.start.click()
        settle()
        return {row[0] for row in page.table.rows if row[2]}

    return compare


def test_from_two_groups_to_evidence_a_table_and_methods(
    state, page, compare, settle, answer, wordlab, tmp_path
):
    assert compare() == set(SWAPPED)
    page.overview.grab()
    assert {word for _, word in page.overview.words[:2]} == set(SWAPPED)

    page.table.selectRow([row[0] for row in page.table.rows].index("kaa"))
    settle()
    assert state.word == "kaa" and page.pair.isVisible() and "used differently" in page.pair.title
    assert {each.word for each in page.pair.shown.second[:5]} == set(TOPICS[1][1:])
    assert [{row[0][:3] for row in lines.rows} for lines in page.lines] == [{"old"}, {"new"}]
    assert len(page.lines[0].rows) == sum(text.count("kaa") for text in documents(12, 1800))
    state.select_word("mia")
    settle()
    assert "range of chance" in page.pair.title

    answer(tmp_path / "table.csv")
    next(
        each for each in page.findChildren(QToolButton) if "CSV" in each.accessibleName() and each.isVisible()
    ).click()
    settle()
    saved = list(csv.DictReader((tmp_path / "table.csv").read_text("utf-8-sig").splitlines()))
    page.methods.click()
    page.window().findChild(MethodsDialog).accept()
    (command,) = commands_in(QApplication.clipboard().text(), tmp_path)
    again = json.loads(wordlab(*command, "--json")[1])
    assert [(row["word"], row["change"]) for row in again] == [
        (row["Word"], float(row["Change"])) for row in saved
    ]


def test_a_group_against_the_whole_is_against_the_rest(page, compare):
    assert compare("new", "my texts") == set(SWAPPED) and page.work.names == ("new", "the rest of my texts")


def test_another_corpus_can_be_a_side(state, page, compare, settle, tmp_path):
    first = state.corpus_id
    (other := tmp_path / "other").mkdir()
    for number, text in enumerate(documents(12, 7, {"mia": "nua", "nua": "mia"})):
        (other / f"{number}.txt").write_text(text + " novel" * 9)
    state.open_corpus([str(other)])
    settle()
    second = state.corpus_id
    state.switch_corpus(first)
    settle()
    assert compare("<b>old</b>", "other") == {"mia", "nua"}
    page.rank_by.set_value("frequency")
    assert page.table.rows[0][:2] == ("novel", None)
    state.delete_corpus(second)
    settle()
    assert page.work.result is None and not page.methods.isEnabled()


def test_too_few_documents_and_one_side_twice_are_explained(page, compare):
    assert not compare("<b>old</b>", "few") and "has 3, and each side needs at least 5" in page.message.text()
    assert not compare("new", "new") and "same" in page.message.text() and page.message.isVisible()


def test_the_button_stops_a_comparison(page, settle):
    page.work.settings = ChangeSettings(epochs=5000)
    page.start.click()
    assert page.start.text() == "Stop"
    page.start.click()
    settle()
    assert page.work.result is None and page.start.text() == "Compare"
