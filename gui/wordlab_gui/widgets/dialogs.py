"""File dialogs and confirmations. Call these through the module (`dialogs.confirm`), so tests can answer."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QToolButton, QWidget

from wordlab.messages import tr
from wordlab_gui.app import theme

_ARROWS = {"backButton": "arrow-left", "forwardButton": "arrow-right", "toParentButton": "arrow-up"}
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
    path = next(iter(_chosen(dialog)), None)
    if path and not path.suffix[1:2].isalpha():  # Qt takes the end of "lr0.05" for a suffix
        path = path.with_name(path.name + filters.get(dialog.selectedNameFilter(), next(iter(kinds))))
        question = tr("Replace {name}?", name=path.name)
        if path.exists() and not confirm(parent, question, tr("This cannot be undone."), tr("Replace")):
            return None
    return path


def ask_open_path(parent: QWidget, title: str, name_filter: str = "") -> Path | None:
    dialog = QFileDialog(parent, title, str(_folder), name_filter)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return next(iter(_chosen(dialog)), None)


def ask_open_paths(parent: QWidget, title: str) -> list[Path]:
    dialog = QFileDialog(parent, title, str(_folder))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    return _chosen(dialog)


def ask_folder(parent: QWidget, title: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(_folder))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return next(iter(_chosen(dialog)), None)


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


def _chosen(dialog: QFileDialog) -> list[Path]:
    global _folder
    # Qt's own Chinese catalogue lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    for name, icon in _ARROWS.items():  # Qt's own are black in any theme
        if arrow := dialog.findChild(QToolButton, name):
            arrow.setIcon(theme.icon(icon))
    paths = list(map(Path, dialog.selectedFiles())) if dialog.exec() else []
    dialog.deleteLater()
    _folder = paths[0].parent if paths else _folder
    return paths
