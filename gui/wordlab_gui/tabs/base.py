"""What every tab is built on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from wordlab.messages import tr, tr_later
from wordlab_gui.app import theme
from wordlab_gui.state.run import Run, RunStatus
from wordlab_gui.state.state import State
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.focus import first_stop
from wordlab_gui.widgets.layout import STRETCH, column, panel, row
from wordlab_gui.widgets.text import label

TABS = {
    "corpus": tr_later("Corpus"),
    "train": tr_later("Train"),
    "type": tr_later("Type"),
    "tree": tr_later("Tree"),
    "embeddings": tr_later("Embeddings"),
    "compare": tr_later("Compare"),
    "lesson": tr_later("Lesson"),
}


def tab_class(name: str) -> type["Tab"]:
    """The tab "tree" is the class TreeTab in tabs/tree/tab.py."""
    return getattr(import_module(f"wordlab_gui.tabs.{name}.tab"), f"{name.capitalize()}Tab")


@dataclass(frozen=True)
class Empty:
    """What a tab shows in place of its content: what it will show, and the one button that gets there."""

    title: str
    text: str
    button: str = ""
    action: Callable[[], object] | None = None
    icon: str = "shape-outline"


class Tab(QWidget):
    """Override `build`, and as needed `empty`, `refresh` and `keep`.

    A tab is built when it is first shown with something to show. After that, a change of corpus or runs
    calls `refresh` once, and only when the tab is visible. Connect other signals to `invalidate` likewise.
    Connect the state's signals to methods of widgets, never to lambdas, which would outlive the window.
    """

    def __init__(self, state: State) -> None:
        super().__init__()
        self.state = state
        self.kept: dict[str, Any] = state.kept.setdefault(type(self).__name__, {})
        self.content: QWidget | None = None
        self._stack = QStackedLayout(self)
        self._placeholder: QWidget | None = None
        self._placeholder_text: tuple[str, ...] = ()
        self._stale = True
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._bring_up_to_date)
        state.corpus_changed.connect(self.invalidate)
        state.runs_changed.connect(self.invalidate)
        state.opening.running_changed.connect(self.invalidate)

    def build(self) -> QWidget:
        """Make the content, restoring whatever `keep` left in `self.kept`. `refresh` follows."""
        raise NotImplementedError

    def empty(self) -> Empty | None:
        """Why there is nothing to show, or None if there is something."""
        return None

    def refresh(self) -> None:
        """Bring the content up to date with the state. Keep it cheap when nothing relevant changed."""

    def keep(self) -> None:
        """Put what the user typed in `self.kept`. Called before the window closes or is rebuilt."""

    def take_focus(self) -> None:
        """Give the keys to the first control, or to the one that the tab is all about."""
        if stop := first_stop(self):
            stop.setFocus(Qt.FocusReason.TabFocusReason)

    def reading_text(self, text: str) -> Empty | None:
        """For `empty`: None unless a corpus is being opened."""
        return Empty(tr("Reading the text…"), text, icon="timer-sand") if self.state.opening.running else None

    def needs_corpus(self, text: str) -> Empty | None:
        """For `empty`: None if a corpus is open. `text` says what the tab will show."""
        if self.state.corpus:
            return None
        return self.reading_text(text) or Empty(
            tr("No text is open"), text, tr("Open text…"), self.state.ask_to_open, "text-box-outline"
        )

    def needs_model(self, protocol: type, text: str, kind: str) -> Empty | None:
        """For `empty`: None if a finished model follows `protocol`. Otherwise it offers to train a `kind`."""
        if self.state.ready_runs(protocol):
            return None
        if any(run.is_a(protocol) and not run.problem for run in self.state.runs):
            return Empty(tr("A model is on its way…"), text, icon="timer-sand")
        return self.needs_corpus(text) or Empty(
            tr("No model yet"), text, tr("Train one"), lambda: self.state.train(kind), "school-outline"
        )

    def invalidate(self, *_: object) -> None:
        """Have `refresh` called soon, or when the tab is next shown."""
        self._stale = True
        if self.isVisible():
            self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._bring_up_to_date()

    def _bring_up_to_date(self) -> None:
        if not self._stale:
            return
        self._stale = False
        if empty := self._obstacle():
            self._show_empty(empty)
            return
        if self.content is None:
            self.content = self.build()
            self._stack.addWidget(self.content)
        self._stack.setCurrentWidget(self.content)
        self.refresh()

    def _obstacle(self) -> Empty | None:
        return self.empty()

    def _show_empty(self, empty: Empty) -> None:
        if self._placeholder is None or self._placeholder_text != (empty.title, empty.text, empty.button):
            if self._placeholder:
                self._placeholder.deleteLater()
            self._placeholder = empty_view(empty)
            self._placeholder_text = (empty.title, empty.text, empty.button)
            self._stack.addWidget(self._placeholder)
        self._stack.setCurrentWidget(self._placeholder)
        if self.content and (last := self.focusWidget()) and self.content.isAncestorOf(last):
            last.clearFocus()  # or Qt would give it the keys again with the tab, hidden as it is


class ModelTab(Tab):
    """A tab that shows the selected model, and never another. Override `models` and `unsuitable` too."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        state.run_selected.connect(self.invalidate)

    def models(self) -> Sequence[Run | None]:
        """The runs that it can show now. None stands for the live mixture."""
        raise NotImplementedError

    def unsuitable(self, run: Run) -> str:
        """Why it can never show this run, or "" if it can once the run has a model."""
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.state.selection.enter(self)
        super().showEvent(event)

    def _obstacle(self) -> Empty | None:
        run, models = self.state.selected_run, self.models()
        if (empty := self.empty()) or not models or run in models:
            return empty
        other = self.state.selection.latest_of(models)
        way_out = tr("Select {model}", model=other.name if other else tr("Live mixture"))
        select = self._select_latest
        if run and (reason := self.unsuitable(run) or (run.status is RunStatus.FAILED and run.problem)):
            return Empty(run.name, reason, way_out, select)
        return Empty(tr("A model is on its way…"), run.name if run else "", way_out, select, "timer-sand")

    def _select_latest(self) -> None:
        self.state.select_run(self.state.selection.latest_of(self.models()))


def empty_view(empty: Empty) -> QWidget:
    picture, title, text = label(), label(empty.title, "title"), label(empty.text, "muted", wrap=True)
    picture.setPixmap(theme.icon(empty.icon, theme.colours().accent).pixmap(48, 48))
    for each in (picture, title, text):
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    text.setFixedWidth(theme.scaled(420))
    action = [button(empty.button, empty.action, primary=True)] if empty.action else []
    middle = column(STRETCH, picture, title, text, row(STRETCH, *action, STRETCH), STRETCH, spacing=12)
    return panel(row(STRETCH, middle, STRETCH))
