import pypdfium2
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from wordlab_gui.tabs.lesson.source_dialog import SourceDialog
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.figure_dialog import save_picture

Key = Qt.Key


@pytest.fixture
def tab(show_tab, settle):
    tab = show_tab("lesson")
    settle()
    return tab


def written(tab):
    return " | ".join(box.plain for _, box in tab.figure.slide.figure.walk())


def point_at(tab, wanted):
    slide = tab.figure.slide
    area = next(area for area, box in slide.figure.walk() if wanted(box))
    return (slide.placement * tab.figure.placement).map(area.center()).toPoint()


def test_the_keys_lead_through_every_step(open_text, tab, settle, qtbot):
    open_text()
    settle()
    seen = [(tab.chapter, tab.step)]
    assert not tab.back.isEnabled()
    while tab.next.isEnabled() and len(seen) < 100:
        qtbot.keyClick(QApplication.focusWidget(), Key.Key_Right)
        tab.figure.repaint()
        seen.append((tab.chapter, tab.step))
    assert seen == [(key, at) for key in tab.chapters for at in range(len(tab.steps(key)))]
    for expected in seen[-2:-7:-1]:
        qtbot.keyClick(QApplication.focusWidget(), Key.Key_PageUp)
        assert (tab.chapter, tab.step) == expected
    tab.go_to("compared", 1)
    assert tab.state.corpus.vocabulary.forms[3] in written(tab)


def test_the_six_words_are_the_default_and_the_users_sentences_replace_them(tab, settle, qtbot):
    tab.go_to("huffman", 6)
    assert "足球 ; 1001 ; 3 × 4 = 12" in written(tab)
    tab.edit.click()
    tab.form.editor.selectAll()
    qtbot.keyClicks(tab.form.editor, "red cat red cat red dog")
    qtbot.keyClick(tab.form.editor, Key.Key_Left)
    settle()
    assert tab.chapter == "huffman"
    for chapter, step in [
        ("counts", 2),
        ("nplm", 2),
        ("huffman", 0),
        ("cbow", 0),
        ("skipgram", 0),
        ("sampling", 0),
    ]:
        tab.go_to(chapter, step)
        assert "cat" in written(tab) and "足球" not in written(tab)


def test_unusable_sentences_give_the_cause_until_they_are_mended(tab, settle):
    tab.form.editor.setPlainText("word")
    settle()
    assert "two different words" in tab.figure.message and not tab.figure.slide and not tab.next.isEnabled()
    tab.form.editor.setPlainText("two words")
    settle()
    assert "two words" in written(tab)


@pytest.mark.parametrize(
    ("chapter", "step", "name", "value", "shown"),
    [
        ("counts", 1, "n", 3, "p(tea | I like)"),
        ("smoothing", 1, "added", 2, "(2 + 2) / (4 + 2×"),
        ("cbow", 8, "rate", 0.35, "0.35 × (1 − 1 −"),
        ("cbow", 6, "window", 3, "喜欢"),
        ("compared", 0, "negatives", 4, "1 + k = 5"),
    ],
)
def test_a_step_offers_and_follows_its_settings(tab, settle, chapter, step, name, value, shown):
    tab.go_to(chapter, step)
    assert tab.form.fields[name].isVisible() and shown not in written(tab)
    tab.form.fields[name].setValue(value)
    settle()
    assert shown in written(tab)


def test_pointing_at_a_symbol_lights_its_part_and_a_click_chooses_the_word(tab, settle, qtbot):
    tab.go_to("cbow", 2)
    node = point_at(tab, lambda box: box.plain == "θ_(2)^(w)")
    before = tab.figure.grab().toImage()
    qtbot.mouseMove(tab.figure, point_at(tab, lambda box: box.plain == "θ_(j−1)^(w)"))
    qtbot.waitUntil(lambda: tab.figure.lit == "theta")
    assert tab.figure.grab().toImage().pixel(node) != before.pixel(node)
    tab.go_to("huffman", 7)
    assert "l^(w) = 5" in written(tab)
    qtbot.mouseClick(tab.figure, Qt.MouseButton.LeftButton, pos=point_at(tab, lambda box: box.place == 0))
    settle()
    assert "l^(w) = 2" in written(tab)


def test_presenting_follows_a_clickers_keys(tab, qtbot):
    qtbot.keyClick(tab.figure, Key.Key_F5)
    screen = tab.presentation
    assert screen.isFullScreen() and screen.isVisible()
    for key in (Key.Key_PageDown, Key.Key_Down, Key.Key_Space, Key.Key_PageUp):
        qtbot.keyClick(screen, key)
    assert (tab.chapter, tab.step) == ("counts", 0) and screen.slide is tab.figure.slide
    qtbot.keyClick(screen, Key.Key_Period)
    assert screen.grab().toImage().pixelColor(5, 5).name() == "#000000"
    qtbot.keyClick(screen, Key.Key_Escape)
    assert not screen.isVisible()


def test_each_chapter_opens_its_lines_of_the_reference(tab):
    for chapter, line in [("perplexity", "def perplexity"), ("nplm", "z = np.tanh"), ("cbow", "e += g[j]")]:
        tab.go_to(chapter)
        tab.show_code()
        dialog = tab.findChildren(SourceDialog)[-1]
        marked = [mark.cursor.block().text() for mark in dialog.code.extraSelections()]
        assert any(line in each for each in marked) and not any("import" in each for each in marked)
        dialog.close()


def test_the_lesson_is_saved_as_one_pdf_and_a_step_as_a_picture(tab, tmp_path, monkeypatch):
    monkeypatch.setattr(dialogs, "ask_save_path", lambda *_: tmp_path / "lesson.pdf")
    tab.pdf.click()
    save_picture(tab.state, tab.figure, tmp_path / "step.svg")
    tab.state.transfers.finish()
    steps = [step for chapter in tab.chapters for step in tab.steps(chapter)]
    with pypdfium2.PdfDocument(tmp_path / "lesson.pdf") as pdf:
        assert len(pdf) == len(steps)
        assert "Side by side" in pdf[len(pdf) - 1].get_textpage().get_text_bounded()
    assert steps[0].title in (tmp_path / "step.svg").read_text("utf-8")
