import gc

from PySide6.QtWidgets import QLineEdit, QWidgetItem
from shiboken6 import Shiboken

from wordlab_gui.widgets.focus import first_stop, next_stop
from wordlab_gui.widgets.layout import column, panel, row


def test_the_focus_follows_nested_layouts_and_not_the_order_of_making(qtbot):
    third, second, first = (QLineEdit() for _ in range(3))
    window = panel(column(row(column(first), second), third))
    qtbot.addWidget(window)
    window.show()
    assert first_stop(window) is first
    second.setFocus()
    qtbot.waitUntil(second.hasFocus)
    assert (next_stop(window, False), next_stop(window, True)) == (first, third)


def test_moving_the_focus_leaves_no_wrapper_of_a_layout_item_to_go_stale(show_tab):
    def items():
        return {id(each) for each in Shiboken.getAllValidWrappers() if isinstance(each, QWidgetItem)}

    window = show_tab("corpus").window()
    before = items()
    assert window.focusNextPrevChild(True) and items() <= before


def test_moving_the_focus_leaves_every_object_usable(show_tab, add_run):
    add_run("skipgram")
    tab = show_tab("embeddings")
    actions = tab.list_card.more.menu().actions()
    assert tab.window().focusNextPrevChild(True)
    gc.collect()
    assert actions and all(map(Shiboken.isValid, actions))


def test_the_focus_of_a_hidden_control_goes_to_the_tabs(show_tab, open_text, qtbot):
    open_text()
    tab = show_tab("corpus")
    tab.words.search.setFocus()
    qtbot.waitUntil(tab.words.search.hasFocus)
    tab.words.hide()
    assert tab.window().pages.tabBar().hasFocus()
