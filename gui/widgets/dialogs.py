"""Asking for a file or a yes. Call these through the module (`dialogs.confirm`), so that tests can answer."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

_folder = Path.home()  # where the last file was chosen


def ask_save_path(parent: QWidget, title: str, name: str, kinds: dict[str, str]) -> Path | None:
    """`kinds` maps each suffix to its description: {".csv": "CSV table"}. `name` has no suffix."""
    filters = {f"{text} (*{suffix})": suffix for suffix, text in kinds.items()}
    dialog = QFileDialog(parent, title, str(_folder))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(filters))
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    dialog.selectFile("".join("-" if c in '\\/:*?"<>|' else c for c in name) + next(iter(kinds)))
    return _chosen(dialog)


def ask_open_path(parent: QWidget, title: str, name_filter: str = "") -> Path | None:
    dialog = QFileDialog(parent, title, str(_folder), name_filter)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def confirm(parent: QWidget, question: str, detail: str, verb: str) -> bool:
    """Ask before something that cannot be undone. `verb` labels the button that does it."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Wordlab", "", QMessageBox.StandardButton.Cancel, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{question}\n\n{detail}")
    agree = box.addButton(verb, QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    box.exec()
    box.deleteLater()
    return box.clickedButton() is agree


def ask_text(parent: QWidget, title: str, prompt: str, text: str) -> str | None:
    answer, agreed = QInputDialog.getText(parent, title, prompt, text=text)
    return answer if agreed else None


def _chosen(dialog: QFileDialog) -> Path | None:
    global _folder
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    _folder = path.parent if path else _folder
    return path
