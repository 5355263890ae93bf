"""Any number of dots, quickly: NumPy stamps them into one image, as Qt takes microseconds for each."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter

from wordlab_gui.app.theme import translucent

_MOST_SHAPES = 20_000  # in an SVG or a PDF; more go in as an image
_DRAWING_RATIO = 4  # of that image's pixels to the page's
_MOST_LAYERS = 8


def is_drawing(painter: QPainter) -> bool:
    """Whether it paints an SVG or a PDF, which have no pixels of their own."""
    return painter.paintEngine().type() in (QPaintEngine.Type.SVG, QPaintEngine.Type.Pdf)


def draw_dots(
    painter: QPainter,
    size: QSize,
    x: np.ndarray,
    y: np.ndarray,
    shades: np.ndarray,
    palette: Sequence[QColor],
    opacity: float,
    count: int | None = None,
) -> None:
    """Dots that lie within `size`, each of colour palette[shade], the first on top.

    Fewer dots are larger. `count` is how many to size them for, if others share the page.
    """
    crowd = np.log10((count or len(x)) + 1)
    radius = float(np.interp(crowd, (2, 3.7, 4.7, 5.2), (3.4, 1.7, 0.9, 0.5)))
    opacity *= float(np.interp(crowd, (2, 3.7, 5.2), (0.7, 0.42, 0.25)))
    x, y, shades = x[::-1], y[::-1], shades[::-1]
    if is_drawing(painter) and len(x) <= _MOST_SHAPES:
        painter.setPen(Qt.PenStyle.NoPen)
        for shade, colour in enumerate(palette):  # a change of brush costs more than a dot, and makes a group
            painter.setBrush(translucent(colour.name(), opacity))
            for across, down in zip(x[shades == shade].tolist(), y[shades == shade].tolist(), strict=True):
                painter.drawEllipse(QPointF(across, down), radius, radius)
        return
    ratio = _DRAWING_RATIO if is_drawing(painter) else painter.deviceTransform().m11()
    border = int(radius * ratio) + 2
    width, height = (int(side * ratio) + 2 * border for side in (size.width(), size.height()))
    centres = (y * ratio + border).astype(np.intp) * width + (x * ratio + border).astype(np.intp)
    down, across = np.mgrid[-border : border + 1, -border : border + 1].reshape(2, -1)
    cover = np.clip(radius * ratio + 0.5 - np.hypot(across, down), 0, 1)  # of each pixel around a centre
    # Stamps replace each other, so each is as opaque as all the dots on its pixel would be together.
    pixels = np.zeros(width * height, np.uint32)  # first used for counting: fresh memory is slow to touch
    np.add.at(pixels, centres, np.uint32(1))
    layers = np.minimum(pixels[centres], _MOST_LAYERS) - 1
    pixels[centres] = 0
    opacities = 1 - (1 - opacity) ** np.arange(1, _MOST_LAYERS + 1)
    colours = np.array([(c.blueF(), c.greenF(), c.redF(), 1) for c in palette])
    rgba = (opacities[:, None, None] * colours).reshape(-1, 4)  # premultiplied
    shades = layers * len(palette) + shades
    for part in ((cover > 0.15) & (cover < 1), cover == 1):  # all rims, then all cores
        stamps = (255 * rgba[:, None] * cover[part, None]).astype(np.uint32)  # (palette, pixels, 4)
        packed = (stamps << np.array([0, 8, 16, 24], np.uint32)).sum(axis=2, dtype=np.uint32)
        pixels[(centres[:, None] + (down * width + across)[part]).ravel()] = packed.take(
            shades, axis=0
        ).ravel()
    image = QImage(pixels.data, width, height, QImage.Format.Format_ARGB32_Premultiplied)
    painter.drawImage(QRectF(-border / ratio, -border / ratio, width / ratio, height / ratio), image)
