"""The strip above the tabs that shows a new user where to begin, until it is used or dismissed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from wordlab.messages import tr
from wordlab_gui.state.state import State
from wordlab_gui.widgets.controls import button, icon_button
from wordlab_gui.widgets.layout import row
from wordlab_gui.widgets.text import label, tooltip


class Welcome(QFrame):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        text = tr("New here? F1 opens help.")
        self.open = button(tr("Open your own text…"), state.ask_to_open, icon="folder-open-outline")
        self.train = button(tr("Train all"), partial(self._use, self._train), icon="play", primary=True)
        self.train.setToolTip(tooltip(tr("Train six models on the open text.")))
        self.lesson = button(tr("Open the Lesson"), partial(self._use, partial(state.show_tab, "lesson")))
        close = icon_button("close", tr("Dismiss"), self._dismiss)
        self.setLayout(row((label(text, wrap=True), 1), self.open, self.train, self.lesson, close, margin=6))
        self.setContentsMargins(6, 0, 0, 0)
        self._follow_corpus()
        state.corpus_changed.connect(self._follow_corpus)
        state.open_requested.connect(self._dismiss)
        if not state.preferences.get("first_steps", False):
            self.hide()

    def _follow_corpus(self) -> None:
        self.train.setEnabled(self._state.corpus is not None)

    def _train(self) -> None:
        self._state.train_all()
        self._state.show_tab("train")

    def _dismiss(self, *_: object) -> None:
        self._state.preferences.set("first_steps", False)
        self.hide()

    def _use(self, action: Callable[[], object]) -> None:
        self._dismiss()
        action()
