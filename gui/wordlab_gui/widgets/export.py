"""Saving any view as a picture, and any table as CSV."""

import csv
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QPoint, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRegion
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QGraphicsView, QToolButton, QWidget

from wordlab.messages import tr
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import replacing
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import icon_button

Rows = Iterable[Sequence[object]]
About = Callable[[], Mapping[str, str]]
_PNG_SCALE, _ROWS_AT_ONCE = 2, 1000


def save_picture(state: State, view: QWidget, path: Path) -> None:
    """Draw a widget as SVG if the name ends in .svg, and otherwise as PNG at twice its size."""
    contents = _picture(view, path)

    def write(job: Job) -> None:
        with replacing(path) as temporary:
            temporary.write_bytes(contents())

    state.write_file(path, write)


def _picture(view: QWidget, path: Path) -> Callable[[], bytes]:
    """Draws at once. The slow part, compression, is left to the result, which any thread may call."""
    if path.suffix.lower() == ".svg":
        buffer, drawing = QBuffer(), QSvgGenerator()
        drawing.setOutputDevice(buffer)
        drawing.setSize(view.size())
        drawing.setViewBox(view.rect())
        drawing.setResolution(view.logicalDpiX())
        drawing.setTitle("Wordlab")
        _draw(view, drawing)
        # Qt names the font in use. This gives a reader who lacks it one of the same kind.
        data = re.sub(rb'(font-family="[^"]*)"', rb'\1, sans-serif"', buffer.data().data())
        return lambda: data
    image = QImage(view.size() * _PNG_SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_PNG_SCALE)
    _draw(view, image)

    def compress() -> bytes:
        buffer = QBuffer()
        image.save(buffer, "PNG")  # type: ignore[call-overload]
        return bytes(buffer.data().data())

    return compress


def spreadsheet_cell(value: object) -> object:
    """An apostrophe keeps text such as =1+1 from being a formula."""
    risky = isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{value}" if risky else value


def save_csv(rows: Rows, path: Path, job: Job) -> None:
    """Write UTF-8 with a byte order mark, which Excel needs."""
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8-sig", newline="") as file:
        writer, remaining = csv.writer(file), iter(rows)
        while some := list(islice(remaining, _ROWS_AT_ONCE)):
            job.checkpoint()
            writer.writerows(map(spreadsheet_cell, row) for row in some)


def picture_button(state: State, view: QWidget, name: str) -> QToolButton:
    """A button that saves `view`. `name` is the file name to suggest."""

    def save() -> None:
        kinds = {".png": tr("PNG picture"), ".svg": tr("SVG drawing")}
        if path := dialogs.ask_save_path(view, tr("Save picture"), name, kinds):
            save_picture(state, view, path)

    return icon_button("image-outline", tr("Save picture as PNG or SVG…"), save)


def csv_button(state: State, rows: Callable[[], Rows], name: str, about: About = dict) -> QToolButton:
    """A button that saves `rows()`, the heading first. The rows are gone through in the background.

    `about()` says what the table answers: {tr("Query"): word, tr("Model"): run.name}. Each entry becomes a
    last column, and a part of the file name that is suggested.
    """

    def save() -> None:
        facts = about()
        suggested = " - ".join([name, *(fact[:40] for fact in facts.values() if fact)])[:80]
        if path := dialogs.ask_save_path(widget, tr("Save table"), suggested, {".csv": tr("CSV table")}):
            table = _with_columns(rows(), about())
            state.write_file(path, lambda job: save_csv(table, path, job))

    widget = icon_button("table-arrow-down", tr("Save as CSV…"), save)
    return widget


def _with_columns(rows: Rows, facts: Mapping[str, str]) -> Rows:
    for number, row in enumerate(rows):
        yield (*row, *(facts.values() if number else facts))


def _draw(view: QWidget, device: QImage | QSvgGenerator) -> None:
    with QPainter(device) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.fillRect(view.rect(), QColor(theme.colours().surface))
        scene = view.scene() if isinstance(view, QGraphicsView) else None
        # pyqtgraph's items draw small bitmaps for speed, unless they are told that this is an export.
        items: list[Any] = [
            item for item in (scene.items() if scene else []) if hasattr(item, "setExportMode")
        ]
        for item in items:
            item.setExportMode(True, {"antialias": True})
        QWidget.render(view, painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        for item in items:
            item.setExportMode(False)
