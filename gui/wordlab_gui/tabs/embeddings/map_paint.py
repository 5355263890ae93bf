"""What the map is painted with: its colours, the wash under its dots, and text with a halo."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter, QPainterPath, QPen

from wordlab_gui.app import theme
from wordlab_gui.tabs.embeddings.dots import is_drawing

# One for each of the regions' COLOURS, in an order that keeps the first few far apart.
_LIGHT = ("#3b78e7", "#f08a1d", "#12a594", "#e5486b", "#8e5be8",
          "#6aab25", "#18a8d8", "#d552b8", "#cfa70d", "#b0693f")  # fmt: skip
_DARK = ("#6ba0ff", "#ffa64d", "#35c9ba", "#ff7790", "#b58cff",
         "#93d052", "#4cc6f2", "#f07fd0", "#e6cb4a", "#d69a72")  # fmt: skip
_WASH_CELL, _WASH_POINTS = 6, 30_000  # pixels; the most that are counted
_HALO = 2  # pixels
_RING = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if 2 <= x * x + y * y <= 4]
_MOST_HALOS = 3000


def category_colours() -> list[QColor]:
    return [QColor(name) for name in (_DARK if theme.colours().dark else _LIGHT)]


def frequency_colour(rarity: float) -> QColor:
    """From warm to cool, so that the few common words stand out among the many rare ones."""
    return theme.blend(rarity, "#e8453c", "#f2a51f", "#3fb08f", "#5b7fd9")


def draw_wash(
    painter: QPainter,
    size: QSize,
    x: np.ndarray,
    y: np.ndarray,
    shades: np.ndarray,
    palette: Sequence[QColor],
) -> None:
    """Tint the page with the colours of the dots around each place, more strongly where they are dense."""
    every = slice(None, None, len(x) // _WASH_POINTS + 1)
    x, y, shades = x[every], y[every], shades[every]
    width, height = size.width() // _WASH_CELL + 1, size.height() // _WASH_CELL + 1
    cells = (y / _WASH_CELL).astype(np.intp) * width + (x / _WASH_CELL).astype(np.intp)
    channels = np.array([(c.blue(), c.green(), c.red(), 255) for c in palette], float).T
    sums = np.array([np.bincount(cells, each[shades], width * height) for each in channels], np.float32)
    reach = float(np.clip(0.6 * (width * height / len(x)) ** 0.5, 1.2, 4))  # in cells
    sums = _blurred(_blurred(sums.reshape(4, height, width), reach).swapaxes(1, 2), reach).swapaxes(1, 2)
    density = sums[3] + 1e-3
    usual = (density**2).sum() / density.sum()  # around the average dot
    opacity = 0.3 * (1 - np.exp(-1.1 * density / usual))
    pixels = np.ascontiguousarray((sums * (255 * opacity / density)).transpose(1, 2, 0), np.uint8)
    image = QImage(pixels.data, width, height, QImage.Format.Format_ARGB32_Premultiplied)
    if is_drawing(painter):  # a viewer may enlarge it without smoothing
        image = image.scaledToWidth(width * _WASH_CELL, Qt.TransformationMode.SmoothTransformation)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(QRectF(0, 0, width * _WASH_CELL, height * _WASH_CELL), image)


def _blurred(planes: np.ndarray, reach: float) -> np.ndarray:
    """A Gaussian blur along axis 1. A matrix product would wake BLAS's threads, which then spin."""
    result = planes.copy()
    for shift in range(1, int(2.5 * reach) + 1):
        faded = planes * np.float32(np.exp(-0.5 * (shift / reach) ** 2))
        result[:, shift:] += faded[:, :-shift]
        result[:, :-shift] += faded[:, shift:]
    return result


def draw_haloed(painter: QPainter, origin: QPointF, text: str, font: QFont, colour: QColor | str) -> None:
    """Text from a point on its baseline, with a rim of the page's colour that keeps it legible on dots."""
    surface = theme.colours().surface
    if not is_drawing(painter):
        origin = QPointF(origin.toPoint())
        corner, halo = _halo(text, font.toString(), surface, painter.deviceTransform().m11())
        painter.drawImage(origin + corner, halo)
    else:
        painter.strokePath(_outline(text, font).translated(origin), _halo_pen(surface))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(origin, text)


@lru_cache(_MOST_HALOS)
def _halo(text: str, font_description: str, surface: str, ratio: float) -> tuple[QPointF, QImage]:
    """Its corner and its picture. Stamping the text around a ring is quicker than stroking it."""
    font = QFont()
    font.fromString(font_description)
    area = QFontMetrics(font).boundingRect(text).adjusted(-_HALO - 1, -_HALO - 1, _HALO + 2, _HALO + 1)
    image = QImage(area.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setFont(font)
        painter.setPen(QColor(surface))
        for across, down in _RING:
            painter.drawText(QPointF(across - area.left(), down - area.top()), text)
    return QPointF(area.topLeft()), image


def _outline(text: str, font: QFont) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, font, text)
    return path


def _halo_pen(surface: str) -> QPen:
    return QPen(QColor(surface), 2 * _HALO, j=Qt.PenJoinStyle.RoundJoin)
