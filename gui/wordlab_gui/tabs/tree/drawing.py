"""One frame of the tree: where each visible node falls on the screen, and how it is drawn there."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPen, QRegion

from wordlab.messages import tr
from wordlab_gui.tabs.tree.camera import Stretch
from wordlab_gui.widgets.sketch import LEFT, RIGHT, Sketch, around, branch_formula, text_width, tint
from wordlab_gui.widgets.text import chance, short_number
from wordlab_gui.widgets.tree_scene import FOLD_WORDS, Scene

# Slot widths, in pixels.
FINEST = 3  # narrower nodes are not drawn
CURVED = 18  # narrower branches are hairlines
FOLDED = 66  # a subtree folds when its halves would be narrower than this
ROOMY = 156  # enough for any word

_LINE = 17  # of a fold's list
_LIST_HEIGHT = _LINE * (FOLD_WORDS + 1) + 10
_OVERSCAN = 0.12  # of the view, on each side: nodes here are placed, so that branches run off the edge
# How tall a level is, by log2(the view's width over its slots' width). Levels that are wider than the view
# shrink to a spine, so the root stays in sight; levels of hairlines shrink to nothing.
_LEVEL_HEIGHTS = ([-1.5, 1, 3.5, 5, 7, 8.6], [0.26, 1, 1, 0.7, 0.35, 0])


class TreeDrawing:
    """Nodes become the sketch's spots. No label is drawn over another: the more important comes first."""

    def __init__(
        self, sketch: Sketch, scene: Scene, area: QRectF, stretch: Stretch, selected: int | None
    ) -> None:
        self.sketch, self.scene, self.area, self.selected = sketch, scene, area, selected
        self.colours, self.layout, self.tree = sketch.colours, scene.layout, scene.layout.tree
        self._taken = QRegion()
        layout, scale = self.layout, area.width() / stretch.span
        start, stop = stretch.start - _OVERSCAN * stretch.span, stretch.stop + _OVERSCAN * stretch.span
        nodes = layout.visible(start, stop, FINEST / scale)

        # A node sits in the middle of as much of its slot as is in view.
        lefts, widths = layout.lefts[nodes], layout.widths[nodes]
        middles = (np.maximum(lefts, start) + np.minimum(lefts + widths, stop)) / 2
        xs = area.left() + (middles - stretch.start) * scale
        levels, self._list_top = self._share_height(nodes[1:], stretch)
        ys = levels[self.tree.depths[nodes]]
        keys = nodes.tolist()
        self.points = dict(zip(keys, map(QPointF, xs.tolist(), ys.tolist()), strict=True))
        self._slots = dict(zip(keys, (widths * scale).tolist(), strict=True))
        self._parents = dict(zip(keys[1:], self.tree.parents[nodes[1:]].tolist(), strict=True))
        self._folds = {
            node: area.left() + (layout.lefts[node] - stretch.start) * scale
            for node in layout.folded(nodes, FOLDED / scale).tolist()
        }
        self._wide = [node for node in keys if self._slots[node] >= CURVED]
        self._leaves = nodes[nodes >= self.tree.node_of(0)].tolist()

    def _share_height(self, nodes: np.ndarray, stretch: Stretch) -> tuple[np.ndarray, float]:
        """The y of each depth, and of the folds' lists. Depths gain height smoothly as they near the view."""
        area, level_widths = self.area, self.layout.level_widths
        lefts, widths = self.layout.lefts[nodes], self.layout.widths[nodes]
        outside = np.maximum(lefts - stretch.stop, stretch.start - lefts - widths) / (
            _OVERSCAN * stretch.span
        )
        present = np.zeros(len(level_widths))
        np.maximum.at(present, self.tree.depths[nodes] - 1, np.minimum(1, 1 - outside))
        slots = level_widths * area.width() / stretch.span
        list_top = area.bottom() - (present * np.interp(slots, [FOLDED, ROOMY / 2], [_LIST_HEIGHT, 0])).max()
        heights = present * np.interp(np.log2(area.width() / slots), *_LEVEL_HEIGHTS)
        unit = min(95, (list_top - area.top() - 42) / heights.sum())
        return area.top() + 8 + unit * np.concatenate([[0], heights.cumsum()]), list_top

    def draw(self, hovered: int | None) -> None:
        c = self.colours
        for node, left in self._folds.items():
            self._fold(node, left, hovered)
        self._branches()
        likeliest = [self.tree.node_of(leaf) for leaf in self.scene.likeliest]
        for node in {above for leaf in likeliest for above in self._path(leaf)}:
            self._branch(node, c.warning, 0.6)
        if hovered is not None:
            for node in self._path(hovered):
                self._branch(node, c.muted, 0.8)
        chosen = [] if self.selected is None else [self.tree.node_of(self.selected)]
        path = self._path(chosen[0]) if chosen else []
        for node in path:
            self._branch(node, c.accent, 1.5)
        self._dots(set(path), likeliest)
        for node in dict.fromkeys([*chosen, *likeliest, *sorted(self._leaves)]):
            if node in self.points:
                self._leaf(node, c.accent if node in chosen else c.warning if node in likeliest else "")
        for node in dict.fromkeys([*path, *self._wide[1:]]):
            self._branch_label(node, node in path)

    def _path(self, node: int) -> list[int]:
        """The visible nodes on the way to a node, without the root."""
        return [above for above in self.layout.lineage(node)[1:] if above in self.points]

    def _claim(self, area: QRectF) -> bool:
        """Reserve room for a label, if it is free."""
        rectangle = area.toAlignedRect()
        if self._taken.intersects(rectangle):
            return False
        self._taken += rectangle
        return True

    def _thickness(self, node: int) -> float:
        if self._slots[node] < CURVED:
            return 0.6
        prediction = self.scene.prediction
        return 1.2 + 5 * prediction.reached[node] ** 0.5 if prediction else 1.4

    def _branch(self, node: int, colour: str, extra: float) -> None:
        ends = self.points[self._parents[node]], self.points[node]
        if self._slots[node] >= CURVED:
            self.sketch.branch(*ends, colour, self._thickness(node) + extra)
        else:
            self.sketch.line(list(ends), colour, self._thickness(node) + extra)

    def _branches(self) -> None:
        grey, points = tint(self.colours.muted, 0.5), self.points
        fine = [
            QLineF(points[up], points[node])
            for node, up in self._parents.items()
            if self._slots[node] < CURVED
        ]
        self.sketch.painter.setPen(QPen(grey, 1))
        self.sketch.painter.drawLines(fine)
        for node in self._wide:
            if node:
                self._branch(node, grey.name(), 0)
            if self._slots[node] > self.area.width() * _OVERSCAN and self.layout.leaf_at(node) is None:
                for child, side in zip(self.tree.children[node].tolist(), (1, -1), strict=True):
                    if child not in points:  # a stub stands for a subtree that is out of view
                        self.sketch.line([points[node], points[node] + QPointF(22 * side, 6)], grey, 1.2)

    def _dots(self, path: set[int], likeliest: list[int]) -> None:
        c = self.colours
        for node in self._wide:
            lit, point = node in path or bool(path and not node), self.points[node]
            radius = 2.2 if self._slots[node] < FOLDED else 3.5
            self.sketch.dot(point, radius, c.surface, c.accent if lit else c.muted, 1.4)
            self.sketch.spots.append((around(point, 16, 14), node))
        for node in self._leaves:
            colour = c.accent if node in path else c.warning if node in likeliest else ""
            self.sketch.dot(self.points[node], 3.5 if colour else 1.5, colour or c.muted)
            self.sketch.spots.append((around(self.points[node], 7, 12), node))

    def _amount(self, node: int) -> str:
        prediction = self.scene.prediction
        if prediction is None:
            return short_number(self.tree.weights[node])
        return chance(prediction.reached[node])

    def _leaf(self, node: int, colour: str) -> None:
        slot, point = self._slots[node], self.points[node]
        if slot < CURVED and not colour:
            return
        word = self.scene.form(node - self.tree.node_of(0))
        size, padding = (14, 14) if slot >= max(FOLDED, text_width(word, 14) + 18) else (11, 7)
        width = max(16, text_width(word, size) + padding)
        if width > 1.4 * slot and slot < FOLDED and not colour:
            return
        width = min(width, max(slot - 4 if slot >= FOLDED else width, ROOMY if colour else 0))
        area = QRectF(point.x() - width / 2, point.y() - 4, width, size + 8)
        if self._claim(area):
            self.sketch.tag(area, word, colour, size, solid=colour == self.colours.accent)
            self.sketch.spots.append((area, node))
            amount = self._amount(node)
            under = around(QPointF(point.x(), area.bottom() + 9), text_width(amount, 10) + 2, 12)
            if under.width() <= slot and self._claim(under):
                self.sketch.text(under, amount, self.colours.muted, 10)

    def _branch_label(self, node: int, lit: bool) -> None:
        parent, child, slot = self.points[self._parents[node]], self.points[node], self._slots[node]
        drop, prediction, code = child.y() - parent.y(), self.scene.prediction, int(self.tree.bits[node])
        if drop < 17 or slot < (CURVED if lit else FOLDED / 1.5):
            return
        text = str(code)
        if prediction:
            value = f"{prediction.branch(node):.2f}"
            text = f"{branch_formula(code)} = {value}" if slot >= ROOMY else value
        across, down = (0.5, 0.5) if slot >= FOLDED else (0.74, 0.63)  # both lie on the curve
        place = parent + QPointF(across * (child.x() - parent.x()), down * drop)
        area = around(place, max(14, text_width(text, 11) + 6), 14)
        if self._claim(area):
            c = self.colours
            self.sketch.box(area, c.accent if lit else c.surface, radius=7)
            self.sketch.text(area, text, c.on_accent if lit else c.muted, 11)
            self.sketch.spots.append((area, node))

    def _fold(self, node: int, left: float, hovered: int | None) -> None:
        """A column behind a subtree's hairlines, with its size and its chief words at the foot."""
        sketch, scene, c, top = self.sketch, self.scene, self.colours, self.points[node].y()
        column = QRectF(left + 2, top, self._slots[node] - 4, self.area.bottom() - top)
        sketch.box(column, tint(c.muted, 0.14 if node == hovered else 0.07), radius=7)
        sketch.spots.append((column, node))
        line = QRectF(column.left() + 5, self._list_top + 4, column.width() - 10, _LINE)
        self._claim(QRectF(line.left(), line.top(), line.width(), _LIST_HEIGHT))
        size = int(self.layout.sizes[node])
        heading = tr("{count} words", count=f"{size:,}")
        if text_width(heading, 10) > line.width():
            heading = tr("{count} words", count=short_number(size))
        sketch.text(line, heading, c.muted, 10, align=LEFT)
        leaves = scene.best_under(node)
        if (
            self.selected is not None
            and self.selected not in leaves
            and self.layout.holds(node, self.selected)
        ):
            leaves = [*leaves[:-1], self.selected]
        for leaf in leaves:
            line = line.translated(0, _LINE)
            leaf_node, chosen, ink = self.tree.node_of(leaf), leaf == self.selected, c.text
            if chosen or leaf in scene.likeliest or leaf_node == hovered:
                soft = tint(c.warning if leaf in scene.likeliest else c.muted, 0.3)
                sketch.box(line.adjusted(-3, 0.5, 3, -0.5), c.accent if chosen else soft, radius=4)
                ink = c.on_accent if chosen else ink
            used, amount = sketch.text(line, scene.form(leaf), ink, align=LEFT), self._amount(leaf_node)
            if used + text_width(amount, 9) + 4 <= line.width():
                sketch.text(line, amount, ink if chosen else c.muted, 9, align=RIGHT)
            sketch.spots.append((line, leaf_node))
