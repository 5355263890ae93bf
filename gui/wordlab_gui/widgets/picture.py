"""Drawing any widget as a figure of a given size, in PNG, SVG or PDF."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter, QRegion
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QGraphicsView, QTableView, QToolButton, QWidget

from wordlab.messages import WordlabError, tr
from wordlab_gui.app import theme
from wordlab_gui.widgets.figure import Figure

CM_PER_INCH = 2.54
_MOST_PIXELS = 100_000_000
_TITLE_MARGIN = 8  # the view's pixels
_TITLE_FLAGS = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class Page:
    title: str
    width: float  # cm
    height: float  # cm
    font_size: float  # points, of ordinary text
    resolution: float  # dots per inch

    def pixels(self, resolution: float) -> QSize:
        return (QSizeF(self.width, self.height) * (resolution / CM_PER_INCH)).toSize()


def own_title(view: QWidget) -> str:
    """The title that a view draws itself, if any."""
    return view.heading if isinstance(view, Figure) else ""


def as_shown(view: QWidget) -> Page:
    """The view as it is on the screen, with twice the pixels."""
    dpi = view.logicalDpiX()
    width, height = (side / dpi * CM_PER_INCH for side in (view.width(), view.height()))
    return Page(own_title(view), width, height, theme.font().pointSizeF(), 2 * dpi)


def draw_image(view: QWidget, page: Page) -> tuple[QImage, float]:
    """The image, and the size of its text, which is less than the page's if the view needs more room."""
    size = page.pixels(page.resolution)
    if size.width() * size.height() > _MOST_PIXELS:
        raise WordlabError(tr("That is over 100 million pixels. Lower the resolution, or save PDF or SVG."))
    image = QImage(size, QImage.Format.Format_RGB32)
    font_size = _draw(view, page, image, QSizeF(size))
    image.setDotsPerMeterX(
        dots := round(page.resolution * 100 / CM_PER_INCH)
    )  # last, or it would scale fonts
    image.setDotsPerMeterY(dots)
    return image, font_size


def draw_file(view: QWidget, page: Page, suffix: str) -> Callable[[], bytes]:
    """Draws at once. The slow part, compression, is left to the result, which any thread may call."""
    if draw := {".svg": _svg, ".pdf": _pdf}.get(suffix.lower()):
        data = draw(view, page)
        return lambda: data
    image, _ = draw_image(view, page)

    def compress() -> bytes:
        buffer = QBuffer()
        image.save(buffer, "PNG")  # type: ignore[call-overload]
        return bytes(buffer.data().data())

    return compress


def _svg(view: QWidget, page: Page) -> bytes:
    buffer, drawing, size = QBuffer(), QSvgGenerator(), page.pixels(view.logicalDpiX())
    drawing.setOutputDevice(buffer)
    drawing.setSize(size)
    drawing.setViewBox(QRectF(0, 0, size.width(), size.height()))
    drawing.setResolution(view.logicalDpiX())
    drawing.setTitle(page.title or "Wordlab")
    _draw(view, page, drawing, QSizeF(size))
    # Qt names the font in use. This gives a reader who lacks it one of the same kind.
    return re.sub(rb'(font-family="[^"]*)"', rb'\1, sans-serif"', buffer.data().data())


def _pdf(view: QWidget, page: Page) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer, millimetres = QPdfWriter(buffer), QSizeF(page.width, page.height) * 10
    writer.setPageSize(
        QPageSize(millimetres, QPageSize.Unit.Millimeter, "", QPageSize.SizeMatchPolicy.ExactMatch)
    )
    writer.setPageMargins(QMarginsF())
    writer.setResolution(view.logicalDpiX())
    writer.setTitle(page.title)
    writer.setCreator("Wordlab")
    _draw(view, page, writer, QSizeF(writer.width(), writer.height()))
    return bytes(buffer.data().data())


def _draw(view: QWidget, page: Page, device: QPaintDevice, size: QSizeF) -> float:
    """Lay the view out afresh, so that its text has the page's size once scaled. Returns that size."""
    title, font = "" if own_title(view) else page.title, theme.font(1.25, bold=True)
    room = QSizeF(page.pixels(view.logicalDpiX() * theme.font().pointSizeF() / page.font_size))
    least, margin, growth = _least_size(view), _TITLE_MARGIN, 1.0
    while True:
        width, height = round(room.width() * growth), round(room.height() * growth)
        text = QFontMetrics(font).boundingRect(margin, margin, width - 2 * margin, 0, _TITLE_FLAGS, title)
        top = text.height() + 2 * margin if title else 0
        needed = max(least.width() / width, (top + max(least.height(), view.heightForWidth(width))) / height)
        if needed <= 1:
            break
        growth *= max(1.02, math.sqrt(needed))  # a wider view may need less height
    with (
        theme.on_paper(view),
        _posed(view, QSize(width, height - top), page.title),
        QPainter(device) as painter,
    ):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.fillRect(QRectF(0, 0, size.width(), size.height()), QColor(theme.colours().surface))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(size.width() / width, size.width() / width)
        painter.setFont(font)
        painter.setPen(QColor(theme.colours().text))
        painter.drawText(QRectF(margin, margin, width - 2 * margin, top), _TITLE_FLAGS, title)
        painter.translate(0, top)
        QWidget.render(view, painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    return page.font_size / growth


def _least_size(view: QWidget) -> QSize:
    """A table in a figure cannot scroll sideways."""
    least = view.minimumSize().expandedTo(view.minimumSizeHint())
    for table in filter(QWidget.isVisible, view.findChildren(QTableView)):
        header = table.horizontalHeader()
        columns = (max(table.sizeHintForColumn(n), header.sectionSizeHint(n)) for n in range(header.count()))
        least.setWidth(max(least.width(), view.width() - table.viewport().width() + sum(columns)))
    return least


@contextmanager
def _posed(view: QWidget, size: QSize, title: str) -> Iterator[None]:
    """Give the view this size and title for a moment, without its icon buttons."""
    before, least, most = view.size(), view.minimumSize(), view.maximumSize()
    scene = view.scene() if isinstance(view, QGraphicsView) else None
    # pyqtgraph's items draw small bitmaps for speed, unless they are told that this is an export.
    items: list[Any] = [item for item in (scene.items() if scene else []) if hasattr(item, "setExportMode")]
    if isinstance(view, Figure):
        view.saved_title = title
    view.setProperty("saving", True)  # it may leave out hints about the mouse
    buttons = [each for each in view.findChildren(QToolButton) if each.isVisible() and not each.text()]
    for each in buttons:
        each.hide()
    view.setFixedSize(size)  # or a scroll area would undo it
    for item in items:
        item.setExportMode(True, {"antialias": True})
    try:
        yield
    finally:
        for item in items:
            item.setExportMode(False)
        if isinstance(view, Figure):
            view.saved_title = None
        view.setProperty("saving", False)
        for each in buttons:
            each.show()
        view.setMinimumSize(least)
        view.setMaximumSize(most)
        view.resize(before)
        view.update()
