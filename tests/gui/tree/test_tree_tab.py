from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QImage, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolButton, QToolTip

from tests.support import SIX_WORDS
from wordlab.corpus.settings import TokeniserSettings
from wordlab.models.kinds import KINDS
from wordlab_gui.tabs.tree.camera import Camera, Stretch

SPACES = TokeniserSettings(tokens="spaces")
LEFT = Qt.MouseButton.LeftButton
SIX = " ".join(word for word, count in SIX_WORDS.items() for _ in range(count))
ZIPF = "\n".join(" ".join([f"word{rank}"] * (2000 // rank)) for rank in range(1, 2001))


@pytest.fixture
def tree_of(open_text, show_tab):
    def tree_of(text):
        open_text(text, SPACES)
        return show_tab("tree")

    return tree_of


def texts(view):
    view.repaint()
    return [text for _, text in view.sketch.texts]


def place_of(view, text):
    view.repaint()
    return next(area.center().toPoint() for area, each in view.sketch.texts if each == text)


def arrive(qtbot, view):
    qtbot.waitUntil(lambda: not view.camera.moving, timeout=30_000)


def assert_no_overlap(view):
    view.repaint()
    assert not [
        (a, b) for (first, a), (second, b) in combinations(view.sketch.texts, 2) if first.intersects(second)
    ]


def test_with_no_corpus_it_offers_to_open_one(show_tab):
    assert show_tab("tree").empty().button == "Open text…"


def test_the_six_words_lie_in_code_order_and_a_click_selects_one(tree_of, state, qtbot):
    tab = tree_of(SIX)
    assert "6 words · mean code length 2.32 bits · entropy 2.24 bits" in tab.summary.text()
    order = sorted(SIX_WORDS, key=lambda word: place_of(tab.view, word).x())
    assert order == ["喜欢", "观看", "巴西", "足球", "世界杯", "我"]
    qtbot.mouseClick(tab.view, LEFT, pos=place_of(tab.view, "足球"))
    assert state.word == "足球"
    assert texts(tab.view)[-8::2] == list("1001")
    state.select_word("观看")
    assert texts(tab.view)[-6::2] == list("110")


def test_hovering_gives_details_and_markup_stays_text(tree_of, qtbot):
    view = tree_of("<b>x</b> <b>x</b> a&b").view
    point = place_of(view, "<b>x</b>")
    qtbot.mouseMove(view, point)
    QApplication.sendEvent(view, QHelpEvent(QEvent.Type.ToolTip, point, view.mapToGlobal(point)))
    assert "&lt;b&gt;x&lt;/b&gt;\nCode 1, of length 1\nCount 2 (67% of the text)" in QToolTip.text()
    QToolTip.hideText()


def test_search_moves_to_a_folded_word(tree_of, state, qtbot):
    tab = tree_of(ZIPF)
    assert "word1777" not in texts(tab.view)
    assert any(text.endswith(" words") for text in texts(tab.view))
    qtbot.keyClicks(tab.search, "word1777\r")
    assert state.word == "word1777" and tab.view.camera.moving
    arrive(qtbot, tab.view)
    assert abs(place_of(tab.view, "word1777").x() - tab.view.width() / 2) < 3
    tab.search.clear()
    qtbot.keyClicks(tab.search, "absent\r")
    assert any("“absent” is not in this tree" in text for text in texts(tab.view))


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans(tree_of, state, qtbot):
    view = tree_of(ZIPF).view
    middle = QPointF(view.width() / 2, 200)
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(view, QWheelEvent(middle, middle, QPoint(), QPoint(0, 600), *none, False))
    assert view.camera.stretch == pytest.approx((0.375, 0.25))
    qtbot.mousePress(view, LEFT, pos=QPoint(400, 200))
    qtbot.mouseMove(view, QPoint(200, 200))
    qtbot.mouseRelease(view, LEFT, pos=QPoint(200, 200))
    assert view.camera.stretch == pytest.approx((0.375 + 0.25 * 200 / view.width(), 0.25), abs=0.003)
    assert state.word == ""


def test_keys_zoom_pan_and_fit_and_a_click_opens_a_fold(tree_of, qtbot):
    view = tree_of(ZIPF).view
    for key, expected in [
        (Qt.Key.Key_Plus, (0.25, 0.5)),
        (Qt.Key.Key_Right, (0.375, 0.5)),
        (Qt.Key.Key_0, (0, 1)),
    ]:
        qtbot.keyClick(view, key)
        arrive(qtbot, view)
        assert view.camera.stretch == pytest.approx(expected)
    qtbot.mouseClick(view, LEFT, pos=place_of(view, next(t for t in texts(view) if t.endswith(" words"))))
    assert view.camera.destination.span == 1 / 8


@given(st.floats(0, 1), st.integers(0, 24), st.floats(0, 1), st.integers(0, 24))
def test_a_glide_stays_on_the_tree_and_ends_where_it_was_sent(qapp, here, zoom, there, final_zoom):
    owner = QObject()
    camera = Camera(owner)
    camera.closest = 2**-24
    camera.jump(camera.centred(here, 2**-zoom))
    camera.glide(camera.centred(there, 2**-final_zoom))
    for part in range(1, 11) if camera.moving else ():
        camera.animation.setCurrentTime(camera.animation.duration() * part // 10)
        assert -1e-9 <= camera.stretch.start < camera.stretch.stop <= 1 + 1e-9
    assert camera.stretch.span == pytest.approx(2**-final_zoom)
    assert camera.stretch.start - 1e-6 <= there <= camera.stretch.stop + 1e-6


def test_labels_never_overlap(open_text, add_run, show_tab, state, settle):
    open_text(ZIPF, SPACES)
    add_run("cbow", loss="hs", min_count=1, epochs=1, dim=8, threads=1)
    tab = show_tab("tree")
    state.select_word("word40")
    tab.context.setText("word3 word40")
    for mode in ("counts", "model"):
        tab.mode.set_value(mode)
        settle()
        for step in range(24):
            tab.view.camera.jump(Stretch(step * 0.37 % 1, 0.7**step))
            assert_no_overlap(tab.view)


def test_the_minimum_count_cuts_the_tree_and_too_high_a_one_says_so(tree_of, settle):
    tab = tree_of(SIX)
    tab.min_count.setValue(5)
    settle()
    assert "巴西" in texts(tab.view) and "足球" not in texts(tab.view)
    tab.min_count.setValue(9)
    settle()
    assert "8 or less" in texts(tab.view)[0]


def test_a_context_puts_the_models_probabilities_on_its_own_tree(add_run, show_tab, state, settle, qtbot):
    add_run("cbow", loss="ns", dim=8, epochs=1, threads=1)
    model = add_run("cbow", loss="hs", dim=8, epochs=3, max_words=15, sample=0, threads=1).model
    tab = show_tab("tree")
    qtbot.mouseClick(tab.mode.buttons["model"], LEFT)
    qtbot.keyClicks(tab.context, "we on xyz")
    state.select_word("meet")
    settle()
    scene = tab.view.scene
    assert tab.picker.count() == 1 and tab.summary.text().startswith("15 words")
    assert "we on" in tab.note.text() and "No vector for: xyz" in tab.note.text()
    assert scene.word(scene.likeliest[0]) == "meet"
    expected = model.word_probabilities([scene.leaf_of("we"), scene.leaf_of("on")])[scene.leaf_of("meet")]
    shown = texts(tab.view)
    assert any(text.endswith(f"below = {expected:.3g}") for text in shown)
    assert any(text.startswith("σ = ") for text in shown) and any(text.startswith("1−σ = ") for text in shown)


def test_it_trains_a_model_when_there_is_none(open_text, show_tab, state, settle, qtbot):
    open_text("a b c a b\n" * 20)
    tab = show_tab("tree")
    tab.mode.set_value("model")
    settle()
    qtbot.mouseClick(tab.train, LEFT)
    settle()
    assert tab.picker.run is state.runs[-1] and tab.context.isVisible()


def test_the_prediction_follows_a_model_in_training_and_survives_a_new_corpus(
    open_text, show_tab, state, qtbot
):
    open_text()
    tab = show_tab("tree")
    tab.mode.set_value("model")
    tab.context.setText("drink")
    state.train(
        "skipgram", KINDS["skipgram"].settings_class(loss="hs", epochs=10_000, dim=256, sample=0, threads=1)
    )
    qtbot.waitUntil(lambda: tab.view.scene.prediction is not None, timeout=180_000)
    first = tab.view.scene
    qtbot.waitUntil(
        lambda: (tab.view.scene.prediction.scores != first.prediction.scores).any().item(), timeout=60_000
    )
    assert tab.view.scene.layout is first.layout
    state.runs[-1].job.stop()
    open_text(SIX, SPACES)
    assert tab.view.scene.prediction is None and "世界杯" in texts(tab.view)


def test_it_saves_as_png_and_svg(tree_of, answer, tmp_path, qtbot):
    tab = tree_of(SIX + " a&b <b>x</b>")
    (save,) = [each for each in tab.findChildren(QToolButton) if "PNG" in each.accessibleName()]
    for name in ("tree.png", "tree.svg"):
        answer(tmp_path / name)
        qtbot.mouseClick(save, LEFT)
    tab.state.transfers.finish()
    assert QImage(tmp_path / "tree.png").width() == round(16 / 2.54 * 300)
    written = {text.strip() for text in ElementTree.parse(tmp_path / "tree.svg").getroot().itertext()}
    assert {"世界杯", "a&b", "<b>x</b>"} <= written
