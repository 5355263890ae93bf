"""A model's reference.py, with a chapter's lines marked."""

import inspect
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QTextCursor, QTextFormat
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QTextEdit, QWidget

from wordlab_gui.app import theme
from wordlab_gui.widgets.layout import column


class SourceDialog(QDialog):
    def __init__(self, parent: QWidget, functions: Sequence[Callable]) -> None:
        """The functions are of one file. It opens at the first."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(functions[0].__module__.replace(".", "/") + ".py")
        lines, _ = inspect.findsource(functions[0])
        self.code = QPlainTextEdit(
            "".join(f"{at:>3}  {line}" for at, line in enumerate(lines, 1)), readOnly=True
        )
        self.code.setFont(theme.font(1.2, mono=True))
        self.code.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        spans = [inspect.getsourcelines(function) for function in functions]
        self.code.setExtraSelections(
            [self._mark(first - 1 + at) for body, first in spans for at in range(len(body))]
        )
        self.setLayout(column(self.code, margin=8))
        self.resize(parent.window().size() * 0.92)
        QTimer.singleShot(0, self, lambda: self.code.verticalScrollBar().setValue(spans[0][1] - 2))

    def _mark(self, line: int) -> QTextEdit.ExtraSelection:
        mark = QTextEdit.ExtraSelection()
        mark.cursor = QTextCursor(self.code.document().findBlockByNumber(line))
        mark.format.setBackground(QColor(theme.colours().accent_soft))
        mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        return mark
