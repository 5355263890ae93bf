"""Events go to the window, as the system sends them, so that a popup would take them first."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from wordlab_gui.widgets.layout import STRETCH, column, panel, row
from wordlab_gui.widgets.word_search import WordSearch

Key = Qt.Key


@pytest.fixture
def box(open_text, qtbot, settle):
    """A box in which "japan" has been typed, with its list open."""
    corpus = open_text("japanese japanese japanese japan japan japans")
    box = WordSearch(lambda: corpus.vocabulary)
    box.found, box.next, box.caption = [], QLineEdit(), QLabel("Words")
    box.chosen.connect(box.found.append)
    window = panel(column(row(box, box.next, box.caption), STRETCH))
    qtbot.addWidget(window)
    window.resize(500, 300)
    window.show()
    window.activateWindow()
    box.setFocus()
    qtbot.waitUntil(box.hasFocus)
    qtbot.keyClicks(box, "japan")
    settle()
    yield box
    window.close()


def press(box, *keys):
    for key in keys:
        QTest.keyClick(box.window().windowHandle(), key)


def click(widget, at=None):
    window = widget.window()
    QTest.mouseClick(
        window.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(window, at or QPoint(8, 8))
    )


@pytest.mark.parametrize(
    ("keys", "word"),
    [
        ((), "japan"),
        ((Key.Key_Down,), "japanese"),
        ((Key.Key_Up,), "japans"),
        ((Key.Key_Down, Key.Key_Up), "japan"),
        ((Key.Key_Down, Key.Key_Escape), "japan"),
        ((Key.Key_Down, Key.Key_S), "japans"),
    ],
)
def test_enter_takes_what_was_typed_unless_the_user_moved_into_the_list(box, keys, word):
    press(box, *keys, Key.Key_Return)
    assert box.found == [word] and box.text() == word and not box.completions.isVisible()


def test_a_click_on_the_next_field_reaches_it(box):
    assert QApplication.activePopupWidget() is None
    click(box.next)
    assert box.next.hasFocus() and box.text() == "japan" and not box.completions.isVisible()


def test_a_click_on_nothing_closes_the_list(box):
    assert box.completions.isVisible()
    click(box.caption)
    assert not box.completions.isVisible() and not box.found


def test_a_click_in_the_list_takes_that_word(box):
    click(box.completions.viewport(), box.completions.visualItemRect(box.completions.item(2)).center())
    assert box.found == ["japans"] and box.hasFocus()
