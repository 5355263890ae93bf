import csv
import gc
import math
import weakref
from copy import copy

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QToolButton

from tests.support import TOPICS, topic_text, trained
from wordlab_gui.tabs.compare.figures import perplexity_text, probability_text
from wordlab_gui.tabs.compare.mix_dialog import MixDialog
from wordlab_gui.tabs.compare.sentences_page import MOST_SENTENCES

NAME, RANK, PERPLEXITY = 0, 1, 2


@pytest.fixture
def runs(add_run):
    return add_run("ngram", "<b>unigram</b>", order=1), add_run("ngram", "a&b", order=3)


@pytest.fixture
def page(show_tab, settle, qtbot):
    def page(name):
        tab = show_tab("compare")
        qtbot.mouseClick(tab.switch.buttons[name], Qt.MouseButton.LeftButton)
        settle()
        return tab.pages[name]

    return page


@pytest.fixture
def dialog(show_tab, settle):
    def dialog():
        tab = show_tab("compare")
        tab.mix_button.click()
        settle()
        return tab.findChild(MixDialog)

    return dialog


def texts_in(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def press(widget, name):
    next(b for b in widget.findChildren(QToolButton) if name in b.accessibleName()).click()


def choose_file(picker, path, text, answer, qtbot):
    path.write_text(text, "utf-8")
    answer(path)
    qtbot.keyClick(picker.box, Qt.Key.Key_End)


def test_with_no_language_model_it_says_how_to_get_one(add_run, show_tab):
    add_run("cbow", epochs=1)
    tab = show_tab("compare")
    assert tab.switch.value == "vectors"
    tab.switch.set_value("scoreboard")
    assert "No model yet" in texts_in(tab)


def test_scoring_can_be_stopped_and_continued(runs, page, state, settle):
    board = page("scoreboard")
    state.add_model(copy(runs[1].model), held_out=True)
    board.refresh()
    board.stop.click()
    settle()
    assert "…" in board.table.rows[-1] and board.go_on.isVisible() and not board.stop.isVisible()
    board.go_on.click()
    settle()
    assert all("…" not in row for row in board.table.rows) and not board.go_on.isVisible()


def test_the_scoreboard_ranks_and_follows_new_models(runs, page, add_run, answer, tmp_path, settle):
    board = page("scoreboard")
    assert [row[:2] for row in board.table.rows] == [["a&b", 1], ["<b>unigram</b>", 2]]
    assert all("…" not in row for row in board.table.rows)
    assert [len(chart.bars) for chart in board.charts] == [2, 2, 2]
    add_run("cbow", epochs=1)
    add_run("ngram", "=1+1", order=2, smoothing="add-k")
    assert [row[RANK] for row in board.table.rows] == [1, 2, 3]

    answer(tmp_path / "board.csv")
    press(board, "CSV")
    settle()
    with (tmp_path / "board.csv").open(encoding="utf-8-sig", newline="") as file:
        saved = list(csv.reader(file))
    assert saved[0][PERPLEXITY] == "Perplexity, known words"
    assert saved[2][NAME] == "'=1+1" and float(saved[1][PERPLEXITY]) == board.table.rows[0][PERPLEXITY]


def test_a_model_trained_on_everything_is_not_ranked(runs, state, add_run, page):
    state.set_hold_out(False)
    add_run("ngram", "cheat", order=4)
    board = page("scoreboard")
    assert board.table.rows[-1][:2] == ["cheat", "–"] and "cheat: not ranked" in texts_in(board)
    assert "cheat" not in [bar.word for bar in board.charts[0].bars]


def test_a_tiny_corpus_is_scored_on_a_chosen_file(
    open_text, add_run, page, answer, tmp_path, qtbot, settle, errors
):
    open_text(topic_text(50))
    add_run("ngram", "counts", smoothing="mle")
    board = page("scoreboard")
    assert "There is no test set" in texts_in(board)
    choose_file(board.picker, tmp_path / "empty.txt", "", answer, qtbot)
    settle()
    assert "empty.txt" in errors.pop() and "There is no test set" in texts_in(board)
    choose_file(board.picker, tmp_path / "new.txt", "the cat drinks tea", answer, qtbot)
    settle()
    assert board.table.rows[0][PERPLEXITY] == math.inf and "perplexity is infinite" in texts_in(board)


def test_a_model_from_elsewhere_needs_no_corpus(state, page, answer, tmp_path, qtbot, settle):
    state.add_model(trained("ngram", topic_text()), "guest")
    settle()
    board = page("scoreboard")
    choose_file(board.picker, tmp_path / "new.txt", "i drink water", answer, qtbot)
    settle()
    assert board.table.rows[0][:2] == ["guest", 1] and "made elsewhere" in texts_in(board)
    assert not page("sentences").example_button.isEnabled()


def test_a_deleted_model_is_let_go(runs, state, page, settle):
    run = state.add_model(copy(runs[1].model), "doomed", held_out=True)
    settle()
    for name in ("scoreboard", "generation", "sentences"):
        page(name)
    model = weakref.ref(run.model)
    state.delete(run)
    del run
    settle()
    gc.collect()
    assert model() is None and len(page("scoreboard").table.rows) == 2


def test_changing_corpus_while_scoring_is_safe(runs, state, page, open_text, add_run):
    board = page("scoreboard")
    state.add_model(copy(runs[1].model))
    board.refresh()
    open_text(topic_text(2800, seed=7), name="other")
    add_run("ngram", "fresh")
    assert [row[:2] for row in board.table.rows] == [["fresh", 1]]


def test_sentences_are_ranked_and_their_words_can_be_clicked(
    runs, page, state, qtbot, settle, answer, tmp_path
):
    sentences = page("sentences")
    assert len(sentences.chains) == 2 and sentences.chains[1].ranked[0][1].text in topic_text()
    sentences.editor.clear()
    qtbot.keyClicks(sentences.editor, "tea drink i")
    sentences.editor.appendPlainText("\ni drink tea\n")
    qtbot.waitUntil(lambda: sentences.chains and sentences.chains[0].ranked[0][1].text == "tea drink i")
    settle()
    unigram, trigram = sentences.chains
    assert [rank for rank, _ in unigram.ranked] == [1, 1]  # it cannot tell word order
    assert [(rank, s.text) for rank, s in trigram.ranked] == [(1, "i drink tea"), (2, "tea drink i")]

    middle = trigram.chips(trigram.width())[2].area.center().toPoint()
    qtbot.mouseMove(trigram, middle)
    qtbot.mouseClick(trigram, Qt.MouseButton.LeftButton, pos=middle)
    assert state.word == "tea" and "P(tea | &lt;s&gt; i drink) = 0.2" in trigram.toolTip()

    answer(tmp_path / "chains.svg")
    press(sentences, "figure")
    state.transfers.finish()
    assert "&lt;b&gt;" in (tmp_path / "chains.svg").read_text("utf-8")


def test_long_sentences_wrap_and_too_many_are_cut_with_a_word(runs, page, qtbot, settle):
    sentences = page("sentences")
    sentences.editor.setPlainText("\n".join("i drink zebra " * (n + 1) for n in range(MOST_SENTENCES + 1)))
    qtbot.waitUntil(lambda: len(sentences.chains[0].ranked) == MOST_SENTENCES)
    settle()
    chain = sentences.chains[0]
    assert all(chain.rect().toRectF().contains(chip.area) for chip in chain.chips(chain.width()))
    assert "left out" in texts_in(sentences) and "dashed word" in texts_in(sentences)


def test_generated_text_follows_the_opening_and_the_seed(runs, page, qtbot):
    generation = page("generation")

    def written():
        return [line.text() for line in generation.lines[runs[1].id]]

    first = written()
    assert all(first) and len(generation.lines) == 2
    generation.again_button.click()
    qtbot.waitUntil(lambda: written() != first)
    generation.seed.stepDown()
    qtbot.waitUntil(lambda: written() == first)
    generation.temperature.setValue(4)
    qtbot.keyClicks(generation.opening, "We meet")
    qtbot.waitUntil(
        lambda: {line.removeprefix("We meet on ") for line in written()} <= {*TOPICS["we meet on"]}
    )


def test_a_mixture_fitted_by_em_joins_the_scoreboard(runs, dialog, settle, state, page):
    mixing = dialog()
    mixing.members[0].box.click()
    settle()
    assert mixing.members[1].slider.value() > 90 and mixing.method.value == "em"
    assert float(mixing.total.text()) < float(mixing.members[0].perplexity.text())
    mixing.add_button.click()
    settle()
    assert state.runs[-1].kind == "mixture" and state.runs[-1].held_out is True
    assert all(row[RANK] in (1, 2, 3) for row in page("scoreboard").table.rows)


def test_weights_can_be_set_by_hand(runs, dialog, settle, state):
    mixing = dialog()
    mixing.form.fields["cache"].click()
    settle()
    assert "two language models" in mixing.problem.text() and not mixing.add_button.isEnabled()
    mixing.members[0].box.click()
    for member, value in zip(mixing.members, (60, 20), strict=True):
        member.slider.setValue(value)
    settle()
    assert mixing.members[0].weight.text() == "75%"
    mixing.add_button.click()
    assert state.runs[-1].model.weights.tolist() == pytest.approx([0.75, 0.25])


def test_em_is_never_run_on_training_text(open_text, state, add_run, dialog, settle, answer, tmp_path, qtbot):
    open_text()
    state.set_hold_out(False)
    add_run("ngram")
    mixing = dialog()
    assert mixing.method.value == "hand" and mixing.add_button.isEnabled()
    mixing.method.set_value("em")
    settle()
    assert "EM needs text" in mixing.problem.text() and not mixing.add_button.isEnabled()
    choose_file(mixing.picker, tmp_path / "new.txt", topic_text(40, seed=3), answer, qtbot)
    settle()
    mixing.add_button.click()
    assert state.runs[-1].kind == "mixture" and state.runs[-1].held_out is False


def test_numbers_are_written_for_people():
    logs = (0, math.log10(0.5), -3, math.log10(9.99e-5), -400.3, -math.inf)
    assert list(map(probability_text, logs)) == ["1.0", "0.50", "0.0010", "1.0×10⁻⁴", "5.0×10⁻⁴⁰¹", "0"]
    assert list(map(perplexity_text, (7.254, 141.19, 12480.2, 3.1e9))) == [
        "7.25",
        "141.2",
        "12,480",
        "3.1×10⁹",
    ]
