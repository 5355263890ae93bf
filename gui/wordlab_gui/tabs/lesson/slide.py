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
from wordlab_gui.widgets.sketch import LEFT, RIGHT, Sketch, text_width

PAGE = QRectF(0, 0, 1280, 720)
_MARGIN, _TEXT_TOP, _TEXT_SIZE, _MOST_ZOOM = 32, 68, 26, 1.35
_UNBROKEN = re.compile(
    r"&lt;/?[a-z]+&gt;|[A-Za-z]+-[A-Za-z]+|[^ ]{1,3}(?: [−+=] [^ ])+"
)  # </s>, n-gram, n − 1


@dataclass(frozen=True)
class Step:
    title: str
    text: str  # x_w and p^w get their sub- and superscript
    figure: Callable[[], Box]
    controls: str = ""  # the choices that it follows, by their names


class Slide:
    def __init__(self, step: Step, chapter: str = "", position: str = "") -> None:
        self.step, self.chapter, self.position, self.figure = step, chapter, position, step.figure()

    def paragraph(self, colour: str) -> QTextDocument:
        document, font = QTextDocument(documentMargin=0), theme.font()
        font.setPixelSize(_TEXT_SIZE)
        document.setDefaultFont(font)
        document.setUseDesignMetrics(True)
        marked = html.escape(self.step.text, quote=False)
        marked = _UNBROKEN.sub(lambda found: _unbroken(found[0]), marked)
        marked = re.sub(r"_([A-Za-z0-9])", r"<sub>\1</sub>", marked)
        marked = re.sub(r"\^([A-Za-z2]|0\.75)", r"<sup>\1</sup>", marked)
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
        used = sketch.text(heading, self.step.title, sketch.colours.accent, 32, True, LEFT)
        position = f"{self.chapter}   {self.position}"
        if used + 24 + text_width(position, 20) > heading.width():
            position = self.position
        sketch.text(heading, position, sketch.colours.muted, 20, align=RIGHT)
        painter.save()
        painter.translate(_MARGIN, _TEXT_TOP)
        self.paragraph(sketch.colours.text).drawContents(painter)
        painter.restore()
        painter.save()
        painter.setTransform(self.placement, combine=True)
        self.figure.paint(sketch, lit)
        painter.restore()


def _unbroken(words: str) -> str:
    """With spaces, hyphens and slashes at which a line cannot break."""
    return re.sub("[-/]", "\\g<0>\N{WORD JOINER}", words).replace(" ", "\N{NO-BREAK SPACE}")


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
