"""Painting the map."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from wordlab.analysis.vectors.projection import Axis
from wordlab.analysis.vectors.word_map import WordMap
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.tabs.embeddings.dots import draw_dots
from wordlab_gui.widgets.figure import Align, Figure, around, draw_dot, draw_leader, room_near
from wordlab_gui.widgets.page_geometry import Box, LabelSheet, Viewport, first_in_each_cell

_CLUSTER_COLOURS = (0, 3, 1, 4, 5, 2, 9, 10)  # the theme's colours that are least alike
_FREQUENCY_STEPS = 16
_PLAINEST = 150
_FEW = 150  # with no more words than this in sight, every one is worth a label


class MapFigure(Figure):
    map: WordMap
    points: np.ndarray  # where the map's words are drawn, which lags behind while they glide
    viewport: Viewport

    def __init__(self) -> None:
        super().__init__()
        self.lit: list[int] = []  # rows: the selected word, then its neighbours
        self.caught = np.empty(0, np.intp)  # rows, by the lasso
        self.axes: tuple[Axis | None, Axis | None] = (None, None)
        self.colouring = "cluster"
        self._palette: list[QColor] = []
        self._shades = np.empty(0, np.uint8)

    def recolour(self) -> None:
        """Call after changing `map`, `colouring` or `caught`."""
        colours = theme.colours()
        if self.colouring == "cluster":
            palette = [QColor(theme.model_colour(n)) for n in _CLUSTER_COLOURS]
            shades = self.map.clusters
        else:
            palette = [_frequency_colour(n / (_FREQUENCY_STEPS - 1)) for n in range(_FREQUENCY_STEPS)]
            shades = np.rint(self.map.rarities() * (_FREQUENCY_STEPS - 1))
        self._shades = shades.astype(np.uint8)
        if len(self.caught):
            self._shades[~np.isin(self.map.rows, self.caught)] = len(palette)
        self._palette = [*palette, theme.blend(0.4, colours.surface, colours.muted)]
        self.update()

    def draw(self, painter: QPainter) -> None:
        x, y = self.viewport.pixels(self.points)
        seen = np.flatnonzero((x >= 0) & (x < self.width()) & (y >= 0) & (y < self.height()))
        x, y = x[seen], y[seen]
        opacity = 1.4 if len(self.caught) else 0.7 if self.lit else 1
        draw_dots(painter, self.size(), x, y, self._shades[seen], self._palette, opacity)
        sheet = LabelSheet(self.width(), self.height())
        self._draw_axes(painter, sheet)
        key = self._key()
        sheet.reserve(self._key_box(key))
        lit = self._draw_lit(painter, sheet)
        wanted = self._shades[seen] < len(self._palette) - 1
        for place in lit:
            wanted &= seen != place
        # The very commonest words, such as "the", say least about a region, so they come last.
        order = np.flatnonzero(wanted)
        order = np.roll(order, -np.searchsorted(seen[order], min(len(self.points) // 25, _PLAINEST)))
        self._draw_labels(painter, sheet, seen[order], x[order], y[order])
        self._draw_key(painter, key)

    def pixel_of(self, place: int) -> QPointF:
        x, y = self.viewport.pixels(self.points[place : place + 1])
        return QPointF(x[0], y[0])

    def _draw_lit(self, painter: QPainter, sheet: LabelSheet) -> list[int]:
        """The selected word, joined to its neighbours. Returns the places of those in sight."""
        colours, space = theme.colours(), self.map.space
        places = {row: place for row in self.lit if (place := self.map.position(row)) is not None}
        points = {row: self.pixel_of(place) for row, place in places.items()}
        painter.setPen(QPen(theme.translucent(colours.text, 0.35), 1))
        for point in points.values():
            painter.drawLine(points[self.lit[0]], point)
        points = {
            row: point
            for row, point in points.items()
            if 0 <= point.x() < self.width() and 0 <= point.y() < self.height()
        }
        for point in points.values():
            sheet.reserve(around(point, 4))
        for row, point in points.items():
            chosen = row == self.lit[0]
            lettering = self.large if chosen else self.strong
            colour = colours.accent if chosen else colours.text
            self.draw_label(painter, sheet, point, space.word(row), space.form(row), lettering, colour)
        for row, point in reversed(points.items()):
            chosen = row == self.lit[0]
            draw_dot(painter, point, 6.5 if chosen else 4.5, colours.surface)
            draw_dot(painter, point, 5 if chosen else 3.2, colours.accent if chosen else colours.text)
        return [places[row] for row in points]

    def _draw_labels(
        self, painter: QPainter, sheet: LabelSheet, places: np.ndarray, x: np.ndarray, y: np.ndarray
    ) -> None:
        """Commoner words get the room first. The grid moves with the map, so labels hold still in a pan."""
        space, lettering = self.map.space, self.small
        if crowded := len(places) > _FEW:
            left, top = self.viewport.shift.tolist()
            tried = first_in_each_cell(x - left, y - top, 30, 15)
            places, x, y = places[tried], x[tried], y[tried]
        rows, points = self.map.rows[places].tolist(), np.stack([x, y], axis=1)
        if crowded:
            labels = sheet.fill(points, lambda i: lettering.size(space.form(rows[i])), gap=5, margin=5)
        else:
            labels = _label_all(painter, sheet, points, [lettering.size(space.form(row)) for row in rows])
        colour = theme.colours().muted if self.lit else theme.colours().text
        for i, box in labels:
            self.draw_word(painter, box, space.word(rows[i]), space.form(rows[i]), lettering, colour)
        for i, _ in labels:
            draw_dot(painter, QPointF(*points[i]), 3, self._palette[self._shades[places[i]]])

    def _draw_axes(self, painter: QPainter, sheet: LabelSheet) -> None:
        """For each axis that words define: its ends, and the line where words are as near to both."""
        colours, (across, up) = theme.colours(), self.axes
        (x, y), width, height = self.viewport.shift.tolist(), self.width(), self.height()
        painter.setPen(QPen(theme.translucent(colours.muted, 0.6), 1, Qt.PenStyle.DashLine))
        ends = []
        if across:
            painter.drawLine(QPointF(x, 0), QPointF(x, height))
            ends += [(f"← {across[0]}", across[0], 0.0, 0.5), (f"{across[1]} →", across[1], 1.0, 0.5)]
        if up:
            painter.drawLine(QPointF(0, y), QPointF(width, y))
            ends += [(f"↓ {up[0]}", up[0], 0.5, 1.0), (f"↑ {up[1]}", up[1], 0.5, 0.0)]
        for text, word, right, down in ends:
            wide, high = self.large.size(text)
            box = Box((width - wide) * right, (height - high) * down, wide, high)
            sheet.reserve(box)
            self.draw_word(painter, box, word, text, self.large, colours.accent)

    def _key(self) -> list[tuple[QColor, str]]:
        if self.colouring != "cluster":
            ranks = (int(self.map.rows[0]) + 1, int(self.map.rows[-1]) + 1)
            texts = (
                tr("Commonest (rank {rank:,})", rank=ranks[0]),
                "",
                "",
                tr("Rarest (rank {rank:,})", rank=ranks[1]),
            )
            return [(_frequency_colour(n / 3), text) for n, text in enumerate(texts)]
        names = (", ".join(map(self.map.space.form, rows)) for rows in self.map.cluster_rows)
        return [(colour, name) for colour, name in zip(self._palette, names, strict=False) if name]

    def _key_box(self, key: list[tuple[QColor, str]]) -> Box:
        width = 22 + max(self.small.size(text)[0] for _, text in key)
        height = 6 + self.small.height * len(key)
        return Box(0, self.height() - height, width, height)

    def _draw_key(self, painter: QPainter, key: list[tuple[QColor, str]]) -> None:
        box, line = self._key_box(key), self.small.height
        painter.fillRect(QRectF(*box), theme.translucent(theme.colours().surface, 0.9))
        for number, (colour, text) in enumerate(key):
            top = box.top + 3 + number * line
            draw_dot(painter, QPointF(9, top + line / 2), 4, colour)
            area = QRectF(19, top, box.width - 19, line)
            self.small.write(painter, area, text, theme.colours().muted, Align.AlignLeft)


def _label_all(
    painter: QPainter, sheet: LabelSheet, points: np.ndarray, sizes: list[tuple[float, float]]
) -> list[tuple[int, Box]]:
    spots, labels = [QPointF(x, y) for x, y in points.tolist()], []
    for spot in spots:
        sheet.reserve(around(spot, 2))
    for index, (spot, size) in enumerate(zip(spots, sizes, strict=True)):
        if box := room_near(sheet, spot, size):
            draw_leader(painter, spot, box)
            labels.append((index, box))
    return labels


def _frequency_colour(rarity: float) -> QColor:
    """From warm to cool, so that the few common words stand out among the many rare ones."""
    return theme.blend(rarity, "#e8453c", "#f2a51f", "#3fb08f", "#5b7fd9")
