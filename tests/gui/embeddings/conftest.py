"""Fixtures that drive the views of the Embeddings tab."""

import csv
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QToolButton


@pytest.fixture
def open_view(state, show_tab, settle):
    """open_view("map", model, ...) adds the models, and returns the tab and that view."""

    def open_view(name, *models):
        for number, model in enumerate(models):
            state.add_model(model, f"Model {number}")
        tab = show_tab("embeddings")
        tab.window().resize(1280, 720)
        view = tab.show_view(name)
        settle()
        return tab, view

    return open_view


@pytest.fixture
def drawn(qtbot, settle):
    """drawn(view): once all is still, the box of each word that the figure shows."""

    def drawn(view):
        settle()
        qtbot.waitUntil(lambda: not getattr(view.figure, "gliding", False))
        view.figure.grab()
        return {word: QRectF(*box) for box, word in view.figure.words}

    return drawn


@pytest.fixture
def enter(qtbot, settle):
    def enter(field, text):
        field.clear()
        qtbot.keyClicks(field, text)
        qtbot.keyClick(field, Qt.Key.Key_Return)
        settle()

    return enter


@pytest.fixture
def save(answer, settle, tmp_path):
    """save(view, "a.svg") presses the view's button for that kind of file."""

    def save(view, name):
        answer(tmp_path / name)
        wanted = "CSV" if name.endswith(".csv") else "PNG"
        next(b for b in view.findChildren(QToolButton) if wanted in b.accessibleName()).click()
        settle()
        if name.endswith(".csv"):
            return list(csv.reader((tmp_path / name).read_text("utf-8-sig").splitlines()))
        if name.endswith(".svg"):
            return ElementTree.parse(tmp_path / name).getroot()
        return QImage(str(tmp_path / name))

    return save
