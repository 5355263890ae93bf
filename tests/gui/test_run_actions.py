from PySide6.QtWidgets import QMenu

from tests.engine.storage.test_import_reading import UPPER
from wordlab.runtime.jobs import Job
from wordlab.storage.formats.exchange import import_model
from wordlab.storage.workspace.folder import Workspace
from wordlab_gui.widgets import dialogs, run_actions
from wordlab_gui.widgets.reading_dialog import ReadingDialog


def test_stop_keeps_a_model_that_finished_while_the_menu_was_open(state, open_text, settle):
    open_text()
    run, menu = state.train("ngram"), QMenu()
    run_actions.fill_run_menu(menu, state, menu, run)
    settle()
    next(action for action in menu.actions() if action.text() == "Stop").trigger()
    assert state.ready_runs() == [run]


def test_the_corpus_that_was_asked_about_is_the_one_deleted(state, open_text, settle, monkeypatch):
    open_text("a b c", name="doomed")
    monkeypatch.setattr(dialogs, "confirm", lambda *_: bool(open_text("d e f", name="opened meanwhile")))
    run_actions.delete_corpus(state, None)
    settle()
    assert [entry.name for entry in state.corpora] == ["opened meanwhile"] == [state.corpus.name]
    assert Workspace(state.folder).corpora() == (state.corpora, [])


def test_an_imports_reading_settings_can_be_changed(state, open_text, settle, tmp_path):
    open_text()
    (tmp_path / "upper.arpa").write_text(UPPER)
    run, menu = state.add_model(import_model(tmp_path / "upper.arpa", None, Job())), QMenu()
    run_actions.fill_run_menu(menu, state, menu, run)
    next(action for action in menu.actions() if action.text() == "Reading settings…").trigger()
    dialog = menu.findChild(ReadingDialog)
    dialog.form.fields["keep_case"].setChecked(True)
    dialog.accept()
    settle()
    assert state.ready_runs() == [run]
    assert run.model.tokeniser.keep_case and "GOOD" in run.model.vocabulary.index
