"""Rows, columns and cards, with the window's usual spacing."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from wordlab_gui.widgets.text import label

MARGIN = 12  # around a tab's content, and between its cards
STRETCH = None  # an item that takes up the spare room

Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None  # a tuple gives a stretch factor
Box = TypeVar("Box", bound=QBoxLayout)


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def panel(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    """`content`, scrolling up and down when it does not fit."""
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def clear(layout: QLayout) -> None:
    """Delete everything in a layout."""
    while layout.count() and (item := layout.takeAt(0)):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


class Card(QFrame):
    """A surface with a heading. `tools` go to the right of the heading, and `items` in the column `body`."""

    def __init__(self, title: str, *items: Item, tools: tuple[Item, ...] = ()) -> None:
        super().__init__()
        self.title = label(title, "heading")
        self.header = row(self.title, STRETCH, *tools, spacing=6)
        self.body = column(*items)
        self.setLayout(column(*([self.header] if title or tools else []), (self.body, 1), margin=MARGIN))


def _filled(box: Box, items: tuple[Item, ...], spacing: int, margin: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, stretch)
        else:
            box.addWidget(part, stretch)
    return box
