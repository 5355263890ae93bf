"""Painting the map."""

import math
from itertools import cycle

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from wordlab.analysis.vectors.regions import Regions
from wordlab.analysis.vectors.word_categories import Categories
from wordlab.analysis.vectors.word_map import WordMap
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.tabs.embeddings.dots import draw_dots
from wordlab_gui.tabs.embeddings.map_paint import category_colours, draw_haloed, draw_wash, frequency_colour
from wordlab_gui.widgets.figure import Align, Figure, Lettering, around, draw_dot, draw_leader, room_near
from wordlab_gui.widgets.page_geometry import EVERY_SIDE, LabelBox, LabelSheet, Viewport, first_in_each_cell

NO_ROWS = np.empty(0, np.intp)
_FREQUENCY_STEPS, _MOST_IN_KEY = 16, 20
_FEWEST_NAMED = 50  # words on a map that shows its regions' names
_MOST_MOVING = 30_000  # dots that are drawn until the map settles
_FEW = 150  # with no more words than this in sight, every one is worth a label


class MapFigure(Figure):
    map: WordMap
    points: np.ndarray  # where the map's words are drawn, which lags behind while they glide
    viewport: Viewport
    whole: Viewport  # the view of the whole map

    def __init__(self) -> None:
        super().__init__()
        self.lit: list[int] = []  # rows: the selected word, then its neighbours
        self.caught = NO_ROWS  # rows: a region's, or the lasso's
        self.colouring: str | Categories = "region"  # or "frequency"
        self.plain_words = np.empty(0, bool)  # for the first rows: function words, numbers and punctuation
        self.hiding = False  # whether those are left out
        self.names: list[tuple[LabelBox, int]] = []  # where each region's name was last drawn
        self.shown = self._telling = np.empty(0, bool)  # for each place: it is drawn; it is not plain
        self._name = Lettering(1.3, bold=True)
        self._colours: dict[int, tuple[np.ndarray, list[QColor]]] = {}  # by level

    @property
    def level_number(self) -> int:
        """The level of regions that suits the zoom. Each doubling splits them."""
        zoom = self.viewport.scale[0] / self.whole.scale[0]
        return max(min(math.floor(math.log2(zoom) + 0.2), len(self.map.levels) - 1), 0)

    @property
    def level(self) -> Regions | None:
        return self.map.levels[self.level_number] if self.map.levels else None

    def restyle(self) -> None:
        """Call after changing `map`, `caught`, `colouring`, `plain_words` or `hiding`."""
        self._telling = ~np.append(self.plain_words, False).take(self.map.rows, mode="clip")
        self.shown = self._telling | (not self.hiding)
        self._colours = {}
        self.update()

    def recolour(self) -> None:
        self._colours = {}

    def draw(self, painter: QPainter) -> None:
        x, y = self.viewport.pixels(self.points)
        seen = np.flatnonzero((x >= 0) & (x < self.width()) & (y >= 0) & (y < self.height()) & self.shown)
        if self.map.kept is None:  # the layout has the processors, so a frame must be cheap
            seen = seen[:: len(seen) // _MOST_MOVING + 1]
        shades, palette = self._shading()
        if len(grey := seen[shades[seen] == len(palette) - 1]):
            draw_dots(painter, self.size(), x[grey], y[grey], shades[grey], palette, 0.8, len(seen))
        crowd, seen = len(seen), seen[shades[seen] < len(palette) - 1]
        if len(seen):
            dots = (painter, self.size(), x[seen], y[seen], shades[seen], palette)
            if len(seen) > _FEW:
                draw_wash(*dots)
            draw_dots(*dots, 0.8 if self.lit else 1.2, min(crowd, 5 * len(seen)))
        sheet, key = LabelSheet(self.width(), self.height()), self._key()
        if key:
            sheet.reserve(self._key_box(key))
        labelled = self._draw_lit(painter, sheet)
        self.names = []
        words_first = len(places := seen if len(seen) else grey) <= _FEW
        if not words_first:
            labelled += self._draw_names(painter, sheet)
        if self.map.kept is not None:  # until then they would only flicker
            self._draw_labels(painter, sheet, places, labelled, (x, y))
        if words_first and len(self.map.rows) >= _FEWEST_NAMED:
            self._draw_names(painter, sheet)
        if key:
            self._draw_key(painter, key)

    def draw_word(
        self, painter: QPainter, box: LabelBox, word: str, form: str, lettering: Lettering, colour: str
    ) -> None:
        origin = QPointF(box.left + 3, box.top + lettering.ascent)
        draw_haloed(painter, origin, lettering.fitted(form)[0], lettering.font, colour)
        self.words.append((box, word))

    def pixel_of(self, place: int) -> QPointF:
        x, y = self.viewport.pixels(self.points[place : place + 1])
        return QPointF(x[0], y[0])

    def region_at(self, point: QPointF) -> int | None:
        return next((region for box, region in self.names if QRectF(*box).contains(point)), None)

    def _shading(self) -> tuple[np.ndarray, list[QColor]]:
        """Each place's index in a palette, whose last colour is the grey of words that are not picked out."""
        if self.level_number not in self._colours:
            palette, level = category_colours(), self.level
            if isinstance(self.colouring, Categories):
                numbers = self.colouring.of_row[self.map.rows]
                shades = np.where(numbers < 0, len(palette), numbers % len(palette))
            elif self.colouring == "region" and level:
                shades = level.colours[level.members]
            else:
                palette = [frequency_colour(n / (_FREQUENCY_STEPS - 1)) for n in range(_FREQUENCY_STEPS)]
                shades = np.rint(self.map.rarities() * (_FREQUENCY_STEPS - 1))
            if len(self.caught):
                shades[~np.isin(self.map.rows, self.caught)] = len(palette)
            grey = theme.blend(0.6, theme.colours().surface, theme.colours().muted)
            self._colours[self.level_number] = shades.astype(np.uint8), [*palette, grey]
        return self._colours[self.level_number]

    def _draw_lit(self, painter: QPainter, sheet: LabelSheet) -> list[int]:
        """The selected word, joined to its neighbours. Returns the places of those in sight."""
        colours, space = theme.colours(), self.map.space
        places = {row: place for row in self.lit if (place := self.map.position(row)) is not None}
        points = {
            row: self.pixel_of(at) for row, at in places.items() if self.shown[at] or row == self.lit[0]
        }
        painter.setPen(QPen(theme.translucent(colours.text, 0.35), 1))
        for point in points.values():
            painter.drawLine(points[self.lit[0]], point)
        points = {row: point for row, point in points.items() if QRectF(self.rect()).contains(point)}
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

    def _draw_names(self, painter: QPainter, sheet: LabelSheet) -> list[int]:
        """Each region's name, a word to a line. Returns the places of those words."""
        if not (level := self.level):
            return []
        space, named = self.map.space, []
        x, y = self.viewport.pixels(self.points[np.searchsorted(self.map.rows[:-1], level.anchors)])
        for region in np.flatnonzero((x >= 0) & (x < self.width()) & (y >= 0) & (y < self.height())).tolist():
            rows = [row for row in level.names[region].tolist() if row >= 0]
            lines = [
                (font, *font.fitted(space.form(row)))
                for font, row in zip((self._name, self.strong), rows, strict=False)
            ]
            size = max(width for _, _, width in lines), sum(font.height - 2 for font, _, _ in lines) + 2
            spot = (x[region], y[region])
            box = sheet.place(spot, size, 0, ((0, 0),)) or sheet.place(spot, size, -6, EVERY_SIDE)
            if not box:
                continue
            top, colour = box.top, self._name_colour(level.colours[region])
            for font, text, width in lines:
                origin = QPointF(box.left + (box.width - width) / 2 + 3, top + font.ascent)
                draw_haloed(painter, origin, text, font.font, colour)
                top += font.height - 2
            self.names.append((box, region))
            named += rows
        return np.searchsorted(self.map.rows, named).tolist()

    def _name_colour(self, shade: int) -> QColor:
        text = theme.colours().text
        return (
            theme.blend(0.5, category_colours()[shade].name(), text)
            if self.colouring == "region"
            else QColor(text)
        )

    def _draw_labels(
        self,
        painter: QPainter,
        sheet: LabelSheet,
        places: np.ndarray,
        labelled: list[int],
        pixels: tuple[np.ndarray, np.ndarray],
    ) -> None:
        """Where it is crowded, the words that name finer regions get the room first, and then commoner words.

        The grid moves with the map, so labels hold still in a pan.
        """
        space, lettering, (x, y) = self.map.space, self.small, pixels
        wanted = np.zeros(len(x) + 1, bool)
        wanted[places] = True
        wanted[labelled] = False
        if crowded := len(places) > _FEW:
            wanted[:-1] &= self._telling
            finer = [
                level.names[:, 0] for level in self.map.levels[self.level_number + 1 : self.level_number + 3]
            ]
            places = np.concatenate([*(np.searchsorted(self.map.rows, rows) for rows in finer), places])
        places = places[wanted[places]]
        if crowded:
            margin = 13 if len(places) > 3000 else 8 if len(places) > 800 else 4  # pixels between labels
            left, top = self.viewport.shift.tolist()
            places = places[
                first_in_each_cell(x[places] - left, y[places] - top, 24 + 2 * margin, 10 + 1.5 * margin)
            ]
        rows, points = self.map.rows[places].tolist(), np.stack([x[places], y[places]], axis=1)
        if crowded:
            labels = sheet.fill(points, lambda i: lettering.size(space.form(rows[i])), 3, margin)
        else:
            labels = _label_all(painter, sheet, points, [lettering.size(space.form(row)) for row in rows])
        colours, (shades, palette) = theme.colours(), self._shading()
        colour = colours.muted if self.lit else theme.blend(0.35, colours.text, colours.muted).name()
        for i, box in labels:
            self.draw_word(painter, box, space.word(rows[i]), space.form(rows[i]), lettering, colour)
        for i, _ in labels:
            draw_dot(painter, QPointF(*points[i]), 2.5, palette[shades[places[i]]])

    def _key(self) -> list[tuple[QColor, str]]:
        if isinstance(self.colouring, Categories):
            names, overused = self.colouring.names, self.colouring.overused
            texts = [tr("Typical of {group}", group=name) if overused else name for name in names]
            key = list(zip(cycle(category_colours()), texts[:_MOST_IN_KEY], strict=False))
            return [*key, (self._shading()[1][-1], tr("Other words"))] if key else []
        if self.colouring == "region":
            return []
        commonest = tr("Commonest (rank {rank:,})", rank=int(self.map.rows[0]) + 1)
        rarest = tr("Rarest (rank {rank:,})", rank=int(self.map.rows[-1]) + 1)
        return [(frequency_colour(n / 3), text) for n, text in enumerate((commonest, "", "", rarest))]

    def _key_box(self, key: list[tuple[QColor, str]]) -> LabelBox:
        width = 22 + max(self.small.size(text)[0] for _, text in key)
        height = 6 + self.small.height * len(key)
        return LabelBox(0, self.height() - height, width, height)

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
) -> list[tuple[int, LabelBox]]:
    spots, labels = [QPointF(x, y) for x, y in points.tolist()], []
    for spot in spots:
        sheet.reserve(around(spot, 2))
    for index, (spot, size) in enumerate(zip(spots, sizes, strict=True)):
        if box := room_near(sheet, spot, size):
            draw_leader(painter, spot, box)
            labels.append((index, box))
    return labels
