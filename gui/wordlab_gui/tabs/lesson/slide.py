"""A step as a slide, which the tab, the projector and the PDF all draw alike."""

import html
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter, QTextDocument, QTransform

from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.tabs.lesson.boxes import Box
from wordlab_gui.widgets.sketch import LEFT, RIGHT, Sketch

PAGE = QRectF(0, 0, 1280, 720)
_MARGIN, _TEXT_TOP, _TEXT_SIZE, _MOST_ZOOM = 32, 68, 26, 1.35


@dataclass(frozen=True)
class Step:
    title: str
    text: str  # x_w and p^w get their sub- and superscript
    figure: Callable[[], Box]
    controls: str = ""  # the choices that it follows, by their names


class Slide:
    def __init__(self, step: Step, position: str) -> None:
        self.step, self.position, self.figure = step, position, step.figure()

    def paragraph(self, colour: str) -> QTextDocument:
        document, font = QTextDocument(documentMargin=0), theme.font()
        font.setPixelSize(_TEXT_SIZE)
        document.setDefaultFont(font)
        document.setUseDesignMetrics(True)
        marked = re.sub(r"_([A-Za-z0-9])", r"<sub>\1</sub>", html.escape(self.step.text))
        marked = re.sub(r"\^([A-Za-z]|0\.75)", r"<sup>\1</sup>", marked)
        document.setHtml(f'<p style="color: {colour}; line-height: 112%">{marked}</p>')
        document.setTextWidth(PAGE.width() - 2 * _MARGIN)
        return document

    @cached_property
    def placement(self) -> QTransform:
        """From the figure's units to the page's: as large as the room under the paragraph allows."""
        top = _TEXT_TOP + self.paragraph("black").size().height() + 12
        room, box = PAGE.adjusted(_MARGIN, top, -_MARGIN, -14), self.figure
        zoom = min(_MOST_ZOOM, room.width() / box.width, room.height() / box.height)
        origin = room.center() - QPointF(box.width, box.down - box.up) * zoom / 2
        return QTransform(zoom, 0, 0, zoom, origin.x(), origin.y())

    def under(self, point: QPointF) -> list[Box]:
        """The boxes at a point of the page, the innermost first."""
        point = self.placement.inverted()[0].map(point)
        return [box for area, box in self.figure.walk() if area.contains(point)][::-1]

    @cached_property
    def links(self) -> set[str]:
        """The keys that join two or more places."""
        keys = [key for _, box in self.figure.walk() for key in box.keys]
        return {key for key in keys if keys.count(key) > 1}

    def paint(self, sketch: Sketch, lit: str = "") -> None:
        painter, heading = sketch.painter, QRectF(_MARGIN, 14, PAGE.width() - 2 * _MARGIN, 46)
        used = sketch.text(heading, self.position, sketch.colours.muted, 20, align=RIGHT)
        sketch.text(
            heading.adjusted(0, 0, -used - 16, 0), self.step.title, sketch.colours.accent, 32, True, LEFT
        )
        painter.save()
        painter.translate(_MARGIN, _TEXT_TOP)
        self.paragraph(sketch.colours.text).drawContents(painter)
        painter.restore()
        painter.save()
        painter.setTransform(self.placement, combine=True)
        self.figure.paint(sketch, lit)
        painter.restore()


def as_pdf(slides: Sequence[Slide]) -> bytes:
    """A page for each slide, in the light theme's colours."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(QSizeF(PAGE.size()) * 72 / 96, QPageSize.Unit.Point))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(96)
    writer.setTitle(tr("Lesson"))
    writer.setCreator("Wordlab")
    with QPainter(writer) as painter:
        sketch = Sketch(painter)
        sketch.colours = theme.LIGHT
        for at, slide in enumerate(slides):
            if at:
                writer.newPage()
            slide.paint(sketch)
    return bytes(buffer.data().data())
