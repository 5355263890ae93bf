"""Simulated typing of a pasted text, taking every suggestion that saves keys."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QSlider, QWidget

from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab_gui.app import theme
from wordlab_gui.tabs.type.candidate_view import CandidateView
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.layout import MARGIN, column, row
from wordlab_gui.widgets.text import label

if TYPE_CHECKING:
    from wordlab.ime.replay import Replay
    from wordlab.ime.session import Tally


def describe_tally(tally: "Tally") -> str:
    return tr("Keys saved: {saved:,} ({share:.0%})", saved=max(tally.saved, 0), share=tally.share)


class ReplayDialog(QDialog):
    def __init__(self, model: LanguageModel, text: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self.replay: Replay | None = None
        self.source = QPlainTextEdit(text, placeholderText=tr("Paste a text here."), tabChangesFocus=True)
        self.view = CandidateView()
        self.play_button = button(tr("Play"), self._toggle, primary=True)
        self.speed = QSlider(Qt.Orientation.Horizontal)
        self.speed.setRange(1, 60)  # keys a second
        self.speed.setValue(8)
        self.speed.setMaximumWidth(160)
        self.count = label(role="heading")
        self._timer = QTimer(self)
        self.speed.setAccessibleName(tr("Speed"))
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        note = label(
            tr("The text types itself, taking every suggestion that helps. Those are coloured."),
            "muted",
            wrap=True,
        )
        controls = row(self.play_button, label(tr("Speed"), "muted"), self.speed, (self.count, 1))
        self.setLayout(column(note, (self.source, 1), controls, (self.view, 3), margin=MARGIN))
        self.setWindowTitle(tr("Replay"))
        self.resize(720, 520)
        self._timer.timeout.connect(self.step)
        self.speed.valueChanged.connect(self._pace)
        self.source.textChanged.connect(self._rewind)
        self._pace()
        self._rewind()

    def step(self) -> None:
        assert self.replay
        edit, aided = self.replay.step()
        self.view.show_preedit("", 0)
        style = QTextCharFormat()
        style.setForeground(QColor(theme.colours().accent if aided else theme.colours().text))
        self.view.moveCursor(QTextCursor.MoveOperation.End)
        self.view.textCursor().insertText(edit.text, style)
        self.view.ensureCursorVisible()
        self.view.show_candidates(hidden=self.replay.finished)
        self.count.setText(describe_tally(self.replay.session.tally))
        if self.replay.finished:
            self._run(False)

    def hideEvent(self, event: QHideEvent) -> None:
        self._run(False)

    def _toggle(self) -> None:
        from wordlab.ime.replay import Replay

        if not self.replay or self.replay.finished:
            self._rewind()
            self.replay = Replay(self._model, self.source.toPlainText().strip())
            self.view.session = self.replay.session
        self._run(not self._timer.isActive())

    def _run(self, running: bool) -> None:
        if running:
            self._timer.start()
        else:
            self._timer.stop()
        self.play_button.setText(tr("Pause") if running else tr("Play"))

    def _pace(self) -> None:
        self._timer.setInterval(1000 // self.speed.value())

    def _rewind(self) -> None:
        self._run(False)
        self.replay = self.view.session = None
        self.view.show_candidates()
        self.view.clear()
        self.count.clear()
        self.play_button.setEnabled(bool(self.source.toPlainText().strip()))
