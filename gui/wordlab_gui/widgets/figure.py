"""A painted picture whose words can be clicked."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from wordlab_gui.app import theme
from wordlab_gui.state.run import Run
from wordlab_gui.widgets.page_geometry import EVERY_SIDE, LabelBox, LabelSheet

Align = Qt.AlignmentFlag
_WIDEST_LABEL = 190
_PADDING = 3
_MOST_MEASURED = 50_000


class Lettering:
    """A font, with each word's size measured once."""

    def __init__(self, scale: float = 1.0, bold: bool = False) -> None:
        self.font: QFont = theme.font(scale, bold=bold)
        self.metrics = QFontMetricsF(self.font)
        self.height, self.ascent = self.metrics.height(), self.metrics.ascent()
        self._measured: dict[str, tuple[str, float]] = {}

    def fitted(self, word: str) -> tuple[str, float]:
        """The word, shortened if it is very long, and its width with padding."""
        if word not in self._measured:
            if len(self._measured) > _MOST_MEASURED:
                self._measured.clear()
            text = self.elided(word[:100], _WIDEST_LABEL)
            self._measured[word] = text, self.metrics.horizontalAdvance(text) + 2 * _PADDING
        return self._measured[word]

    def size(self, word: str) -> tuple[float, float]:
        return self.fitted(word)[1], self.height

    def elided(self, text: str, width: float) -> str:
        return self.metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)

    def write(
        self, painter: QPainter, area: QRectF, text: str, colour: str, align: Align = Align.AlignLeft
    ) -> None:
        """One line, centred from top to bottom of `area` and shortened to fit it."""
        painter.setFont(self.font)
        painter.setPen(QColor(colour))
        flags = align | Align.AlignVCenter | Qt.TextFlag.TextDontClip
        painter.drawText(area, flags, self.elided(text, area.width()))

    def wrap(self, painter: QPainter, corner: QPointF, width: float, text: str, colour: str) -> float:
        """Text on as many lines as it needs. Returns its height."""
        area = QRectF(corner.x(), corner.y(), width, self.wrapped_height(text, width))
        painter.setFont(self.font)
        painter.setPen(QColor(colour))
        painter.drawText(area, Qt.TextFlag.TextWordWrap, text)
        return area.height()

    def wrapped_height(self, text: str, width: float) -> float:
        area = self.metrics.boundingRect(QRectF(0, 0, width, 0), Qt.TextFlag.TextWordWrap, text)
        return max(area.height(), self.height)


class Figure(QWidget):
    """Override `draw`. It is saved as it is drawn, so a figure carries its own title and key."""

    word_clicked = Signal(str)

    run: Run  # the run whose model it shows

    def __init__(self) -> None:
        super().__init__()
        self.message = " "  # shown in place of the picture
        self.heading = ""  # the title that it last drew
        self.saved_title: str | None = None  # the user's, while it is being saved; "" is no heading
        self.words: list[tuple[LabelBox, str]] = []  # where each word was last drawn
        self.plain, self.strong, self.small = Lettering(), Lettering(bold=True), Lettering(0.9)
        self.large = Lettering(1.25, bold=True)
        self.setMouseTracking(True)
        self.setMinimumSize(300, 260)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def set_message(self, message: str) -> None:
        """Show a message, or with "" the picture."""
        self.message = message
        self.setAccessibleDescription(message)
        self.update()

    def word_at(self, point: QPointF) -> str | None:
        return next((word for box, word in self.words if QRectF(*box).contains(point)), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.words = []
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.message:
                painter.setPen(QColor(theme.colours().muted))
                area = self.rect().adjusted(40, 0, -40, 0)
                painter.drawText(area, Align.AlignCenter | Qt.TextFlag.TextWordWrap, self.message)
            else:
                self.draw(painter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over_word = self.word_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if over_word else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (word := self.word_at(event.position())):
            self.word_clicked.emit(word)

    def draw_heading(self, painter: QPainter, title: str, caption: str) -> float:
        """Returns the height that it takes."""
        colours, width = theme.colours(), self.width() - 16
        self.heading = title
        if self.saved_title == "":
            return 8
        top = 4 + self.large.wrap(painter, QPointF(8, 4), width, self.saved_title or title, colours.text)
        return top + 8 + self.small.wrap(painter, QPointF(8, top + 2), width, caption, colours.muted)

    def draw_word(
        self, painter: QPainter, box: LabelBox, word: str, form: str, lettering: Lettering, colour: str
    ) -> None:
        painter.fillRect(QRectF(*box), theme.translucent(theme.colours().surface, 0.78))
        painter.setFont(lettering.font)
        painter.setPen(QColor(colour))
        painter.drawText(QPointF(box.left + _PADDING, box.top + lettering.ascent), lettering.fitted(form)[0])
        self.words.append((box, word))

    def draw_label(
        self,
        painter: QPainter,
        sheet: LabelSheet,
        point: QPointF,
        word: str,
        form: str,
        lettering: Lettering,
        colour: str,
        first: Sequence[tuple[int, int]] = (),
    ) -> None:
        """A word by its point, if there is room for it."""
        if box := room_near(sheet, point, lettering.size(form), first):
            draw_leader(painter, point, box)
            self.draw_word(painter, box, word, form, lettering, colour)


def room_near(
    sheet: LabelSheet, point: QPointF, size: tuple[float, float], first: Sequence[tuple[int, int]] = ()
) -> LabelBox | None:
    """Room for a label that matters: on any side of its point, and further out if need be."""
    places = (
        sheet.place((point.x(), point.y()), size, gap, (*first, *EVERY_SIDE)) for gap in (7, 16, 28, 44)
    )
    return next((box for box in places if box), None)


def around(point: QPointF, radius: float) -> LabelBox:
    return LabelBox(point.x() - radius, point.y() - radius, 2 * radius, 2 * radius)


def draw_dot(painter: QPainter, point: QPointF, radius: float, colour: QColor | str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(point, radius, radius)


def draw_leader(painter: QPainter, point: QPointF, box: LabelBox) -> None:
    """A line from a point to its label, if that lies some way off."""
    x = min(max(point.x(), box.left), box.left + box.width)
    y = min(max(point.y(), box.top), box.top + box.height)
    if math.hypot(x - point.x(), y - point.y()) > 12:
        painter.setPen(QPen(theme.translucent(theme.colours().muted, 0.7), 1, Qt.PenStyle.DotLine))
        painter.drawLine(point, QPointF(x, y))
