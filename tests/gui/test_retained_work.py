"""A change of theme or language replaces the widgets, and computes nothing again."""

import threading

import pytest

from tests.support import topic_text
from tests.vector_support import grouped
from wordlab.analysis.language import scoreboard
from wordlab_gui.app import theme
from wordlab_gui.tabs.embeddings import map_work


@pytest.fixture
def restyle():
    def restyle(tab):
        name = tab.window().tab_name
        tab.window().rebuild(lambda: theme.apply("dark"))

        return name

    return restyle


def test_the_map_keeps_its_layout_zoom_and_lasso(state, show_tab, restyle, settle, qtbot, monkeypatch):
    state.add_model(grouped(60))
    tab = show_tab("embeddings")
    view = tab.views["map"]
    settle()
    qtbot.waitUntil(lambda: not view.figure.gliding)
    view.figure.zoom(3)
    view.figure.catch(view.figure.map.rows[:5])
    settle()  # the table of those words narrows the map
    shown, viewport = view.figure.map, view.figure.viewport
    monkeypatch.setattr(map_work, "load_map", None)
    figure = show_tab(restyle(tab)).views["map"].figure
    assert figure.map is shown and shown.plane is None and not figure.message
    assert len(figure.caught) == 5
    assert [*figure.viewport.scale, *figure.viewport.shift] == pytest.approx(
        [*viewport.scale, *viewport.shift]
    )


def test_tsne_goes_on(state, show_tab, restyle, settle, qtbot, monkeypatch):
    real, begun, go_on = map_work.tsne_map, [], threading.Event()

    def held_up(*arguments):
        begun.append(True)
        go_on.wait(60)
        return real(*arguments)

    state.add_model(grouped(60))
    tab = show_tab("embeddings")
    monkeypatch.setattr(map_work, "tsne_map", held_up)
    tab.views["map"].controls.amount.setCurrentIndex(0)
    qtbot.waitUntil(lambda: bool(begun), timeout=60_000)
    name = restyle(tab)
    go_on.set()
    assert show_tab(name).views["map"].figure.map.kept and len(begun) == 1


def test_a_kept_map_goes_with_its_model(state, show_tab, restyle):
    run = state.add_model(grouped(60))
    restyle(show_tab("embeddings"))
    state.delete(run)
    assert state.kept["EmbeddingsTab"]["map"].map is None


def test_the_scoreboard_keeps_its_file_and_figures(
    add_run, show_tab, restyle, answer, settle, monkeypatch, tmp_path
):
    add_run("ngram")
    tab = show_tab("compare")
    (path := tmp_path / "test.txt").write_text(topic_text(40, seed=3), "utf-8")
    answer(path)
    tab.pages["scoreboard"].picker.ask_for_file()
    settle()
    figures = list(tab.pages["scoreboard"].table.csv_rows())
    monkeypatch.setattr(scoreboard.Scoreboard, "fill", None)
    page = show_tab(restyle(tab)).pages["scoreboard"]
    assert list(page.table.csv_rows()) == figures and "…" not in figures[1]
    assert "test" in page.picker.box.currentText()
