"""Figures for a paper, and models' names in little room."""

import re
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QFontMetrics, QImage
from PySide6.QtWidgets import QApplication

from wordlab_gui.widgets.figure_dialog import FigureDialog
from wordlab_gui.widgets.layout import column, panel, scrolling
from wordlab_gui.widgets.text import elided_name, label


@pytest.fixture
def dialog(state, qtbot):
    view = panel(column(label("tea")))
    qtbot.addWidget(area := scrolling(view))
    area.show()
    before = view.size()
    dialog = FigureDialog(state, view, "figure")
    dialog.title.setText("<b>Drinks</b>")
    for box, value in ((dialog.wide, 12.7), (dialog.resolution, 200)):
        box.setValue(value)
    dialog.high.setDecimals(2)
    dialog.high.setValue(7.62)
    yield dialog
    assert view.size() == before


def test_each_format_has_the_size_asked_for(state, dialog, answer, tmp_path):
    for name in ("a.png", "a.svg", "a.pdf"):
        answer(tmp_path / name)
        dialog.save()
    state.transfers.finish()
    image = QImage(str(tmp_path / "a.png"))
    assert (image.width(), image.height(), round(image.dotsPerMeterX() * 0.0254)) == (1000, 600, 200)
    svg = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert svg.get("width") == "127mm" and {"tea", "<b>Drinks</b>"} <= set(svg.itertext())
    pdf = (tmp_path / "a.pdf").read_bytes()
    assert re.search(rb"MediaBox \[0 0 360(\.0+)? 216", pdf) and b"/Subtype /Image" not in pdf


def test_copying_and_a_picture_that_is_too_large(dialog):
    dialog.copy()
    assert QApplication.clipboard().image().width() == 1000
    QApplication.clipboard().clear()
    for box in (dialog.wide, dialog.high, dialog.resolution):
        box.setValue(box.maximum())
    dialog.copy()
    assert "Lower the resolution" in dialog.note.text()


@pytest.mark.parametrize("width", [70, 100, 160])
def test_a_sweeps_names_stay_distinct(qapp, width):
    metrics = QFontMetrics(qapp.font())
    names = [
        f"Skip-gram {loss} · dimension {dim}, on reviews" for loss in ("HS", "NS") for dim in (50, 100, 500)
    ]
    shown = {elided_name(metrics, name, names, width) for name in names}
    assert len(shown) == len(names) and max(map(metrics.horizontalAdvance, shown)) <= width
