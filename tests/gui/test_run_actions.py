from PySide6.QtWidgets import QMenu

from gui import run_actions


def test_stop_keeps_a_model_that_finished_while_the_menu_was_open(state, open_text, settle):
    open_text()
    run, menu = state.train("ngram"), QMenu()
    run_actions.fill_run_menu(menu, state, menu, run)
    settle()
    next(action for action in menu.actions() if action.text() == "Stop").trigger()
    assert state.ready_runs() == [run]
