"""Figures for a paper, and models' names in little room."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtGui import QFontMetrics, QImage
from PySide6.QtWidgets import QApplication

from wordlab_gui.app import theme
from wordlab_gui.tabs.train.loss_plot import Curve, LossPlot, Series
from wordlab_gui.widgets.figure_dialog import FigureDialog
from wordlab_gui.widgets.layout import column, panel, scrolling
from wordlab_gui.widgets.picture import as_shown, draw_image
from wordlab_gui.widgets.plot import Plot
from wordlab_gui.widgets.share_chart import telling_parts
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


@pytest.mark.parametrize("make", [lambda: panel(column(label("tea"))), lambda: Plot("x", "y")])
def test_a_figure_is_dark_on_white_in_the_dark_theme(qtbot, make):
    theme.apply("dark")
    try:
        qtbot.addWidget(view := make())
        view.resize(300, 200)
        view.show()
        before = view.grab().toImage()
        image, _ = draw_image(view, as_shown(view))
        shades = sorted(image.pixelColor(x, y).lightness() for x in range(300) for y in range(image.height()))
        assert shades[0] < 130 and shades[len(shades) // 4] == 255
        assert theme.colours().dark and view.grab().toImage() == before
    finally:
        theme.apply("light")


def test_the_key_of_a_loss_plot_is_legible_on_paper(qtbot):
    theme.apply("dark")
    try:
        qtbot.addWidget(plot := LossPlot())
        curve = Curve(np.array([1.0, 2.0]), np.array([3.0, 2.0]))
        plot.show_series([Series("run", "#ff0000", curve, curve, curve, False, True)])
        with theme.on_paper(plot):
            assert theme.LIGHT.text in plot.readings.toHtml()
        assert theme.DARK.text in plot.readings.toHtml()
    finally:
        theme.apply("light")


def test_a_chart_is_labelled_with_what_tells_its_names_apart():
    assert telling_parts(["speech-1790.txt", "speech-1791.txt"]) == ["1790", "1791"]
    assert telling_parts(["north", "south"]) == ["north", "south"]
