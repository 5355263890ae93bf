import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from wordlab_gui.widgets.figure_dialog import save_picture

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def tab(show_tab, settle):
    tab = show_tab("lesson")
    settle()
    return tab


@pytest.fixture
def go(tab, settle):
    def go(chapter, step=0):
        tab.contents.set_value(chapter)
        tab.step = step
        tab.refresh()
        settle()

    return go


def written(tab):
    tab.figure.repaint()
    return " | ".join(text for _, text in tab.figure.sketch.texts)


def click(qtbot, tab, spot):
    tab.figure.repaint()
    area = next(area for area, each in tab.figure.sketch.spots if each == spot)
    qtbot.mouseClick(tab.figure, LEFT, pos=tab.figure.placement.map(area.center()).toPoint())


def press(qtbot, key):
    qtbot.keyClick(QApplication.focusWidget(), key)


def test_the_keys_lead_through_every_step_and_nothing_collides(open_text, tab, settle, qtbot):
    open_text()
    seen = []
    assert not tab.back.isEnabled()
    while not seen or seen[-1] != ("nplm", 3):
        seen.append((tab.contents.value, tab.step))
        assert len(seen) < 60 and not tab.chapter.message and tab.text.text() and written(tab)
        pairs = combinations(tab.figure.sketch.texts, 2)
        assert not [(a, b) for (first, a), (second, b) in pairs if first.intersects(second)], seen[-1]
        press(qtbot, Qt.Key.Key_Right)
        QApplication.processEvents()
        if tab.chapter.message:
            settle()
    assert len(set(seen)) == len(seen) == sum(len(chapter.steps()) for chapter in tab.chapters.values())
    assert not tab.next.isEnabled()
    for expected in seen[-2:-7:-1]:
        press(qtbot, Qt.Key.Key_PageUp)
        assert (tab.contents.value, tab.step) == expected
    qtbot.mouseClick(tab.next, LEFT)
    assert (tab.contents.value, tab.step) == seen[-5]


def test_the_table_follows_the_sentences_and_the_chosen_cell(tab, go, settle, qtbot):
    go("counting", 1)
    editor = tab.chapter.editor
    editor.setFocus()
    editor.selectAll()
    qtbot.keyClicks(editor, "red cat red cat red dog")
    press(qtbot, Qt.Key.Key_Left)
    settle()
    assert tab.step == 1 and "P(cat | red) | = 2 / 3 = 0.667" in written(tab)
    click(qtbot, tab, tuple(map(tab.chapter.table.vocabulary.id, ["red", "dog"])))
    assert "P(dog | red) | = 1 / 3 = 0.333" in written(tab)
    editor.clear()
    settle()
    assert written(tab) == "Type a sentence or two."


@pytest.mark.parametrize("step", [1, 2, 3, 4])
def test_each_estimators_printed_working_gives_its_printed_result(tab, go, step):
    tab.chapter.k.setValue(0.3)
    go("counting", step)
    for spot in [(h, w) for h in tab.chapter.table.rows[:4] for w in tab.chapter.table.columns[::3]]:
        tab.chapter.click(spot)
        workings = re.findall(r"\| = ([-−+×/(). \d]+) = ([\d.]+)", written(tab))
        assert len(workings) == 2
        for working, result in workings:
            assert eval(working.replace("×", "*").replace("−", "-")) == pytest.approx(
                float(result), abs=0.004
            )


@pytest.mark.parametrize(
    "text", ["a", "我喜欢足球\n我喜欢巴西", " ".join(f"w{n}" for n in range(40)), "<unk> </s> !"]
)
def test_any_sentences_can_be_shown(tab, go, text):
    tab.chapter.editor.setPlainText(text)
    for chapter, expected in [("counting", "Kneser-Ney"), ("nplm", "Σ exp(y)")]:
        go(chapter, 4)
        assert expected in written(tab)


def test_the_tree_chapter_gives_the_worked_formula(tab, go, qtbot, tmp_path):
    go("tree", 7)
    formula = "= (1 − σ(x·θ₁)) × σ(x·θ₂) × σ(x·θ₃) × (1 − σ(x·θ₄))"
    assert f"P(足球 | x) | {formula}" in written(tab) and "Sum: 1.000" in written(tab)
    save_picture(tab.state, tab.figure, tmp_path / "tree.svg")
    tab.state.transfers.finish()
    assert formula in "".join(ElementTree.parse(tmp_path / "tree.svg").getroot().itertext()).replace("\n", "")
    click(qtbot, tab, 0)
    assert "P(我 | x) | = σ(x·θ₁) |" in written(tab)


@pytest.mark.parametrize(
    ("chapter", "rows"), [("cbow-hs", 4), ("cbow-ns", 3), ("skipgram-hs", 3), ("skipgram-ns", 3)]
)
def test_an_update_lights_its_rows_and_repeating_it_raises_the_probability(tab, go, qtbot, chapter, rows):
    go(chapter, 3)
    assert f"Output vectors θ: {rows} changed" in written(tab) and "v: " not in written(tab)
    go(chapter, 99)
    for _ in range(5):
        press(qtbot, Qt.Key.Key_R)
    history = tab.chapter.practices[0].history
    assert "Rounds so far: 6" in written(tab) and f"{history[-1]:.2f}" in written(tab)
    assert history[-1] > history[0] + 0.1
    qtbot.mouseClick(tab.chapter.tools.findChildren(QPushButton)[-1], LEFT)
    assert "Rounds so far: 1" in written(tab)
    click(qtbot, tab, 0)
    assert tab.chapter.practices[0].context == [1, 2] and tab.step < len(tab.chapter.steps())


def test_the_mean_divides_x(tab, go, qtbot):
    go("cbow-ns", 1)
    qtbot.mouseClick(tab.chapter.combine.buttons["mean"], LEFT)
    assert "(v(观看) + v(巴西) + v(世界杯)) / 3" in written(tab)


def test_the_path_varies_with_the_word_and_sampling_does_not(tab, go, qtbot):
    go("versus")
    for word, path in [(0, 1), (5, 4)]:
        click(qtbot, tab, word)
        assert re.findall(r"Rows changed: (\d)", written(tab)) == [str(path), "3"]


def test_both_counts_are_given_for_the_open_corpus(tab, go, open_text):
    go("versus", 2)
    assert written(tab) == "Open a text to see these counts for it."
    open_text("a a a a b b c d")
    tab.chapter.negatives.setValue(9)
    assert "Full softmax | 4 |" in written(tab)
    assert "Hierarchical softmax | 1.8 | rows on average, from 1 to 3" in written(tab)
    assert "Negative sampling | 10 |" in written(tab)


def test_the_network_answers_the_chosen_context(tab, go, qtbot):
    go("nplm", 3)
    assert "P(tea | i like)" in written(tab).replace("I like", "i like")
    qtbot.keyClicks(tab.chapter.context[0], "like")
    qtbot.keyClicks(tab.chapter.context[1], "New")
    assert "P(York | like New)" in written(tab)
