"""A lecturer presents the Lesson and the tree, and a student hands in a sweep as a report."""

import math

import pypdfium2
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from wordlab.analysis.experiments.measures import show_figure

SENTENCES = "The cat sleeps.\nThe dog sleeps.\nThe cat watches a bird.\nA bird sings."


def test_from_the_lecture_to_the_homework(state, show_tab, open_text, settle, answer, qtbot, tmp_path):
    def click(button):
        assert button.isVisible() and button.isEnabled()
        qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        settle()

    lesson = show_tab("lesson")
    click(lesson.edit)
    lesson.form.editor.setPlainText(SENTENCES)
    settle()
    qtbot.keyClick(lesson.form.editor, Qt.Key.Key_F5)
    screen, shown = lesson.presentation, {}
    steps = [step for chapter in lesson.chapters for step in lesson.steps(chapter)]
    for step in steps:
        assert screen.isVisible() and screen.slide.step is step
        shown[step.title] = [box.plain for _, box in screen.slide.figure.walk()]
        qtbot.keyClick(screen, Qt.Key.Key_PageDown)
    qtbot.keyClick(screen, Qt.Key.Key_Escape)
    assert "The sleeps cat" in shown["Which sentence is more human?"]
    assert "p(sleeps | cat) = c(h w) / c(h) = 1 / 2 = 0.500" in shown["Training is counting"]
    answer(tmp_path / "lesson.pdf")
    click(lesson.pdf)
    state.transfers.finish()
    with pypdfium2.PdfDocument(tmp_path / "lesson.pdf") as pdf:
        pages = ["".join(page.get_textpage().get_text_bounded().split()) for page in pdf]
    assert all("".join(step.title.split()) in page for step, page in zip(steps, pages, strict=True))

    open_text()
    tree = show_tab("tree")
    click(tree.mode.buttons["model"])
    click(tree.train)
    qtbot.keyClicks(tree.context, "coffee milk")
    qtbot.keyClicks(tree.search, "tea\r")
    settle()
    scene = tree.view.scene
    leaf = scene.leaf_of(state.word)
    path = scene.layout.lineage(scene.layout.tree.node_of(leaf))[1:]
    product = math.prod(map(scene.prediction.branch, path))
    assert state.word == "tea" and product == pytest.approx(
        scene.prediction.word_probabilities[leaf], rel=1e-4
    )

    train = show_tab("train")
    (curve,) = train.losses.plot.series
    assert curve.raw.y[-1] < curve.raw.y[0] and train.view.isHidden()
    click(train.new_run.sweep.toggle)
    qtbot.keyClicks(train.new_run.values, "1, 2, 3")
    click(train.new_run.train)
    rows = train.sweeps.table.rows
    assert train.sweeps.isVisible() and [order for order, _ in rows] == ["1", "2", "3"]
    assert rows[1][1] < rows[0][1]

    answer(tmp_path / "report.html")
    next(each for each in train.window().findChildren(QAction) if each.text() == "Save a report…").trigger()
    settle()
    report = (tmp_path / "report.html").read_text("utf-8")
    for order, perplexity in rows:
        assert f"<td>{order}</td>\n<td>{show_figure(perplexity)}</td>" in report
    assert report.count("<svg") == 2 and "Added count" not in report
