"""Saving any view as a picture, and any table as CSV."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QToolButton, QWidget

from wordlab.messages import tr
from wordlab.storage.csv_file import Rows, save_csv
from wordlab_gui.state.state import State
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import icon_button
from wordlab_gui.widgets.figure_dialog import FigureDialog

About = Callable[[], Mapping[str, str]]


def picture_button(state: State, view: QWidget, name: str) -> QToolButton:
    """A button that makes a figure of `view`. `name` is the file name to suggest."""

    def save() -> None:
        dialog = FigureDialog(state, view, name)
        dialog.exec()
        dialog.deleteLater()

    return icon_button("image-outline", tr("Save or copy the figure (PNG, PDF, SVG)…"), save)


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
