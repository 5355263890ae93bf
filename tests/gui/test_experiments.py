import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from wordlab.analysis.experiments.measures import show_figure, validation_loss
from wordlab_gui.app import theme
from wordlab_gui.shell.help import HelpDialog
from wordlab_gui.tabs.base import TABS
from wordlab_gui.widgets import model_files, sharing

PAIRS = "tea coffee 9\nmonday friday 8\ncat dog 7\ntea monday 1\ncat zebra 2\n"


def test_a_sweep_over_seeds_gives_a_table_and_a_plot(state, show_tab, open_text, settle):
    open_text()
    tab = show_tab("train")
    form = tab.new_run
    assert tab.view.isHidden()
    form.kind.set_value("cbow")
    form.form.fields["epochs"].setText("1")
    form.sweep.toggle.click()
    form.swept.setCurrentText("Dimension")
    form.values.setText("8, 4")
    form.seeds.setValue(2)
    form.train.click()
    settle()
    assert [(run.settings.dim, run.settings.seed) for run in state.runs] == [(8, 1), (4, 1), (8, 2), (4, 2)]
    low, high = sorted(validation_loss(run.model) for run in state.runs[1::2])
    assert tab.sweeps.isVisible() and not tab.sweeps.figure.message and not tab.sweeps.grab().isNull()
    assert tab.sweeps.table.rows[0] == [
        "4",
        (low + high) / 2,
        pytest.approx((high - low) / 2**0.5),
        low,
        high,
        2,
    ]
    for run in state.runs[1:]:
        state.delete(run)
    settle()
    assert tab.losses.isVisible() and tab.view.isHidden()


def test_two_runs_are_no_sweep_until_one_is_asked_for_and_none_is_trained_twice(
    state, add_run, show_tab, settle
):
    for order in (1, 2):
        add_run("ngram", order=order)
    tab = show_tab("train")
    form = tab.new_run
    assert tab.view.isHidden() and tab.watched.isHidden()
    form.sweep.toggle.click()
    form.swept.setCurrentText("Added count (k)")
    form.values.setText("0.1, 1")
    settle()
    assert tab.view.isVisible() and not form.train.isEnabled()
    assert form.problem.text() == "Added count (k) has no effect unless Smoothing is Add-k."
    form.swept.setCurrentText("Order")
    form.values.setText("1, 2, 3")
    form.train.click()
    settle()
    assert [run.settings.order for run in state.runs] == [1, 2, 3]
    assert [row[0] for row in tab.sweeps.table.rows] == ["1", "2", "3"]


def test_the_run_card_has_the_validation_perplexity(state, add_run, show_tab):
    state.select_run(run := add_run("ngram"))
    expected = show_figure(2.718281828 ** validation_loss(run.model))
    assert f"Validation perplexity {expected}" in show_tab("train").run_card.summary.text()


def test_the_scoreboard_has_models_by_test_files(add_run, show_tab, answer, settle, tmp_path):
    runs = [add_run("cbow", dim=dim, epochs=1) for dim in (4, 8)]
    page = show_tab("compare").pages["vectors"]
    (tmp_path / "pairs").write_text(PAIRS)
    (tmp_path / "analogies").write_text(": one\ntea coffee monday friday\ntea coffee cat zebra")
    for name in ("pairs", "analogies", "missing"):
        answer(tmp_path / name)
        page.files.add_file()
        settle()
    assert [each.title for each in page.table.columns] == [
        "Model",
        "pairs",
        "analogies",
        "missing",
        "Dimension",
    ]
    assert page.rows()[2][2::2] == [0.8, 0.5, None] and page.rows()[2][-1] == "8"
    for column, rows in [(1, 5), (2, 3)]:
        page.table.setCurrentIndex(page.table.model().index(1, column))
        assert page.figure.run is runs[1] and len(page.detail_rows()) == rows and not page.grab().isNull()
    page.table.setCurrentIndex(page.table.model().index(1, 3))
    assert "missing" in page.figure.message


def test_a_report_is_saved_and_a_bundle_brings_a_deleted_corpus_back(
    state, add_run, answer, settle, tmp_path
):
    add_run("ngram", "Mine")
    for save, name in [(sharing.save_report, "a.html"), (sharing.save_bundle, "a.wordlab-bundle")]:
        answer(tmp_path / name)
        save(state, None)
        settle()
    assert "<td>Mine</td>" in (tmp_path / "a.html").read_text("utf-8")
    state.delete_corpus(state.corpus_id)
    settle()
    model_files.open_model(state, tmp_path / "a.wordlab-bundle")
    settle()
    assert [(run.name, run.dataset) for run in state.ready_runs()] == [("Mine", state.split)]


def test_the_scale_and_the_first_steps_are_remembered(start_app, qtbot):
    usual = theme.font().pointSizeF()
    window = start_app("lesson").window
    assert window.welcome.isVisible()
    window.welcome.lesson.click()
    width = window.sidebar.width()
    window.change_scale(2)
    qtbot.waitUntil(lambda: window.inspector.font().pointSizeF() == 1.25 * usual)
    theme.apply("light")
    window = start_app("lesson").window
    assert theme.font().pointSizeF() == 1.25 * usual and window.welcome.isHidden()
    window.change_scale(0)
    qtbot.waitUntil(lambda: QApplication.font().pointSizeF() == usual)
    qtbot.waitUntil(lambda: window.sidebar.width() == width)


def test_each_tab_has_help_in_both_languages(show_tab):
    window = show_tab("train").window()
    next(each for each in window.findChildren(QAction) if each.shortcut().toString() == "F1").trigger()
    assert window.findChild(HelpDialog).text.toPlainText().startswith("Train")
    for language in ("en", "zh_CN"):
        assert {path.stem for path in (theme.RESOURCES / "help" / language).iterdir()} == {"start", *TABS}
